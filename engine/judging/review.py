"""Makes the review of a finished game in three stages. It knows no game by name.

`plan` cuts the game into parts. `judge` takes one part, so that an engine can turn to something
more urgent between any two. `finish` puts the findings together.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, get_args

from msgspec import UNSET, Struct
from msgspec.structs import replace

from classique.engine.audit import Replay
from classique.engine.facts import Moved
from classique.engine.formats.record import Frame, Record
from classique.engine.games import GAMES
from classique.engine.judging.findings import Finding
from classique.engine.judging.port import Engine, Line, Verdict, line_of
from classique.engine.judging.situation import Situation, situation_of
from classique.engine.rules import Choice, Rules
from classique.engine.table import Table
from classique.protocol.reviews import (
    Alternative,
    DoneReview,
    JudgedMove,
    LineStep,
    Mark,
    RollLuck,
    SeatFigures,
)
from classique.protocol.values import Result

_MARKS: tuple[Mark, ...] = get_args(Mark)
_STANDARD_ERRORS = 3
"""A sampled loss must be over so many for a mark: the best of several actions is partly the luckiest."""


class Decision(Struct, frozen=True, tag=True):
    """A seat's answer to a Choice, even if it had only one, or if it only called for the dice."""

    step: int
    situation: Situation
    """All that the seat knew. The engine is given nothing else."""
    action: str
    before: bytes


class Forced(Struct, frozen=True, tag=True):
    """A move that the game made by itself."""

    step: int
    seat: int
    action: str
    after: bytes


class Roll(Struct, frozen=True, tag=True):
    step: int
    before: bytes
    after: bytes


Part = Decision | Forced | Roll


class Plan(Struct, frozen=True):
    parts: list[Part]
    """The last of the game first. A search then remembers how a sacrifice turned out when it comes to it."""
    result: Result | None
    """If the moves themselves ended the game."""


def plan(record: Record) -> Plan:
    """Raises the audit's Mismatch, or BadRequest for a game that its engine cannot take."""
    rules, replay = GAMES[record.table.game], Replay.of(record)
    rules.check_engine_takes(replay.state)
    parts: list[Part] = []
    shown: list[Frame] = []
    for event in record.events:
        kind, step = event["kind"], event["step"]
        for before, fact, after in replay.step(event) if kind in ("move", "roll", "round", "deal") else ():
            wanted = rules.wanted(before)
            action = fact.action if isinstance(fact, Moved) else None if fact else rules.plain_roll(before)
            if isinstance(wanted, Choice) and action:
                situation = situation_of(rules, record.table, before, wanted.seat, reversed(shown))
                parts.append(Decision(step, situation, action, rules.dump(before)))
            elif isinstance(fact, Moved):
                parts.append(Forced(step, fact.seat, fact.action, rules.dump(after)))
            elif kind == "roll":
                parts.append(Roll(step, rules.dump(before), rules.dump(after)))
        if kind in ("start", "deal", "move", "roll"):
            shown.append(event)
    ending = rules.wanted(replay.state)
    return Plan(parts[::-1], ending if isinstance(ending, Result) else None)


def judge(engine: Engine, table: Table, part: Part, later: float | None) -> Finding:
    """`later` is the `value` of the finding for the part before, which is the next in the game."""
    rules = GAMES[table.game]
    match part:
        case Roll(step, before, after):
            luck = engine.luck(rules.load(before), rules.load(after))
            return Finding(luck=luck and RollLuck(step, luck[0], round(luck[1], 4)))
        case Forced(step, seat, action, after):
            move = JudgedMove(step, seat, action, action, 0.0, None, 0.0)
            return Finding(move, engine.outlook_at(rules.load(after)))
    return _judge_decision(engine, rules, part, later)


