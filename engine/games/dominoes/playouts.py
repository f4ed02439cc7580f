"""Compiled: deals the tiles that a seat cannot see in ways that fit what it has seen, and plays each out.

A tile is a bit here, and a hand a number.
"""

import numpy

from classique.engine.games.dominoes.tiles import SET
from classique.engine.judging.compiling import Memory, entry, inner, lowest_bit

BITS = {tile: 1 << place for place, (high, low) in enumerate(SET) for tile in ((high, low), (low, high))}
BEARING = numpy.array([sum(BITS[tile] for tile in SET if number in tile) for number in range(7)])
_PIPS = numpy.array([sum(tile) for tile in SET])
_BLANK_TILE = BITS[0, 0]
MOST_POINTS = int(_PIPS.sum())
SIDE_BITS = 8
"""Enough for a side's pips."""
MOST_DEALS, _MOST_ACTIONS, _TRIES = 1000, 28, 30
_PIP, _DOUBLE, _ANSWER, _BLOCK, _FOLLOWER, _OWN_END, _COVERED, _PARTNER = 13, 40, 51, 106, 8, 53, 37, 11
"""What a sound player weighs. They are what did best when such players met each other."""
_BLANK = 5
"""For each point that 0-0 would count alone."""

MEMORY = numpy.dtype(
    [
        ("random", "i8"),
        ("seats", "i8"),
        ("sides", "i8"),
        ("draws", "i8"),
        ("kozel", "i8"),
        ("blank", "i8"),  # what 0-0 counts as the only tile of a hand
        ("on_turn", "i8"),
        ("unplayed", "i8"),
        ("held", "i8"),  # what the seat on turn is known to hold
        ("lacks", "i8", 4),  # the tiles that each seat has shown it does not hold
        ("places", "i8", (len(SET), 2)),  # for each unseen tile in a hand: the seat, and what it cannot be
        ("actions", "i8", (_MOST_ACTIONS, 3)),  # the tile, and the two ends that it leaves
        ("outcomes", "i8", (_MOST_ACTIONS, MOST_DEALS)),
        ("dealt", "i8", 4),
        ("stock", "i8", len(SET)),
        ("hands", "i8", 4),
        ("shown", "i8", 4),
    ],
    align=True,
)


@inner
def _below(memory: Memory, bound: int) -> int:
    memory.random = memory.random * 6364136223846793005 + 1442695040888963407
    return int((memory.random >> 32 & 0xFFFFFFFF) * bound >> 32)


@inner
def _any_of(memory: Memory, tiles: int) -> int:
    for _ in range(_below(memory, tiles.bit_count())):
        tiles &= tiles - 1
    return tiles & -tiles


@inner
def _deal(memory: Memory, places: int) -> int:
    """Gives the size of the stock. The most restricted places come first, so a deal seldom fails."""
    unseen = 0
    for attempt in range(_TRIES + 1):
        unseen, fits = memory.unplayed & ~memory.held, True
        for seat in range(memory.seats):
            memory.dealt[seat] = memory.held if seat == memory.on_turn else 0
        for place in range(places):
            allowed = unseen & ~memory.places[place, 1]
            fits = fits and allowed != 0
            tile = _any_of(memory, allowed or unseen)
            memory.dealt[memory.places[place, 0]] |= tile
            unseen ^= tile
        if fits or attempt == _TRIES:
            break
    size = unseen.bit_count() if memory.draws else 0
    for place in range(size):
        memory.stock[place] = _any_of(memory, unseen)
        unseen ^= memory.stock[place]
    return size


