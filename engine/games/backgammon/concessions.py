"""Which concession the computer accepts."""

from classique.engine.games.backgammon.board import BAR, HOME, OFF, Side
from classique.engine.games.backgammon.variants import Variant

_SLOW_ROLL = 6


def hoped_for(variant: Variant, own: Side, other: Side) -> int:
    """How many times the cube it is worth playing on for. It is asked within a commit, so it only counts."""
    most = variant.worth(other)[1]
    rolls = (sum(own[OFF + 1 :]) + _pips_outside(own, HOME) / HOME) / 2
    if most == 3 and rolls <= 1 + _pips_outside(other, BAR - HOME - 1) / _SLOW_ROLL:
        return 3
    contact = variant.in_contact(own, other)
    # A side that is given half again as many rolls as it needs to bear one off is all but safe.
    return min(most, 2) if contact or rolls <= 1.5 * (1 + _pips_outside(other, HOME) / _SLOW_ROLL) else 1


def _pips_outside(side: Side, point: int) -> int:
    """What it takes to bring every checker down to that point."""
    return sum(far * count for far, count in enumerate(side[point:]))
