"""eXtreme Gammon's XGID: a letter for each point, then the cube, the turn, the dice and the score."""

import re

from classique.engine.games.backgammon.board import BAR, OFF, Side
from classique.engine.games.backgammon.standing import Standing, check_board, side_of
from classique.engine.games.backgammon.variants import Variant
from classique.engine.refusals import BadRequest

LABEL = "XGID="
_FIELDS = re.compile(
    r"([-a-p][-a-pA-P]{24}[-A-P]):([0-9]|1[0-5]):(-1|[01]):(-?1):(00?|[1-6]{2}|[DBR]{1,2})"
    r":([0-9]{1,5}):([0-9]{1,5}):([0-3]):([0-9]{1,5})(?::[0-9]{1,2})?"
)
_OWNERS = {"0": None, "1": 0, "-1": 1}


def read(code: str, variant: Variant) -> Standing:
    """Capitals, the first score and a 1 are the bottom player's, whoever is on roll."""
    if not (fields := _FIELDS.fullmatch(code.removeprefix(LABEL))):
        raise BadRequest(
            "backgammon.bad_xgid",
            "an XGID has 26 letters and hyphens, then its numbers, as in {example}",
            example="XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10",
        )
    points, doublings, owner, turn, dice, first, second, rule, length = fields.groups()
    if dice[0] in "BR":
        raise BadRequest("backgammon.beaver", "beavers and raccoons are not played here")
    seen_across = "".join(points[variant.across(point)] for point in range(1, BAR)) + points[0]
    standing = Standing(
        (_side(points[1:], "A"), _side(seen_across, "a")),
        (int(dice[0]), int(dice[1])) if dice[0] not in "0D" else None,
        dice[0] == "D",
        2 ** int(doublings),
        _OWNERS[owner],
        (int(first), int(second)),
        rule == "1",
        int(length),
        variant,
    )
    standing = standing if turn == "1" else standing.turned()
    check_board(variant, *standing.board)
    return standing


def write(standing: Standing) -> str:
    owner = next(text for text, seat in _OWNERS.items() if seat == standing.owner)
    dice = "D" if standing.doubled else "".join(map(str, standing.dice or (0, 0)))
    cube = f"{standing.cube.bit_length() - 1}:{owner}"
    match = f"{standing.score[0]}:{standing.score[1]}:{standing.crawford:d}:{standing.length}"
    return f"{LABEL}{letters(standing.variant, *standing.board)}:{cube}:1:{dice}:{match}:10"


def letters(variant: Variant, first: Side, second: Side) -> str:
    """The board alone. Capitals are the first side's."""

    def letter(point: int) -> str:
        if point < BAR and (count := second[variant.across(point) if point else BAR]):
            return chr(ord("a") + count - 1)
        return chr(ord("A") + first[point] - 1) if point > OFF and first[point] else "-"

    return "".join(map(letter, range(BAR + 1)))


def _side(points: str, one: str) -> Side:
    counts = (ord(letter) - ord(one) + 1 for letter in points)
    return side_of([count if 1 <= count <= 16 else 0 for count in counts])
