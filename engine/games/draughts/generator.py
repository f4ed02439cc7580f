"""The one move generator of all variants. The rules run it as it is, and the search compiles it.

It is therefore written in the part of Python that numba compiles: numbers, and a flat `stack` of numbers into
which it writes a record for each move.
"""

from typing import NamedTuple, Protocol

START, END, TAKEN, KING, BEFORE, SAME, IS_LAST = range(7)
"""A record's fields. KING is END if the piece is now a king, and otherwise 0.

A capture has a record for each hop. BEFORE is the hop that it follows, and SAME the first hop that left the
same piece on the same square with the same victims. Only that first one is followed up, or has IS_LAST set.
"""
RECORD = 8
SLOTS = 65521
"""The size of `seen`, a table of hops by a hash of them. It needs no clearing."""
MOST_ADDED = 4 * 8 * RECORD
"""By following up one hop."""


class Laws(NamedTuple):
    """How pieces move in a variant. White moves up, towards the low bits."""

    half: int
    """The squares in a row. A diagonal step shifts by this, or by one more."""
    squares: int
    top_row: int
    bottom_row: int
    long_diagonal: int
    men_capture_backward: bool
    kings_fly: bool
    most_pieces: bool
    crowned_in_passing: bool


class Numbers(Protocol):
    def __getitem__(self, index: int, /) -> int: ...

    def __setitem__(self, index: int, number: int, /) -> None: ...


def stepped(laws: Laws, squares: int, way: int) -> int:
    """The ways 0 and 1 lead up, and 2 and 3 down. What leaves the board lands on no square."""
    shift = laws.half + (way & 1)
    return squares >> shift if way < 2 else squares << shift


def can_step(laws: Laws, own: int, kings: int, empty: int, white: bool) -> bool:
    up, down, half = own if white else own & kings, own & kings if white else own, laws.half
    return (up >> half | up >> half + 1 | down << half | down << half + 1) & empty != 0


def capturers(laws: Laws, own: int, kings: int, prey: int, empty: int, white: bool) -> int:
    """Those of `own` that can take one of `prey`."""
    kings &= own
    up = own if laws.men_capture_backward or white else kings
    down = own if laws.men_capture_backward or not white else kings
    found = 0
    for shift in (laws.half, laws.half + 1):
        below, above = (empty << shift & prey) << shift, (empty >> shift & prey) >> shift
        found |= below & up | above & down
        while kings and laws.kings_fly and below | above:
            below, above = (below & empty) << shift, (above & empty) >> shift
            found |= (below | above) & kings
    return found


def steps(laws: Laws, own: int, kings: int, empty: int, white: bool, stack: Numbers, top: int) -> int:
    """Writes the moves that take nothing from `top` on, and gives where they end."""
    last_row = laws.top_row if white else laws.bottom_row
    for way in range(4):
        starts = (own if (way < 2) == white else own & kings) & stepped(laws, empty, way ^ 2)
        while starts:
            start = starts & -starts
            starts ^= start
            end = stepped(laws, start, way)
            while end & empty:
                stack[top + START], stack[top + END], stack[top + TAKEN] = start, end, 0
                stack[top + KING] = end if start & kings else end & last_row
                top += RECORD
                end = stepped(laws, end, way) if start & kings and laws.kings_fly else 0
    return top


def captures(
    laws: Laws,
    starts: int,
    kings: int,
    other: int,
    empty: int,
    white: bool,
    stack: Numbers,
    top: int,
    room: int,
    seen: Numbers,
) -> tuple[int, int]:
    """Writes the hops of the `capturers` from `top` on, first hops first, and no further than `room`.

    The legal moves are the records with IS_LAST in the range that it gives. A king in a crowd reaches the
    same square with the same victims by very many paths, which is why each is followed up only once.
    """
    first = hop = top
    while starts:
        start = starts & -starts
        starts ^= start
        top = _add(stack, top, top, seen, start, start, 0, start & kings, -1)
    last_row, layer = laws.top_row if white else laws.bottom_row, top
    crowns, half = last_row if laws.crowned_in_passing else 0, laws.half
    # The shifts of `stepped`, as in a crowd the calls would cost much.
    ways = (half, 0), (half + 1, 0), (0, half), (0, half + 1)
    while hop < top:
        if hop == layer:
            first, layer = hop if laws.most_pieces else first, top
        if stack[hop + SAME] == hop and top + MOST_ADDED < room:
            start, taken, king, before = stack[hop + START], stack[hop + TAKEN], stack[hop + KING], top
            # Captured pieces stay until the move ends, but the hunter's own square is free.
            square, prey, free = stack[hop + END], other & ~taken, empty | start
            flown = free if king and laws.kings_fly else 0
            for up, down in ways:
                victim = square >> up << down
                while victim & flown:
                    victim = victim >> up << down
                if not victim & prey or not (king or laws.men_capture_backward or (up > 0) == white):
                    continue
                ends = end = victim >> up << down & free
                while end:
                    end = end >> up << down & flown
                    ends |= end
                if ends & ends - 1:
                    # A king that can go on capturing must land where it can.
                    ends = capturers(laws, ends, ends, prey ^ victim, free, white) or ends
                while ends:
                    end = ends & -ends
                    ends ^= end
                    crowned = end if king else end & crowns
                    top = _add(stack, top, layer, seen, start, end, taken | victim, crowned, hop)
            if top == before:
                stack[hop + IS_LAST] = 1
                stack[hop + KING] |= square & last_row
        hop += RECORD
    return first, top


def _add(
    stack: Numbers,
    top: int,
    layer: int,
    seen: Numbers,
    start: int,
    end: int,
    taken: int,
    king: int,
    before: int,
) -> int:
    """`layer` is the first of the hops that have taken as many pieces."""
    slot = (taken + 3 * end + 7 * start) % SLOTS
    same = seen[slot]
    if not (
        layer <= same < top
        and stack[same + TAKEN] == taken
        and stack[same + END] == end
        and stack[same + START] == start
        and stack[same + KING] == king
        and stack[same + SAME] == same
    ):
        same = seen[slot] = top
    stack[top + START], stack[top + END], stack[top + TAKEN] = start, end, taken
    stack[top + KING], stack[top + IS_LAST] = king, 0
    stack[top + BEFORE], stack[top + SAME] = before, same
    return top + RECORD
