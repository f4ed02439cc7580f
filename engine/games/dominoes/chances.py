"""What the outcome of one hand means for a match of dominoes."""

import functools
import math
from collections.abc import Sequence

from classique.engine.games.dominoes.sampling import Outcome

TYPICAL_HAND = 15
"""Points."""
_VARIANCE = 27
"""Of a lead, for each point that is still to be scored: hands bring about 15 points, 20 in square mean."""


def chances(score: Sequence[int], points: int, outcome: Outcome) -> tuple[float, ...]:
    """Each side's expected score in a match to `points`, after a hand with this outcome."""
    return _chances(tuple(score), points, *outcome)


@functools.lru_cache(2**12)
def _chances(score: tuple[int, ...], points: int, winner: int | None, won: int) -> tuple[float, ...]:
    needs = [points - each - won * (side == winner) for side, each in enumerate(score)]
    if min(needs) <= 0:
        return tuple(0.5 if winner is None else float(side == winner) for side in range(len(score)))
    spread = math.sqrt(2 * _VARIANCE * (sum(needs) / len(needs) + TYPICAL_HAND))
    # 1.7 makes a logistic curve of a normal one.
    weights = [math.exp(-1.7 * need / spread) for need in needs]
    return tuple(weight / sum(weights) for weight in weights)
