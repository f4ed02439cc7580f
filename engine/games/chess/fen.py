"""Chess positions as FEN."""

import functools

import chess

from classique.engine.refusals import BadRequest

_MAX_MOVE_NUMBER = 9999
_DOTS = str.maketrans({str(length): "." * length for length in range(1, 9)})
_RUNS = [("." * length, str(length)) for length in range(8, 0, -1)]
_ONES_FOR = [
    bytes(b"01"[byte in letters] for byte in range(256))
    for letters in (b"Pp", b"Nn", b"Bb", b"Rr", b"Qq", b"Kk", b"pnbrqk", b"PNBRQK")
]
_RIGHTS = ((chess.BB_H1, "K"), (chess.BB_A1, "Q"), (chess.BB_H8, "k"), (chess.BB_A8, "q"))


def diagram(board: chess.Board) -> str:
    """The first field of a FEN, with a dot for each empty square."""
    return spelled_out(board.board_fen())


def spelled_out(fen: str) -> str:
    """The diagram of a FEN that was written here."""
    return fen.partition(" ")[0].translate(_DOTS)


def write_fen(board: chess.Board, cells: str) -> str:
    """What `board.fen()` gives, without looking at every square again."""
    for dots, length in _RUNS:
        cells = cells.replace(dots, length)
    # The square is named only where the capture is legal, as the repetition rule asks.
    passed = board.ep_square
    passing = chess.SQUARE_NAMES[passed] if passed is not None and board.has_legal_en_passant() else "-"
    castling = board.castling_xfen() if board.chess960 else _usual_rights(board.castling_rights)
    turn = "w" if board.turn else "b"
    return f"{cells} {turn} {castling} {passing} {board.halfmove_clock} {board.fullmove_number}"


def board_of(fen: str, cells: str, chess960: bool) -> chess.Board:
    """What `chess.Board` gives for a FEN that was written here, without placing each piece by itself."""
    _, turn, castling, passing, halfmoves, number = fen.split()
    from_h8, board = "".join(cells[::-1].split("/")[::-1]).encode(), chess.Board.__new__(chess.Board)
    masks = [int(from_h8.translate(ones), 2) for ones in _ONES_FOR]
    board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings, black, white = masks
    board.occupied_co, board.occupied, board.turn = [black, white], black | white, turn == "w"
    board.chess960, board.promoted, board.move_stack, board._stack = chess960, 0, [], []
    if chess960:
        board.set_castling_fen(castling)
    else:
        board.castling_rights = _usual_rooks(castling)
    board.ep_square = None if passing == "-" else chess.parse_square(passing)
    board.halfmove_clock, board.fullmove_number = int(halfmoves), int(number)
    return board


@functools.cache
def _usual_rights(rooks: chess.Bitboard) -> str:
    return "".join(letter for corner, letter in _RIGHTS if rooks & corner) or "-"


@functools.cache
def _usual_rooks(rights: str) -> chess.Bitboard:
    return sum(corner for corner, letter in _RIGHTS if letter in rights)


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
