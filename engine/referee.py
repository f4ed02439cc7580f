"""Runs a match: a pure function from (match, command, moment) to (match, events)."""

from msgspec.structs import replace

from classique.engine import chance
from classique.engine.clocks import Clocks
from classique.engine.commands import Abort, Act, Command, Join, Resign, Tick
from classique.engine.events import Event
from classique.engine.facts import (
    Ended,
    Fact,
    Joined,
    Left,
    Moved,
    Play,
    Player,
    Refunded,
    Result,
    RoundOver,
    Started,
)
from classique.engine.match import Match, Moment
from classique.engine.refusals import BadRequest, Conflict, Forbidden, Stale
from classique.engine.rules import Chance

ABORTED = Result((), "aborted")


def is_due(match: Match, moment: Moment) -> bool:
    """Whether a Tick has work to do. If so, it must run before any other command."""
    deadline = match.deadline
    return deadline is not None and (moment.now >= deadline or _outage(match, moment) > 0)


def run(match: Match, command: Command, moment: Moment) -> tuple[Match, list[Event]]:
    """Raises a Refusal. No events mean that the command has nothing left to do."""
    ruling = _Ruling(match, moment)
    match command:
        case Act(player, step, action):
            ruling.act(player, step, action)
        case Join(player, seat):
            ruling.join(player, seat)
        case Resign(player):
            ruling.resign(player)
        case Abort(player):
            ruling.abort(player)
        case Tick():
            ruling.tick()
    return ruling.finish()


def _outage(match: Match, moment: Moment) -> int:
    return 0 if match.flag_falls is None else moment.downtime - match.downtime


