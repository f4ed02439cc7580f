"""The counts of moves after which a game is drawn (FMJD Annex 1, FMJD Section 64, and the WCDF rules).

The search compiles `counted`, so that is written in the part of Python that numba compiles.
"""

from typing import NamedTuple

CAPTURE, MAN_MOVED, CROWNING = 1, 2, 4
"""The kinds of progress that a move can make, as bits."""
ALWAYS, ENDING, LONE_KING, LONE_KING_ON_DIAGONAL = range(4)
"""When a limit applies. In all but the first, both sides have a king."""
NOT_RUNNING = -1


class Limit(NamedTuple):
    plies: int
    applies: int
    fewest: int = 0
    most: int = 0
    """Pieces on the board."""
    reset_by: int = 0
    runs_on: int = 0
    """1 if its count, once begun, goes on even where it no longer applies."""


def progress_of(start: int, taken: int, is_king: bool, kings: int) -> int:
    """`kings` are those before the move."""
    return (CAPTURE if taken else 0) | (0 if start & kings else MAN_MOVED | (CROWNING if is_king else 0))


def counted(limit: Limit, count: int, progress: int, one: int, other: int, kings: int, diagonal: int) -> int:
    """The plies that the limit has run for, after a move that made this progress and left these pieces."""
    if count != NOT_RUNNING and limit.runs_on:
        return count + 1
    if limit.applies != ALWAYS:
        pieces = one | other
        lone = one if one.bit_count() == 1 else other if other.bit_count() == 1 else 0
        if (
            not (one & kings and other & kings and limit.fewest <= pieces.bit_count() <= limit.most)
            or (limit.applies != ENDING and not lone)
            or (limit.applies == LONE_KING_ON_DIAGONAL and pieces & diagonal != lone)
        ):
            return NOT_RUNNING
    return 0 if count == NOT_RUNNING or progress & limit.reset_by else count + 1


def _only_kings_move(plies: int) -> Limit:
    return Limit(plies, ALWAYS, reset_by=CAPTURE | MAN_MOVED)


_TWO_AGAINST_ONE = Limit(10, LONE_KING, 2, 3, runs_on=1)
ENGLISH = (_only_kings_move(80),)
GIVEAWAY = (_only_kings_move(30),)
INTERNATIONAL = (_only_kings_move(50), Limit(32, LONE_KING, 4, 4, runs_on=1), _TWO_AGAINST_ONE)
SIXTY_FOUR = (
    _only_kings_move(30),
    _TWO_AGAINST_ONE,
    Limit(60, ENDING, 4, 5, CAPTURE | CROWNING),
    Limit(120, ENDING, 6, 7, CAPTURE | CROWNING),
    Limit(10, LONE_KING_ON_DIAGONAL, 4, 4),
)
