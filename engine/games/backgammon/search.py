"""The best play of a roll by the net, compiled. It lists only the boards that are reached, each once."""

from classique.engine.games.backgammon import long
from classique.engine.games.backgammon.board import BAR, HOME, OFF
from classique.engine.games.backgammon.long import HEAD
from classique.engine.games.backgammon.net import LAYOUT, ROW, SEEN, SLOTS, closed, foretell, forget, held
from classique.engine.judging.compiling import Memory, entry, inner, lowest_bit

inner(long.walls_in)
inner(long.head_leavers)


@inner
def reach(memory: Memory, high: int, low: int) -> tuple[int, int]:
    """From board 0, the range of boards to which the roll leads, or board 0 itself if it cannot be played."""
    stay = memory.boards[0, HEAD] - long.head_leavers(memory.boards[0, HEAD], high, low)
    first, last = 0, 1
    memory.keys[0] = 0
    if high == low:
        for _ in range(4):
            memory.salt += 1
            end = _step(memory, first, last, last, high, stay)
            if end == last:
                break
            first, last = last, end
        return first, last
    memory.salt += 1
    highs = _step(memory, 0, 1, 1, high, stay)
    memory.salt += 1
    lows = _step(memory, 0, 1, highs, low, stay)
    memory.salt += 1
    both = _step(memory, highs, lows, _step(memory, 1, highs, lows, low, stay), high, stay)
    if both > lows:
        return lows, both
    return (1, highs) if highs > 1 else (highs, lows) if lows > highs else (0, 1)


@inner
def _step(memory: Memory, first: int, last: int, free: int, die: int, stay: int) -> int:
    """Writes from `free` on what one die makes of a range of boards, and gives the next free one."""
    shut, others = closed(memory, 0, 0), held(memory, 0, ROW, 1)
    for board in range(first, last):
        own = held(memory, board, 0, 1)
        starts = 1 << BAR if own >> BAR else own & ~1
        if memory.is_long and memory.boards[board, HEAD] <= stay:
            starts &= ~(1 << HEAD)
        while starts:
            start = lowest_bit(starts)
            starts &= starts - 1
            end = max(start - die, OFF)
            if shut >> end & 1 or (end == OFF and own >> (HOME if start == die else start) + 1):
                continue
            left = own ^ (memory.boards[board, start] == 1) << start
            if memory.is_long and long.walls_in(left | 1 << end, others):
                continue
            hit = not memory.is_long and end != OFF and memory.boards[board, ROW + BAR - end] == 1
            key = memory.keys[board] + _key(end) - _key(start) + (_key(ROW + end) if hit else 0)
            if _is_new(memory, key):
                for slot in range(SLOTS):
                    memory.boards[free, slot] = memory.boards[board, slot]
                memory.boards[free, start] -= 1
                memory.boards[free, end] += 1
                if hit:
                    memory.boards[free, ROW + BAR - end] = 0
                    memory.boards[free, ROW + BAR] += 1
                memory.keys[free] = key
                free += 1
    return free


@inner
def _key(number: int) -> int:
    mixed = (number + 1) * 0x2545F4914F6CDD1D
    return (mixed ^ mixed >> 29) * 0x5851F42D4C957F2D


@inner
def _is_new(memory: Memory, key: int) -> bool:
    """Since `salt` last changed. A board that is pushed out of the table is merely judged twice."""
    key += _key(memory.salt + SLOTS)
    place = key >> 40 & SEEN - 1
    known = memory.seen[place] == key
    memory.seen[place] = key
    return not known


@inner
def best_of(memory: Memory, first: int, last: int) -> int:
    """The best of a range of boards. It leaves its `endings`."""
    forget(memory)
    best, most = first, -4.0
    for board in range(first, last + 1):
        points = foretell(memory, best if board == last else board)
        if board < last and points > most:
            best, most = board, points
    return best


@entry(LAYOUT, 2)
def best_board(memory: Memory, high: int, low: int) -> int:
    """Without dice, it judges board 0 as it stands."""
    first, last = reach(memory, high, low) if high else (0, 1)
    return best_of(memory, first, last)
