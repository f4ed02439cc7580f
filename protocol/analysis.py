"""What `analyse` tells of a position, besides how it stands."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from classique.protocol.values import View

MOST_LINES, USUAL_LINES, MOST_MOVES = 5, 3, 600


class BestLine(Struct, frozen=True):
    action: str
    text: str
    chance: float
    """Seat 0's expected score after it, from 0 to 1."""
    line: list[str]
    """How play goes on after it, as `text`. It ends where dice or hidden tiles come in."""
    chances: list[float] | UnsetType = UNSET
    """At a table of more than two: each seat's `chance`."""
    equity: float | UnsetType = UNSET
    """Backgammon: what it is worth to the seat on turn, where winning the cube's value is 1."""
    pawns: float | UnsetType = UNSET
    """Chess: White's lead, unless there is a mate."""
    mate: int | UnsetType = UNSET
    """Chess: in how many moves White mates, or below 0 Black. 30 stands for more too."""


class FreePlay(Struct, frozen=True):
    """Like a room's event of the same `kind`, for a board that has no room."""

    kind: Literal["move", "roll", "round"]
    view: View
    seat: int | UnsetType | None = UNSET
    action: str | UnsetType = UNSET
    text: str | UnsetType = UNSET
    dice: tuple[int, ...] | UnsetType = UNSET
    winners: tuple[int, ...] | UnsetType = UNSET
    reason: str | UnsetType = UNSET
    points: int | UnsetType = UNSET


class FreeMove(Struct, frozen=True):
    """One of a request's `moves`."""

    action: str
    """As `actions` spells it."""
    plays: list[FreePlay]
    """What it did, and then what the game did by itself, such as a pass."""
    turn: int | None
