"""GNU Backgammon's position ID: 80 bits that give each point's checkers in unary, as base 64."""

import base64
import re

from classique.engine.games.backgammon.board import BAR, CHECKERS, Side, can_move
from classique.engine.games.backgammon.plays import Dice
from classique.engine.refusals import BadRequest

# GNU Backgammon puts a label before the ID, and may put a match ID after it. Neither is needed.
_POSITION = re.compile(
    r"(?i:(?:position|gnubg) ?id ?: ?)?([A-Za-z0-9+/]+)=*(?::[A-Za-z0-9+/]{12})?(?:,? (.*))?"
)
_ROLL = re.compile(r"([1-6]) ?[-,:]? ?([1-6])")


def read(text: str) -> tuple[Side, Side, Dice]:
    """The side on roll, the other side and the roll, from `4HPwATDgc/ABMA 3-1`."""
    parts = _POSITION.fullmatch(text)
    if not parts or len(parts[1]) != 14:
        raise BadRequest(
            "backgammon.bad_id",
            "a position ID has 14 characters and is followed by a roll, as in 4HPwATDgc/ABMA 3-1",
        )
    if not (roll := _ROLL.fullmatch(parts[2] or "")):
        raise BadRequest(
            "backgammon.no_roll",
            "the position ID must be followed by a roll of two dice from 1 to 6, like 3-1",
        )
    bits = f"{int.from_bytes(base64.b64decode(parts[1] + '=='), 'little'):080b}"[::-1]
    counts = [len(run) for run in bits.split("0")]
    if sum(counts[:BAR]) > CHECKERS or sum(counts[BAR:]) > CHECKERS:
        raise BadRequest(
            "backgammon.too_many_checkers", "a side has more than {most} checkers", most=CHECKERS
        )
    if any(counts[2 * BAR :]):
        raise BadRequest("backgammon.beyond_board", "the position ID has checkers beyond the board")
    other, own = ((CHECKERS - sum(side), *side) for side in (counts[:BAR], counts[BAR : 2 * BAR]))
    if CHECKERS in (own[0], other[0]):
        raise BadRequest("position.over", "the game is already over")
    for point in range(1, BAR):
        if own[point] and other[BAR - point]:
            raise BadRequest(
                "backgammon.shared_point", "both sides have checkers on the {point} point", point=point
            )
    if not can_move(own, other, range(1, 7)) and not can_move(other, own, range(1, 7)):
        raise BadRequest("backgammon.deadlock", "neither side can ever move")
    return own, other, (int(roll[1]), int(roll[2]))


def write(own: Side, other: Side) -> str:
    bits = "".join("1" * count + "0" for side in (other, own) for count in side[1:])
    return base64.b64encode(int(bits[::-1], 2).to_bytes(10, "little")).decode().rstrip("=")
