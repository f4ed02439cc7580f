"""The customary material odds."""

import chess

_TAKEN_OFF = {
    "pawn": (chess.F2,),
    "knight": (chess.B1,),
    "rook": (chess.A1,),
    "queen": (chess.D1,),
    "queen_and_rooks": (chess.D1, chess.A1, chess.H1),
}


def positions() -> dict[str, list[str]]:
    return {
        name: [_without(squares), _without(tuple(map(chess.square_mirror, squares)))]
        for name, squares in _TAKEN_OFF.items()
    }


def _without(squares: tuple[chess.Square, ...]) -> str:
    board = chess.Board()
    for square in squares:
        board.remove_piece_at(square)
    return board.fen()
