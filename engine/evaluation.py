"""What a game implements so that it can be reviewed. `review.py` does the rest."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Generic, TypeVar

from classique.engine.table import Table
from classique.engine.thinking import Mind, Situation

S = TypeVar("S")


class EngineFailed(Exception):
    """An outside engine has stopped answering. Its text is shown to the player."""


@dataclass(frozen=True)
class Decision(Generic[S]):
    """A seat's answer to a Choice, even if it had only one, or if it only called for the dice."""

    situation: Situation
    """All that the seat knew. Where hands are hidden, an action is judged by this alone."""
    action: str
    before: S
    after: S


@dataclass(frozen=True)
class Verdict:
    losses: Mapping[str, float]
    """What actions give away. It has the one that was played, and the best, which loses 0."""
    chance: float
    """Seat 0's expected score after the action."""
    noise: float = 0.0
    """A loss of no more than this may be an accident of sampling, and gets no mark."""
    counts: bool = True
    """Whether it is one of the decisions that a seat's figures are averaged over."""


@dataclass
class Tally:
    """What one seat did in the whole game."""

    losses: list[float] = field(default_factory=list)
    """Of the decisions that count."""
    luck: float = 0.0


class Evaluator(ABC, Generic[S]):
    """One is made for each review, and asked about the game's steps in order.

    Its effort is set in nodes or samples, and its `mind` is seeded, so that a game always gets the same
    review. No single call may take more than a few seconds.
    """

    name: str = "Classique"
    thresholds: tuple[float, float, float] = (0.05, 0.10, 0.15)
    """The least loss of an inaccuracy, a mistake and a blunder."""

    def __init__(self, table: Table, mind: Mind) -> None:
        self.table, self.mind = table, mind

    @abstractmethod
    def judge(self, decision: Decision[S]) -> Verdict: ...

    def alternatives(self, decision: Decision[S], verdict: Verdict) -> Mapping[str, float]:
        """More losses, asked for only where the action is marked. An action left out counts as bad."""
        return {}

    def chance(self, state: S) -> float | None:
        """Seat 0's expected score after a move that the game made by itself. None if it is unchanged."""
        return None

    def luck(self, before: S, after: S) -> tuple[int, float] | None:
        """For a roll: whose it was, and what it gave that seat over an average one."""
        return None

    def figures(self, tally: Tally) -> Mapping[str, float]:
        """The fields of `SeatFigures` that this game has, besides the counts of marks."""
        return {"accuracy": _accuracy(tally.losses)}


def _accuracy(losses: Sequence[float]) -> float:
    """Halfway between the plain and the harmonic mean, so that many easy moves do not hide one blunder."""
    each = [min(100, max(0, 103.1668 * math.exp(-4.3544 * loss) - 2.1669)) for loss in losses]
    return (fmean(each) + 1 / fmean(1 / max(value, 10) for value in each)) / 2 if each else 100.0
