"""What can be asked of a match."""

from msgspec import Struct

from classique.protocol.values import Player, What


class Join(Struct, frozen=True):
    player: Player
    seat: int | None = None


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


class Accept(Struct, frozen=True):
    player: str
    what: What
    next_room: str = ""


class Decline(Struct, frozen=True):
    player: str
    what: What


class Tick(Struct, frozen=True):
    """Lets time take effect: an outage is given back, and a deadline that has passed ends the match."""


Command = Join | Fill | Vacate | Abort | Act | Resign | Claim | Offer | Accept | Decline | Tick
