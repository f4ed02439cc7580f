"""The review of a finished game, as `GET /api/rooms/{id}/review` gives it.

Written by `python -m scripts.frames` from protocol/reviews.py. Do not edit.
"""

from typing import Literal, NotRequired, TypedDict

from classique.client.generated import values

Mark = Literal["inaccuracy", "mistake", "blunder"]

Failure = Literal["crashed", "hung", "unreadable", "unsupported"]
"""The engine stopped or gave no answer, the game does not follow today's rules, or no engine takes it."""


class Alternative(TypedDict):
    """An action that was legal where a marked one was played."""

    action: str
    text: str
    loss: float | None
    """Nil if it is only known to be worse than the good ones."""
    good: bool
    """It is the best, or so near that it would have had no mark."""


class LineStep(TypedDict):
    """A move that was not played, with the position that it leaves."""

    seat: int
    action: str
    text: str
    view: values.View


class JudgedMove(TypedDict):
    step: int
    """Of its event. The position before it is the `view` of the event before."""
    seat: int
    action: str
    best: str
    """An action. It equals `action` where nothing was better, or there was no choice."""
    loss: float
    """The drop in the mover's expected score, from 0 to 1. In backgammon, the equity lost."""
    mark: Mark | None
    chance: float
    """Seat 0's expected score after it, from 0 to 1."""
    alternatives: NotRequired[list[Alternative]]
    """With a mark: every legal action, the best first. It is all that is needed to try again."""
    line: NotRequired[list[str]]
    """With a mark: how play goes on after `best`, as `text`. It ends where dice or hidden tiles come in."""
    ahead: NotRequired[list[LineStep]]
    """With a mark: `best` and its line, to be shown on a board."""
    chances: NotRequired[list[float]]
    """At a table of more than two: each seat's `chance`."""


class RollLuck(TypedDict):
    step: int
    """Of the `roll` event."""
    seat: int
    luck: float
    """The equity that the roll gave this seat, over an average one."""


class SeatFigures(TypedDict):
    inaccuracies: int
    mistakes: int
    blunders: int
    """The three counts cover `moves` and `rolls`."""
    accuracy: NotRequired[float | None]
    """From 0 to 100. Not in backgammon. Like `error_rate`, it is nil for a seat that never had a choice."""
    error_rate: NotRequired[float | None]
    """Backgammon: 1,000 times the equity lost, over the unforced moves and close cube decisions."""
    luck: NotRequired[float]
    """Backgammon: the sum of the luck of its rolls."""


class NoReview(TypedDict):
    """Nobody has asked for it, or the game goes on."""

    status: Literal["none"]


class WaitingReview(TypedDict):
    status: Literal["waiting"]
    progress: float
    """From 0 to 1."""
    ahead: int
    """How many reviews come before it. 0 once it is being made."""
    marked: list[JudgedMove]
    """The marked moves and rolls that have been found so far, in no order."""


class FailedReview(TypedDict):
    """Asking for it again tries again."""

    status: Literal["failed"]
    reason: Failure
    message: str
    """The reason in detail, in English."""


class DoneReview(TypedDict):
    status: Literal["done"]
    engine: str
    """Such as "Stockfish 19". The server's own engines are "Classique"."""
    moves: list[JudgedMove]
    """One for each `move` event that stands."""
    seats: list[SeatFigures]
    rolls: list[JudgedMove]
    """Each choice to roll in place of doubling, which has no `move` event. `step` is that of the `roll`."""
    luck: list[RollLuck]
    version: int
    """Of this game's engine on the server. It rises when the reviews get better."""


AnyReview = NoReview | WaitingReview | FailedReview | DoneReview
