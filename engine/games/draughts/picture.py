"""A position as a picture, from the side that moves first."""

from classique.engine.formats.drawing import BRASS, Drawing, checker, squares
from classique.engine.games.draughts.variants import VARIANTS
from classique.protocol.values import View

_SIDE = 60
_CROWN = "l-3-17 9 7 6-12 6 12 9-7-3 17z"


def draw(variant: str, view: View) -> Drawing:
    grid, turned = VARIANTS[variant].grid, not VARIANTS[variant].white_starts
    size = len(grid.rows)
    shapes = [squares(size, _SIDE)]
    for pieces in view["fen"].split(":")[1:]:
        for name in filter(None, pieces[1:].split(",")):
            spot = grid.spots[grid.find(name.removeprefix("K"))]
            x, y = (((size - 1 - each if turned else each) + 0.5) * _SIDE for each in spot)
            shapes.append(checker(x, y, 0.41 * _SIDE, pieces[0] == "W"))
            if name.startswith("K"):
                shapes.append(f'<path d="M{x - 12} {y + 10}{_CROWN}" fill="{BRASS}"/>')
    return Drawing(size * _SIDE, size * _SIDE, shapes)
