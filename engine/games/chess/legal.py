"""Lists the legal moves in UCI, without making a `Move` of each. Check, castling and en passant are rare,
and are left to python-chess.
"""

from functools import reduce
from operator import or_

import chess
from chess import BB_PAWN_ATTACKS, BB_RAYS, SQUARE_NAMES

from classique.engine.games.chess.plain import PLACE, attacks

_UCI = [[start + end for end in SQUARE_NAMES] for start in SQUARE_NAMES]
_STRAIGHT, _SLANTED = ([attacks(kind, square, 0) for square in chess.SQUARES] for kind in "RB")
_KIND = {letter: letter.upper() for letter in "NBRQKnbrqk"}
_NEAR = [
    [reduce(or_, (attacks(kind, step, 0) for step in chess.scan_reversed(steps))) for kind in "RBNK"]
    for steps in chess.BB_KING_ATTACKS
]
"""For a king on each square, from where a rook, bishop, knight or king could guard a square beside it."""


def legal_moves(board: chess.Board, cells: str, check: bool) -> list[str]:
    """In alphabetical order."""
    if check:
        return sorted(move.uci() for move in board.generate_legal_moves())
    white, occupied = board.turn, board.occupied
    own = board.occupied_co[white]
    king = (board.kings & own).bit_length() - 1
    pinned, pawns = _pinned(board, king), board.pawns & own
    moves = _pawn_moves(board, pawns & ~pinned, chess.BB_ALL)
    if pawns & pinned:
        for start in chess.scan_reversed(pawns & pinned):
            moves += _pawn_moves(board, 1 << start, BB_RAYS[king][start])
    pieces = own ^ pawns ^ 1 << king
    while pieces:
        pieces ^= 1 << (start := pieces.bit_length() - 1)
        reach, names = attacks(_KIND[cells[PLACE[start]]], start, occupied) & ~own, _UCI[start]
        if pinned and pinned >> start & 1:
            reach &= BB_RAYS[king][start]
        while reach:
            reach ^= 1 << (end := reach.bit_length() - 1)
            moves.append(names[end])
    reach = _safe(board, cells, king, chess.BB_KING_ATTACKS[king] & ~own)
    while reach:
        reach ^= 1 << (end := reach.bit_length() - 1)
        moves.append(_UCI[king][end])
    if (rooks := board.castling_rights & own) and attacks("R", king, occupied) & rooks:
        moves += (move.uci() for move in board.generate_castling_moves())
    if board.ep_square is not None and BB_PAWN_ATTACKS[not white][board.ep_square] & pawns:
        moves += (move.uci() for move in board.generate_legal_ep())
    moves.sort()
    return moves


def _safe(board: chess.Board, cells: str, king: chess.Square, steps: chess.Bitboard) -> chess.Bitboard:
    """Out of check, no line of attack runs through the king, so it hides no square from one."""
    enemies = board.occupied_co[not board.turn]
    pawns, (straight, slanted, knights, kings) = board.pawns & enemies, _NEAR[king]
    leftward, rightward = (pawns & ~chess.BB_FILE_A) >> 1, (pawns & ~chess.BB_FILE_H) << 1
    steps &= ~((leftward | rightward) >> 8 if board.turn else (leftward | rightward) << 8)
    near = straight & (board.rooks | board.queens) | slanted & (board.bishops | board.queens)
    near = (near | knights & board.knights | kings & board.kings) & enemies
    while near and steps:
        near ^= 1 << (start := near.bit_length() - 1)
        steps &= ~attacks(_KIND[cells[PLACE[start]]], start, board.occupied)
    return steps


def _pawn_moves(board: chess.Board, pawns: chess.Bitboard, allowed: chess.Bitboard) -> list[str]:
    empty, enemies = ~board.occupied, board.occupied_co[not board.turn]
    leftward, rightward = pawns & ~chess.BB_FILE_A, pawns & ~chess.BB_FILE_H
    if board.turn:
        steps = pawns << 8 & empty
        jumps = steps << 8 & empty & chess.BB_RANK_4
        ways = (8, steps), (16, jumps), (7, leftward << 7 & enemies), (9, rightward << 9 & enemies)
    else:
        steps = pawns >> 8 & empty
        jumps = steps >> 8 & empty & chess.BB_RANK_5
        ways = (-8, steps), (-16, jumps), (-9, leftward >> 9 & enemies), (-7, rightward >> 7 & enemies)
    moves = []
    for distance, ends in ways:
        ends &= allowed
        while ends:
            ends ^= 1 << (end := ends.bit_length() - 1)
            if 8 <= end < 56:
                moves.append(_UCI[end - distance][end])
            else:
                moves += (_UCI[end - distance][end] + piece for piece in "bnqr")
    return moves


def _pinned(board: chess.Board, king: chess.Square) -> chess.Bitboard:
    """The pieces that stand alone between the king and an enemy's line of attack."""
    aligned = _STRAIGHT[king] & (board.rooks | board.queens) | _SLANTED[king] & (board.bishops | board.queens)
    pinned = 0
    if enemies := aligned & board.occupied_co[not board.turn]:
        for enemy in chess.scan_reversed(enemies):
            if (between := chess.between(king, enemy) & board.occupied).bit_count() == 1:
                pinned |= between
    return pinned
