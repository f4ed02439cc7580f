"""Reads chess moves, and says in a player's words what is wrong with one."""

import contextlib
import re

import chess

from classique.engine.formats.pasted import typed, unwrap
from classique.engine.refusals import Illegal, quoted

_UCI = re.compile(r"([a-h][1-8])([a-h][1-8])([qrbnk]?)")
_CASTLING = re.compile(r"[0O]-?[0O](-?[0O])?")
_REMARKS = re.compile(r"(?:e\.?p\.?|[+#!?])+$")
_SAN = re.compile(r"([pnbrqk]?)([a-h]?[1-8]?[-x]?[a-h][1-8](?:=?[nbrqk])?)")
# The chess figurines, White's and then Black's, and the marks of a capture or a promotion in older books.
_SIGNS = str.maketrans("".join(map(chr, range(0x2654, 0x2660))) + ":/(", "KQRBNPKQRBNPx==", " )")
# The letters of Ukrainian and Russian books. A piece's stands first or last, and a file's before a digit.
_CYRILLIC_PIECES = {"кр": "K", "ф": "Q", "т": "R", "л": "R", "с": "B", "к": "N"}  # noqa: RUF001
_CYRILLIC_PIECE = re.compile(rf"(?<![^ .18=(/])(?:{'|'.join(_CYRILLIC_PIECES)})(?![0-9])", re.IGNORECASE)


def read_move(board: chess.Board, written: str) -> chess.Move:
    """A legal move from its UCI or SAN, or Illegal."""
    if written.isascii():
        return _read(board, written, written)
    # The Cyrillic letter of the knight looks like a K, and that of the bishop like the file c.
    as_in_books = _CYRILLIC_PIECE.sub(lambda found: _CYRILLIC_PIECES[found[0].lower()], unwrap(written))
    moves = set()
    for reading in as_in_books, written:
        with contextlib.suppress(Illegal):
            moves.add(_read(board, reading, written))
    if len(moves) > 1:
        one, other = sorted(map(board.san, moves))
        raise Illegal(
            "chess.two_readings", "that can be {one} or {other}: write one of these", one=one, other=other
        )
    return moves.pop() if moves else _read(board, as_in_books, written)


def _read(board: chess.Board, text: str, written: str) -> chess.Move:
    # python-chess reads "--", "a1a1" and their like as a null move, which is false.
    action = _REMARKS.sub("", typed(text).translate(_SIGNS))
    if (uci := _UCI.fullmatch(action.lower())) and not _names_a_bishop(board, action):
        with contextlib.suppress(ValueError):
            if move := board.parse_uci(uci[0]):
                return move
        raise _fault(board, chess.parse_square(uci[1]), chess.parse_square(uci[2]), uci[3])
    san = _as_san(board, action)
    try:
        if move := board.parse_san(san):
            return move
    except chess.AmbiguousMoveError:
        raise Illegal(
            "chess.ambiguous",
            "{move} fits several pieces: add the file or rank that yours starts from",
            move=san,
        ) from None
    except chess.IllegalMoveError:
        raise _san_fault(board, san) from None
    except ValueError:
        pass
    raise Illegal("chess.unreadable", "{text} is not a move: write it like e2e4 or Nf3", text=quoted(written))


def _as_san(board: chess.Board, text: str) -> str:
    """With its capitals where SAN has them."""
    if castling := _CASTLING.fullmatch(text.upper()):
        return "O-O-O" if castling[1] else "O-O"
    if not (parts := _SAN.fullmatch(text.lower())):
        return text
    letter, rest = parts.groups()
    if letter != "b":
        return letter.upper().replace("P", "") + rest
    # Only b is both a piece and a file. As in SAN, a capital is the bishop, and else the pawn comes first.
    pawn, bishop = "b" + rest, "B" + rest
    if text[0] == "B" and not text.isupper():
        return bishop
    if not _is_legal(board, pawn):
        return bishop if rest[0] not in "x12345678" or _is_legal(board, bishop) else pawn
    if text.isupper() and _is_legal(board, bishop):
        raise Illegal(
            "chess.pawn_or_bishop",
            "write {pawn} for the pawn, or {bishop} for the bishop",
            pawn=pawn,
            bishop=bishop,
        )
    return pawn


