"""What the outcome of one hand means for a match of dominoes."""

import functools

import numpy
from numpy.typing import NDArray

from classique.engine.games.dominoes import kozel
from classique.engine.games.dominoes.playouts import MOST_POINTS, SIDE_BITS
from classique.engine.games.dominoes.state import Penalties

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
    winner[0] = 0.5
    return numpy.where(needs.min(axis=1, keepdims=True) <= 0, winner, _shares(needs, -needs))


def in_kozel(
    outcomes: NDArray[numpy.int64], score: tuple[int, ...], points: int, penalties: Penalties
) -> NDArray[numpy.float64]:
    """Each side's expected score after each outcome, as the playouts pack those of kozel."""
    distinct, places = numpy.unique(outcomes, return_inverse=True)
    fields = distinct[:, None] >> SIDE_BITS * numpy.arange(len(score) + 1) & (1 << SIDE_BITS) - 1
    after = numpy.array(score) + [
        kozel.written(penalties, score, held, out - 1 if out else None)[0] for *held, out in fields.tolist()
    ]
    lowest = after == after.min(axis=1, keepdims=True)
    # A side that has not opened is spared the small hands until it does, about a third of `entry` in all.
    room = points - after + (after == 0) * penalties.entry / 3
    is_over = after.max(axis=1, keepdims=True) >= points
    chances = numpy.where(is_over, lowest / lowest.sum(axis=1, keepdims=True), _shares(room, room))
    return chances[places.reshape(outcomes.shape)]


def _shares(needs: NDArray[numpy.float64], leads: NDArray[numpy.float64]) -> NDArray[numpy.float64]:
    """Of a match that goes on. A lead says the less, the more points the sides still need to end it."""
    spread = numpy.sqrt(2 * _VARIANCE * (needs.clip(0).mean(axis=1, keepdims=True) + TYPICAL_HAND))
    # 1.7 makes a logistic curve of a normal one.
    weights: NDArray[numpy.float64] = numpy.exp(1.7 * leads / spread)
    weights /= weights.sum(axis=1, keepdims=True)
    return weights
