"""What long nardy forbids: a second checker off the head, and a wall of six that nobody has passed.

A set of points is a number with a bit for each. The search compiles all of this.
"""

from classique.engine.games.backgammon.board import CHECKERS

HEAD, HALF = 24, 12
_LAST_HALF = 0x1FFE


def across(points: int) -> int:
    """The same points in the other side's numbering."""
    return (points >> HALF) & _LAST_HALF | (points & _LAST_HALF) << HALF


def walls_in(own: int, other: int) -> bool:
    """Whether `own` has six in a row on the other side's way, with none of `other` past them or off."""
    held = across(own)
    two = held & held >> 1
    return two & two >> 2 & two >> 4 & (other & -other) - 1 != 0


def head_leavers(on_head: int, die: int, other_die: int) -> int:
    """How many may leave in this turn. Only a side's first turn finds the head full."""
    return 2 if on_head == CHECKERS and die == other_die and die in (3, 4, 6) else 1
