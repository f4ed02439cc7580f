"""GNU Backgammon's match ID: the cube, the dice and the score, as fields of bits in base 64."""

import base64

from classique.engine.games.backgammon.board import Side
from classique.engine.games.backgammon.standing import Standing
from classique.engine.refusals import BadRequest

_WIDTHS = (4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15)
_CENTRED, _PLAYING = 3, 1


def read(code: str, own: Side, other: Side) -> Standing:
    """`own` is the side on roll, as the position ID gives it."""
    bits, fields = int.from_bytes(base64.b64decode(code), "little"), []
    for width in _WIDTHS:
        bits, field = divmod(bits, 1 << width)
        fields.append(field)
    doublings, owner, on_roll, crawford, stage, _, doubled, _, first, second, length, *score = fields
    if owner == 2 or max(first, second) > 6 or bool(first) != bool(second):
        raise BadRequest(
            "backgammon.bad_match_id", "the match ID has an impossible cube or roll: copy it again"
        )
    if stage > _PLAYING:
        raise BadRequest("position.over", "the game is already over")
    return Standing(
        (own, other),
        (first, second) if first else None,
        bool(doubled),
        2**doublings,
        None if owner == _CENTRED else int(owner != on_roll),
        (score[on_roll], score[1 - on_roll]),
        bool(crawford),
        length,
    )
