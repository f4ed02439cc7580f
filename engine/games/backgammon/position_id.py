"""GNU Backgammon's position ID: 80 bits that give each point's checkers in unary, as base 64."""

import base64
import re

from classique.engine.games.backgammon.board import BAR, Side
from classique.engine.games.backgammon.plays import Dice
from classique.engine.games.backgammon.standing import check_board, side_of
from classique.engine.games.backgammon.variants import SHORT, Variant
from classique.engine.refusals import BadRequest

# A stored position may have a label before the ID and a match ID after it, which count for nothing.
_POSITION = re.compile(
    r"(?i:(?:position|gnubg) ?id ?: ?)?([A-Za-z0-9+/]+)=*(?::[A-Za-z0-9+/]{12})?(?:,? (.*))?"
)
_ROLL = re.compile(r"([1-6]) ?[-,:]? ?([1-6])")


def read(text: str, variant: Variant = SHORT) -> tuple[Side, Side, Dice]:
    """The side on roll, the other side and the roll, from `4HPwATDgc/ABMA 3-1`."""
    parts = _POSITION.fullmatch(text)
    if not parts or len(parts[1]) != 14:
        raise unreadable()
    if not (roll := _ROLL.fullmatch(parts[2] or "")):
        raise no_roll()
    return *sides(parts[1], variant), (int(roll[1]), int(roll[2]))


def sides(code: str, variant: Variant) -> tuple[Side, Side]:
    """The side on roll, and the other."""
    bits = f"{int.from_bytes(base64.b64decode(code + '=='), 'little'):080b}"[::-1]
    counts = [len(run) for run in bits.split("0")]
    other, own = side_of(counts[:BAR]), side_of(counts[BAR:])
    if any(counts[2 * BAR :]):
        raise BadRequest("backgammon.beyond_board", "the position ID has checkers beyond the board")
    check_board(variant, own, other)
    return own, other


def unreadable() -> BadRequest:
    return BadRequest(
        "backgammon.bad_id",
        "a position ID has 14 characters and is followed by a roll, as in 4HPwATDgc/ABMA 3-1",
    )


def no_roll() -> BadRequest:
    return BadRequest(
        "backgammon.no_roll", "the position ID must be followed by a roll of two dice from 1 to 6, like 3-1"
    )


def write(own: Side, other: Side) -> str:
    bits = "".join("1" * count + "0" for side in (other, own) for count in side[1:])
    return base64.b64encode(int(bits[::-1], 2).to_bytes(10, "little")).decode().rstrip("=")
