"""What the games' pictures share: SVG shapes, and the page's colours. They have no text, so need no font."""

from collections.abc import Iterable
from typing import NamedTuple

LIGHT_SQUARE, DARK_SQUARE = "#efdcb8", "#b98c64"
WOOD, DEEP_WOOD, FELT = "#6e472b", "#422917", "#2c5f4a"
IVORY, EBONY, BRASS = "#f8f1e1", "#26211f", "#d9992f"
_LEFT, _RIGHT = (-1, 1), (1, -1)
_PIPS = {1: [(0, 0)], 2: [_LEFT, _RIGHT], 4: [_LEFT, _RIGHT, (-1, -1), (1, 1)]}
_PIPS |= {0: [], 3: _PIPS[1] + _PIPS[2], 5: _PIPS[1] + _PIPS[4], 6: [*_PIPS[4], (-1, 0), (1, 0)]}


class Drawing(NamedTuple):
    width: float
    height: float
    shapes: Iterable[str]


def box(x: float, y: float, width: float, height: float, fill: str, corner: float = 0) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}" fill="{fill}"/>'


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def checker(x: float, y: float, radius: float, white: bool) -> str:
    fill, line = (IVORY, "#8d7b5c") if white else (EBONY, "#7a6f68")
    rings = (f'<circle cx="{x}" cy="{y}" r="{radius * part}"/>' for part in (1, 0.66))
    return f'<g fill="{fill}" stroke="{line}" stroke-width="{radius / 16}">{"".join(rings)}</g>'


def pips(x: float, y: float, side: float, count: int) -> str:
    """Of a die or of half a tile, around its middle."""
    return "".join(disc(x + dx * side / 4, y + dy * side / 4, side / 11, EBONY) for dx, dy in _PIPS[count])


def squares(size: int, side: float) -> str:
    dark = ((x, y) for x in range(size) for y in range(size) if (x + y) % 2)
    light = box(0, 0, size * side, size * side, LIGHT_SQUARE)
    return light + "".join(box(x * side, y * side, side, side, DARK_SQUARE) for x, y in dark)
