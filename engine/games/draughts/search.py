"""The compiled alpha-beta search of draughts. Values are for the side to move, and `engine.py` deepens it."""

from classique.engine.games.draughts import evaluation, generator
from classique.engine.games.draughts.generator import RECORD
from classique.engine.games.draughts.memory import (
    DEEPEST,
    ENDLESS,
    MEMORY,
    MOST,
    PAST,
    STACK,
    WIN,
    WON,
    key_of,
    laws_in,
    list_moves,
    made,
    mark_of,
    plies_left,
)
from classique.engine.games.draughts.ordering import credit, next_move, packed, rate_moves, slot_of, unpacked
from classique.engine.judging.compiling import Memory, entry, inner

_AT_LEAST, _AT_MOST = 1, 2
_DRAW_IN_SIGHT = 20


@inner
def _repeats(memory: Memory, key: int, ply: int) -> bool:
    """The first limit of every variant counts the plies in which only kings have moved."""
    for back in range(4, min(memory.counts[ply, 0], PAST) + 1, 2):
        if memory.keys[PAST + ply - back] == key:
            return True
    return False


@inner
def _faded(value: int, left: int) -> int:
    """A lead counts for less as a draw comes near, so that the side which has it makes progress."""
    value = max(-MOST, min(MOST, value))
    return value if left >= 32 else value * (left + 32) // 64


@inner
def _reduction(depth: int, tried: int, is_main: bool) -> int:
    if is_main:
        return int(tried > 2)
    return 1 + int(tried > 3) + int(tried > 1 and depth > 8)


@inner
def _is_barred(memory: Memory, mark: int) -> bool:
    index = 0
    while memory.barred[index] and memory.barred[index] != mark:
        index += 1
    return bool(memory.barred[index])


@inner
def _note_line(memory: Memory, ply: int, mark: int, value: int) -> None:
    memory.lines[ply, 0], index = mark, 0
    while memory.lines[ply, index]:
        memory.lines[ply, index + 1] = memory.lines[ply + 1, index]
        index += 1
    if not ply:
        memory.found = value


@entry(MEMORY, 9)
def search(
    memory: Memory,
    own: int,
    other: int,
    kings: int,
    side: int,
    depth: int,
    alpha: int,
    beta: int,
    ply: int,
    top: int,
) -> int:
    """`side` is 1 for White. Once `most_nodes` is passed, the answer means nothing."""
    laws, white, is_main = laws_in(memory), side != 0, beta - alpha > 1
    memory.nodes += 1
    memory.lines[ply, 0] = 0
    empty = laws.squares & ~(own | other)
    must_take = generator.capturers(laws, own, kings, other, empty, white) != 0
    if not must_take and not generator.can_step(laws, own, kings, empty, white):
        return int(memory.stuck) * (WIN - ply)
    key, left = key_of(own, other, kings, side), DEEPEST
    if ply:
        memory.keys[PAST + ply] = key
        left = plies_left(memory, ply) if kings else left
        if kings and (left <= 0 or _repeats(memory, key, ply)):
            return 0
    standing = 0
    if not must_take or ply == DEEPEST or top > STACK // 2:
        standing = _faded(evaluation.value(memory, laws, own, other, kings, white), left)
        # Past the horizon, captures are played out, and one threat of a capture is answered.
        if depth < 0 or ply == DEEPEST or top > STACK // 2:
            return standing
        if not depth and not generator.capturers(laws, other, kings, own, empty, not white):
            return standing

    # Close to a draw by a count, a position is not worth what it is otherwise.
    key ^= left * 0x5851F42D4C957F if left < _DRAW_IN_SIGHT else 0
    slot, known_best = slot_of(memory, key), -1
    if depth > 0 and memory.table[slot, 0] == key:
        known, known_depth, bound, known_best = unpacked(memory.table[slot, 1], ply)
        if not is_main and known_depth >= depth and bound & (_AT_LEAST if known >= beta else _AT_MOST):
            return known
    if not is_main and depth >= 3 and abs(beta) < WON and not must_take and standing >= beta:
        # If a much shallower search is well above beta, this one would be above it too.
        high = beta + 30 + 8 * depth
        value = search(memory, own, other, kings, side, depth * 2 // 5, high - 1, high, ply, top)
        if value >= high:
            return value if value > WON else value - high + beta

    end = list_moves(memory, own, other, kings, white, top)
    rate_moves(memory, top, end, known_best)
    best, best_move, bound = -ENDLESS, -1, _AT_MOST
    # A move that is the only one costs no depth.
    onward = depth if end - top == RECORD or (must_take and depth <= 0) else depth - 1
    for tried in range((end - top) // RECORD):
        move = next_move(memory, top, end)
        if not ply and _is_barred(memory, mark_of(memory, move)):
            continue
        mine, theirs, crowns = made(memory, move, own, other, kings, ply)
        is_first = best == -ENDLESS
        # Late moves are first searched less deep, and all but the first only for whether they are better.
        less = 0 if must_take or is_first or depth < 3 else _reduction(depth, tried, is_main)
        low = -beta if is_first else -alpha - 1
        while True:
            value = -search(memory, theirs, mine, crowns, 1 - side, onward - less, low, -alpha, ply + 1, end)
            if value <= alpha or (not less and (low == -beta or value >= beta)):
                break
            low, less = low if less else -beta, 0
        if memory.nodes > memory.most_nodes:
            return 0
        best = max(best, value)
        if value > alpha:
            alpha, best_move, bound = value, move, _AT_LEAST if value >= beta else _AT_LEAST | _AT_MOST
            if is_main:
                _note_line(memory, ply, mark_of(memory, move), value)
            if value >= beta:
                break
    if depth > 0 and best != -ENDLESS:
        if best_move >= 0 and not must_take:
            credit(memory, top, end, best_move, depth)
        if ply or not memory.barred[0]:
            place = known_best if best_move < 0 else (best_move - top) // RECORD
            memory.table[slot, 0], memory.table[slot, 1] = key, packed(memory, best, depth, bound, place, ply)
    return best
