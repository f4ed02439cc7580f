"""What a tournament's log records. Each is stored as an array, so a new field goes last, with a default.

A player is named by id, an entrant by number, and a game by its index among all the games.
"""

from typing import Literal

from msgspec import Struct

Standing = Literal["present", "absent", "expelled"]


class Pairing(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    round: int
    board: int
    sides: tuple[int, ...]
    """The entrant who has seat 0, and the other. A bye has one."""
    room: str = ""
    leg: int = 1
    """Which game of a knockout's tie it is."""


class Outcome(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    winner: int | None
    """A side. None for a draw, or if both have forfeited."""
    at: int
    forfeit: bool = False
    plies: int = 0
    berserk: tuple[int, ...] = ()
    """Sides."""
    overruled: bool = False
    unplayed: bool = False
    """The organiser has set the result of a game that was never played."""


class _Fact(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, tag=str.lower, gc=False):
    pass


class Noted(_Fact, frozen=True):
    """A change that the stored state tells all of."""

    what: Literal[
        "organised", "called", "resting", "renamed", "delayed", "repeated", "ended", "recorded", "described"
    ]


class Asked(_Fact, frozen=True):
    player: str
    partner: str | None


class Unasked(_Fact, frozen=True):
    player: str


class Entered(_Fact, frozen=True):
    players: tuple[str, ...]


class Left(_Fact, frozen=True):
    """Before the start, so nothing is left of the entry."""

    number: int


class Barred(_Fact, frozen=True):
    player: str


class Replaced(_Fact, frozen=True):
    guest: str
    account: str


class Begun(_Fact, frozen=True):
    order: tuple[int, ...]
    """The entrants' numbers so far, in the order of their new ones."""


class Marked(_Fact, frozen=True):
    number: int
    standing: Standing


class Paired(_Fact, frozen=True):
    pairings: tuple[Pairing, ...]


class Opened(_Fact, frozen=True):
    games: tuple[int, ...]


class Held(_Fact, frozen=True):
    game: int
    players: tuple[str, ...]
    """They are in a timed game elsewhere."""


class Dropped(_Fact, frozen=True):
    """An arena's pairing that never became a game, or the replay of a draw that has been corrected."""

    game: int


class Scored(_Fact, frozen=True):
    game: int
    outcome: Outcome


class Unscored(_Fact, frozen=True):
    """A wooden board's result has been taken back."""

    game: int


class Moved(_Fact, frozen=True):
    """To the season that the state names, or to none."""

    former: str | None


_OfEntrants = Asked | Unasked | Entered | Left | Barred | Replaced | Begun | Marked
Fact = Noted | Moved | _OfEntrants | Paired | Opened | Held | Dropped | Scored | Unscored
