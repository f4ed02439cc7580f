"""A seat's accuracy, from 0 to 100, out of what each of its moves gave away."""

import math
from collections.abc import Sequence
from statistics import fmean

_SETTLED, _SETTLED_WEIGHT, _MOST_SETTLED_LOSS = 0.03, 0.25, 0.1


def expected_score(odds: float) -> float:
    """`odds` are logarithmic, here and below."""
    return (1 + math.tanh(odds / 2)) / 2


def slip_between(best: float, played: float) -> tuple[float, float]:
    """A move's loss, and its weight, from the odds after the best move and after this one.

    Where the game is won or lost whatever is played, no move changes the expected score. It is then judged by
    the share of the lead that it gives away, and counts for less.
    """
    if expected_score(best) > _SETTLED and expected_score(played) < 1 - _SETTLED:
        return expected_score(best) - expected_score(played), 1
    return min(_MOST_SETTLED_LOSS, _lead(best) - _lead(played)), _SETTLED_WEIGHT


def accuracy(slips: Sequence[tuple[float, float]]) -> float | None:
    """Halfway between the plain and the harmonic mean, so that many easy moves do not hide one blunder."""
    if not slips:
        return None
    weights = [weight for _, weight in slips]
    each = [min(100, max(0, 103.1668 * math.exp(-4.3544 * loss) - 2.1669)) for loss, _ in slips]
    return (fmean(each, weights) + 1 / fmean([1 / max(value, 10) for value in each], weights)) / 2


def _lead(odds: float) -> float:
    """As steep as the expected score in an even game, but it keeps rising with the logarithm of the lead."""
    return math.copysign(math.log1p(abs(odds)), odds) / 4
