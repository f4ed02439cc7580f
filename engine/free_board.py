"""Steps a game by actions for every seat, with no room, clock or luck. Where dice are due, they are named."""

import bisect
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from msgspec import msgpack
from msgspec.structs import asdict

from classique.engine.audit import Replay
from classique.engine.facts import Moved, Play, RoundOver
from classique.engine.formats.record import Frame, Record
from classique.engine.games import GAMES
from classique.engine.judging.situation import REMEMBERED, Situation, situation_of
from classique.engine.refusals import Illegal
from classique.engine.rules import FORCED, Choice
from classique.engine.table import Table
from classique.protocol.analysis import FreeMove, FreePlay
from classique.protocol.values import Result, View

_DICE = re.compile(r" *([1-6]) ?[-,:]? ?([1-6]) *")


class Stop(NamedTuple):
    """A game as it stood after one of its events."""

    step: int
    state: bytes
    shown: bytes
    """As much of the event as a Situation is made from. Unpacked, thousands would slow the collector."""


def stops_of(record: Record, events: Iterable[Frame]) -> Iterator[Stop]:
    """From the start on, by these events in place of the record's. Raises the audit's Mismatch."""
    rules, replay = GAMES[record.table.game], Replay.of(record)
    for event in events:
        if event["kind"] in ("move", "roll", "round", "deal"):
            replay.step(event)
        elif event["kind"] != "start":
            continue
        shown = {name: event.get(name) for name in ("kind", "seat", "action", "view")}
        yield Stop(event["step"], rules.dump(replay.state), msgpack.encode(shown))


class FreeBoard:
    """It goes no further than the end of a hand, or of one game of a match."""

    def __init__(self, table: Table, state: Any, shown: list[Frame]) -> None:
        self.table, self.rules, self.state, self._shown = table, GAMES[table.game], state, shown
        self._is_round_over = shown[-1]["kind"] == "round"
        self._go_on()
        self._passed = [self.state]

    @staticmethod
    def at_start(table: Table) -> "FreeBoard":
        """A start that is shuffled is the first of them. A throw that only says who begins goes to seat 0."""
        rules = GAMES[table.game]
        state = rules.start(table, [0] * len(rules.shuffle(table).bounds))
        if (throws := rules.throws(state)) and throws.seat is None:
            thrown, _ = rules.advance(state, max(throws.numbers.values()))
            state = thrown if rules.throws(thrown) else state
        return FreeBoard(table, state, [{"kind": "start", "view": rules.view(state)}])

    @staticmethod
    def in_game(table: Table, stops: list[Stop], step: int) -> "FreeBoard":
        """After the last event up to that step, or else at the start."""
        end = max(1, bisect.bisect_right(stops, step, key=lambda stop: stop.step))
        shown = [msgpack.decode(stop.shown) for stop in stops[max(0, end - REMEMBERED - 1) : end]]
        return FreeBoard(table, GAMES[table.game].load(stops[end - 1].state), shown)

    @property
    def chooser(self) -> int | None:
        """The seat on turn, unless only its dice are due."""
        wanted = self.rules.wanted(self.state)
        return wanted.seat if isinstance(wanted, Choice) else None

    @property
    def turn(self) -> int | None:
        return throws.seat if (throws := self.rules.throws(self.state)) else self.chooser

    @property
    def view(self) -> View:
        """As the seat on turn sees it."""
        return self.rules.seen_by(self.state, self.turn)

    @property
    def actions(self) -> list[str]:
        if throws := self.rules.throws(self.state):
            return list(throws.numbers)
        return [] if self.chooser is None else self.rules.legal(self.state)

    @property
    def result(self) -> Result | None:
        wanted = self.rules.wanted(self.state)
        return wanted if isinstance(wanted, Result) else None

    @property
    def position(self) -> str | None:
        """As a new table takes it, if one can start from here."""
        can_start = self.rules.position_example is not None and self.actions
        return self.rules.write_position(self.state) if can_start else None

    def situation(self) -> Situation | None:
        """What to ask an engine about, if there is a choice to make."""
        if (seat := self.chooser) is None:
            return None
        return situation_of(self.rules, self.table, self.state, seat, reversed(self._shown))

    def play(self, action: str) -> FreeMove:
        """Takes any spelling that a room takes. Dice may stand for the roll that calls for them.

        Raises Illegal, and then nothing has changed.
        """
        rules, state, dice = self.rules, self.state, _DICE.fullmatch(action)
        if dice and (roll := rules.plain_roll(state)):
            state = rules.apply(state, roll)[0]
        fact: Play | None
        if throws := rules.throws(state):
            spellings = (f"{dice[1]}-{dice[2]}", f"{dice[2]}-{dice[1]}") if dice else ()
            if not (action := next((each for each in spellings if each in throws.numbers), "")):
                raise Illegal("analysis.dice_due", "the dice are due: name a roll, such as 3-1")
            self.state, fact = rules.advance(state, throws.numbers[action])
        elif self.chooser is None:
            raise Illegal("analysis.over", "the game is over here")
        else:
            self.state, fact = rules.apply(state, action)
            action = fact.action if isinstance(fact, Moved) else rules.plain_roll(state) or action
        plays = [self._note(fact)] if fact else []
        plays += self._go_on()
        self._passed.append(self.state)
        return FreeMove(action, plays, self.turn)

    def has_passed(self, state: Any) -> bool:
        """Whether that position is the first here, or one that the actions since have led to."""
        return self.rules.likeness(state) in map(self.rules.likeness, self._passed)

    def _go_on(self) -> list[FreePlay]:
        plays = []
        while not self._is_round_over and self.rules.wanted(self.state) == FORCED:
            self.state, fact = self.rules.advance(self.state, ())
            plays.append(self._note(fact))
        return plays

    def _note(self, fact: Play) -> FreePlay:
        self._is_round_over = isinstance(fact, RoundOver)
        self._shown.append(event := {"kind": fact.kind, "view": self.rules.view(self.state), **asdict(fact)})
        return FreePlay(**event)
