"""The line as a picture. It winds down the table, and no hand is drawn."""

from collections.abc import Iterator, Sequence

from classique.engine.formats.drawing import EBONY, FELT, IVORY, Drawing, box, pips
from classique.protocol.values import View

SAMPLE: View = {"line": [[3, 6], [6, 6], [6, 4], [4, 1], [1, 1], [1, 5], [5, 2], [2, 2], [2, 4], [4, 3]]}
"""It stands for the game, as the start has hardly a tile on the table."""
_HALF, _ROW = 60, 11
"""The side of half a tile, and how many of those a row takes before it bends."""
_SMALLEST, _SHAPE = 6, 1.6


def draw(variant: str, view: View) -> Drawing:
    tiles = list(_lay(view["line"]))
    xs, ys = ([each[axis] for each in tiles] or [0] for axis in (0, 1))
    height = max(_SMALLEST, max(ys) - min(ys) + 3, (max(xs) - min(xs) + 3) / _SHAPE)
    width = height * _SHAPE
    left, top = (min(xs) + max(xs) - width) / 2, (min(ys) + max(ys) - height) / 2
    shapes = [_tile((x - left) * _HALF, (y - top) * _HALF, *rest) for x, y, *rest in tiles]
    return Drawing(width * _HALF, height * _HALF, [box(0, 0, width * _HALF, height * _HALF, FELT), *shapes])


def _lay(line: Sequence[Sequence[int]]) -> Iterator[tuple[float, float, int, int, int]]:
    """Each tile's middle, its angle and its halves. `x, y` is the middle of the open half, or of a double."""
    x, y, heading, last = 0.0, 0.0, 1, "along"
    for near, far in line:
        if last == "down":
            y, heading, last = y + 1, -heading, "corner"
            yield x + heading / 2, y, 90 - 90 * heading, near, far
            x += heading
        elif near == far:
            x, last = x + heading, "crosswise"
            yield x, y, 90, near, far
        elif not 0 < x + 2 * heading <= _ROW:
            y, last = y + (2.5 if last == "crosswise" else 2), "down"
            yield x, y - 0.5, 90, near, far
        else:
            x, last = x + 2 * heading, "along"
            yield x - heading / 2, y, 90 - 90 * heading, near, far


def _tile(x: float, y: float, angle: int, near: int, far: int) -> str:
    body = box(1.5 - _HALF, 1.5 - _HALF / 2, 2 * _HALF - 3, _HALF - 3, IVORY, 7)
    bar = box(-1, 8 - _HALF / 2, 2, _HALF - 16, EBONY)
    halves = (
        f'<g transform="translate({side * _HALF / 2}) rotate(90)">{pips(0, 0, _HALF, count)}</g>'
        for side, count in ((-1, near), (1, far))
    )
    return f'<g transform="translate({x} {y}) rotate({angle})">{body}{bar}{"".join(halves)}</g>'
