"""A chess position with as much of its past as the draw rules need."""

import hashlib

import chess
from msgspec import Struct

from classique.engine.facts import Result
from classique.engine.games.chess.fen import write_fen


def seat_of(colour: chess.Color) -> int:
    return 0 if colour == chess.WHITE else 1


class Position(Struct, frozen=True):
    board: chess.Board
    """Never changed: a move is made on a copy."""
    fen: str
    seen: tuple[bytes, ...]
    """A digest of each position since the last capture or pawn move, this one last."""

    @staticmethod
    def of(board: chess.Board, seen: tuple[bytes, ...] = ()) -> "Position":
        fen = write_fen(board)
        digest = hashlib.blake2b(fen.rsplit(" ", 2)[0].encode(), digest_size=8).digest()
        return Position(board, fen, (*seen, digest))

    def after(self, move: chess.Move) -> tuple["Position", str]:
        """The next position, and the move in SAN."""
        board = self.board.copy(stack=False)
        san = board.san_and_push(move)
        return Position.of(board, self.seen if board.halfmove_clock else ()), san

    def result(self) -> Result | None:
        board = self.board
        if not any(board.generate_legal_moves()):
            if board.is_check():
                return Result((seat_of(not board.turn),), "checkmate")
            return Result((), "stalemate")
        if board.is_insufficient_material():
            return Result((), "insufficient_material")
        if self.seen.count(self.seen[-1]) >= 3:
            return Result((), "repetition")
        if board.halfmove_clock >= 100:
            return Result((), "move_limit")
        return None
