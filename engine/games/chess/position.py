"""A chess position with as much of its past as the draw rules need."""

import hashlib

import chess
from msgspec import Struct

from classique.engine.facts import Result
from classique.engine.games.chess.fen import diagram, moved, write_fen
from classique.engine.games.chess.notation import plain_san

_KINDS = ("pawns", "knights", "bishops", "rooks", "queens", "kings")
_HOME_RANK = (chess.BB_RANK_8, chess.BB_RANK_1)
_LINES = [chess.BB_RANK_ATTACKS[square][0] | chess.BB_DIAG_ATTACKS[square][0] for square in chess.SQUARES]
"""Where a pawn could be pinned to a king so that it cannot step forward."""


def seat_of(colour: chess.Color) -> int:
    return 0 if colour == chess.WHITE else 1


class Position(Struct, frozen=True):
    board: chess.Board
    """Never changed: a move is made on a copy."""
    cells: str
    fen: str
    check: bool
    seen: tuple[bytes, ...]
    """A digest of each position since the last capture or pawn move, this one last."""

    @staticmethod
    def of(board: chess.Board, seen: tuple[bytes, ...] = (), cells: str | None = None) -> "Position":
        fen = write_fen(board, cells := cells or diagram(board))
        digest = hashlib.blake2b(fen.rsplit(" ", 2)[0].encode(), digest_size=8).digest()
        return Position(board, cells, fen, board.is_check(), (*seen, digest))

    def after(self, move: chess.Move) -> tuple["Position", str]:
        """The next position, and the move in SAN."""
        if (san := plain_san(self.board, move)) is None:
            board = self.board.copy(stack=False)
            san, cells = board.san_and_push(move).rstrip("+#"), None
        else:
            board = _after_plain(self.board, move.from_square, move.to_square)
            cells = moved(self.cells, move.from_square, move.to_square)
        position = Position.of(board, self.seen if board.halfmove_clock else (), cells)
        if position.check:
            san += "+" if any(board.generate_legal_moves()) else "#"
        return position, san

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


def _has_pawn_step(board: chess.Board) -> bool:
    """Out of check, this shows in most positions that there is a legal move, without finding one."""
    own = board.occupied_co[board.turn]
    king = (board.kings & own).bit_length() - 1
    free = board.pawns & own & ~_LINES[king]
    return bool((free << 8 if board.turn else free >> 8) & ~board.occupied)


def _after_plain(before: chess.Board, start: chess.Square, end: chess.Square) -> chess.Board:
    """What copying and pushing does, for a move that has a `plain_san`, at a third of the cost."""
    left, landed, white = 1 << start, 1 << end, before.turn
    board = chess.Board.__new__(chess.Board)
    fields = vars(board)
    fields.update(vars(before))
    for kind in _KINDS:
        if (pieces := fields[kind]) & left:
            fields[kind] = pieces ^ left | landed
        elif pieces & landed:
            fields[kind] = pieces ^ landed
    own, other = before.occupied_co[white] ^ left | landed, before.occupied_co[not white] & ~landed
    board.occupied_co, board.occupied = [other, own] if white else [own, other], own | other
    board.promoted, board.move_stack, board._stack = 0, [], []
    board.castling_rights &= ~(left | landed | (_HOME_RANK[white] if before.kings & left else 0))
    board.ep_square = (start + end) // 2 if before.pawns & left and abs(start - end) == 16 else None
    board.halfmove_clock = 0 if before.pawns & left or before.occupied & landed else before.halfmove_clock + 1
    board.turn, board.fullmove_number = not white, before.fullmove_number + (not white)
    return board
