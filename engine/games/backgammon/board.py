"""The backgammon board, and what one die can do on it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress

OFF, HOME, BAR = 0, 6, 25
CHECKERS = 15

Side = tuple[int, ...]
"""26 counts in the side's own numbering. In short backgammon its point p is the other side's 25 - p."""
Step = tuple[int, int]
"""Where a checker starts and where it lands."""
Steps = Callable[[Sequence[int], Side, int, int], Iterator[Step]]
"""As `steps`."""

START: Side = tuple({24: 2, 13: 5, 8: 3, 6: 5}.get(point, 0) for point in range(26))


def landing(own: Sequence[int], other: Side, start: int, die: int) -> int | None:
    """Where `die` takes a checker from `start`, or None if it may not go."""
    if not own[start] or (own[BAR] and start != BAR):
        return None
    end = start - die
    if end > OFF:
        return end if other[BAR - end] < 2 else None
    # A die that overshoots bears off only from the highest point.
    return None if any(own[(HOME if end == OFF else start) + 1 :]) else OFF


def steps(own: Sequence[int], other: Side, die: int, highest: int = BAR) -> Iterator[Step]:
    for start in compress(range(highest, OFF, -1), own[highest:OFF:-1]):
        if (end := landing(own, other, start, die)) is not None:
            yield start, end


def can_move(own: Side, other: Side, dice: Iterable[int]) -> bool:
    return any(any(steps(own, other, die)) for die in dice)


def shifted(own: Sequence[int], step: Step) -> list[int]:
    """A hit never changes where the mover may go, so the other side is left out."""
    after = list(own)
    after[step[0]] -= 1
    after[step[1]] += 1
    return after


def played(own: Side, other: Side, play: Iterable[Step]) -> tuple[Side, Side, list[bool]]:
    """Both sides after the play, and for each step whether it hit."""
    mine, theirs, hits = list(own), list(other), []
    for start, end in play:
        mine[start] -= 1
        mine[end] += 1
        hit = end != OFF and theirs[BAR - end] == 1
        if hit:
            theirs[BAR - end] = 0
            theirs[BAR] += 1
        hits.append(hit)
    return tuple(mine), tuple(theirs), hits