def _is_legal(board: chess.Board, san: str) -> bool:
    try:
        move = board.parse_san(san)
    except chess.AmbiguousMoveError:
        return True
    except ValueError:
        return False
    # python-chess would read bb4, the bishop's move, as the pawn's step to b4.
    return bool(move) and not san.startswith("bb")


def _names_a_bishop(board: chess.Board, action: str) -> bool:
    """B1c3 is a bishop's move where SAN writes one so, and elsewhere it is b1c3 with a capital."""
    if action[0] != "B":
        return False
    return any(board.san(move).rstrip("+#") == action for move in board.generate_legal_moves(board.bishops))


def _fault(board: chess.Board, start: chess.Square, end: chess.Square, promotion: str) -> Illegal:
    piece, origin = board.piece_at(start), chess.square_name(start)
    if piece is None:
        return Illegal("move.empty_square", "there is no piece on {square}", square=origin)
    name = chess.piece_name(piece.piece_type)
    if piece.color != board.turn:
        return Illegal("chess.not_yours", "the {piece} on {square} is not yours", piece=name, square=origin)
    moves = list(board.generate_pseudo_legal_moves(chess.BB_SQUARES[start], chess.BB_SQUARES[end]))
    if not moves:
        sideways = (
            chess.square_rank(start) == chess.square_rank(end) and chess.square_distance(start, end) > 1
        )
        if piece.piece_type == chess.KING and sideways:
            return _castling_fault(board)
        return Illegal(
            "chess.cannot_go",
            "the {piece} on {square} cannot go to {end}",
            piece=name,
            square=origin,
            end=chess.square_name(end),
        )
    if not board.is_legal(moves[0]):
        return _check_fault(board)
    if promotion and not moves[0].promotion:
        return Illegal("chess.no_promotion", "only a pawn that reaches the last rank is promoted")
    return Illegal(
        "chess.choose_promotion",
        "say what the pawn becomes: q, r, b or n, as in {example}",
        example=moves[0].uci(),
    )


def _san_fault(board: chess.Board, san: str) -> Illegal:
    parts = chess.SAN_REGEX.match(san)
    if parts is None:
        return _castling_fault(board)
    letter, file, rank, target, promotion = parts.groups()
    kind = chess.PIECE_SYMBOLS.index((letter or "p").lower())
    end = chess.parse_square(target)
    if file and rank and not letter:
        return _fault(board, chess.parse_square(file + rank), end, promotion or "")
    if kind == chess.PAWN:
        file = file or target[0]
    for move in board.generate_pseudo_legal_moves(board.pieces_mask(kind, board.turn), chess.BB_SQUARES[end]):
        origin = chess.square_name(move.from_square)
        if file in (None, origin[0]) and rank in (None, origin[1]) and not board.is_castling(move):
            return _fault(board, move.from_square, end, promotion or "")
    return Illegal(
        "chess.no_such_move", "no {piece} of yours can play {move}", piece=chess.piece_name(kind), move=san
    )


def _check_fault(board: chess.Board) -> Illegal:
    if board.is_check():
        return Illegal("chess.in_check", "your king is in check")
    return Illegal("chess.into_check", "that would put your king in check")


def _castling_fault(board: chess.Board) -> Illegal:
    if not board.has_castling_rights(board.turn):
        return Illegal("chess.castling_lost", "you can no longer castle")
    if board.is_check():
        return Illegal("chess.castling_in_check", "you cannot castle out of check")
    return Illegal(
        "chess.castling_blocked",
        "to castle, the rook must not have moved, and the king's way must be clear and not attacked",
    )
