"""A chess position with as much of its past as the draw rules need."""

import hashlib

import chess
from msgspec import Struct

from classique.engine.facts import Moved
from classique.engine.games.chess import plain
from classique.engine.games.chess.fen import diagram, write_fen
from classique.engine.games.chess.notation import read_move
from classique.protocol.values import Result

_LINES = [chess.BB_RANK_ATTACKS[square][0] | chess.BB_DIAG_ATTACKS[square][0] for square in chess.SQUARES]
"""Where a pawn could be pinned to a king so that it cannot step forward."""


def seat_of(colour: chess.Color) -> int:
    return 0 if colour == chess.WHITE else 1


class Position(Struct, frozen=True, gc=False):
    board: chess.Board
    """Never changed: a move is made on a copy."""
    cells: str
    fen: str
    check: bool
    seen: tuple[bytes, ...]
    """A digest of each position since the last capture or pawn move, this one last."""

    @staticmethod
    def of(board: chess.Board) -> "Position":
        return _reached(board, diagram(board), board.is_check(), ())

    def after(self, action: str) -> tuple["Position", Moved]:
        """Raises Illegal."""
        if not (played := plain.play(self.board, self.cells, self.check, action)):
            action, played = self._spelled_otherwise(action)
        board, cells, check, san = played
        if check:
            san += "+" if any(board.generate_legal_moves()) else "#"
        position = _reached(board, cells, check, self.seen if board.halfmove_clock else ())
        return position, Moved(seat_of(self.board.turn), action, san)

    def _spelled_otherwise(self, action: str) -> tuple[str, tuple[chess.Board, str, bool, str]]:
        board, uci = self.board, plain.uci_of(self.board, action)
        if played := plain.play(board, self.cells, self.check, uci):
            return uci, played
        uci = (move := read_move(board, action)).uci()
        return uci, plain.play(board, self.cells, self.check, uci) or _play(board, move)

    def result(self) -> Result | None:
        board = self.board
        if (self.check or not _has_pawn_step(board)) and not any(board.generate_legal_moves()):
            if self.check:
                return Result((seat_of(not board.turn),), "checkmate")
            return Result((), "stalemate")
        if not board.pawns and board.is_insufficient_material():
            return Result((), "insufficient_material")
        if self.seen.count(self.seen[-1]) >= 3:
            return Result((), "repetition")
        if board.halfmove_clock >= 100:
            return Result((), "move_limit")
        return None


def _play(before: chess.Board, move: chess.Move) -> tuple[chess.Board, str, bool, str]:
    """What `plain.play` gives, for any legal move."""
    board = before.copy(stack=False)
    san = board.san_and_push(move).rstrip("+#")
    return board, diagram(board), board.is_check(), san


def _reached(board: chess.Board, cells: str, check: bool, seen: tuple[bytes, ...]) -> Position:
    fen = write_fen(board, cells)
    digest = hashlib.blake2b(fen.rsplit(" ", 2)[0].encode(), digest_size=8).digest()
    return Position(board, cells, fen, check, (*seen, digest))


def _has_pawn_step(board: chess.Board) -> bool:
    """Out of check, this shows in most positions that there is a legal move, without finding one."""
    own = board.occupied_co[board.turn]
    king = (board.kings & own).bit_length() - 1
    free = board.pawns & own & ~_LINES[king]
    return bool((free << 8 if board.turn else free >> 8) & ~board.occupied)
