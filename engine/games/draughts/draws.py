"""The counts of moves after which a game is drawn (FMJD Annex 1, FMJD Section 64, and the WCDF rules)."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from classique.engine.games.draughts.board import Board
from classique.engine.games.draughts.grid import Grid

Counts = tuple[int | None, ...]
"""The plies that each limit has run for, or None for one that is not running. Stored in the limits' order."""
CAPTURE, MAN_MOVED, CROWNING = 1, 2, 4
"""The kinds of progress that a move can make, as bits."""


class Limit(NamedTuple):
    plies: int
    holds: Callable[[Board, Grid], bool]
    reset_by: int = 0
    runs_on: bool = False
    """Once its count has begun, the count goes on even if its condition stops holding."""


def counted(limits: Sequence[Limit], before: Counts, progress: int, board: Board, grid: Grid) -> Counts:
    """The counts in the position `board`, after a move that made this progress."""
    counts: list[int | None] = []
    for limit, count in zip(limits, before, strict=True):
        if count is not None and limit.runs_on:
            counts.append(count + 1)
        elif limit.holds(board, grid):
            counts.append(0 if count is None or progress & limit.reset_by else count + 1)
        else:
            counts.append(None)
    return tuple(counts)


def run_out(limits: Sequence[Limit], counts: Counts) -> bool:
    return any(limit.plies == count for limit, count in zip(limits, counts, strict=True))


def _both_have_kings(board: Board) -> bool:
    return bool(board.white & board.kings and board.black & board.kings)


def _lone_king(board: Board, fewest: int, most: int) -> int:
    """The square of a lone king that faces so many pieces, a king among them. Otherwise 0."""
    if not _both_have_kings(board):
        return 0
    weaker, stronger = sorted((board.white, board.black), key=int.bit_count)
    return weaker if weaker.bit_count() == 1 and fewest <= stronger.bit_count() <= most else 0


def _holds_long_diagonal(board: Board, grid: Grid) -> bool:
    king = _lone_king(board, 3, 3)
    return bool(king) and (board.white | board.black) & grid.long_diagonal == king


def _only_kings_move(plies: int) -> Limit:
    return Limit(plies, lambda board, grid: True, CAPTURE | MAN_MOVED)


def _against_lone_king(plies: int, fewest: int, most: int) -> Limit:
    return Limit(plies, lambda board, grid: bool(_lone_king(board, fewest, most)), runs_on=True)


def _ending(plies: int, *pieces: int) -> Limit:
    return Limit(
        plies,
        lambda board, grid: _both_have_kings(board) and (board.white | board.black).bit_count() in pieces,
        CAPTURE | CROWNING,
    )


ENGLISH = (_only_kings_move(80),)
INTERNATIONAL = (_only_kings_move(50), _against_lone_king(32, 3, 3), _against_lone_king(10, 1, 2))
SIXTY_FOUR = (
    _only_kings_move(30),
    _against_lone_king(10, 1, 2),
    _ending(60, 4, 5),
    _ending(120, 6, 7),
    Limit(10, _holds_long_diagonal),
)
