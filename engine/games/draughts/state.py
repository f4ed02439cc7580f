"""A draughts position with as much of its past as the draw rules need."""

from functools import cached_property

from msgspec import Struct

from classique.engine.games.draughts import draws
from classique.engine.games.draughts.board import Board, Move
from classique.engine.games.draughts.draws import NOT_RUNNING
from classique.engine.games.draughts.moves import can_move, legal_moves
from classique.engine.games.draughts.variants import VARIANTS, Variant
from classique.protocol.values import Result

Counts = tuple[int | None, ...]
"""The plies that each limit has run for, or None for one that is not running. Stored in the limits' order."""


class State(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    variant_name: str
    board: Board
    counts: Counts
    seen: tuple[Board, ...] = ()
    """The earlier positions since the last capture or move of a man."""

    @staticmethod
    def of(variant_name: str, board: Board) -> "State":
        variant = VARIANTS[variant_name]
        unbegun = (None,) * len(variant.limits)
        return State(variant_name, board, _counted(variant, unbegun, 0, board))

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.variant_name]

    @property
    def seat(self) -> int:
        """The seat to move."""
        return int(self.board.white_to_move != self.variant.white_starts)

    @cached_property
    def moves(self) -> dict[str, Move]:
        """By their actions. Kept, so that a crowded position is searched once however often it is asked."""
        return legal_moves(self.variant, self.board)

    def after(self, move: Move) -> "State":
        variant, board = self.variant, self.board.after(move)
        progress = draws.progress_of(move.start, move.taken, move.king, self.board.kings)
        counts = _counted(variant, self.counts, progress, board)
        return State(self.variant_name, board, counts, () if progress else (*self.seen, self.board))

    def result(self) -> Result | None:
        if not can_move(self.variant, self.board):
            return Result((self.seat if self.variant.gives_away else 1 - self.seat,), "no_moves")
        if self.seen.count(self.board) >= 2:
            return Result((), "repetition")
        if any(limit.plies == count for limit, count in zip(self.variant.limits, self.counts, strict=True)):
            return Result((), "move_limit")
        return None


def _counted(variant: Variant, before: Counts, progress: int, board: Board) -> Counts:
    position = board.white, board.black, board.kings, variant.grid.long_diagonal
    counts = (
        draws.counted(limit, NOT_RUNNING if count is None else count, progress, *position)
        for limit, count in zip(variant.limits, before, strict=True)
    )
    return tuple(None if count == NOT_RUNNING else count for count in counts)
