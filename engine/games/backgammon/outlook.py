"""What may come of a backgammon position: its rolls, the positions that they reach, and its endings."""

from itertools import combinations_with_replacement
from typing import NamedTuple

from classique.engine.games.backgammon.board import Side
from classique.engine.games.backgammon.plays import Dice, Play
from classique.engine.games.backgammon.variants import Variant

Sides = tuple[Side, Side]
"""After a play, the side that has moved comes first."""

ROLLS: dict[Dice, float] = {
    (high, low): (1 if high == low else 2) / 36 for low, high in combinations_with_replacement(range(1, 7), 2)
}
THIRDS = (
    ((1, 1), (6, 6), (3, 1), (4, 2), (5, 2), (5, 4), (6, 3)),
    ((2, 2), (5, 5), (3, 2), (4, 1), (5, 3), (6, 1), (6, 4)),
    ((3, 3), (4, 4), (2, 1), (4, 3), (5, 1), (6, 2), (6, 5)),
)
"""The rolls, in three sets that are as likely and about as long."""


class Chances(NamedTuple):
    """Of a game that is played to its end. A backgammon is also a gammon, and a gammon is also a win."""

    win: float
    gammon: float
    backgammon: float
    lose_gammon: float
    lose_backgammon: float

    def turned(self) -> "Chances":
        return Chances(1 - self.win, self.lose_gammon, self.lose_backgammon, self.gammon, self.backgammon)


def outcomes(variant: Variant, own: Side, other: Side, dice: Dice) -> dict[Sides, list[Play]]:
    """Each position that the roll can reach, with the plays that lead to it."""
    reached: dict[Sides, list[Play]] = {}
    for play in variant.legal_plays(own, other, dice):
        reached.setdefault(variant.played(own, other, play)[:2], []).append(play)
    return reached
