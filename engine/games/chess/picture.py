"""A position as a picture, from White's side. The pieces are Colin M. L. Burnett's, as on the page."""

import chess
import chess.svg

from classique.engine.formats.drawing import Drawing, squares
from classique.protocol.values import View

_SIDE = chess.svg.SQUARE_SIZE


def draw(variant: str, view: View) -> Drawing:
    shapes = [squares(8, _SIDE)]
    for square, piece in chess.BaseBoard(view["fen"].split()[0]).piece_map().items():
        x, y = chess.square_file(square) * _SIDE, (7 - chess.square_rank(square)) * _SIDE
        shapes.append(f'<g transform="translate({x} {y})">{chess.svg.PIECES[piece.symbol()]}</g>')
    return Drawing(8 * _SIDE, 8 * _SIDE, shapes)
