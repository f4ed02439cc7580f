"""Chess positions as FEN."""

import chess

from classique.engine.refusals import BadRequest

_MAX_MOVE_NUMBER = 9999
_GAPS = [("." * length, str(length)) for length in range(8, 0, -1)]
_EMPTY = list("/".join(["." * 8] * 8))
_PLACE = {chess.BB_SQUARES[square]: 9 * (7 - square // 8) + square % 8 for square in chess.SQUARES}


def write_fen(board: chess.Board) -> str:
    """What `board.fen()` gives, in about half the time. It is the largest cost of a move."""
    cells, white = _EMPTY.copy(), board.occupied_co[chess.WHITE]
    kinds = (board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings)
    for pieces, upper, lower in zip(kinds, "PNBRQK", "pnbrqk", strict=True):
        while pieces:
            square = pieces & -pieces
            cells[_PLACE[square]] = upper if square & white else lower
            pieces ^= square
    placement = "".join(cells)
    for gap, digit in _GAPS:
        placement = placement.replace(gap, digit)
    # The square is named only where the capture is legal, as the repetition rule asks.
    passed = board.ep_square
    passing = chess.SQUARE_NAMES[passed] if passed is not None and board.has_legal_en_passant() else "-"
    castling = board.castling_xfen() if board.castling_rights else "-"
    counters = f"{board.halfmove_clock} {board.fullmove_number}"
    return f"{placement} {'w' if board.turn else 'b'} {castling} {passing} {counters}"


def read_fen(fen: str, chess960: bool) -> chess.Board:
    """A board that can be played on, or BadRequest. It need not be reachable by play."""
    if len(fen.split()) < 2:
        raise BadRequest("chess.fen_incomplete", "a FEN needs the pieces, then w or b for the side to move")
    try:
        board = chess.Board(fen, chess960=chess960)
    except ValueError as cause:
        # The library's message ends with the whole text, after a colon.
        raise BadRequest(
            "chess.fen_unreadable", "not a FEN: {cause}", cause=str(cause).partition(":")[0]
        ) from None
    if board.promoted:
        raise BadRequest("chess.fen_crazyhouse", "not a FEN: ~ belongs to crazyhouse")
    _check(board.status())
    for colour in chess.COLORS:
        pieces = board.occupied_co[colour]
        if pieces.bit_count() > 16 or (pieces & board.pawns).bit_count() > 8:
            raise BadRequest(
                "chess.too_many_pieces",
                "{colour} has more than 16 pieces or more than 8 pawns",
                colour=chess.COLOR_NAMES[colour],
            )
    if board.fullmove_number > _MAX_MOVE_NUMBER:
        raise BadRequest("chess.move_number", "the move number is over {most}", most=_MAX_MOVE_NUMBER)
    return board


def _check(status: chess.Status) -> None:
    if status & chess.Status.MISSING_KING:
        raise BadRequest("chess.no_king", "each side needs a king")
    if status & chess.Status.TOO_MANY_KINGS:
        raise BadRequest("chess.two_kings", "a side has more than one king")
    if status & chess.Status.PAWNS_ON_BACKRANK:
        raise BadRequest("chess.pawn_on_last_rank", "a pawn stands on the first or last rank")
    if status & chess.Status.OPPOSITE_CHECK:
        raise BadRequest("chess.waiting_side_in_check", "the side that is not to move is in check")
    if status & chess.Status.INVALID_CASTLING_RIGHTS:
        raise BadRequest("chess.bad_castling_right", "a castling right has no king and rook to go with it")
    if status & chess.Status.INVALID_EP_SQUARE:
        raise BadRequest("chess.bad_en_passant", "no pawn has just passed the en passant square")
