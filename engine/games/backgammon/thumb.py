"""A rule of thumb for backgammon. It stands in for the nets on a machine that lacks them."""

import math

from classique.engine.games.backgammon.board import BAR, CHECKERS, HOME, OFF, Side
from classique.engine.games.backgammon.match_equity import GAMMON_RATE
from classique.engine.games.backgammon.outlook import ROLLS, Chances, Sides, in_contact, outcomes
from classique.engine.games.backgammon.plays import Dice

_SHOTS = (0, 11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3)
"""The rolls out of 36 that cover each distance."""
_POINTS = {
    1: 0.5,
    2: 1.5,
    3: 3,
    4: 5,
    5: 6,
    6: 6,
    7: 4.5,
    8: 3,
    9: 2,
    10: 1.5,
    11: 1,
    13: 1,
    18: 3,
    20: 4,
    21: 3.5,
    22: 2,
}
"""What holding a point is worth, in pips."""


def chances(own: Side, other: Side, plies: int = 0) -> Chances:
    """It looks one roll ahead at most."""
    if plies:
        win = (
            1 + sum(share * _after_play(*best_play(own, other, dice)) for dice, share in ROLLS.items())
        ) / 2
    else:
        win = (1 + _judge(own, other)) / 2
    rate = GAMMON_RATE if in_contact(own, other) else 0.0
    return Chances(win, 0 if other[OFF] else win * rate, 0, 0 if own[OFF] else (1 - win) * rate, 0)


def best_play(own: Side, other: Side, dice: Dice) -> Sides:
    return max(outcomes(own, other, dice), key=lambda sides: _after_play(*sides), default=(own, other))


def _after_play(mover: Side, other: Side) -> float:
    return 1.0 if mover[OFF] == CHECKERS else -_judge(other, mover)


def _judge(own: Side, other: Side) -> float:
    """For the side on roll, from -1 to 1: the race, with points and blots as pips while there is contact."""
    mine, theirs = (
        sum(point * count for point, count in enumerate(side)) - 2 * side[OFF] + 2 * CHECKERS
        for side in (own, other)
    )
    lead = theirs - mine + 4.0
    contact = in_contact(own, other)
    if contact:
        lead += _structure(own) - _structure(other) + _exposure(other, own) - 0.3 * _exposure(own, other)
    else:
        lead += 1.5 * (sum(other[HOME + 1 :]) - sum(own[HOME + 1 :]))
    return math.tanh(lead / (math.sqrt(mine + theirs) * (2.6 if contact else 1.3)))


def _structure(side: Side) -> float:
    held = [point for point in _POINTS if side[point] > 1]
    primed = sum(side[point + 1] > 1 for point in held if point < 10)
    return (
        sum(map(_POINTS.__getitem__, held)) + 2 * primed - 6 * side[BAR] - 2 * (side[24] + side[23]) - side[1]
    )


def _exposure(side: Side, shooter: Side) -> float:
    """The pips that `side` can expect to lose to a hit."""
    cost = 0.0
    for point in range(1, BAR):
        if side[point] == 1:
            shots = sum(_SHOTS[far] for far in range(1, min(point, 12) + 1) if shooter[BAR - point + far])
            cost += min(shots, 28) / 36 * (BAR - point + 10)
    return cost
