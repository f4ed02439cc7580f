"""The small values that frames are made of.

Written by `python -m scripts.frames` from protocol/values.py. Do not edit.
"""

from typing import Any, Literal, NotRequired, TypedDict

Status = Literal["waiting", "playing", "ended"]

What = Literal["draw", "takeback", "rematch", "concede", "pause", "resume"]

Why = Literal["later", "clock", "game", "rated"]
"""Why an invitation is refused."""

System = Literal["arena", "swiss", "round_robin", "knockout"]

OptionValue = bool | int | str

View = dict[str, Any]
"""A position, in a shape that only its game knows."""


class Player(TypedDict):
    id: str
    name: str
    account: NotRequired[bool]
    rating: NotRequired[int | None]
    """An account's rating in the room's game, as of taking the seat."""
    provisional: NotRequired[bool]
    computer: NotRequired[int | None]
    """The computer's level, from 1 to 6 in order of strength."""
    bot: NotRequired[bool]
    """An account that a program plays on."""
    erased: NotRequired[bool]
    """They have closed their account, and the name is only a stand-in."""
    by_name: NotRequired[bool]
    """Entered at wooden boards, with no account. The id is the same for each spelling of the name."""


class TimeControl(TypedDict):
    """In seconds."""

    base: int | float
    increment: int | float
    delay: int | float
    per_move: NotRequired[bool]
    """Each turn has `base`, and what is left of it is not kept."""
    bases: NotRequired[list[int | float]]
    """Time odds: what each seat starts with, in place of `base`."""


class Autoplay(TypedDict):
    """What the server plays for a seat."""

    seat: int
    moves: bool
    """An action that is the only legal one."""
    rolls: bool
    """The dice, where the seat could double instead."""


class Result(TypedDict):
    winners: list[int]
    """Empty for a draw or an abort."""
    reason: str


class Closed(TypedDict):
    """Why a table was aborted, where its players would not know."""

    cause: Literal["refused", "lapsed", "expired"]
    by: Player
    """Who has refused it, has begun another game, or has made the table that nobody came to."""
    why: NotRequired[Why | None]


class Offer(TypedDict):
    seat: int
    what: What
    level: NotRequired[int]
    """With `concede`."""


class RatingChange(TypedDict):
    before: int
    after: int
