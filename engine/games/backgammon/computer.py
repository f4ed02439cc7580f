"""The computer's backgammon: a judgement of its own, or at the top level GNU Backgammon's nets."""

import functools
import importlib
import math
from collections.abc import Callable
from itertools import combinations_with_replacement
from types import ModuleType

from classique.engine.games.backgammon import notation
from classique.engine.games.backgammon.board import BAR, CHECKERS, HOME, OFF, Side, played, worth
from classique.engine.games.backgammon.plays import legal_plays
from classique.engine.thinking import Mind, Situation
from classique.protocol.levels import BEGINNER, CLUB, EASY, MASTER, MEDIUM, STRONG

Judge = Callable[[Side, Side], float]
"""What a position is worth to the side on roll, which is given first: -1 is a sure loss, and 1 a sure win."""

_BLUR = {BEGINNER: 2.0, EASY: 0.5, MEDIUM: 0.02, CLUB: 0.05, STRONG: 0.0, MASTER: 0.0}
_DOUBLE_ABOVE, _TAKE_ABOVE = 0.45, -0.56
_CANDIDATES = 6
_SLOW_ROLL = 6
_ROLLS = list(combinations_with_replacement(range(1, 7), 2))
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


def choose(situation: Situation, mind: Mind) -> str:
    view, legal = situation.view, situation.legal
    own, other = (tuple(view["board"][seat]) for seat in (situation.seat, 1 - situation.seat))
    judge = _by_nets if situation.level in (CLUB, STRONG, MASTER) and _nets() else _by_rule_of_thumb
    if "double" in legal:
        return "double" if judge(own, other) > _DOUBLE_ABOVE else "roll"
    if "take" in legal:
        loses_match = (
            view["score"][1 - situation.seat] + view["cube"]["value"] >= situation.table.options["points"]
        )
        return "take" if loses_match or -judge(other, own) > _TAKE_ABOVE else "drop"
    plays = {played(own, other, play)[:2]: play for play in legal_plays(own, other, tuple(view["dice"]))}
    ranked = sorted(
        plays, key=lambda sides: _after(judge, *sides) + mind.whim() * _BLUR[situation.level], reverse=True
    )
    best, best_value = ranked[0], -math.inf
    for sides in ranked[: _CANDIDATES if situation.level in (STRONG, MASTER) else 0]:
        if (value := _after_reply(judge, *sides, mind)) is not None and value > best_value:
            best, best_value = sides, value
    return notation.write(plays[best])


def hoped_for(own: Side, other: Side) -> int:
    """How many times the cube it is worth playing on for. It is asked within a commit, so it only counts."""
    most = worth(other)[1]
    rolls = (sum(own[OFF + 1 :]) + _pips_outside(own, HOME) / HOME) / 2
    if most == 3 and rolls <= 1 + _pips_outside(other, BAR - HOME - 1) / _SLOW_ROLL:
        return 3
    contact = _rearmost(own) + _rearmost(other) > BAR
    # A side that is given half again as many rolls as it needs to bear one off is all but safe.
    return min(most, 2) if contact or rolls <= 1.5 * (1 + _pips_outside(other, HOME) / _SLOW_ROLL) else 1


def _pips_outside(side: Side, point: int) -> int:
    """What it takes to bring every checker down to that point."""
    return sum(far * count for far, count in enumerate(side[point:]))


def _after(judge: Judge, mover: Side, other: Side) -> float:
    return 3.0 if mover[OFF] == CHECKERS else -judge(other, mover)


def _after_reply(judge: Judge, mover: Side, other: Side, mind: Mind) -> float | None:
    """The mean over the other side's rolls, each played as well as it can be. None if time runs out."""
    if mover[OFF] == CHECKERS:
        return 3.0
    total = 0.0
    for dice in _ROLLS:
        if mind.seconds_left() <= 0:
            return None
        replies = {played(other, mover, play)[:2] for play in legal_plays(other, mover, (dice[0], dice[1]))}
        best = max(
            _after(judge, *sides) if sides[0][OFF] < CHECKERS else 1.0
            for sides in replies or [(other, mover)]
        )
        total -= best * (1 if dice[0] == dice[1] else 2)
    return total / 36


@functools.cache
def _nets() -> ModuleType | None:
    try:
        return importlib.import_module("gnubg_nn")
    except ImportError:
        return None


def _by_nets(own: Side, other: Side) -> float:
    nets = _nets()
    assert nets
    win, gammon, backgammon, lose_gammon, lose_backgammon = nets.probabilities(
        [list(other[1:]), list(own[1:])], 0
    )
    return float(2 * win - 1 + gammon + backgammon - lose_gammon - lose_backgammon)


def _by_rule_of_thumb(own: Side, other: Side) -> float:
    """The race, with points and blots counted as pips while the sides can still meet."""
    mine, theirs = (
        sum(point * count for point, count in enumerate(side)) - 2 * side[OFF] + 2 * CHECKERS
        for side in (own, other)
    )
    lead = theirs - mine + 4.0
    contact = _rearmost(own) + _rearmost(other) > BAR
    if contact:
        lead += _structure(own) - _structure(other) + _exposure(other, own) - 0.3 * _exposure(own, other)
    else:
        lead += 1.5 * (sum(other[HOME + 1 :]) - sum(own[HOME + 1 :]))
    return math.tanh(lead / (math.sqrt(mine + theirs) * (2.6 if contact else 1.3)))


def _rearmost(side: Side) -> int:
    return next((point for point in range(BAR, OFF, -1) if side[point]), OFF)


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