@inner
def _choice(memory: Memory, seat: int, left: int, right: int, unplayed: int) -> tuple[int, int, int]:
    """The tile that a sound player lays, by what that seat knows, and the ends that it leaves."""
    hand, most, best = memory.hands[seat], -(10**6), (0, 0, 0)
    next_lacks = memory.shown[seat + 1 if seat + 1 < memory.seats else 0]
    partner_lacks = memory.shown[seat ^ 2] if memory.sides < memory.seats else 0
    for end, kept in ((left, right), (right, left)):
        tiles = hand & BEARING[end]
        while tiles:
            tile = tiles & -tiles
            tiles ^= tile
            pips = _PIPS[lowest_bit(tile)]
            new, rest = pips - end, hand ^ tile
            following = BEARING[new] | BEARING[kept]
            elsewhere = following & unplayed & ~hand
            answers = (elsewhere & ~next_lacks).bit_count()
            worth = _PIP * pips + _DOUBLE * (new == end) - _ANSWER * answers + _BLOCK * (answers == 0)
            worth += _BLANK * memory.blank * (pips == 0)
            worth += _FOLLOWER * (rest & following).bit_count() + _OWN_END * (rest & BEARING[new] != 0)
            worth -= (
                _COVERED * (rest & BEARING[end] != 0) + _PARTNER * (elsewhere & partner_lacks).bit_count()
            )
            if worth > most:
                most, best = worth, (tile, new, kept)
    return best


@inner
def _play_out(memory: Memory, tile: int, left: int, right: int, stock: int) -> int:
    """The hand's outcome if the seat on turn lays this tile, or draws for 0, and all then play soundly."""
    seat, seats, passes, unplayed = memory.on_turn, memory.seats, 0, memory.unplayed ^ tile
    for each in range(seats):
        memory.hands[each], memory.shown[each] = memory.dealt[each], memory.lacks[each]
    memory.hands[seat] ^= tile
    if not tile:
        seat = (seat or seats) - 1
    while memory.hands[seat] and passes < seats:
        seat, ends = seat + 1 if seat + 1 < seats else 0, BEARING[left] | BEARING[right]
        if not memory.hands[seat] & ends:
            memory.shown[seat] = ends if stock else memory.shown[seat] | ends
            while stock and not memory.hands[seat] & ends:
                stock -= 1
                memory.hands[seat] |= memory.stock[stock]
        passes += 1
        if memory.hands[seat] & ends:
            tile, left, right = _choice(memory, seat, left, right, unplayed)
            memory.hands[seat] ^= tile
            passes, unplayed = 0, unplayed ^ tile
    out = -1 if memory.hands[seat] else seat % memory.sides
    return _left_over(memory, out) if memory.kozel else _outcome(memory, out)


@inner
def _held(memory: Memory, side: int) -> int:
    pips = 0
    for seat in range(side, memory.seats, memory.sides):
        tiles = memory.hands[seat]
        pips += memory.blank * (tiles == _BLANK_TILE)
        while tiles:
            pips += _PIPS[lowest_bit(tiles)]
            tiles &= tiles - 1
    return pips


@inner
def _left_over(memory: Memory, out: int) -> int:
    """In fields of SIDE_BITS, the lowest first: the pips that count against each side, then `out` + 1."""
    packed = out + 1
    for side in range(memory.sides - 1, -1, -1):
        packed = packed << SIDE_BITS | (0 if side == out else _held(memory, side))
    return packed


@inner
def _outcome(memory: Memory, out: int) -> int:
    """A row of `chances.table`. `out` is the side that has laid its last tile, or -1 in a blocked hand."""
    total, least, winner = 0, MOST_POINTS + 1, -1
    for side in range(memory.sides):
        pips = _held(memory, side)
        total += pips
        if side == out or (out < 0 and pips <= least):
            winner, least = -1 if pips == least else side, pips
    return 0 if winner < 0 else 1 + winner * (MOST_POINTS + 1) + total - least


@entry(MEMORY, 3)
def play_out(memory: Memory, places: int, actions: int, deals: int) -> int:
    """Fills `outcomes`. Every action is tried on the same deals, so that their luck cancels."""
    for deal in range(deals):
        stock = _deal(memory, places)
        for action in range(actions):
            tile, left, right = (
                memory.actions[action, 0],
                memory.actions[action, 1],
                memory.actions[action, 2],
            )
            memory.outcomes[action, deal] = _play_out(memory, tile, left, right, stock)
    return deals
