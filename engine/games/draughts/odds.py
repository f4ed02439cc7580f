"""Material odds: the giver starts without some men of their back row."""

from classique.engine.games.draughts import fen
from classique.engine.games.draughts.board import Board
from classique.engine.games.draughts.grid import each
from classique.engine.games.draughts.variants import Variant

_NAMES = ("one_man", "two_men", "three_men", "four_men")


def positions(variant: Variant) -> dict[str, list[str]]:
    if variant.gives_away:
        # There it is not clear who would gain.
        return {}
    colours = (variant.white_starts, not variant.white_starts)
    return {name: [_without(variant, men, white) for white in colours] for men, name in enumerate(_NAMES, 1)}


def _without(variant: Variant, men: int, white: bool) -> str:
    """Each side loses them from its own left."""
    start, rows = fen.opening(variant), variant.grid.rows
    gone = sum(sorted(each(rows[-1] if white else rows[0]), reverse=not white)[:men])
    return fen.write(variant.grid, Board(start.white & ~gone, start.black & ~gone, 0, start.white_to_move))
