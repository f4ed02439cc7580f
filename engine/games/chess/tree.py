"""Chess as our own search sees it: the moves in a likely order, and what a position is worth."""

from collections.abc import Hashable

import chess

_WORTH = (0, 100, 320, 330, 500, 950, 0)
_EDGE = chess.BB_FILE_A | chess.BB_FILE_H | chess.BB_RANK_1 | chess.BB_RANK_8
_MIDDLE = sum(chess.BB_FILES[2:6]) & sum(chess.BB_RANKS[2:6])
_SHELTER = (chess.BB_RANK_1 | chess.BB_RANK_8) & ~sum(chess.BB_FILES[3:6])


class ChessTree:
    def __init__(self, board: chess.Board) -> None:
        self._board = board
        self.make, self.is_lost = board.push, board.is_check

    def unmake(self) -> None:
        self._board.pop()

    def moves(self) -> list[chess.Move]:
        return sorted(self._board.generate_legal_moves(), key=self._promise, reverse=True)

    def forcing(self) -> tuple[list[chess.Move], bool]:
        board = self._board
        if board.is_check() or not any(board.generate_legal_moves()):
            return self.moves(), True
        return sorted(
            filter(self._pays, board.generate_legal_captures()), key=self._promise, reverse=True
        ), False

    def key(self) -> Hashable:
        board = self._board
        pieces = (board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings)
        return pieces, board.occupied_co[chess.WHITE], board.turn

    def value(self) -> int:
        board = self._board
        own, other = self._material(board.turn), self._material(not board.turn)
        placing = self._placing(board.turn, other) - self._placing(not board.turn, own)
        if min(own, other) < 500 and abs(own - other) > 400:
            # To mate a bare king, the other king has to come.
            nearness = 14 - chess.square_manhattan_distance(chess.lsb(board.kings), chess.msb(board.kings))
            placing += 8 * nearness if own > other else -8 * nearness
        return own - other + placing

    def _material(self, colour: chess.Color) -> int:
        return sum(_WORTH[kind] * self._board.pieces_mask(kind, colour).bit_count() for kind in range(1, 6))

    def _placing(self, colour: chess.Color, against: int) -> int:
        board, mine = self._board, self._board.occupied_co[colour]
        minors, pawns, king = (board.knights | board.bishops) & mine, board.pawns & mine, board.kings & mine
        ranks = chess.BB_RANKS if colour == chess.WHITE else chess.BB_RANKS[::-1]
        value = 15 * (minors & _MIDDLE).bit_count() - 20 * (minors & _EDGE).bit_count()
        value += 25 * (pawns & chess.BB_CENTER).bit_count() + 15 * (board.rooks & mine & ranks[6]).bit_count()
        value += sum(bonus * (pawns & ranks[rank]).bit_count() for rank, bonus in ((4, 8), (5, 30), (6, 70)))
        if against > 1800:
            return value + 45 * bool(king & _SHELTER & ranks[0]) - 40 * bool(king & ~ranks[0])
        square = chess.lsb(king)
        return (
            value
            - 6 * (abs(2 * (square % 8) - 7) + abs(2 * (square // 8) - 7))
            + 5 * (pawns & ranks[3]).bit_count()
        )

    def _promise(self, move: chess.Move) -> int:
        victim = _WORTH[self._board.piece_type_at(move.to_square) or 0] + _WORTH[move.promotion or 0]
        return victim and 10 * victim - _WORTH[self._board.piece_type_at(move.from_square) or 0]

    def _pays(self, capture: chess.Move) -> bool:
        board = self._board
        victim, taker = (
            _WORTH[board.piece_type_at(at) or 1] for at in (capture.to_square, capture.from_square)
        )
        return victim + 50 > taker or not board.is_attacked_by(not board.turn, capture.to_square)
