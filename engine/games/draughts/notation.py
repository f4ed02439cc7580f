"""Reads draughts moves, and says in a player's words what is wrong with one."""

import re
from itertools import pairwise

from classique.engine.formats.pasted import typed
from classique.engine.games.draughts.board import Move
from classique.engine.games.draughts.moves import capturers, crowning_row, steps
from classique.engine.games.draughts.state import State
from classique.engine.refusals import Illegal, quoted

_MOVE = re.compile(r"[0-9]+(?:(?: ?[-x:] ?| )[0-9]+)+|[a-h][0-9](?: ?[-x:]? ?[a-h][0-9])+")
_SQUARE = re.compile(r"[a-h][0-9]|[0-9]+")


def read(state: State, action: str) -> tuple[str, Move]:
    """The legal action that `action` stands for, and its move. Or else Illegal."""
    variant, board = state.variant, state.board
    text = typed(action.lower())
    if not _MOVE.fullmatch(text):
        raise Illegal(
            "draughts.unreadable",
            "{text} is not a move: write it like {example}",
            text=quoted(action),
            example=min(state.moves),
        )
    names = _SQUARE.findall(text)
    path = tuple(map(variant.grid.find, names))
    if 0 in path:
        raise Illegal(
            "draughts.no_square",
            "there is no dark square {text}: the squares are {span}",
            text=quoted(names[path.index(0)]),
            span=variant.grid.span,
        )
    if not path[0] & board.own:
        name = variant.grid.names[path[0]]
        if path[0] & board.other:
            raise Illegal("draughts.not_yours", "the piece on {square} is not yours", square=name)
        raise Illegal("move.empty_square", "there is no piece on {square}", square=name)
    if capturers(variant, board):
        return (written := _capture(state, path)), state.moves[written]
    if len(path) > 2 or "x" in text or ":" in text:
        raise _hop_fault(state, path) or Illegal("draughts.nothing_to_capture", "there is nothing to capture")
    for written, move in steps(variant, board, path[0]).items():
        if move.end == path[1]:
            return written, move
    raise _step_fault(state, *path)


def _capture(state: State, path: tuple[int, ...]) -> str:
    """Landing squares may be left out, as long as all the captures that fit have the same effect."""
    names = [state.variant.grid.names[square] for square in path]
    if (written := "x".join(names)) in state.moves:
        return written
    ways: dict[Move, str] = {}
    for action, move in state.moves.items():
        if (move.start, move.end) == (path[0], path[-1]) and _in_order(names[1:-1], action.split("x")[1:-1]):
            ways.setdefault(move, action)
    if len(ways) == 1:
        return ways.popitem()[1]
    if ways:
        examples = " | ".join(sorted(ways.values())[:2])
        raise Illegal(
            "draughts.ambiguous",
            "several captures fit, so give each landing square, as in {examples}",
            examples=examples,
        )
    raise _capture_fault(state, path, written)


def _in_order(some: list[str], squares: list[str]) -> bool:
    rest = iter(squares)
    return all(square in rest for square in some)


def _capture_fault(state: State, path: tuple[int, ...], written: str) -> Illegal:
    variant, example = state.variant, min(state.moves)
    first_hop = variant.grid.ray_to(path[0], path[1])
    if len(path) == 2 and not (first_hop and sum(first_hop[:-1]) & state.board.other):
        return Illegal("draughts.must_capture", "a capture is compulsory, as in {example}", example=example)
    if begun := [action for action in state.moves if action.startswith(written + "x")]:
        return Illegal("draughts.must_go_on", "the capture must go on, as in {example}", example=begun[0])
    if fault := _hop_fault(state, path):
        return fault
    if variant.most_pieces:
        most = state.moves[example].taken.bit_count()
        return Illegal(
            "draughts.most_pieces",
            "you must take the most pieces, which is {most}, as in {example}",
            most=most,
            example=example,
        )
    return Illegal(
        "draughts.bad_landing",
        "a king must land where it can go on capturing, as in {example}",
        example=next(action for action, move in state.moves.items() if move.start == path[0]),
    )


def _hop_fault(state: State, path: tuple[int, ...]) -> Illegal | None:
    """What is wrong with the first hop that is no jump."""
    variant, board, names = state.variant, state.board, state.variant.grid.names
    king, occupied, taken = bool(path[0] & board.kings), (board.white | board.black) ^ path[0], 0
    for start, end in pairwise(path):
        ray = variant.grid.ray_to(start, end)
        if ray is None:
            return _no_diagonal(names[start], names[end])
        jumped = sum(ray[:-1]) & occupied
        if end & occupied:
            return Illegal("draughts.occupied", "{end} is not free", end=names[end])
        if not jumped:
            return Illegal(
                "draughts.nothing_between",
                "there is nothing to capture between {start} and {end}",
                start=names[start],
                end=names[end],
            )
        if jumped & taken:
            return Illegal(
                "draughts.jumped_twice",
                "a captured piece stays on the board until the move ends, and cannot be jumped again",
            )
        if jumped & board.own or jumped.bit_count() > 1:
            return Illegal("draughts.bad_jump", "only a single piece of your opponent's can be jumped")
        if len(ray) > 2 and not (king and variant.kings_fly):
            return Illegal(
                "draughts.short_jump", "this piece jumps only a piece next to it, and lands just behind it"
            )
        if not king and not variant.men_capture_backward and (end > start) == board.white_to_move:
            return Illegal("draughts.backward_capture", "a man cannot capture backward")
        taken |= jumped
        king |= variant.crowned_in_passing and bool(end & crowning_row(variant, board))
    return None


def _step_fault(state: State, start: int, end: int) -> Illegal:
    board, names = state.board, state.variant.grid.names
    ray = state.variant.grid.ray_to(start, end)
    if ray is None:
        return _no_diagonal(names[start], names[end])
    if end & (board.white | board.black):
        return Illegal("draughts.occupied", "{end} is not free", end=names[end])
    if not start & board.kings and len(ray) > 1:
        return Illegal("draughts.man_too_far", "a man moves one square")
    if not start & board.kings:
        return Illegal("draughts.backward_move", "a man cannot move backward")
    if state.variant.kings_fly:
        return Illegal("draughts.blocked", "the way to {end} is blocked", end=names[end])
    return Illegal("draughts.king_too_far", "a king moves one square")


def _no_diagonal(start: str, end: str) -> Illegal:
    return Illegal("draughts.no_diagonal", "{start} and {end} are not on one diagonal", start=start, end=end)
