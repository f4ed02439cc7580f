"""The generator's records as the rules want them: each move with its path."""

import sys
from collections import defaultdict

from classique.engine.games.draughts import generator
from classique.engine.games.draughts.board import Board, Move
from classique.engine.games.draughts.generator import BEFORE, END, IS_LAST, KING, RECORD, SAME, START, TAKEN
from classique.engine.games.draughts.variants import Variant

Paths = list[tuple[int, ...]]


def legal_moves(variant: Variant, board: Board) -> list[Move]:
    return captures(variant, board) or steps(variant, board)


def can_move(variant: Variant, board: Board) -> bool:
    free = generator.can_step(
        variant.laws, board.own, board.kings, _empty(variant, board), board.white_to_move
    )
    return free or bool(capturers(variant, board))


def capturers(variant: Variant, board: Board) -> int:
    """The squares of the pieces that can take something."""
    empty = _empty(variant, board)
    return generator.capturers(variant.laws, board.own, board.kings, board.other, empty, board.white_to_move)


def steps(variant: Variant, board: Board, starts: int = -1) -> list[Move]:
    """The moves that take nothing."""
    stack: dict[int, int] = {}
    own, empty = board.own & starts, _empty(variant, board)
    top = generator.steps(variant.laws, own, board.kings, empty, board.white_to_move, stack, 0)
    return [
        Move((stack[at + START], stack[at + END]), 0, stack[at + KING] != 0) for at in range(0, top, RECORD)
    ]


def captures(variant: Variant, board: Board) -> list[Move]:
    """Each path of landing squares that the rules allow."""
    if not (starts := capturers(variant, board)):
        return []
    stack: dict[int, int] = {}
    position = board.kings, board.other, _empty(variant, board), board.white_to_move
    first, top = generator.captures(variant.laws, starts, *position, stack, 0, sys.maxsize, defaultdict(int))
    befores = defaultdict(list)
    for hop in range(0, top, RECORD):
        befores[stack[hop + SAME]].append(stack[hop + BEFORE])
    known: dict[int, Paths] = {-1: [()]}
    return [
        Move(path, stack[hop + TAKEN], stack[hop + KING] != 0)
        for hop in range(first, top, RECORD)
        if stack[hop + IS_LAST]
        for path in _paths(hop, stack, befores, known)
    ]


def _paths(hop: int, stack: dict[int, int], befores: dict[int, list[int]], known: dict[int, Paths]) -> Paths:
    """As a closure it would refer to itself, and leave all of this to the garbage collector."""
    if hop not in known:
        earlier = (path for before in befores[hop] for path in _paths(before, stack, befores, known))
        known[hop] = [(*path, stack[hop + END]) for path in earlier]
    return known[hop]


def crowning_row(variant: Variant, board: Board) -> int:
    return variant.grid.rows[0 if board.white_to_move else -1]


def _empty(variant: Variant, board: Board) -> int:
    return variant.grid.all & ~(board.white | board.black)