class _Ruling:
    """The working copy of a match while one command runs."""

    def __init__(self, match: Match, moment: Moment) -> None:
        self.before = self.match = match
        self.moment = moment
        # Nodes disagree about the time by a little, and a log must not run backwards.
        self.now = max(moment.now, match.at)
        self.rules = match.rules
        self.seq, self.step = match.seq, match.step
        self.events: list[Event] = []

    def finish(self) -> tuple[Match, list[Event]]:
        if not self.events:
            return self.before, []
        # A snapshot gives the clocks as of the last event, whatever its kind.
        self._charge()
        downtime = self.moment.downtime
        return replace(self.match, seq=self.seq, step=self.step, at=self.now, downtime=downtime), self.events

    def join(self, player: Player, seat: int | None) -> None:
        players = self.match.players
        if self.match.seat_of(player.id) is not None:
            return
        if self.match.status == "ended":
            raise Conflict("the game is over")
        if None not in players:
            raise Conflict("every seat is taken")
        if seat is None:
            seat = players.index(None)
        elif not 0 <= seat < len(players) or players[seat]:
            raise BadRequest(f"seat must be a free one from 0 to {len(players) - 1}")
        self._seat(seat, player)
        self._log(Joined(seat, player))
        if None not in self.match.players:
            self._start()

    def act(self, player: str, step: int, action: str) -> None:
        seat = self._playing_seat(player)
        if step != self.step:
            raise Stale(f"the game is at step {self.step}, not {step}")
        if seat != self.match.turn:
            raise Forbidden("it is not your turn")
        state, fact = self.rules.apply(self.match.state, action)
        self._charge()
        self._play(state, fact)
        self._go_on(seat)
        self.events[0] = replace(self.events[0], act=(seat, action))

    def resign(self, player: str) -> None:
        self._forfeit(self._playing_seat(player), "resignation")

    def abort(self, player: str) -> None:
        seat = self._seat_of(player)
        if self.match.status != "waiting":
            self._playing_seat(player)
        if self.match.all_have_moved:
            raise Conflict("everybody has moved, so the game can only be resigned")
        if self.match.status == "waiting" and player != self.match.host:
            self._log(Left(seat, self._sitter(seat)))
            self._seat(seat, None)
        else:
            self._end(ABORTED)

    def tick(self) -> None:
        clocks, turn = self.match.clocks, self.match.turn
        if clocks and (outage := _outage(self.match, self.moment)) > 0:
            self.match = replace(self.match, clocks=clocks.refunded(outage, self.now))
        deadline = self.match.deadline
        if deadline is not None and self.now >= deadline:
            if clocks and clocks.running and turn is not None:
                self._forfeit(turn, "timeout")
            else:
                self._end(ABORTED)
        elif self.match is not self.before:
            self._charge()
            self._show(Refunded())

    def _seat_of(self, player: str) -> int:
        seat = self.match.seat_of(player)
        if seat is None:
            raise Forbidden("you have no seat in this room")
        return seat

    def _playing_seat(self, player: str) -> int:
        seat = self._seat_of(player)
        if self.match.status != "playing":
            raise Conflict("the game is over" if self.match.result else "the game has not started")
        if seat in self.match.gone:
            raise Conflict("you have left this game")
        return seat

    def _forfeit(self, seat: int, reason: str) -> None:
        state = self.rules.forfeit(self.match.state, seat, reason)
        if isinstance(state, Result):
            self._end(state)
            return
        self.match = replace(self.match, state=state, gone=self.match.gone | {seat})
        self._log(Left(seat, self._sitter(seat), reason))
        if self.match.turn == seat:
            self._charge()
            self._go_on(seat)

    def _sitter(self, seat: int) -> Player:
        sitter = self.match.players[seat]
        assert sitter, "only a seat that is taken can act"
        return sitter

    def _seat(self, seat: int, player: Player | None) -> None:
        players = self.match.players
        self.match = replace(self.match, players=(*players[:seat], player, *players[seat + 1 :]))

    def _start(self) -> None:
        table = self.match.table
        numbers = self._draw(self.rules.shuffle(table))
        clocks = Clocks.wound(table.clock, len(self.match.players), self.now) if table.clock else None
        self.match = replace(
            self.match, started=self.now, state=self.rules.start(table, numbers), clocks=clocks
        )
        self._show(Started(self.match.commitment), numbers)
        self._go_on(None)

    def _go_on(self, actor: int | None) -> None:
        """Lets the game run by itself until it needs a seat, or is over."""
        rules = self.rules
        while True:
            state = self.match.state
            wanted = rules.wanted(state)
            if isinstance(wanted, Result):
                self._end(wanted)
                return
            if isinstance(wanted, Chance):
                numbers = self._draw(wanted)
                self._play(*rules.advance(state, numbers), numbers)
            elif wanted.seat in self.match.gone:
                self._play(*rules.apply(state, rules.stand_in(state)))
            else:
                break
        clocks, control = self.match.clocks, self.match.table.clock
        if clocks and control and actor is not None and self._turn_is_over(actor, wanted.seat):
            clocks = clocks.pressed(
                control, None if actor in self.match.gone else actor, self.match.all_have_moved
            )
        self.match = replace(self.match, turn=wanted.seat, clocks=clocks)
        # Only the last event names the turn, so that a client acts on nothing that is already past.
        last = self.events[-1]
        if last.scene:
            self.events[-1] = replace(last, scene=self.match.scene(last.scene.view))

    def _play(self, state: object, fact: Play | None, numbers: tuple[int, ...] = ()) -> None:
        self.match = replace(self.match, state=state, turn=None)
        if fact:
            self._show(fact, numbers)

    def _turn_is_over(self, actor: int, next_seat: int) -> bool:
        """Rolling and then moving, or drawing and then laying a tile, is one turn with one increment."""
        if next_seat != actor or self.match.all_have_moved != self.before.all_have_moved:
            return True
        return any(
            isinstance(event.fact, RoundOver) or (isinstance(event.fact, Moved) and event.fact.seat != actor)
            for event in self.events
        )

    def _end(self, result: Result) -> None:
        self._charge()
        self.match = replace(self.match, result=result, turn=None)
        clocks = self.match.clocks
        self._log(Ended(result, self.match.revealed_secret, clocks.left if clocks else None))

    def _charge(self) -> None:
        clocks, turn = self.match.clocks, self.match.turn
        if clocks and turn is not None and clocks.since != self.now:
            self.match = replace(self.match, clocks=clocks.charged(turn, self.now))

    def _draw(self, wanted: Chance) -> tuple[int, ...]:
        numbers = chance.draw(self.match.secret, self.match.drawn, wanted.bounds)
        self.match = replace(self.match, drawn=self.match.drawn + len(numbers))
        return numbers

    def _log(self, fact: Fact) -> None:
        self.seq += 1
        self.events.append(Event(self.seq, self.step, self.now, fact))

    def _show(self, fact: Fact, numbers: tuple[int, ...] = ()) -> None:
        """Logs a fact together with the position that it leaves."""
        if isinstance(fact, Moved) and fact.seat not in self.match.moved:
            self.match = replace(self.match, moved=self.match.moved | {fact.seat})
        self.seq += 1
        self.step += not isinstance(fact, Refunded)
        state = self.match.state
        scene = self.match.scene(self.rules.view(state))
        self.events.append(
            Event(self.seq, self.step, self.now, fact, scene, self.rules.secrets(state), numbers)
        )
