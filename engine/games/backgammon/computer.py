"""The computer's backgammon at each level, and its answer to a concession."""

import contextlib
import math

from classique.engine.games.backgammon import nets, notation, thumb
from classique.engine.games.backgammon.analysis import Analysis, CubeEquities, TooLate
from classique.engine.games.backgammon.board import BAR, HOME, OFF, Side, worth
from classique.engine.games.backgammon.outlook import Sides, in_contact, outcomes
from classique.engine.games.backgammon.stakes import Stakes
from classique.engine.games.backgammon.state import State
from classique.engine.thinking import Mind, Situation
from classique.protocol.levels import BEGINNER, CLUB, EASY, MASTER, MEDIUM, STRONG

_THUMB_BLUR = {BEGINNER: 2.0, EASY: 0.5, MEDIUM: 0.02, CLUB: 0.0, STRONG: 0.0, MASTER: 0.0}
_PLIES_AND_BLUR = {CLUB: (0, 0.2), STRONG: (1, 0.0), MASTER: (2, 0.0)}
"""With the nets: how many rolls it looks ahead, and the most that a whim adds to the equity of a play."""
_CANDIDATES, _WITHIN = 6, 0.1
"""How many plays are looked into, and how far behind the best they may seem."""
_SLOW_ROLL = 6
_NOT_WORTH_WAITING = 0.002
"""A won game is cashed, unless playing on gains more equity than this."""


def choose(situation: Situation, mind: Mind) -> str:
    state, level = _state(situation), situation.level
    if state.dice:
        plays = outcomes(state.own, state.other, state.dice)
        if level in _PLIES_AND_BLUR and nets.installed():
            return notation.write(plays[_by_nets(list(plays), Stakes.of(state), level, mind)][0])
        return notation.write(plays[_by_thumb(list(plays), level, mind)][0])
    cube = _cube(state, level, mind)
    if "take" in situation.legal:
        return "take" if cube.take <= cube.drop else "drop"
    cashes = cube.take >= cube.drop >= cube.roll - _NOT_WORTH_WAITING
    return "double" if cashes or cube.double > cube.roll else "roll"


def _state(situation: Situation) -> State:
    """As much of it as a choice depends on. Backgammon hides nothing."""
    view, options = situation.view, situation.table.options
    return State(
        int(options["points"]),
        bool(options["cube"]),
        board=(tuple(view["board"][0]), tuple(view["board"][1])),
        on_roll=1 - situation.seat if view["doubled"] else situation.seat,
        dice=view["dice"] and tuple(view["dice"]),
        cube=view["cube"]["value"],
        owner=view["cube"]["owner"],
        score=tuple(view["score"]),
        crawford=view["crawford"],
    )


def _cube(state: State, level: int, mind: Mind) -> CubeEquities:
    analysis, stakes = Analysis(mind), Stakes.of(state)
    if level == MASTER and nets.installed():
        with contextlib.suppress(TooLate):
            return analysis.careful_cube(state.own, state.other, stakes)
    return analysis.cube(state.own, state.other, stakes)


def _by_nets(choices: list[Sides], stakes: Stakes, level: int, mind: Mind) -> Sides:
    analysis, (plies, blur) = Analysis(mind), _PLIES_AND_BLUR[level]
    equities = analysis.plays(choices, stakes)
    if plies:
        equities = analysis.looked_into(equities, stakes, _CANDIDATES, _WITHIN, plies=plies)
    # In a race the plays differ so little that a whim would decide, and shuffle checkers that could come off.
    blur = blur if any(in_contact(*sides) for sides in choices) else 0.0
    return max(equities, key=lambda sides: equities[sides] + mind.whim() * blur)


def _by_thumb(choices: list[Sides], level: int, mind: Mind) -> Sides:
    ranked = sorted(
        choices, key=lambda sides: thumb.after_play(*sides) + mind.whim() * _THUMB_BLUR[level], reverse=True
    )
    best, best_value = ranked[0], -math.inf
    for sides in ranked[: _CANDIDATES if level in (STRONG, MASTER) else 0]:
        if (value := thumb.after_reply(*sides, mind)) is not None and value > best_value:
            best, best_value = sides, value
    return best


def hoped_for(own: Side, other: Side) -> int:
    """How many times the cube it is worth playing on for. It is asked within a commit, so it only counts."""
    most = worth(other)[1]
    rolls = (sum(own[OFF + 1 :]) + _pips_outside(own, HOME) / HOME) / 2
    if most == 3 and rolls <= 1 + _pips_outside(other, BAR - HOME - 1) / _SLOW_ROLL:
        return 3
    contact = in_contact(own, other)
    # A side that is given half again as many rolls as it needs to bear one off is all but safe.
    return min(most, 2) if contact or rolls <= 1.5 * (1 + _pips_outside(other, HOME) / _SLOW_ROLL) else 1


def _pips_outside(side: Side, point: int) -> int:
    """What it takes to bring every checker down to that point."""
    return sum(far * count for far, count in enumerate(side[point:]))
