"""What the draws and passes of a hand have shown about the tiles that nobody else has seen."""

from classique.engine.games.dominoes.kozel import LEADS
from classique.engine.games.dominoes.playouts import BEARING, BITS
from classique.engine.games.dominoes.tiles import Tile, Tiles, laid
from classique.engine.judging.situation import Situation


def tile_of(action: str) -> Tile:
    return int(action[0]), int(action[2])


def line_after(line: Tiles, action: str) -> Tiles:
    return laid(line, tile_of(action), "left" if action.endswith("left") else "right")


def ruled_out(situation: Situation) -> list[list[int]]:
    """For each tile that each seat holds, oldest first, the tiles that it cannot be.

    A seat that draws or passes holds nothing that fits. That says nothing of a tile which it draws later.
    In kozel, nobody was dealt a tile that would have led the first hand before the one that did.
    """
    line: Tiles = tuple(map(tuple, situation.origin["line"]))
    undealt = LEADS[: LEADS.index(line[0])] if len(line) == 1 and situation.table.variant == "kozel" else ()
    hands = [[sum(BITS[tile] for tile in undealt)] * count for count in situation.origin["counts"]]
    for seat, action in situation.moves:
        if action in ("draw", "pass"):
            fitting = int(BEARING[line[0][0]] | BEARING[line[-1][1]])
            hands[seat] = [each | fitting for each in hands[seat]] + [0] * (action == "draw")
        else:
            hands[seat] = without(hands[seat], action)
            line = line_after(line, action)
    return hands


def without(hand: list[int], action: str) -> list[int]:
    """The oldest tile that it could have been is taken for it. That assumes the least about the others."""
    tile = BITS[tile_of(action)]
    place = next((place for place, each in enumerate(hand) if not each & tile), len(hand) - 1)
    return hand[:place] + hand[place + 1 :]
