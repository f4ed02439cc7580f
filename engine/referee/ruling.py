"""The working copy of a match while one command runs, and the steps that all commands are made of."""

from collections.abc import Callable, Sequence
from typing import Any, get_args

from msgspec import UNSET
from msgspec.structs import replace

from classique.engine import chance
from classique.engine.clocks import Moment
from classique.engine.facts import ClockSet, Ended, Fact, Moved, Timing
from classique.engine.referee.events import Event
from classique.engine.referee.match import Asked, Match
from classique.engine.refusals import Conflict, Forbidden
from classique.engine.rules import Chance
from classique.protocol.values import Closed, Player, Result

ABORTED = Result((), "aborted")
_NO_STEP = frozenset(each.kind for each in get_args(Timing))
_MOST_TIMES = 240


class Ruling:
    __slots__ = ("_afresh", "before", "events", "match", "moment", "now", "past", "rules", "seq", "step")

    def __init__(self, match: Match, moment: Moment, past: Callable[[], Sequence[Moved]]) -> None:
        self.before = self.match = match
        self.moment, self.past = moment, past
        # Nodes disagree about the time by a little, and a log must not run backwards.
        self.now = max(moment.now, match.at)
        self.rules = match.rules
        self.seq, self.step = match.seq, match.step
        self.events: list[Event] = []
        self._afresh = False
        """Whether the turn of an untimed game has begun anew."""

    def finish(self) -> tuple[Match, list[Event]]:
        if not self.events:
            return self.before, []
        # A snapshot gives the clocks as of the last event, whatever its kind.
        self.charge()
        before = self.before
        if not before.clocks and before.turn is not None and not self._afresh:
            self.change(still=before.still or before.at)
        downtime = self.moment.downtime
        return replace(self.match, seq=self.seq, step=self.step, at=self.now, downtime=downtime), self.events

    def change(self, **fields: Any) -> None:
        self.match = replace(self.match, **fields)

    def seat_of(self, player: str) -> int:
        seat = self.match.seat_of(player)
        if seat is None:
            raise Forbidden("room.not_seated", "you have no seat in this room")
        return seat

    def playing_seat(self, player: str) -> int:
        seat = self.seat_of(player)
        if self.match.result:
            raise Conflict("room.over", "the game is over")
        if self.match.started is None:
            raise Conflict("room.not_started", "the game has not started")
        if seat in self.match.gone:
            raise Conflict("room.left", "you have left this game")
        return seat

    def occupant(self, seat: int) -> Player:
        occupant = self.match.players[seat]
        assert occupant, "only a seat that is taken can act"
        return occupant

    def charge(self) -> None:
        clocks, turn = self.match.clocks, self.match.turn
        if clocks and turn is not None and clocks.since != self.now:
            if self.match.holidays:
                clocks = clocks.stopped_until(min(self.now, self.match.holiday_on_turn))
            stopped = self.match.paused
            self.change(clocks=replace(clocks, since=self.now) if stopped else clocks.charged(turn, self.now))

    def check_unpaused(self) -> None:
        if self.match.paused:
            raise Conflict("room.paused", "the game is paused")

    def check_no_tournament(self) -> None:
        if self.match.board:
            raise Forbidden("room.tournament", "the rules of the tournament do not allow that")

    def count(self, what: str, who: int, most: int = _MOST_TIMES) -> None:
        """Bounds something that a player can do at any time, since each time lengthens the log."""
        key = f"{what}:{who}"
        times = self.match.asked[key].times if key in self.match.asked else 0
        if times >= most:
            raise Conflict("room.too_often", "that can be done {most} times in one game", most=most)
        self.change(asked=self.match.asked | {key: Asked(times + 1, self.step, self.now)})

    def draw(self, wanted: Chance) -> tuple[int, ...]:
        numbers = chance.draw(self.match.secret, self.match.drawn, wanted.bounds)
        self.change(drawn=self.match.drawn + len(numbers))
        return numbers

    def end(self, result: Result, closed: Closed | None = None) -> None:
        self.charge()
        self._begin_afresh()
        self.change(
            result=result,
            turn=None,
            offers=(),
            lapses={},
            awaited=(),
            closed=closed,
            paused=None,
            holidays=(),
        )
        clocks = self.match.clocks
        self.log(Ended(result, self.match.revealed_secret, clocks.left if clocks else None, closed or UNSET))

    def abort_if_unplayed(self) -> bool:
        """Whatever would settle a rated game before it counts aborts it."""
        unplayed = self.match.table.rated and not self.match.counts
        if unplayed:
            self.end(ABORTED)
        return unplayed

    def log(self, fact: Fact) -> None:
        self.seq += 1
        self.events.append(Event(self.seq, self.step, self.now, fact))

    def show(self, fact: Fact, numbers: tuple[int, ...] = ()) -> None:
        """Logs a fact together with the position that it leaves."""
        self.seq += 1
        self.step += fact.kind not in _NO_STEP
        if fact.kind != ClockSet.kind:
            self._begin_afresh()
        state = self.match.state
        scene = self.match.scene(self.rules.view(state))
        self.events.append(
            Event(self.seq, self.step, self.now, fact, scene, self.rules.secrets(state), numbers)
        )

    def _begin_afresh(self) -> None:
        self._afresh = True
        if self.match.still:
            self.change(still=None, last_call=None)
