"""What the compiled search works on, and how it lists and makes moves there.

A move is known by its `mark`: its start, its end and its victims together.
"""

import numpy

from classique.engine.games.draughts import draws, evaluation, generator
from classique.engine.games.draughts.draws import NOT_RUNNING, Limit
from classique.engine.games.draughts.generator import END, IS_LAST, KING, RECORD, START, TAKEN, Laws
from classique.engine.judging.compiling import Memory, inner, share

share(generator)
share(draws)

WIN, WON, ENDLESS = 30_000, 29_000, 31_000
"""A win is worth WIN less its plies, so anything above WON is one."""
MOST = 2000
"""No other position is worth more."""
DEEPEST, PAST = 100, 128
"""Plies. `keys` has the game's own positions before PAST, and the search's from there on."""
STACK, SLOTS, _MOST_LIMITS = 2**21, 2**19, 5

MEMORY = numpy.dtype(
    [
        ("laws", "i8", len(Laws._fields)),
        ("limits", "i8", (_MOST_LIMITS, len(Limit._fields))),
        ("limit_count", "i8"),
        ("stuck", "i8"),  # 1 if the side that has no move wins, and -1 if it loses
        ("left", "i8"),  # the squares of the left half
        ("rows", "i8", 4),  # for each binary digit, the squares whose row, from White's side, has it
        ("weights", "i2", (evaluation.WEIGHTS, 2)),
        ("features", "i8", (evaluation.MOST_FEATURES, 2)),
        ("nodes", "i8"),
        ("most_nodes", "i8"),
        ("age", "i8"),
        ("found", "i8"),  # the value of the best move at the root so far
        ("barred", "i8", 2**14),  # the marks of moves to leave out at the root, up to a 0
        ("keys", "i8", PAST + DEEPEST + 1),
        ("counts", "i8", (DEEPEST + 1, _MOST_LIMITS)),
        ("lines", "i8", (DEEPEST + 1, DEEPEST + 1)),  # the best marks from each ply on, up to a 0
        ("history", "i8", (64, 64)),
        ("table", "i8", (SLOTS, 2)),
        ("seen", "i8", generator.SLOTS),
        ("stack", "i8", STACK),
    ],
    align=True,
)


@inner
def laws_in(memory: Memory) -> Laws:
    laws = memory.laws
    return Laws(
        laws[0], laws[1], laws[2], laws[3], laws[4], laws[5] != 0, laws[6] != 0, laws[7] != 0, laws[8] != 0
    )


@inner
def key_of(own: int, other: int, kings: int, white: int) -> int:
    """63 bits, the same in Python as in compiled code."""
    key = white
    for part in (own, other, kings):
        key = (key ^ part) * 0x1E3779B97F4A7C15 & 0x7FFFFFFFFFFFFFFF
        key ^= key >> 31
    return key


@inner
def list_moves(memory: Memory, own: int, other: int, kings: int, white: bool, top: int) -> int:
    """Writes a record for each move from `top` on, and gives where they end."""
    laws, stack = laws_in(memory), memory.stack
    empty = laws.squares & ~(own | other)
    starts = generator.capturers(laws, own, kings, other, empty, white)
    if not starts:
        return generator.steps(laws, own, kings, empty, white, stack, top)
    first, last = generator.captures(laws, starts, kings, other, empty, white, stack, top, STACK, memory.seen)
    for hop in range(first, last, RECORD):
        if stack[hop + IS_LAST]:
            for field in range(KING + 1):
                stack[top + field] = stack[hop + field]
            top += RECORD
    return top


@inner
def mark_of(memory: Memory, move: int) -> int:
    return int(memory.stack[move + START] | memory.stack[move + END] | memory.stack[move + TAKEN])


@inner
def made(memory: Memory, move: int, own: int, other: int, kings: int, ply: int) -> tuple[int, int, int]:
    """The mover's pieces, the other side's and the kings after a move. It also counts towards the draws."""
    start, taken, king = memory.stack[move + START], memory.stack[move + TAKEN], memory.stack[move + KING]
    own, other, after = own & ~start | memory.stack[move + END], other ^ taken, kings & ~start & ~taken | king
    if after:
        progress = draws.progress_of(start, taken, king != 0, kings)
        for index in range(memory.limit_count):
            row, count = memory.limits[index], memory.counts[ply, index] if kings else NOT_RUNNING
            limit = Limit(row[0], row[1], row[2], row[3], row[4], row[5])
            count = draws.counted(limit, count, progress, own, other, after, memory.laws[4])
            memory.counts[ply + 1, index] = count
    return own, other, after


@inner
def plies_left(memory: Memory, ply: int) -> int:
    """Until the nearest draw by a count, in a position with kings."""
    left = DEEPEST
    for index in range(memory.limit_count):
        if memory.counts[ply, index] != NOT_RUNNING:
            left = min(left, memory.limits[index, 0] - memory.counts[ply, index])
    return left
