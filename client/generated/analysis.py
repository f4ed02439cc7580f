"""What `analyse` tells of a position, besides how it stands.

Written by `python -m scripts.frames` from protocol/analysis.py. Do not edit.
"""

from typing import Literal, NotRequired, TypedDict

from classique.client.generated import values


class BestLine(TypedDict):
    action: str
    text: str
    chance: float
    """Seat 0's expected score after it, from 0 to 1."""
    line: list[str]
    """How play goes on after it, as `text`. It ends where dice or hidden tiles come in."""
    chances: NotRequired[list[float]]
    """At a table of more than two: each seat's `chance`."""
    equity: NotRequired[float]
    """Backgammon: what it is worth to the seat on turn, where winning the cube's value is 1."""
    pawns: NotRequired[float]
    """Chess: White's lead, unless there is a mate."""
    mate: NotRequired[int]
    """Chess: in how many moves White mates, or below 0 Black. 30 stands for more too."""


class FreePlay(TypedDict):
    """Like a room's event of the same `kind`, for a board that has no room."""

    kind: Literal["move", "roll", "round"]
    view: values.View
    seat: NotRequired[int | None]
    action: NotRequired[str]
    text: NotRequired[str]
    dice: NotRequired[list[int]]
    winners: NotRequired[list[int]]
    reason: NotRequired[str]
    points: NotRequired[int]


class FreeMove(TypedDict):
    """One of a request's `moves`."""

    action: str
    """As `actions` spells it."""
    plays: list[FreePlay]
    """What it did, and then what the game did by itself, such as a pass."""
    turn: int | None
