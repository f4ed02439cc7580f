"""The engine of backgammon: each play, each cube decision and the luck of each roll, at the match score."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean

import msgspec

from classique.engine.games.backgammon import nets, notation
from classique.engine.games.backgammon.analysis import SAMPLED, Analysis, CubeEquities
from classique.engine.games.backgammon.outlook import ROLLS, Sides, outcomes
from classique.engine.games.backgammon.plays import Play
from classique.engine.games.backgammon.stakes import Stakes
from classique.engine.games.backgammon.state import State
from classique.engine.games.backgammon.variants import LONG, SHORT, VARIANTS
from classique.engine.judging.port import ALL, Effort, Engine, Level, Line, Posing, Verdict, line_of
from classique.engine.judging.situation import Situation
from classique.engine.table import Table

_CANDIDATES = {SHORT: (6, 0.1, 2), LONG: (4, 0.04, SAMPLED)}
"""How many plays are looked into, how far behind the best they may seem, and by how many plies at most."""
_CLOSE = 0.16
"""GNU Backgammon counts a roll as a cube decision if a double would have lost less than this."""
_NOT_WORTH_WAITING = 0.002
"""A won game is cashed, unless playing on gains more equity than this."""
_LONG_LEVELS = (
    Level(Effort(depth=0), ALL, 0.2),
    Level(Effort(depth=0), ALL, 0.07),
    Level(Effort(depth=0), ALL, 0.04),
    Level(Effort(depth=0), ALL, 0.022),
    Level(Effort(depth=1), ALL, 0.012),
    Level(Effort(depth=2)),
)
"""The plays of long nardy differ less, so a level misjudges them by less."""


class GameEngine(Engine):
    name = "GNU Backgammon's nets"
    levels = (
        Level(Effort(depth=0), ALL, 0.33),
        Level(Effort(depth=0), ALL, 0.155),
        Level(Effort(depth=0), ALL, 0.094),
        Level(Effort(depth=0), ALL, 0.057),
        Level(Effort(depth=0), ALL, 0.027),
        Level(Effort(depth=2)),
    )
    studies = Effort(depth=2, seconds=0.28), Effort(depth=2, seconds=0.4)
    posing = Posing(0.08, (Effort(depth=0), Effort(depth=2)))

    @staticmethod
    def compile() -> None:
        nets.nets_of(LONG)

    def name_at(self, table: Table) -> str:
        return self.name if nets.are_gnu(VARIANTS[table.variant]) else Engine.name

    def levels_at(self, table: Table) -> Sequence[Level]:
        return _LONG_LEVELS if table.variant == LONG.name else self.levels

    def rank(
        self, situation: Situation, effort: Effort, lines: int = 1, also: str | None = None
    ) -> list[Line]:
        """It gives every action. Those that are far behind are judged at a glance."""
        state, ends = _state(situation), self.host.now() + effort.seconds
        analysis, stakes = Analysis(state.laws, lambda: ends - self.host.now()), Stakes.of(state)
        if not state.dice:
            return _cube_lines(state, analysis.careful_cube(state.own, state.other, stakes, effort.depth))
        choices = outcomes(state.laws, state.own, state.other, state.dice)
        equities = analysis.plays(choices, stakes)
        if effort.depth:
            wanted = [_reached(choices, also)] if also else []
            most, within, plies = _CANDIDATES[state.laws]
            equities = analysis.looked_into(
                equities, stakes, most, within, *wanted, plies=min(plies, effort.depth)
            )
        return _play_lines(choices, equities, stakes)

    def choose(self, situation: Situation, level: int, seconds: float) -> str:
        (effort, _, blur), state = self.level_at(situation, level), _state(situation)
        lines = self.rank(situation, effort._replace(seconds=seconds))
        if "double" in situation.legal and line_of(lines, "double").value >= max(
            1, lines[0].value - _NOT_WORTH_WAITING
        ):
            return "double"
        # In a race the plays differ so little that a whim would shuffle checkers that could come off.
        return self.misjudged(lines, blur if state.laws.in_contact(state.own, state.other) else 0)

    def judge(self, situation: Situation, action: str, later: float | None = None) -> Verdict:
        state = _state(situation)
        analysis = Analysis(state.laws)
        stakes = Stakes.of(state)
        if not state.dice:
            cube = analysis.judged_cube(state.own, state.other, stakes, action)
            return Verdict(_cube_lines(state, cube), action != "roll" or cube.best - cube.double < _CLOSE)
        choices = outcomes(state.laws, state.own, state.other, state.dice)
        equities = analysis.judged_plays(choices, stakes, _reached(choices, action))
        return Verdict(_play_lines(choices, equities, stakes), len(choices) > 1)

    def thresholds(self, table: Table) -> tuple[float, float, float]:
        return 0.03, 0.06, 0.12

    def loss(self, best: Line, line: Line) -> float:
        return best.value - line.value

    def slip(self, table: Table, best: Line, played: Line) -> tuple[float, float]:
        return self.loss(best, played), 1

    def figures(self, slips: Sequence[tuple[float, float]], luck: float) -> Mapping[str, float | None]:
        return {"error_rate": 1000 * fmean(loss for loss, _ in slips) if slips else None, "luck": luck}

    def measures(self, situation: Situation, line: Line) -> Mapping[str, float]:
        return {"equity": round(line.value, 4)}

    def outlook_at(self, state: State) -> Sequence[float]:
        chance = Analysis(state.laws).on_roll(state.own, state.other, Stakes.of(state))
        return (1 - chance, chance) if state.on_roll else (chance, 1 - chance)

    def luck(self, before: State, after: State) -> tuple[int, float] | None:
        if after.dice is None:
            return None
        stakes = Stakes.of(after)
        equities = Analysis(after.laws).rolls(after.own, after.other, stakes)
        if before.phase == "opening":
            # The other side might have won the throw, and nobody opens with a double.
            theirs = Analysis(after.laws).rolls(after.other, after.own, stakes.turned())
            mean = fmean(equities[dice] - theirs[dice] for dice in ROLLS if dice[0] != dice[1]) / 2
        else:
            mean = sum(share * equities[dice] for dice, share in ROLLS.items())
        return after.on_roll, equities[max(after.dice), min(after.dice)] - mean


def _state(situation: Situation) -> State:
    return msgspec.msgpack.decode(situation.state or b"", type=State)


def _reached(choices: Mapping[Sides, list[Play]], action: str) -> Sides:
    return next(sides for sides, plays in choices.items() if action in map(notation.write, plays))


def _play_lines(
    choices: Mapping[Sides, list[Play]], equities: Mapping[Sides, float], stakes: Stakes
) -> list[Line]:
    return [
        Line(notation.write(play), equities[sides], stakes.chance(equities[sides]))
        for sides in sorted(equities, key=lambda sides: -equities[sides])
        for play in choices[sides]
    ]


def _cube_lines(state: State, cube: CubeEquities) -> list[Line]:
    chance = Stakes.of(state).chance
    if state.phase == "cube":
        answer = "take" if cube.take <= cube.drop else "drop"
        lines = [
            Line("roll", cube.roll, chance(cube.roll)),
            Line("double", cube.double, chance(cube.double), (answer,)),
        ]
        # Where playing on is as good, the point is cashed.
        if cube.double >= 1 and math.isclose(cube.roll, cube.double):
            return lines[::-1]
    else:
        lines = [
            Line("take", -cube.take, 1 - chance(cube.take)),
            Line("drop", -cube.drop, 1 - chance(cube.drop)),
        ]
    return sorted(lines, key=lambda line: -line.value)
