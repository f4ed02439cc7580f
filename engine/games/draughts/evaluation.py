"""What a draughts position is worth: a sum of weights, which `scripts/tune_draughts.py` fits by self-play.

Most of them belong to the ways in which men can stand in a window of 4 by 4 squares. Each has a value for
the full board and one for the empty board, and a position gets what lies between by its number of pieces.
"""

import numpy

from classique.engine.games.draughts.generator import Laws
from classique.engine.judging.compiling import Memory, bits_reversed, inner, lowest_bit

UNIT = 200
"""A position that is worth this much has odds of e to 1."""
_WINDOWS, _WAYS = 8, 3**8
_FEW_MEN, _FEW_KINGS = 8, 5
_MAN = _WINDOWS * _WAYS
_KING, _ROWS, _LOPSIDED, _ON_TURN, _DISTANCE, _KING_SQUARE = range(_MAN + 1, _MAN + 7)
_MATERIAL = _KING_SQUARE + 64
WEIGHTS = _MATERIAL + 2 * (_FEW_MEN * _FEW_KINGS) ** 2
MOST_FEATURES = 96
COUNTED = slice(_MAN, _KING_SQUARE)
"""The weights that are multiplied by a count. The others count once."""
_TERNARY = numpy.array([int(f"{bits:b}", 3) for bits in range(256)], numpy.int16)


@inner
def value(memory: Memory, laws: Laws, own: int, other: int, kings: int, white: bool) -> int:
    """For the side to move."""
    early = late = 0
    for index in range(features(memory, laws, own, other, kings, white)):
        weight, times = memory.features[index, 0], memory.features[index, 1]
        early += times * memory.weights[weight, 0]
        late += times * memory.weights[weight, 1]
    return int(late + ((early - late) * fullness(laws, own | other) >> 8))


@inner
def fullness(laws: Laws, pieces: int) -> int:
    """From 0 to 256."""
    return pieces.bit_count() * (1638 if laws.half == 5 else 2730) >> 8


@inner
def features(memory: Memory, laws: Laws, own: int, other: int, kings: int, white: bool) -> int:
    """Lists the weights that apply in `memory.features`, each with how many times. Gives their number."""
    count = _note(memory, 0, _ON_TURN, 1)
    for sign in (1, -1):
        if sign < 0 or not white:
            own, other, kings = _turned(laws, own), _turned(laws, other), _turned(laws, kings)
        count = _side(memory, laws, own, other, kings, sign, count)
        own, other = other, own
    return count


@inner
def _side(memory: Memory, laws: Laws, own: int, other: int, kings: int, sign: int, count: int) -> int:
    """For a side that moves up."""
    half, men, their_men = laws.half, own & ~kings, other & ~kings
    for band in range(2):
        for column in range(half - 1):
            shift = band * (2 * half + 1) + column
            ways = _window(men >> shift, half) + 2 * _window(their_men >> shift, half)
            count = _note(memory, count, (4 * band + column) * _WAYS + ways, sign)
    own_kings, their_kings = own & kings, other & kings
    material = _material(men, own_kings) * _FEW_MEN * _FEW_KINGS + _material(their_men, their_kings)
    count = _note(memory, count, _MATERIAL + 2 * material + (sign > 0), sign)
    count = _note(memory, count, _MAN, sign * men.bit_count())
    count = _note(memory, count, _ROWS, sign * _rows_gone(memory, men))
    count = _note(memory, count, _LOPSIDED, sign * abs(men.bit_count() - 2 * (men & memory.left).bit_count()))
    if own_kings:
        count = _note(memory, count, _KING, sign * own_kings.bit_count())
        if not laws.kings_fly and own.bit_count() > other.bit_count():
            count = _note(memory, count, _DISTANCE, sign * _distance(laws, own_kings, other))
    while own_kings:
        count = _note(memory, count, _KING_SQUARE + lowest_bit(own_kings), sign)
        own_kings &= own_kings - 1
    return count


@inner
def _note(memory: Memory, count: int, weight: int, times: int) -> int:
    memory.features[count, 0], memory.features[count, 1] = weight, times
    return count + 1


@inner
def _turned(laws: Laws, squares: int) -> int:
    """As the other side sees the board."""
    return bits_reversed(squares << 1) >> 64 - (2 * laws.half + 1) * laws.half & laws.squares


@inner
def _window(men: int, half: int) -> int:
    """Two squares of each of four rows, as the digits of a number in base 3."""
    return int(
        _TERNARY[men & 3 | men >> half - 2 & 12 | men >> 2 * half - 3 & 48 | men >> 3 * half - 5 & 192]
    )


@inner
def _material(men: int, kings: int) -> int:
    return min(men.bit_count(), _FEW_MEN - 1) * _FEW_KINGS + min(kings.bit_count(), _FEW_KINGS - 1)


@inner
def _rows_gone(memory: Memory, men: int) -> int:
    rows = 0
    for digit in range(4):
        rows += (men & memory.rows[digit]).bit_count() << digit
    return rows


@inner
def _distance(laws: Laws, hunters: int, prey: int) -> int:
    """The steps that each is from its nearest prey, summed. A king that cannot fly has to give chase."""
    half, total = laws.half, 0
    while hunters & ~prey:
        total += (hunters & ~prey).bit_count()
        prey |= (prey << half | prey << half + 1 | prey >> half | prey >> half + 1) & laws.squares
    return total
