"""What can be asked of a match."""

from msgspec import Struct

from classique.protocol.values import Player, What, Why


class Join(Struct, frozen=True):
    player: Player
    seat: int | None = None
    host_absent: bool = False
    """The host has no connection, so a timed game that this starts is to wait for them."""
    sought: int | None = None
    """If a seek takes the seat, the time at which it was placed."""
    lapse: bool = False
    """The seat is given up when another timed game of the player starts, whatever the table's terms."""


class Invite(Struct, frozen=True):
    """Keeps the free seats, in order, for these players."""

    by: Player
    players: tuple[Player, ...]


class Refuse(Struct, frozen=True):
    player: str
    why: Why | None = None


class Arrive(Struct, frozen=True):
    """The player has seen a game that was waiting for them."""

    player: str


class Lapse(Struct, frozen=True):
    """Another timed game of the player has started. What they had offered by then, with `lapse`, ends."""

    player: str
    started: int


class Transfer(Struct, frozen=True):
    """A guest has logged in, and the account takes their place."""

    guest: str
    account: Player


class Fill(Struct, frozen=True):
    """Gives every free seat to the computer."""

    player: str
    level: int


class Vacate(Struct, frozen=True):
    """Frees the seat of a player who has gone from a waiting table."""

    player: str


class Abort(Struct, frozen=True):
    player: str


class Act(Struct, frozen=True):
    player: str
    step: int
    action: str
    lag: int = 0
    """The round trip of the player's connection."""


class Resign(Struct, frozen=True):
    player: str


class Claim(Struct, frozen=True):
    player: str
    absent: frozenset[int]
    """The seats that have been away for long enough."""


class Offer(Struct, frozen=True):
    player: str
    what: What
    next_room: str = ""
    """An unused id, in case a rematch is agreed."""
    paced: bool = True
    lapse: bool = False
    level: int | None = None


class Retract(Struct, frozen=True):
    player: str
    what: What


class Accept(Struct, frozen=True):
    player: str
    what: What
    next_room: str = ""
    present: frozenset[int] = frozenset()
    """As in Resume. A game in real time goes on only if everybody is there, and otherwise calls them."""


class Decline(Struct, frozen=True):
    player: str
    what: What


class Resume(Struct, frozen=True):
    player: str
    present: frozenset[int]
    """The seats that watch the room."""


class GiveTime(Struct, frozen=True):
    player: str


class Berserk(Struct, frozen=True):
    player: str


class SetHoliday(Struct, frozen=True):
    """Their clock stands still until that time, unless the game is in real time."""

    player: str
    until: int


class SetAutoplay(Struct, frozen=True):
    player: str
    moves: bool
    rolls: bool


class Settle(Struct, frozen=True):
    """The player will not be back. Their seat, invitation or offer ends, and their game is lost."""

    player: str


class CallOff(Struct, frozen=True):
    """The organiser has set this game's result, and its players are needed at their next boards."""


class Tick(Struct, frozen=True):
    """Lets time take effect: an outage is given back, and a deadline that has passed ends the match."""


_OfSeats = Join | Invite | Refuse | Arrive | Lapse | Transfer | Fill | Vacate | Abort | Settle | CallOff
_OfClocks = Resume | GiveTime | Berserk | SetAutoplay | SetHoliday
Command = _OfSeats | _OfClocks | Act | Resign | Claim | Offer | Retract | Accept | Decline | Tick
