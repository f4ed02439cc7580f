"""What each game's engine implements: the best few actions of a position, for a given effort.

The computer's levels, the review and analysis are built on that one question.
"""

import importlib
import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol

from classique.engine.judging import accuracy
from classique.engine.judging.situation import Situation
from classique.engine.table import Table

ALL = 10_000
"""As a number of lines."""
_THRESHOLDS = 0.05, 0.10, 0.15
_DECIDED, _KNOWN_MOVES, _GLANCE = 0.06, 8, 4
"""In a decided game, and in the first moves from the usual start, a first look takes a part of its work."""
_DOUBTFUL, _GROSS, _BRIEF = 0.04, 0.3, 3
"""A move that seems to lose gets a closer look. If it seems to lose grossly, that is a brief one."""
_WORST_LAPSE = 6
"""A level never plays what is so many times its blur behind the best."""
_OPENING_MOVES, _OPENING_LINES, _OPENING_BLUR = 4, 3, 8


class EngineFailed(Exception):
    """An outside program has stopped answering."""


class Program(Protocol):
    def ask(self, lines: Sequence[str], *last: str) -> list[str]:
        """What it says, up to a line that starts with one of `last`. Raises EngineFailed."""


class Host(Protocol):
    """What the engines lack by themselves: the time, random numbers and outside programs."""

    def now(self) -> float: ...

    def whim(self) -> float:
        """A random number from 0 up to 1."""

    def run_script(self, package: str, script: str) -> Program:
        """Starts a JavaScript file that a package ships. Raises EngineFailed."""


class Effort(NamedTuple):
    """A search ends at whichever comes first. However short of time, it does what finds a simple tactic."""

    work: int = 10**12
    """Nodes, or deals of dominoes."""
    depth: int = 60
    """Plies, or rolls of the dice."""
    seconds: float = math.inf


class Line(NamedTuple):
    action: str
    value: float
    """For the mover, on the engine's own scale: centipawns, or equity."""
    chance: float
    """The mover's expected score."""
    then: tuple[str, ...] = ()
    """How play goes on, as far as no luck or hidden tile comes into it."""
    error: float = 0.0
    """The standard error of how far its chance is behind the best line's, where that is sampled."""


class Level(NamedTuple):
    effort: Effort
    lines: int = 1
    """How many of the best actions it chooses among."""
    blur: float = 0.0
    """By how much it usually misjudges their values."""


class Verdict(NamedTuple):
    lines: list[Line]
    """The best first. The action that was played is among them."""
    counts: bool = True
    """Whether it is one of the decisions that a seat's figures are averaged over."""


class Posing(NamedTuple):
    """What makes a puzzle in one game."""

    lead: float
    """The least `loss` of the second best action."""
    looks: tuple[Effort, Effort]
    """The effort to screen a position, and to be sure of it."""
    least_chance: float = 0.0
    """What the solution must leave the solver with."""
    most_moves: int = 1
    """Of the solver's, not counting one that ends the game or that is the only one."""


