"""The neural nets that judge a position, as in a game for money without a cube. `stakes.py` adds the match.

Short backgammon has those of GNU Backgammon, where the package gnubg-nn is installed. All else has our own.
"""

import functools
import importlib
from collections.abc import Sequence
from typing import Protocol

from classique.engine.games.backgammon.board import Side
from classique.engine.games.backgammon.outlook import ROLLS, THIRDS, Chances, Sides
from classique.engine.games.backgammon.plays import Dice
from classique.engine.games.backgammon.standing import side_of
from classique.engine.games.backgammon.variants import SHORT, Variant

_Board = tuple[Sequence[int], Sequence[int]]
"""As the package has it: the side on roll comes second, and neither has its checkers that are off."""


class Nets(Protocol):
    def chances(self, own: Side, other: Side, plies: int) -> Chances:
        """For the side on roll, looking so many rolls ahead."""

    def sampled_chances(self, own: Side, other: Side) -> Chances:
        """As two rolls ahead, in a third of the time: each roll is followed by only a third of the replies.

        They are the same for every position, so most of their luck cancels when two plays are compared.
        """

    def best_play(self, own: Side, other: Side, dice: Dice) -> Sides:
        """At a glance. A side that cannot move stays as it is."""


@functools.cache
def installed() -> bool:
    """gnubg-nn has no wheel for some machines."""
    try:
        GnuNets()
    except ImportError:
        return False
    return True


def are_gnu(variant: Variant) -> bool:
    return variant is SHORT and installed()


def nets_of(variant: Variant) -> Nets:
    if are_gnu(variant):
        return GnuNets()
    # It loads numba, for which a process that has the other nets need not wait.
    from classique.engine.games.backgammon.own_net import own_net

    return own_net(variant)


class GnuNets:
    """The package keeps a score and a cube in globals, which are never set."""

    def __init__(self) -> None:
        self._package = importlib.import_module("gnubg_nn")

    def chances(self, own: Side, other: Side, plies: int) -> Chances:
        return Chances(*self._package.probabilities((other[1:], own[1:]), plies))

    def sampled_chances(self, own: Side, other: Side) -> Chances:
        package, total = self._package, [0.0] * len(Chances._fields)

        def after(board: _Board, dice: Dice) -> _Board:
            if not any(board[0]):
                return board[1], board[0]
            mover, waiting = package.board_from_position_key(package.best_move(board, *dice, b=1)[1])
            return mover, waiting

        for index, (dice, share) in enumerate(ROLLS.items()):
            board, replies = after((other[1:], own[1:]), dice), THIRDS[index % len(THIRDS)]
            for reply in replies:
                weight = share * ROLLS[reply] * len(THIRDS)
                for field, chance in enumerate(package.probabilities(after(board, reply), 0)):
                    total[field] += weight * chance
        return Chances(*total)

    def best_play(self, own: Side, other: Side, dice: Dice) -> Sides:
        _, key = self._package.best_move((other[1:], own[1:]), *dice, b=1)
        mover, waiting = self._package.board_from_position_key(key)
        return side_of(mover), side_of(waiting)
