"""Goes through a finished game with its evaluator, and marks the moves. It knows no game by name."""

from collections import Counter
from collections.abc import Callable
from typing import Any, get_args

from msgspec import UNSET
from msgspec.structs import replace

from classique.engine.audit import Replay, Transition
from classique.engine.evaluation import Decision, Evaluator, Tally, Verdict
from classique.engine.facts import Moved, RoundOver
from classique.engine.games import GAMES
from classique.engine.record import Frame, Record
from classique.engine.rules import Choice
from classique.engine.thinking import REMEMBERED, Mind, Situation
from classique.protocol.levels import MASTER
from classique.protocol.reviews import Alternative, DoneReview, JudgedMove, Mark, RollLuck, SeatFigures
from classique.protocol.values import Result

_MARKS: tuple[Mark, ...] = get_args(Mark)


def review(record: Record, mind: Mind, report: Callable[[float], None] = lambda share: None) -> DoneReview:
    """Reports the share that is done after each event. Raises EngineFailed, or the audit's Mismatch."""
    replay = Replay(record.table, bytes.fromhex(record.secret or ""))
    reviewer = _Reviewer(record, GAMES[record.table.game].evaluator(record.table, mind))
    events = [event for event in record.events if event["kind"] in ("start", "move", "roll", "round", "deal")]
    for done, event in enumerate(events, 1):
        reviewer.follow(event, [] if event["kind"] == "start" else replay.step(event))
        report(done / len(events))
    return reviewer.finish()


class _Reviewer:
    def __init__(self, record: Record, evaluator: Evaluator[Any]) -> None:
        self._table, self._rules, self._evaluator = record.table, GAMES[record.table.game], evaluator
        self._tallies = [Tally() for _ in range(self._rules.seats(record.table))]
        self._moves: list[JudgedMove] = []
        self._rolls: list[JudgedMove] = []
        self._luck: list[RollLuck] = []
        self._past: list[Frame] = []
        self._chance = 1 / len(self._tallies)

    def follow(self, event: Frame, transitions: list[Transition]) -> None:
        for before, fact, after in transitions:
            wanted = self._rules.wanted(before)
            if isinstance(wanted, Choice) and isinstance(fact, Moved):
                self._moves.append(self._judge(event["step"], wanted.seat, fact.action, before, after))
            elif isinstance(wanted, Choice) and fact is None and (roll := self._rules.plain_roll(before)):
                self._rolls.append(self._judge(event["step"], wanted.seat, roll, before, after))
            elif isinstance(fact, Moved):
                self._note_chance(self._evaluator.chance(after), after)
                self._moves.append(
                    JudgedMove(event["step"], fact.seat, fact.action, fact.action, 0.0, None, self._chance)
                )
            elif (
                isinstance(fact, RoundOver) and isinstance(self._rules.wanted(after), Result) and self._moves
            ):
                self._note_chance(None, after)
                self._moves[-1] = replace(self._moves[-1], chance=self._chance)
            elif event["kind"] == "roll" and (luck := self._evaluator.luck(before, after)):
                self._tallies[luck[0]].luck += luck[1]
                self._luck.append(RollLuck(event["step"], luck[0], round(luck[1], 4)))
        if event["kind"] in ("start", "deal"):
            self._past = [event]
        elif event["kind"] != "round":
            self._past = [*self._past, event][-REMEMBERED:]

    def finish(self) -> DoneReview:
        marks = Counter((move.seat, move.mark) for move in self._moves + self._rolls)
        seats = [
            SeatFigures(
                marks[seat, "inaccuracy"],
                marks[seat, "mistake"],
                marks[seat, "blunder"],
                **{name: round(value, 2) for name, value in self._evaluator.figures(tally).items()},
            )
            for seat, tally in enumerate(self._tallies)
        ]
        return DoneReview(self._evaluator.name, self._moves, seats, self._rolls, self._luck)

    def _judge(self, step: int, seat: int, action: str, before: Any, after: Any) -> JudgedMove:
        view, legal = self._rules.seen_by(before, seat), self._rules.legal(before)
        decision = Decision(
            Situation(self._table, MASTER, seat, view, legal, self._past), action, before, after
        )
        verdict = self._evaluator.judge(decision)
        loss = verdict.losses[action]
        best = min(verdict.losses, key=verdict.losses.__getitem__) if loss > 0 else action
        if verdict.counts and len(legal) > 1:
            self._tallies[seat].losses.append(loss)
        self._note_chance(verdict.chance, after)
        mark = self._mark(loss, verdict)
        alternatives = self._alternatives(decision, verdict, best) if mark else UNSET
        return JudgedMove(step, seat, action, best, round(loss, 4), mark, self._chance, alternatives)

    def _note_chance(self, chance: float | None, state: Any) -> None:
        if isinstance(result := self._rules.wanted(state), Result):
            chance = float(0 in result.winners) if result.winners else 0.5
        if chance is not None:
            self._chance = round(chance, 4)

    def _mark(self, loss: float, verdict: Verdict) -> Mark | None:
        passed = sum(loss >= threshold for threshold in self._evaluator.thresholds)
        return _MARKS[passed - 1] if passed and loss > verdict.noise else None

    def _alternatives(self, decision: Decision[Any], verdict: Verdict, best: str) -> list[Alternative]:
        losses = {**self._evaluator.alternatives(decision, verdict), **verdict.losses}
        found = []
        for action in decision.situation.legal:
            fact, loss = self._rules.apply(decision.before, action)[1], losses.get(action)
            text = fact.text if isinstance(fact, Moved) else action
            good = loss is not None and not self._mark(loss, verdict)
            found.append(Alternative(action, text, loss and round(loss, 4), good))
        return sorted(found, key=lambda each: (each.action != best, each.loss is None, each.loss))
