"""What the outcome of one hand means for a match of dominoes."""

import functools

import numpy
from numpy.typing import NDArray

from classique.engine.games.dominoes.playouts import MOST_POINTS

TYPICAL_HAND = 15
"""Points."""
_VARIANCE = 27
"""Of a lead, for each point that is still to be scored: hands bring about 15 points, 20 in square mean."""


def row_of(winner: int, won: int) -> int:
    return 1 + winner * (MOST_POINTS + 1) + won


@functools.lru_cache(64)
def table(score: tuple[int, ...], points: int) -> NDArray[numpy.float64]:
    """Each side's expected score in a match to `points`, after each outcome. Row 0 is a tied hand."""
    sides = len(score)
    winner = numpy.vstack([numpy.zeros(sides), numpy.eye(sides).repeat(MOST_POINTS + 1, axis=0)])
    won = numpy.array([0, *list(range(MOST_POINTS + 1)) * sides])[:, None]
    needs = points - numpy.array(score) - winner * won
    spread = numpy.sqrt(2 * _VARIANCE * (needs.clip(0).mean(axis=1, keepdims=True) + TYPICAL_HAND))
    # 1.7 makes a logistic curve of a normal one.
    weights = numpy.exp(-1.7 * needs / spread)
    winner[0] = 0.5
    return numpy.where(
        needs.min(axis=1, keepdims=True) <= 0, winner, weights / weights.sum(axis=1, keepdims=True)
    )
