"""The computer's chess: a search of its own, and at the top level Stockfish where that is installed."""

from collections.abc import Hashable

import chess

from classique.engine.search import Search
from classique.engine.thinking import Mind, Situation
from classique.protocol.levels import BEGINNER, CLUB, EASY, MASTER, MEDIUM, STRONG

_DEPTH_AND_BLUR = {
    BEGINNER: (1, 1200),
    EASY: (1, 300),
    MEDIUM: (2, 50),
    CLUB: (3, 25),
    STRONG: (40, 8),
    MASTER: (40, 1),
}
_WORTH = (0, 100, 320, 330, 500, 950, 0)
_EDGE = chess.BB_FILE_A | chess.BB_FILE_H | chess.BB_RANK_1 | chess.BB_RANK_8
_MIDDLE = sum(chess.BB_FILES[2:6]) & sum(chess.BB_RANKS[2:6])
_SHELTER = (chess.BB_RANK_1 | chess.BB_RANK_8) & ~sum(chess.BB_FILES[3:6])


def choose(situation: Situation, mind: Mind) -> str:
    chess960 = situation.table.variant == "chess960"
    if (
        situation.level in (STRONG, MASTER)
        and (action := _ask_stockfish(situation, mind, chess960)) in situation.legal
    ):
        return str(action)
    seen = {_Tree(chess.Board(event["view"]["fen"], chess960=chess960)).key() for event in situation.past}
    tree = _Tree(chess.Board(situation.view["fen"], chess960=chess960))
    return Search(tree, mind, seen).choose(*_DEPTH_AND_BLUR[situation.level]).uci()


def _ask_stockfish(situation: Situation, mind: Mind, chess960: bool) -> str | None:
    # Stockfish can crash on a position that no game could reach.
    if not chess.Board(situation.view["fen"], chess960=chess960).is_valid():
        return None
    first, *later = situation.past or [{"view": situation.view}]
    lines = (
        f"setoption name UCI_Chess960 value {str(chess960).lower()}",
        f"position fen {first['view']['fen']} moves {' '.join(event['action'] for event in later)}",
        f"go movetime {max(1, int(mind.seconds_left() * 500))}",
    )
    answer = mind.consult("stockfish", lines, "bestmove ")
    return answer[-1].split()[1] if answer else None


class _Tree:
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
