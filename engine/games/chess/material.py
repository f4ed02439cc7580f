"""Whether a position has pieces that no game could bring together. Stockfish refuses those."""

import chess

from classique.engine.refusals import BadRequest

_AT_FIRST = {chess.KNIGHT: 2, chess.BISHOP: 2, chess.ROOK: 2, chess.QUEEN: 1}


def check_reachable(board: chess.Board) -> None:
    for colour in chess.COLORS:
        promoted = sum(max(0, len(board.pieces(kind, colour)) - count) for kind, count in _AT_FIRST.items())
        if promoted + len(board.pieces(chess.PAWN, colour)) > 8:
            raise BadRequest(
                "chess.beyond_engine",
                "the engine cannot take this position: {colour} has more pieces than pawns could become",
                colour=chess.COLOR_NAMES[colour],
            )
