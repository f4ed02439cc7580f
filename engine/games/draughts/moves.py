"""The generator's records as the rules want them: each move under its action, which spells its path."""

from collections import defaultdict

from classique.engine.games.draughts import generator
from classique.engine.games.draughts.board import Board, Move
from classique.engine.games.draughts.generator import (
    BEFORE,
    END,
    IS_LAST,
    KING,
    MOST_ADDED,
    RECORD,
    SAME,
    START,
    TAKEN,
)
from classique.engine.games.draughts.variants import Variant

Moves = dict[str, Move]
_USUAL_ROOM, _ROOM_FOR_A_CROWD = 2**10, 2**16


def legal_moves(variant: Variant, board: Board) -> Moves:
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


def steps(variant: Variant, board: Board, starts: int = -1) -> Moves:
    """The moves that take nothing."""
    stack: dict[int, int] = {}
    own, empty = board.own & starts, _empty(variant, board)
    top = generator.steps(variant.laws, own, board.kings, empty, board.white_to_move, stack, 0)
    names, moves = variant.grid.names, (_move(stack, at) for at in range(0, top, RECORD))
    return {f"{names[move.start]}-{names[move.end]}": move for move in moves}


def captures(variant: Variant, board: Board) -> Moves:
    """Each path of landing squares that the rules allow."""
    if not (starts := capturers(variant, board)):
        return {}
    position = board.kings, board.other, _empty(variant, board), board.white_to_move
    room = _USUAL_ROOM
    while True:
        stack = [0] * room
        first, top = generator.captures(variant.laws, starts, *position, stack, 0, room, defaultdict(int))
        if top + MOST_ADDED < room:
            break
        room = max(2 * room, _ROOM_FOR_A_CROWD)
    paths, moves = _Paths(variant.grid.names, stack, top), Moves()
    for hop in range(first, top, RECORD):
        if stack[hop + IS_LAST]:
            moves |= dict.fromkeys(paths[hop], _move(stack, hop))
    return moves


class _Paths(dict[int, list[str]]):
    """All the ways to each hop, as they are written."""

    def __init__(self, names: dict[int, str], stack: list[int], top: int) -> None:
        self._names, self._stack, self._befores = names, stack, defaultdict(list)
        for same, before in zip(stack[SAME:top:RECORD], stack[BEFORE:top:RECORD], strict=True):
            self._befores[same].append(before)

    def __missing__(self, hop: int) -> list[str]:
        name = self._names[self._stack[hop + END]]
        if not self._stack[hop + TAKEN]:
            return [name]
        name = "x" + name
        self[hop] = [path + name for before in self._befores[hop] for path in self[before]]
        return self[hop]


def _move(stack: generator.Numbers, at: int) -> Move:
    return Move(stack[at + START], stack[at + END], stack[at + TAKEN], stack[at + KING] != 0)


def crowning_row(variant: Variant, board: Board) -> int:
    return variant.grid.rows[0 if board.white_to_move else -1]


def _empty(variant: Variant, board: Board) -> int:
    return variant.grid.all & ~(board.white | board.black)
