"""The process that draws. It answers each list of boards with a PNG in base64."""

import base64
import importlib
import math
from collections.abc import Sequence

import msgspec
from resvg_py import svg_to_bytes

from classique.engine.formats.drawing import DEEP_WOOD, WOOD, Drawing, box
from classique.engine.games import GAMES, set_table
from classique.lobby.workers import serve
from classique.server.http.previews.boards import HEIGHT, WIDTH, Board

_MARGIN, _FRAME = 14, 12


def paint(boards: Sequence[Board]) -> bytes:
    """One board stands in the middle, which is all that some messengers show. Several share the room."""
    columns = math.ceil(math.sqrt(len(boards)))
    rows = math.ceil(len(boards) / columns)
    width, height = min(WIDTH / columns, 1.5 * HEIGHT / rows), HEIGHT / rows
    shapes = [box(0, 0, WIDTH, HEIGHT, DEEP_WOOD)]
    for index, board in enumerate(boards):
        row, column = divmod(index, columns)
        middle = WIDTH / 2 + (column + 0.5 - columns / 2) * width, (row + 0.5) * height
        shapes.append(_framed(_drawing(board), *middle, width, height))
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">{"".join(shapes)}</svg>'
    return svg_to_bytes(svg, skip_system_fonts=True)


def _drawing(board: Board) -> Drawing:
    picture = importlib.import_module(f"classique.engine.games.{board.game}.picture")
    view = board.view or getattr(picture, "SAMPLE", None)
    if view is None:
        rules, table = GAMES[board.game], set_table(board.game, board.variant)
        view = rules.view(rules.start(table, [0] * len(rules.shuffle(table).bounds)))
    drawing: Drawing = picture.draw(board.variant, view)
    return drawing


def _framed(drawing: Drawing, x: float, y: float, width: float, height: float) -> str:
    """As large as fits into that width and height, around that middle."""
    around = 2 * (_MARGIN + _FRAME)
    scale = min((width - around) / drawing.width, (height - around) / drawing.height)
    width, height = drawing.width * scale, drawing.height * scale
    left, top = x - width / 2, y - height / 2
    frame = box(left - _FRAME, top - _FRAME, width + 2 * _FRAME, height + 2 * _FRAME, WOOD, _FRAME)
    return f'{frame}<g transform="translate({left} {top}) scale({scale})">{"".join(drawing.shapes)}</g>'


if __name__ == "__main__":
    serve(lambda line: base64.b64encode(paint(msgspec.json.decode(line, type=list[Board]))))
