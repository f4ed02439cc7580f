"""GNU Backgammon's neural nets, from the package gnubg-nn.

The package keeps a score and a cube in globals. They are never set, so it always answers for a game for money
without a cube, and `stakes.py` brings in the match.
"""

import functools
import importlib
from types import ModuleType

from classique.engine.games.backgammon.board import Side
from classique.engine.games.backgammon.outlook import Chances, Sides
from classique.engine.games.backgammon.plays import Dice
from classique.engine.games.backgammon.standing import side_of


@functools.cache
def installed() -> bool:
    """It has no wheel for some machines."""
    try:
        _package()
    except ImportError:
        return False
    return True


def chances(own: Side, other: Side, plies: int = 0) -> Chances:
    """For the side on roll, looking so many rolls ahead."""
    return Chances(*_package().probabilities((other[1:], own[1:]), plies))


def best_play(own: Side, other: Side, dice: Dice) -> Sides:
    """At a glance. A side that cannot move stays as it is."""
    package = _package()
    _, key = package.best_move((other[1:], own[1:]), *dice, b=1)
    mover, waiting = package.board_from_position_key(key)
    return side_of(mover), side_of(waiting)


@functools.cache
def _package() -> ModuleType:
    return importlib.import_module("gnubg_nn")
