"""A short cut for the moves that do no more than take one piece from one square to another.

python-chess works out the same attacks several times over to check, notate and make a move. What is not
taken on here is left to it: castling, en passant, promotion, a move that two pieces could make,
reading any spelling but exact UCI or SAN, and every illegal move.
"""

import re

import chess
from chess import (
    BB_DIAG_ATTACKS,
    BB_DIAG_MASKS,
    BB_FILE_ATTACKS,
    BB_FILE_MASKS,
    BB_RANK_ATTACKS,
    BB_RANK_MASKS,
)

_SQUARES = {name: square for square, name in enumerate(chess.SQUARE_NAMES)}
PLACE = [9 * (7 - square // 8) + square % 8 for square in chess.SQUARES]
_KINDS = {"P": "pawns", "N": "knights", "B": "bishops", "R": "rooks", "Q": "queens", "K": "kings"}
_HOME_RANK = (chess.BB_RANK_8, chess.BB_RANK_1)
_PAWN_RANK = (chess.BB_RANK_7, chess.BB_RANK_2)
_SAN = re.compile(r"(?:([NBRQK])x?|([a-h])x)?([a-h][1-8])[+#]?")


def uci_of(board: chess.Board, action: str) -> str:
    """For SAN that only one piece could mean. `play` says whether that is legal. All else stays as it is."""
    if not (parts := _SAN.fullmatch(action)):
        return action
    (kind, file, target), own = parts.groups(), board.occupied_co[board.turn]
    end = _SQUARES[target]
    if kind:
        starts = attacks(kind, end, board.occupied) & getattr(board, _KINDS[kind])
    elif file:
        starts = (
            chess.BB_PAWN_ATTACKS[not board.turn][end] & chess.BB_FILES[ord(file) - ord("a")] & board.pawns
        )
    else:
        near, far = (1 << end >> 8, 1 << end >> 16) if board.turn else (1 << end << 8, 1 << end << 16)
        starts = (near & board.occupied or far) & board.pawns
    starts &= own
    return chess.SQUARE_NAMES[starts.bit_length() - 1] + target if starts.bit_count() == 1 else action


def play(before: chess.Board, cells: str, check: bool, uci: str) -> tuple[chess.Board, str, bool, str] | None:
    """The board, its diagram and whether it is check, after the move, and the move's SAN without a sign."""
    start, end = _SQUARES.get(uci[:2]), _SQUARES.get(uci[2:])
    if start is None or end is None:
        return None
    left, landed, white = 1 << start, 1 << end, before.turn
    own = before.occupied_co[white]
    if not own & left or own & landed:
        return None
    here, there = PLACE[start], PLACE[end]
    piece, kind, taken = cells[here], cells[here].upper(), _KINDS.get(cells[there].upper())
    if kind == "P":
        if not _pawn_reach(before, start, bool(taken)) & landed or landed & chess.BB_BACKRANKS:
            return None
        reach, san = chess.BB_PAWN_ATTACKS[white][end], f"{uci[0]}x{uci[2:]}" if taken else uci[2:]
    else:
        # The pieces of this kind that can go to a square are those that one standing there would attack.
        reach, san = attacks(kind, end, before.occupied), f"{kind}{'x' if taken else ''}{uci[2:]}"
        if reach & own & getattr(before, _KINDS[kind]) != left:
            return None

    board = _after(before, left, landed, _KINDS[kind], taken)
    if kind == "P" and abs(start - end) == 16:
        board.ep_square = (start + end) // 2
    # Only a piece that was in line with a king and a far-reaching enemy can have uncovered it.
    king = (board.kings & board.occupied_co[white]).bit_length() - 1
    far = board.bishops | board.rooks | board.queens
    exposed = check or kind == "K" or chess.BB_RAYS[king][start] & far & board.occupied_co[not white]
    if exposed and board.attackers_mask(not white, king):
        return None
    king = (board.kings & board.occupied_co[not white]).bit_length() - 1
    exposed = chess.BB_RAYS[king][start] & far & own
    check = bool(board.attackers_mask(white, king) if exposed else reach >> king & 1)
    cells = f"{cells[:here]}.{cells[here + 1 :]}"
    return board, f"{cells[:there]}{piece}{cells[there + 1 :]}", check, san


def _pawn_reach(board: chess.Board, square: chess.Square, taking: bool) -> chess.Bitboard:
    if taking:
        return chess.BB_PAWN_ATTACKS[board.turn][square]
    ahead = 8 if board.turn else -8
    step = 1 << square + ahead
    if _PAWN_RANK[board.turn] >> square & 1 and not board.occupied & step:
        return step | 1 << square + 2 * ahead
    return step


def attacks(kind: str, square: chess.Square, occupied: chess.Bitboard) -> chess.Bitboard:
    if kind == "N":
        return chess.BB_KNIGHT_ATTACKS[square]
    if kind == "K":
        return chess.BB_KING_ATTACKS[square]
    reach = 0 if kind == "R" else BB_DIAG_ATTACKS[square][BB_DIAG_MASKS[square] & occupied]
    if kind != "B":
        reach |= BB_RANK_ATTACKS[square][BB_RANK_MASKS[square] & occupied]
        reach |= BB_FILE_ATTACKS[square][BB_FILE_MASKS[square] & occupied]
    return reach


def _after(
    before: chess.Board, left: chess.Bitboard, landed: chess.Bitboard, kind: str, taken: str | None
) -> chess.Board:
    """What copying and pushing does, apart from noting a pawn's double step."""
    board, white, both = chess.Board.__new__(chess.Board), before.turn, left | landed
    board.pawns, board.knights, board.bishops = before.pawns, before.knights, before.bishops
    board.rooks, board.queens, board.kings = before.rooks, before.queens, before.kings
    own, other = before.occupied_co[white] ^ both, before.occupied_co[not white]
    if taken:
        setattr(board, taken, getattr(board, taken) ^ landed)
        other ^= landed
    setattr(board, kind, getattr(board, kind) ^ both)
    board.occupied_co, board.occupied = [other, own] if white else [own, other], own | other
    board.chess960, board.ep_square, board.promoted = before.chess960, None, 0
    board.move_stack, board._stack = [], []
    board.castling_rights = before.castling_rights & ~(both | _HOME_RANK[white] if kind == "kings" else both)
    board.halfmove_clock = 0 if taken or kind == "pawns" else before.halfmove_clock + 1
    board.turn, board.fullmove_number = not white, before.fullmove_number + (not white)
    return board
