"""Judges a finished backgammon match: each play, each cube decision and the luck of each roll."""

from collections.abc import Mapping
from statistics import fmean

from classique.engine.evaluation import Decision, EngineFailed, Evaluator, Tally, Verdict
from classique.engine.games.backgammon import nets, notation
from classique.engine.games.backgammon.analysis import Analysis
from classique.engine.games.backgammon.outlook import ROLLS, outcomes
from classique.engine.games.backgammon.plays import Dice
from classique.engine.games.backgammon.stakes import Stakes
from classique.engine.games.backgammon.state import State
from classique.engine.table import Table
from classique.engine.thinking import Mind

_CANDIDATES, _WITHIN = 3, 0.05
"""Besides the one that was played: how many plays are looked into, and how far behind they may seem."""
_CLOSE = 0.16
"""GNU Backgammon counts a roll as a cube decision if a double would have lost less than this."""


class BackgammonEvaluator(Evaluator[State]):
    name = "GNU Backgammon's nets"
    thresholds = (0.03, 0.06, 0.12)

    def __init__(self, table: Table, mind: Mind) -> None:
        # The rule of thumb errs by more than most players do, so its marks would mislead.
        if not nets.installed():
            raise EngineFailed("backgammon reviews need the package gnubg-nn, which this server lacks")
        super().__init__(table, mind)

    def judge(self, decision: Decision[State]) -> Verdict:
        dice = decision.before.dice
        return _judge_play(decision, dice) if dice else _judge_cube(decision)

    def chance(self, state: State) -> float:
        return _for_seat_0(state, Analysis().on_roll(state.own, state.other, Stakes.of(state)))

    def luck(self, before: State, after: State) -> tuple[int, float] | None:
        if after.dice is None:
            return None
        stakes = Stakes.of(after)
        equities = Analysis().rolls(after.own, after.other, stakes)
        if before.phase == "opening":
            # The other side might have won the throw, and nobody opens with a double.
            theirs = Analysis().rolls(after.other, after.own, stakes.turned())
            mean = fmean(equities[dice] - theirs[dice] for dice in ROLLS if dice[0] != dice[1]) / 2
        else:
            mean = sum(share * equities[dice] for dice, share in ROLLS.items())
        return after.on_roll, equities[max(after.dice), min(after.dice)] - mean

    def figures(self, tally: Tally) -> Mapping[str, float]:
        return {"error_rate": 1000 * fmean(tally.losses or [0]), "luck": tally.luck}


def _judge_play(decision: Decision[State], dice: Dice) -> Verdict:
    state, analysis, stakes = decision.before, Analysis(), Stakes.of(decision.before)
    choices = outcomes(state.own, state.other, dice)
    reached = {notation.write(play): sides for sides, plays in choices.items() for play in plays}
    played = reached[decision.action]
    equities = analysis.looked_into(analysis.plays(choices, stakes), stakes, _CANDIDATES, _WITHIN, played)
    best = max(equities.values())
    losses = {action: best - equities[sides] for action, sides in reached.items()}
    return Verdict(losses, _for_seat_0(state, stakes.chance(equities[played])), counts=len(choices) > 1)


def _judge_cube(decision: Decision[State]) -> Verdict:
    state, action, stakes = decision.before, decision.action, Stakes.of(decision.before)
    cube = Analysis().careful_cube(state.own, state.other, stakes)
    if state.phase == "cube":
        losses = {"roll": cube.best - cube.roll, "double": cube.best - cube.double}
    else:
        losses = {"take": cube.take - cube.double, "drop": cube.drop - cube.double}
    chance = _for_seat_0(state, stakes.chance(getattr(cube, action)))
    return Verdict(losses, chance, counts=action != "roll" or losses["double"] < _CLOSE)


def _for_seat_0(state: State, chance: float) -> float:
    """From the chance of the side on roll."""
    return 1 - chance if state.on_roll else chance
