"""What can be asked of a tournament. `by` is the id of the one who asks."""

from msgspec import Struct

from classique.engine.tournaments.facts import Outcome
from classique.protocol.values import Player


class Enter(Struct, frozen=True):
    player: Player
    partner: Player | None = None


class Withdraw(Struct, frozen=True):
    player: str


class Decline(Struct, frozen=True):
    player: str
    asker: str


class Begin(Struct, frozen=True):
    by: str
    round: int | None = None
    rounds: int | None = None


class Cancel(Struct, frozen=True):
    by: str


class Describe(Struct, frozen=True):
    description: str


class Expel(Struct, frozen=True):
    by: str
    player: str


class Overrule(Struct, frozen=True):
    by: str
    room: str
    winners: tuple[int, ...]


class Enrol(Struct, frozen=True):
    """At wooden boards, the organiser enters a player or a pair, or brings them back."""

    by: str
    players: tuple[Player, ...]
    instead: str | None = None
    """Somebody entered by a wrong name, whose place the player takes."""


class Excuse(Struct, frozen=True):
    """At wooden boards, the organiser withdraws an entrant."""

    by: str
    player: str


class ScoreBoard(Struct, frozen=True):
    by: str
    by_moderator: bool
    round: int
    board: int
    winners: tuple[int, ...] | None
    """None takes the result back."""
    forfeit: bool = False
    leg: int = 1
    first: bool = False
    """The board is meant to have no other result yet."""


class NoteRecorded(Struct, frozen=True):
    """The games of an evening at wooden boards are on their players' profiles."""


class SetSeason(Struct, frozen=True):
    """Like `Repeat`, it names no asker: who may do it depends on more than the tournament."""

    season: str | None


class Repeat(Struct, frozen=True):
    zone: str | None
    """Makes it weekly, by the clocks of that zone. None stops that."""
    inherited: bool = False
    """From last week's tournament, which does not undo a stop."""


class Remove(Struct, frozen=True):
    """The server's own expulsion, of a player who is banned or erased."""

    player: str


class Rename(Struct, frozen=True):
    """The player has another name now, or has registered."""

    player: Player


class Anonymise(Struct, frozen=True):
    """Removes the player, and leaves nothing of them but their id and their results."""

    player: str


class Transfer(Struct, frozen=True):
    """A guest has logged in, and the account takes their place."""

    guest: str
    account: Player


class Score(Struct, frozen=True):
    """Games have ended. Any of these may have been told before."""

    outcomes: dict[str, Outcome]
    """By room."""


class PairSwiss(Struct, frozen=True):
    round: int
    rulings: int
    """As of the results that the pairing was made from."""
    pairs: tuple[tuple[int, ...], ...]
    irregular: bool = False
    """FIDE's rules have no pairing, and this is the least bad one."""


class PairArena(Struct, frozen=True):
    ready: frozenset[int]
    """The entrants who attend, and are in no timed game elsewhere."""


class Report(Struct, frozen=True):
    """What has come of trying to open some boards."""

    busy: dict[str, tuple[str, ...]]
    """For each room, the players who are in another timed game, or have left. With none, it is open."""


class Close(Struct, frozen=True):
    """An arena's time is up, and every game that had ended by then has been scored."""


class Tick(Struct, frozen=True):
    """Lets time take effect."""


_OfPeople = Enter | Withdraw | Decline | Begin | Cancel | Describe | Expel | Overrule
_OfAccounts = Remove | Rename | Anonymise | Transfer
_OfWooden = Enrol | Excuse | ScoreBoard | NoteRecorded
Command = (
    _OfPeople
    | SetSeason
    | Repeat
    | _OfAccounts
    | _OfWooden
    | Score
    | PairSwiss
    | PairArena
    | Report
    | Close
    | Tick
)
