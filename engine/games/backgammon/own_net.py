"""Our own net as a judge of positions, with its look ahead."""

import functools
from collections.abc import Sequence
from importlib.resources import files

import numpy

from classique.engine.games.backgammon import net, search
from classique.engine.games.backgammon.board import BAR, CHECKERS, OFF, Side
from classique.engine.games.backgammon.net import ROW, Array
from classique.engine.games.backgammon.outlook import ROLLS, THIRDS, Chances, Sides
from classique.engine.games.backgammon.plays import Dice
from classique.engine.games.backgammon.variants import LONG, Variant

_NOISE = 0.001
"""A lesser chance counts as none, so all plays of a decided game are equal, and it takes the quickest."""


class OwnNet:
    def __init__(self, variant: Variant) -> None:
        with files(__package__).joinpath("weights", f"{variant.name}.npz").open("rb") as file:
            self._memory = net.loaded(list(numpy.load(file).values()), variant is LONG)
        self._boards, self._endings = self._memory["boards"], self._memory["endings"]
        self._sides = self._boards.reshape(-1, 2, ROW)[:, :, : BAR + 1]

    def chances(self, own: Side, other: Side, plies: int) -> Chances:
        if plies:
            return _chances(self._ahead(own, other, [list(ROLLS)] * (plies - 1)))
        self._sides[0] = other, own
        search.best_board(self._memory, 0, 0)
        return _chances(self._endings[::-1])

    def sampled_chances(self, own: Side, other: Side) -> Chances:
        return _chances(self._ahead(own, other, THIRDS))

    def best_play(self, own: Side, other: Side, dice: Dice) -> Sides:
        self._sides[0] = own, other
        mover, waiting = self._sides[search.best_board(self._memory, max(dice), min(dice))].tolist()
        return tuple(mover), tuple(waiting)

    def _ahead(self, own: Side, other: Side, replies: Sequence[Sequence[Dice]]) -> Array:
        """The endings after each roll and, if there are any, after the sets of replies in turn."""
        total = numpy.zeros(net.ENDINGS)
        for index, (dice, share) in enumerate(ROLLS.items()):
            mover, waiting = self.best_play(own, other, dice)
            if not replies or mover[OFF] == CHECKERS:
                total += share * self._endings
                continue
            self._sides[0] = waiting, mover
            for reply in replies[index % len(replies)]:
                search.best_board(self._memory, *reply)
                total += share * ROLLS[reply] * len(replies) * self._endings[::-1]
        return total


own_net = functools.cache(OwnNet)


def _chances(endings: Array) -> Chances:
    lose_three, lose_two, lose_one, one, two, three = (each * (each > _NOISE) for each in endings.tolist())
    win = 1 - (lose_one + lose_two + lose_three) if one + two + three > 0.5 else one + two + three
    return Chances(win, two + three, three, lose_two + lose_three, lose_three)
