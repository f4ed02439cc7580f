"""GNU Backgammon's neural nets, from the package gnubg-nn.

The package keeps a score and a cube in globals. They are never set, so it always answers for a game for money
without a cube, and `stakes.py` brings in the match.
"""

import functools
import importlib
from collections.abc import Sequence
from types import ModuleType

from classique.engine.games.backgammon.board import Side
from classique.engine.games.backgammon.outlook import ROLLS, Chances, Sides
from classique.engine.games.backgammon.plays import Dice
from classique.engine.games.backgammon.standing import side_of

_Board = tuple[Sequence[int], Sequence[int]]
"""As the package has it: the side on roll comes second, and neither has its checkers that are off."""
_THIRDS = (
    ((1, 1), (6, 6), (3, 1), (4, 2), (5, 2), (5, 4), (6, 3)),
    ((2, 2), (5, 5), (3, 2), (4, 1), (5, 3), (6, 1), (6, 4)),
    ((3, 3), (4, 4), (2, 1), (4, 3), (5, 1), (6, 2), (6, 5)),
)
"""The rolls, in three sets that are as likely and about as long."""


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


def sampled_chances(own: Side, other: Side) -> Chances:
    """As two rolls ahead, in a third of the time: each roll is followed by only a third of the replies.

    They are the same for every position, so most of their luck cancels when two plays are compared.
    """
    package, total = _package(), [0.0] * len(Chances._fields)

    def after(board: _Board, dice: Dice) -> _Board:
        if not any(board[0]):
            return board[1], board[0]
        mover, waiting = package.board_from_position_key(package.best_move(board, *dice, b=1)[1])
        return mover, waiting

    for index, (dice, share) in enumerate(ROLLS.items()):
        board, replies = after((other[1:], own[1:]), dice), _THIRDS[index % len(_THIRDS)]
        for reply in replies:
            weight = share * ROLLS[reply] * len(_THIRDS)
            for field, chance in enumerate(package.probabilities(after(board, reply), 0)):
                total[field] += weight * chance
    return Chances(*total)


def best_play(own: Side, other: Side, dice: Dice) -> Sides:
    """At a glance. A side that cannot move stays as it is."""
    package = _package()
    _, key = package.best_move((other[1:], own[1:]), *dice, b=1)
    mover, waiting = package.board_from_position_key(key)
    return side_of(mover), side_of(waiting)


@functools.cache
def _package() -> ModuleType:
    return importlib.import_module("gnubg_nn")
