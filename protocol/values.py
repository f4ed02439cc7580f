"""The small values that frames are made of.

A match is stored with these inside it, so they refuse a field that they do not know: a node must not write
back less than it has read.
"""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

Status = Literal["waiting", "playing", "ended"]
What = Literal["draw", "takeback", "rematch", "concede", "pause", "resume"]
Why = Literal["later", "clock", "game", "rated"]
"""Why an invitation is refused."""
System = Literal["arena", "swiss", "round_robin", "knockout"]
OptionValue = bool | int | str
View = dict[str, Any]
"""A position, in a shape that only its game knows."""
CONCESSIONS = range(1, 4)
"""How many times the cube a game can be conceded for."""


class Player(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: str
    name: str
    account: bool = False
    rating: int | None = None
    """An account's rating in the room's game, as of taking the seat."""
    provisional: bool = False
    computer: int | None = None
    """The computer's level, from 1 to 6 in order of strength."""
    bot: bool = False
    """An account that a program plays on."""
    erased: bool = False
    """They have closed their account, and the name is only a stand-in."""
    by_name: bool = False
    """Entered at wooden boards, with no account. The id is the same for each spelling of the name."""


class TimeControl(Struct, frozen=True, forbid_unknown_fields=True):
    """In seconds."""

    base: int | float
    increment: int | float = 0
    delay: int | float = 0
    per_move: bool | UnsetType = UNSET
    """Each turn has `base`, and what is left of it is not kept."""
    bases: tuple[int | float, ...] | UnsetType = UNSET
    """Time odds: what each seat starts with, in place of `base`."""


class Autoplay(Struct, frozen=True, forbid_unknown_fields=True):
    """What the server plays for a seat."""

    seat: int
    moves: bool
    """An action that is the only legal one."""
    rolls: bool
    """The dice, where the seat could double instead."""


class Result(Struct, frozen=True, forbid_unknown_fields=True):
    winners: tuple[int, ...]
    """Empty for a draw or an abort."""
    reason: str


class Closed(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Why a table was aborted, where its players would not know."""

    cause: Literal["refused", "lapsed", "expired"]
    by: Player
    """Who has refused it, has begun another game, or has made the table that nobody came to."""
    why: Why | None = None


class Offer(Struct, frozen=True, forbid_unknown_fields=True):
    seat: int
    what: What
    level: int | UnsetType = UNSET
    """With `concede`."""


class RatingChange(Struct, frozen=True):
    before: int
    after: int
