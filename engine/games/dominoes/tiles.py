"""The double-six set, and the line that its tiles are laid in."""

from collections.abc import Iterable, Sequence
from typing import Literal

Tile = tuple[int, int]
"""In a hand or the stock, the high end first. On the line, as it lies from left to right."""
Tiles = tuple[Tile, ...]
End = Literal["left", "right"]

SET: Tiles = tuple((high, low) for high in range(7) for low in range(high + 1))
NAMES = {(high, low): f"{high}-{low}" for high, low in SET}
SHUFFLE = tuple(range(len(SET), 1, -1))
"""The bounds of the random numbers that one shuffle takes."""


def shuffled(numbers: Sequence[int]) -> Tiles:
    tiles = list(SET)
    for bound, other in zip(SHUFFLE, numbers, strict=True):
        tiles[bound - 1], tiles[other] = tiles[other], tiles[bound - 1]
    return tuple(tiles)


def names(tiles: Iterable[Tile]) -> list[str]:
    return [NAMES[tile] for tile in tiles]


def pips(tiles: Iterable[Tile]) -> int:
    return sum(map(sum, tiles))


def rank(tile: Tile) -> tuple[bool, int, int]:
    """Doubles come first, then the most pips, then the higher end."""
    return tile[0] == tile[1], sum(tile), tile[0]


def ends_for(line: Tiles, tile: Tile) -> list[End]:
    """The ends of a line, which is not empty, that the tile fits."""
    ends: list[End] = ["left"] if line[0][0] in tile else []
    if line[-1][1] in tile:
        ends.append("right")
    return ends


def can_lay(line: Tiles, hand: Tiles) -> bool:
    return not line or any(line[0][0] in tile or line[-1][1] in tile for tile in hand)


def laid(line: Tiles, tile: Tile, end: End | None) -> Tiles:
    turned = (tile[1], tile[0])
    if end == "left":
        return (tile if tile[1] == line[0][0] else turned, *line)
    return (*line, tile if not line or tile[0] == line[-1][1] else turned)
