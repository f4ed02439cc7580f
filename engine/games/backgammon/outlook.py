"""What may come of a backgammon position: its rolls, the positions that they reach, and its endings."""

from itertools import combinations_with_replacement
from typing import NamedTuple

from classique.engine.games.backgammon.board import BAR, OFF, Side, played
from classique.engine.games.backgammon.plays import Dice, Play, legal_plays

Sides = tuple[Side, Side]
"""After a play, the side that has moved comes first."""

ROLLS: dict[Dice, float] = {
    (high, low): (1 if high == low else 2) / 36 for low, high in combinations_with_replacement(range(1, 7), 2)
}


class Chances(NamedTuple):
    """Of a game that is played to its end. A backgammon is also a gammon, and a gammon is also a win."""

    win: float
    gammon: float
    backgammon: float
    lose_gammon: float
    lose_backgammon: float

    def turned(self) -> "Chances":
        return Chances(1 - self.win, self.lose_gammon, self.lose_backgammon, self.gammon, self.backgammon)


def outcomes(own: Side, other: Side, dice: Dice) -> dict[Sides, list[Play]]:
    """Each position that the roll can reach, with the plays that lead to it."""
    reached: dict[Sides, list[Play]] = {}
    for play in legal_plays(own, other, dice):
        reached.setdefault(played(own, other, play)[:2], []).append(play)
    return reached


def in_contact(own: Side, other: Side) -> bool:
    return _rearmost(own) + _rearmost(other) > BAR


def _rearmost(side: Side) -> int:
    return next((point for point in range(BAR, OFF, -1) if side[point]), OFF)