class Engine(ABC):
    name: ClassVar[str] = "Classique"
    levels: ClassVar[Sequence[Level]]
    """The weakest first."""
    looks: ClassVar[tuple[Effort, Effort]]
    """A review's effort for every move, and for one that then seems to give something away."""
    studies: ClassVar[Sequence[Effort]] = (Effort(seconds=0.12),) * 16
    """The looks of an analysis, each as short as a reply may wait. A search builds on the one before."""
    hopeless: ClassVar[float] = 0
    """With less chance than this, no move gets a mark. The end may be forced beyond the search's sight."""
    posing: ClassVar[Posing | None] = None
    """None for a game without puzzles."""

    def __init__(self, host: Host) -> None:
        self.host = host

    @staticmethod
    def compile() -> None:
        """What importing the engine leaves uncompiled. It runs before a server starts."""
        return

    def name_at(self, table: Table) -> str:
        """As a review credits it."""
        return self.name

    @abstractmethod
    def rank(
        self, situation: Situation, effort: Effort, lines: int = 1, also: str | None = None
    ) -> list[Line]:
        """The best actions, the best first. `also` is among them, however bad it is."""

    def choose(self, situation: Situation, level: int, seconds: float) -> str:
        effort, count, blur = self.level_at(situation, level)
        return self.misjudged(self.rank(situation, effort._replace(seconds=seconds), count), blur)

    def level_at(self, situation: Situation, level: int) -> Level:
        return self.levels_at(situation.table)[level - 1]

    def levels_at(self, table: Table) -> Sequence[Level]:
        return self.levels

    def misjudged(self, lines: Sequence[Line], blur: float) -> str:
        """As with people, attention varies: most choices are sensible, and now and then one is far off."""
        least, now = max(line.value for line in lines) - _WORST_LAPSE * blur, blur * self._surprise()
        thinkable = (line for line in lines if line.value >= least)
        return max(thinkable, key=lambda line: line.value - now * math.log(self._surprise())).action

    def judge(self, situation: Situation, action: str, later: float | None = None) -> Verdict:
        """`later` is the value that the game's next decision was found to have, if it has been judged."""
        lines, least = self.rank(situation, self.looks[0], also=action), self.thresholds(situation.table)[0]
        if self.loss(lines[0], line_of(lines, action)) > least / 2:
            lines = self.rank(situation, self.looks[1], also=action)
        return Verdict(lines)

    def alternatives(self, situation: Situation, verdict: Verdict) -> list[Line]:
        """For a marked move: lines among which are all the good ones. They may be less exact."""
        return verdict.lines

    def thresholds(self, table: Table) -> tuple[float, float, float]:
        """The least loss of an inaccuracy, a mistake and a blunder."""
        return _THRESHOLDS

    def loss(self, best: Line, line: Line) -> float:
        return best.chance - line.chance

    def slip(self, table: Table, best: Line, played: Line) -> tuple[float, float]:
        """The loss that counts towards a seat's figures, and its weight."""
        return self.loss(best, played) * _THRESHOLDS[0] / self.thresholds(table)[0], 1

    def figures(self, slips: Sequence[tuple[float, float]], luck: float) -> Mapping[str, float | None]:
        """The fields of `SeatFigures` that this game has, besides the counts of marks."""
        return {"accuracy": accuracy.accuracy(slips)}

    def chances(self, situation: Situation, line: Line) -> Sequence[float]:
        """Each seat's expected score after a move, by what the mover knows."""
        return (1 - line.chance, line.chance) if situation.seat else (line.chance, 1 - line.chance)

    def measures(self, situation: Situation, line: Line) -> Mapping[str, Any]:
        """The fields of `BestLine` in which this game's players say what a line is worth."""
        return {}

    def outlook(self, situation: Situation, played: Line) -> Sequence[float] | None:
        """Each seat's expected score after a move, as a spectator sees it. None if it is unchanged."""
        return self.chances(situation, played)

    def outlook_at(self, state: Any) -> Sequence[float] | None:
        """The same after a move that the game made by itself."""
        return None

    def luck(self, before: Any, after: Any) -> tuple[int, float] | None:
        """For a roll: whose it was, and what it gave that seat over an average one."""
        return None

    def may_open_puzzle(self, action: str) -> bool:
        return True

    def _surprise(self) -> float:
        """Exponentially distributed, with a mean of 1."""
        return max(1e-12, -math.log1p(-self.host.whim()))


class Searcher(Engine):
    """An engine of a game without luck, whose lines cost one search each."""

    unit: ClassVar[float]
    """A position of this value has odds of e to 1."""
    hopeless = 0.1

    def line(self, actions: Sequence[str], value: float) -> Line:
        return Line(actions[0], value, accuracy.expected_score(value / self.unit), tuple(actions[1:]))

    def level_at(self, situation: Situation, level: int) -> Level:
        """Even the top level varies its first moves, or every game against it would be the same."""
        effort, count, blur = usual = super().level_at(situation, level)
        return (
            Level(effort, max(count, _OPENING_LINES), max(blur, _OPENING_BLUR))
            if _opens(situation, _OPENING_MOVES)
            else usual
        )

    def judge(self, situation: Situation, action: str, later: float | None = None) -> Verdict:
        """A move is worth no more than what came of it, which is known from deeper than a search goes."""
        if later is None:
            return super().judge(situation, action)
        (first, closer), played = self.looks, self.line([action], -later)
        is_plain = abs(played.chance - 0.5) > 0.5 - _DECIDED or _opens(situation, _KNOWN_MOVES)
        lines = self.rank(situation, first._replace(work=first.work // _GLANCE) if is_plain else first)
        if len(situation.legal) > 1 and (loss := self.loss(lines[0], played)) >= _DOUBTFUL:
            work = closer.work if loss < _GROSS else closer.work // _BRIEF
            lines = self.rank(situation, closer._replace(work=work), also=action)
            if (searched := line_of(lines, action)) is not lines[0] and searched.value < played.value:
                played = searched
        others = (line for line in lines if line.action != action)
        return Verdict(sorted([played, *others], key=lambda line: -line.value))

    def slip(self, table: Table, best: Line, played: Line) -> tuple[float, float]:
        return accuracy.slip_between(best.value / self.unit, played.value / self.unit)

    def alternatives(self, situation: Situation, verdict: Verdict) -> list[Line]:
        effort, least = self.looks[0], self.thresholds(situation.table)[0]
        lines = self.rank(situation, effort, 4)
        if len(lines) < len(situation.legal) and self.loss(lines[0], lines[-1]) < least:
            lines = self.rank(situation, effort._replace(work=2 * effort.work), ALL)
        return lines


def _opens(situation: Situation, moves: int) -> bool:
    return situation.table.position is None and len(situation.moves) < moves


def line_of(lines: Sequence[Line], action: str) -> Line:
    return next(line for line in lines if line.action == action)


def start_engine(game: str, host: Host) -> Engine:
    """A game's engine is the class `GameEngine` in its module `engine`, which nothing else imports."""
    engine: Engine = importlib.import_module(f"classique.engine.games.{game}.engine").GameEngine(host)
    return engine
