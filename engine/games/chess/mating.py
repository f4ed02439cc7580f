"""Whether a side could still mate, with the worst play by the other. One that cannot never wins.

No quick test is complete. These know too little material, a wall of pawns, and a short forced line.
Where none of them applies, a mate counts as possible.
"""

import chess

_FORCED_POSITIONS = 24


def can_mate(board: chess.Board, colour: chess.Color) -> bool:
    waiting = [board]
    for _ in range(_FORCED_POSITIONS):
        if not waiting:
            return False
        board = waiting.pop()
        if board.has_insufficient_material(colour) or _is_walled_off(board):
            continue
        moves = list(board.generate_legal_moves())
        if len(moves) > _FORCED_POSITIONS or (not moves and board.is_check() and board.turn != colour):
            return True
        for move in moves:
            waiting.append(after := board.copy(stack=False))
            after.push(move)
    return bool(waiting)


def _is_walled_off(board: chess.Board) -> bool:
    """Only kings and pawns are left, no pawn can move, and no king can get at one that it could take."""
    if board.occupied != board.kings | board.pawns or board.is_check() or board.has_legal_en_passant():
        return False
    white, black = (board.pieces_mask(chess.PAWN, colour) for colour in (chess.WHITE, chess.BLACK))
    by_white = chess.shift_up_left(white) | chess.shift_up_right(white)
    by_black = chess.shift_down_left(black) | chess.shift_down_right(black)
    if (chess.shift_up(white) | chess.shift_down(black)) & ~board.pawns or by_white & black:
        return False
    return not (
        _reach(board.pieces_mask(chess.KING, chess.WHITE), white | by_black) & black
        or _reach(board.pieces_mask(chess.KING, chess.BLACK), black | by_white) & white
    )


def _reach(squares: chess.Bitboard, barred: chess.Bitboard) -> chess.Bitboard:
    while True:
        row = squares | chess.shift_left(squares) | chess.shift_right(squares)
        wider = (row | chess.shift_up(row) | chess.shift_down(row)) & ~barred
        if wider == squares:
            return squares
        squares = wider
