"""What the search remembers, to try the best move first: the transposition table and the history."""

from classique.engine.games.draughts.generator import END, RECORD, START, TAKEN
from classique.engine.games.draughts.memory import SLOTS, WON
from classique.engine.judging.compiling import Memory, inner, lowest_bit

_ORDER = RECORD - 1
"""The field of a move's record that the generator leaves free."""


@inner
def rate_moves(memory: Memory, top: int, end: int, known_best: int) -> None:
    stack = memory.stack
    for move in range(top, end, RECORD):
        worth = memory.history[lowest_bit(stack[move + START]), lowest_bit(stack[move + END])]
        stack[move + _ORDER] = 2**16 + worth + (stack[move + TAKEN].bit_count() << 16)
    if 0 <= known_best < (end - top) // RECORD:
        stack[top + known_best * RECORD + _ORDER] = 2**30


@inner
def next_move(memory: Memory, top: int, end: int) -> int:
    """The likeliest that has not been tried. One that has been has no order."""
    best = top
    for move in range(top + RECORD, end, RECORD):
        if memory.stack[move + _ORDER] > memory.stack[best + _ORDER]:
            best = move
    memory.stack[best + _ORDER] = 0
    return best


@inner
def credit(memory: Memory, top: int, end: int, best: int, depth: int) -> None:
    """The best move will be tried earlier elsewhere, and those that were tried in vain later."""
    stack, gain = memory.stack, min(32 * depth * depth, 2048)
    for move in range(top, end, RECORD):
        if not stack[move + _ORDER]:
            start, stop = lowest_bit(stack[move + START]), lowest_bit(stack[move + END])
            worth = memory.history[start, stop]
            memory.history[start, stop] += (gain if move == best else -gain) - (worth * gain >> 14)


@inner
def slot_of(memory: Memory, key: int) -> int:
    """Of two, the one that has the key, or else the one that is older or shallower."""
    one = key & SLOTS - 2
    if memory.table[one, 0] == key or memory.table[one + 1, 0] == key:
        return one + int(memory.table[one, 0] != key)
    return one + int(memory.table[one + 1, 1] < memory.table[one, 1])


@inner
def packed(memory: Memory, value: int, depth: int, bound: int, place: int, ply: int) -> int:
    """A win is kept by its plies from here, and not from the root."""
    value += ply if value > WON else -ply if value < -WON else 0
    return int(memory.age << 42 | depth << 34 | bound << 32 | (place + 1 & 0xFFFF) << 16 | value + 2**15)


@inner
def unpacked(entry: int, ply: int) -> tuple[int, int, int, int]:
    value = (entry & 0xFFFF) - 2**15
    value -= ply if value > WON else -ply if value < -WON else 0
    return value, entry >> 34 & 0xFF, entry >> 32 & 3, (entry >> 16 & 0xFFFF) - 1
