"""A small neural net, compiled. It foretells how a game ends for the side that has just moved.

A board is two rows of slots, the mover's first. A row has the side's 26 counts, and then for each die
the number of points from which that die is not blocked. `scripts.train_backgammon` makes the weights.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy

from classique.engine.games.backgammon import long
from classique.engine.games.backgammon.board import BAR, CHECKERS, HOME, OFF
from classique.engine.judging.compiling import Memory, inner, new_memory

Array = numpy.ndarray[Any, Any]
ROW, SLOTS, SIGNS = 32, 64, 4
WIDE, NARROW, ENDINGS = 128, 32, 6
"""The endings run from losing a backgammon to winning one, so the other side has them in reverse."""
SIZES = (SLOTS * SIGNS + 2, WIDE, NARROW, ENDINGS)
MOST_BOARDS, SEEN = 8192, 1 << 14
"""Four steps of 15 checkers reach under 4,000 boards, with those on the way."""

LAYOUT = numpy.dtype(
    [
        ("by_slot", "f4", (SLOTS, CHECKERS + 1, WIDE)),
        ("first_bias", "f4", WIDE),
        ("second", "f4", (WIDE, NARROW)),
        ("second_bias", "f4", NARROW),
        ("third", "f4", (NARROW, ENDINGS)),
        ("third_bias", "f4", ENDINGS),
        ("wide", "f4", WIDE),
        ("narrow", "f4", NARROW),
        ("endings", "f4", ENDINGS),
        ("summed", "i1", SLOTS),
        ("boards", "i1", (MOST_BOARDS, SLOTS)),
        ("keys", "i8", MOST_BOARDS),
        ("seen", "i8", SEEN),
        ("salt", "i8"),
        ("is_long", "i8"),
    ]
)

inner(long.across)


def inputs(boards: Array) -> Array:
    """For each slot, whether it has one, two and three, and how many more. Then each side's pips."""
    counts = numpy.arange(CHECKERS + 1)
    signs = numpy.stack([counts > 0, counts > 1, counts > 2, (counts - 3).clip(0) / 3], 1).astype("f4")
    pips = boards.reshape(-1, 2, ROW)[:, :, : BAR + 1] @ numpy.arange(BAR + 1, dtype="f4") / 100
    return numpy.hstack([signs.take(boards, 0).reshape(len(boards), -1), pips])


def loaded(weights: Sequence[Array], is_long: bool) -> Memory:
    """The inputs of a board are the sum of those of its slots, so the first layer becomes a table."""
    memory, (first, second, third) = new_memory(LAYOUT), weights
    lone = numpy.eye(SLOTS, dtype="i1")[:, None] * numpy.arange(CHECKERS + 1, dtype="i1")[:, None]
    memory["by_slot"] = (inputs(lone.reshape(-1, SLOTS)) @ first[:-1]).reshape(SLOTS, -1, WIDE)
    memory["first_bias"] = first[-1]
    memory["second"], memory["second_bias"] = second[:-1], second[-1]
    memory["third"], memory["third_bias"] = third[:-1], third[-1]
    memory["is_long"] = is_long
    return memory


@inner
def held(memory: Memory, board: int, row: int, least: int) -> int:
    """A bit for each slot up to the bar that has at least so many checkers."""
    bits = 0
    for point in range(BAR + 1):
        bits |= (memory.boards[board, row + point] >= least) << point
    return bits


@inner
def closed(memory: Memory, board: int, row: int) -> int:
    """A bit for each point on which that side may not land."""
    if memory.is_long:
        return long.across(held(memory, board, ROW - row, 1))
    bits = 0
    for point in range(1, BAR):
        bits |= (memory.boards[board, ROW - row + BAR - point] > 1) << point
    return bits


@inner
def forget(memory: Memory) -> None:
    """Starts the first layer's sums afresh, so that rounding errors do not pile up."""
    for slot in range(SLOTS):
        memory.summed[slot] = 0
    for unit in range(WIDE):
        memory.wide[unit] = memory.first_bias[unit]


@inner
def foretell(memory: Memory, board: int) -> float:
    """Fills in `endings`, and gives the points that the mover can expect."""
    if memory.boards[board, OFF] == CHECKERS:
        _ended(memory, board)
    else:
        _first_layer(memory, board)
        _other_layers(memory, board)
    points = 0.0
    for times in range(1, 4):
        points += times * (memory.endings[2 + times] - memory.endings[3 - times])
    return points


@inner
def _ended(memory: Memory, board: int) -> None:
    left = held(memory, board, ROW, 1)
    times = 1 if left & 1 else 3 if left >> BAR - HOME and not memory.is_long else 2
    for ending in range(ENDINGS):
        memory.endings[ending] = ending == 2 + times


@inner
def _first_layer(memory: Memory, board: int) -> None:
    """Boards of one roll differ in a few slots, and only those are summed again."""
    for row in (0, ROW):
        starts, free = held(memory, board, row, 1), ~closed(memory, board, row) & ~1
        for die in range(1, 7):
            memory.boards[board, row + BAR + die] = (starts >> die & free).bit_count()
    for slot in range(SLOTS):
        now, before = memory.boards[board, slot], memory.summed[slot]
        if now != before:
            memory.summed[slot] = now
            more, less = memory.by_slot[slot, now], memory.by_slot[slot, before]
            for unit in range(WIDE):
                memory.wide[unit] += more[unit] - less[unit]


@inner
def _other_layers(memory: Memory, board: int) -> None:
    for unit in range(NARROW):
        memory.narrow[unit] = memory.second_bias[unit]
    for half in range(0, WIDE, 64):
        lit = 0
        for unit in range(64):
            lit |= (memory.wide[half + unit] > 0) << unit
        while lit:
            source = half + ((lit & -lit) - 1).bit_count()
            lit &= lit - 1
            signal, weights = memory.wide[source], memory.second[source]
            for unit in range(NARROW):
                memory.narrow[unit] += signal * weights[unit]
    total = 0.0
    for ending in range(ENDINGS):
        score = memory.third_bias[ending]
        for unit in range(NARROW):
            score += max(memory.narrow[unit], numpy.float32(0)) * memory.third[unit, ending]
        saved = memory.boards[board, ROW if ending > 2 else 0]
        impossible = (saved and ending != 2 and ending != 3) or (memory.is_long and ending % 5 == 0)
        memory.endings[ending] = 0 if impossible else math.exp(min(max(score, -80), 80))
        total += memory.endings[ending]
    for ending in range(ENDINGS):
        memory.endings[ending] /= total