def finish(engine: Engine, table: Table, findings: Sequence[Finding], result: Result | None) -> DoneReview:
    """`findings` are those of the plan's parts, in its order."""
    rules = GAMES[table.game]
    seats = range(rules.seats(table))
    moves: list[JudgedMove] = []
    rolls: list[JudgedMove] = []
    outlook: Sequence[float] = next(
        (each.outlook for each in reversed(findings) if each.outlook), [0.5] * len(seats)
    )
    for found in reversed(findings):
        if found.move:
            outlook = found.outlook or outlook
            (rolls if found.only_rolls else moves).append(_with_outlook(found.move, outlook))
    if result and moves:
        moves[-1] = _with_outlook(
            moves[-1], [float(seat in result.winners) if result.winners else 0.5 for seat in seats]
        )
    luck = [found.luck for found in reversed(findings) if found.luck]
    marks = Counter((move.seat, move.mark) for move in moves + rolls)

    def figures(seat: int) -> SeatFigures:
        slips = [found.slip for found in findings if found.slip and found.move and found.move.seat == seat]
        named = engine.figures(slips, sum(roll.luck for roll in luck if roll.seat == seat))
        rounded: dict[str, Any] = {name: value and round(value, 2) for name, value in named.items()}
        return SeatFigures(
            marks[seat, "inaccuracy"], marks[seat, "mistake"], marks[seat, "blunder"], **rounded
        )

    return DoneReview(
        engine.name_at(table), moves, list(map(figures, seats)), rolls, luck, rules.engine_version
    )


def review(engine: Engine, record: Record) -> DoneReview:
    """All three stages at once."""
    planned, findings = plan(record), list[Finding]()
    for part in planned.parts:
        findings.append(judge(engine, record.table, part, findings[-1].value if findings else None))
    return finish(engine, record.table, findings, planned.result)


def _judge_decision(engine: Engine, rules: Rules[Any], decision: Decision, later: float | None) -> Finding:
    situation, action, before = decision.situation, decision.action, rules.load(decision.before)
    verdict = engine.judge(situation, action, later)
    played = line_of(verdict.lines, action)
    best = verdict.lines[0] if engine.loss(verdict.lines[0], played) > 0 else played
    mark, outlook = _mark(engine, situation, best, played), engine.outlook(situation, played)
    move = JudgedMove(
        decision.step, situation.seat, action, best.action, round(engine.loss(best, played), 4), mark, 0.0
    )
    if mark:
        ahead = list(played_through(rules, before, (best.action, *best.then)))
        alternatives = _alternatives(engine, rules, decision, verdict)
        move = replace(move, alternatives=alternatives, line=[each.text for each in ahead[1:]], ahead=ahead)
    slip = engine.slip(situation.table, best, played) if verdict.counts and len(situation.legal) > 1 else None
    return Finding(
        _with_outlook(move, outlook) if outlook else move,
        outlook,
        slip,
        action == rules.plain_roll(before),
        best.value,
    )


def _with_outlook(move: JudgedMove, outlook: Sequence[float]) -> JudgedMove:
    chances = [round(each, 4) for each in outlook]
    return replace(move, chance=chances[0], chances=chances if len(chances) > 2 else UNSET)


def _mark(engine: Engine, situation: Situation, best: Line, line: Line) -> Mark | None:
    loss = engine.loss(best, line)
    passed = sum(loss >= threshold for threshold in engine.thresholds(situation.table))
    is_sure = loss > _STANDARD_ERRORS * line.error
    return _MARKS[passed - 1] if passed and is_sure and best.chance >= engine.hopeless else None


def _alternatives(
    engine: Engine, rules: Rules[Any], decision: Decision, verdict: Verdict
) -> list[Alternative]:
    situation, before = decision.situation, rules.load(decision.before)
    # Lines are compared only with those of the same search.
    searches = engine.alternatives(situation, verdict), verdict.lines
    known = {line.action: (lines[0], line) for lines in searches for line in lines}
    found = []
    for action in situation.legal:
        text, lines = _text(rules.apply(before, action)[1], action), known.get(action)
        loss = round(engine.loss(*lines), 4) if lines else None
        found.append(
            Alternative(action, text, loss, lines is not None and not _mark(engine, situation, *lines))
        )
    best = verdict.lines[0].action
    return sorted(found, key=lambda each: (each.action != best, each.loss is None, each.loss))


def played_through(rules: Rules[Any], state: Any, actions: Sequence[str]) -> Iterator[LineStep]:
    for action in actions:
        if not isinstance(wanted := rules.wanted(state), Choice):
            return
        state, fact = rules.apply(state, action)
        yield LineStep(wanted.seat, action, _text(fact, action), rules.view(state))


def _text(fact: object, action: str) -> str:
    return fact.text if isinstance(fact, Moved) else action
