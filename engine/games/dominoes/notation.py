"""Lists and reads the actions of dominoes, and says in a player's words what is wrong with one."""

import re

from classique.engine.formats.pasted import typed
from classique.engine.games.dominoes.state import State
from classique.engine.games.dominoes.tiles import NAMES, End, Tile, can_lay, ends_for
from classique.engine.refusals import Illegal, quoted

Lay = tuple[Tile, End | None]
"""The first tile of a hand has no end."""

_LAY = re.compile(r"[\[(]?([0-6]) ?[-|:/,x]? ?([0-6])[\])]?(?: ?[-:,]? ?(left|right|l|r))?")


def lays(state: State) -> list[Lay]:
    hand = sorted(state.hands[state.turn], reverse=True)
    if not state.line:
        return [(tile, None) for tile in hand]
    return [(tile, end) for tile in hand for end in ends_for(state.line, tile)]


def write(lay: Lay) -> str:
    tile, end = lay
    return f"{NAMES[tile]}:{end}" if end else NAMES[tile]


def read(state: State, action: str) -> Lay | None:
    """The tile to lay, None for a draw, or Illegal."""
    word, hand, line = typed(action.lower()), state.hands[state.turn], state.line
    if word in ("draw", "pass"):
        if can_lay(line, hand):
            raise Illegal("dominoes.must_lay", "you hold a tile that fits, so you must lay one")
        if word == "pass":
            raise Illegal("dominoes.must_draw", "you must draw while the stock lasts")
        return None
    if not (parts := _LAY.fullmatch(word)):
        raise Illegal(
            "dominoes.unreadable",
            "{text} is not a move: name a tile and an end, left or right, or say draw",
            text=quoted(action),
        )
    tile = (int(max(parts[1], parts[2])), int(min(parts[1], parts[2])))
    if tile not in hand:
        raise Illegal("dominoes.not_held", "you do not hold {tile}", tile=NAMES[tile])
    if not line:
        return tile, None
    if not (ends := ends_for(line, tile)):
        raise Illegal("dominoes.fits_neither", "{tile} fits neither end", tile=NAMES[tile])
    if parts[3]:
        end: End = "left" if parts[3][0] == "l" else "right"
        if end not in ends:
            raise Illegal(
                "dominoes.fits_other", "{tile} fits only the {end} end", tile=NAMES[tile], end=ends[0]
            )
        return tile, end
    if len(ends) > 1 and line[0][0] != line[-1][1]:
        raise Illegal(
            "dominoes.fits_both", "{tile} fits both ends: say {tile}:left or {tile}:right", tile=NAMES[tile]
        )
    return tile, ends[0]
