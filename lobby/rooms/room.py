"""One room on one node: the stream of a match, with those who watch it, their presence and their chat."""

import asyncio
import bisect
from collections.abc import Awaitable, Sequence

from classique.engine import referee
from classique.engine.clocks import Moment
from classique.engine.facts import Moved
from classique.engine.referee.commands import Act, Arrive, Claim, Command, Lapse, Tick
from classique.engine.referee.match import Match
from classique.engine.refusals import Conflict, NotFound, Refusal, Stale
from classique.lobby.rooms import chat_log, notices, outbox, rematch
from classique.lobby.rooms.audience import Audience, Watcher
from classique.lobby.rooms.bookings import Bookings, Obstacle, other_game_begun, terms_for
from classique.lobby.rooms.chat import Chat
from classique.lobby.rooms.entries import ROOM, Entry, Plays, change_of
from classique.lobby.rooms.presence import RoomPresence
from classique.lobby.rooms.ratings import Ratings
from classique.lobby.services import Services
from classique.lobby.streams.log import Change
from classique.lobby.streams.stream import Committed, Stream
from classique.protocol import encode
from classique.protocol.frames import RatingChanges
from classique.protocol.requests import Watch
from classique.protocol.values import Player

_RELIST_MS = 60_000


class Room(Stream[Match, Entry, Command]):
    def __init__(self, services: Services, room: str, committed: Committed) -> None:
        super().__init__(services, ROOM, room, Tick(), committed)
        self.audience = Audience(room, lambda: self.presence.schedule_exchange())
        self.presence: RoomPresence = RoomPresence(services, self, self.audience)
        self.chat = Chat(services, room, self.audience)
        self._ratings_frame: bytes | None = None
        self._plays = Plays()

    @property
    def match(self) -> Match:
        if self.state is None:
            raise ROOM.missing()
        return self.state

    @property
    def is_watched(self) -> bool:
        return bool(self.audience.watchers)

    @property
    def plays(self) -> Sequence[Entry]:
        return self._plays.of(self.log)

    def close(self) -> None:
        super().close()
        self._plays = Plays()

    async def follow(self) -> None:
        """Must come before `add_watcher`."""
        await super().follow()
        if not self.is_watched:
            await asyncio.gather(self.presence.exchange(), self.chat.catch_up())
        await self.refresh()
        await self._send_ratings()

    async def poll(self) -> None:
        await super().poll()
        await self.presence.exchange()

    async def claim(self, player: str) -> None:
        await asyncio.gather(self.refresh(), self.presence.exchange())
        now, times = self._services.heartbeat.now(), self.presence.claimable(self.match)
        await self.run(Claim(player, frozenset(seat for seat, at in enumerate(times) if at and at <= now)))

    async def present(self) -> frozenset[int]:
        await asyncio.gather(self.refresh(), self.presence.exchange())
        return self.presence.present(self.match)

    async def say(self, player: Player, text: str, aside: bool = False) -> None:
        await self.refresh()
        await self.chat.say(self.match, player, text, aside)

    def add_watcher(self, watcher: Watcher, asked: Watch) -> None:
        self.audience.add(watcher, self.match, self.log, asked)
        self.presence.send_current(watcher, self.match)
        self.chat.send_recent(watcher, self.match)
        if self._ratings_frame:
            watcher.receiver.send(self._ratings_frame)
        if self.match.awaited:
            self._retry(self._note_arrivals)

    def on_resubscribed(self) -> None:
        super().on_resubscribed()
        self.presence.schedule_exchange()
        self._retry(self.chat.catch_up)
        self._retry(self._send_ratings)

    def _on_news(self, news: str) -> None:
        if news == chat_log.NEWS:
            self._retry(self.chat.catch_up)
        elif news == outbox.RATED_NEWS:
            self._retry(self._send_ratings)
        elif news != self._services.node:
            # Any other word is the id of a node whose watchers have changed.
            self.presence.schedule_exchange()

    def _is_due(self, state: Match, moment: Moment) -> bool:
        return referee.is_due(state, moment)

    def _decide(self, state: Match, command: Command, moment: Moment) -> Change[Match, Entry] | None:
        match, events = referee.run(state, command, moment, self._standing_moves)
        return change_of(self.id, match, events) if events else None

    def _follow_up(self, change: Change[Match, Entry]) -> Awaitable[tuple[str, Change[Match, Entry]]] | None:
        agreed = change.added[-1].kind == "rematch"
        return rematch.opening(self._services, self.id, change.state) if agreed else None

    def _store(self, command: Command, change: Change[Match, Entry]) -> Awaitable[bool]:
        before, after = self.match, change.state
        if before.turn is not None or before.withholds_luck:
            return self._commit(change) if before.clocks else self._commit_untimed(change)
        starts = after.started != before.started or after.next != before.next
        return (
            self._commit_start(command, change)
            if starts and after.table.is_real_time and not after.gives_way
            else self._commit(change)
        )

    def _is_plain(self, state: Match, change: Change[Match, Entry]) -> bool:
        return state.turn is not None and state.clocks is not None

    async def _commit_untimed(self, change: Change[Match, Entry]) -> bool:
        before, services = self.match, self._services
        if not await self._commit(change):
            return False
        if change.state.turn is not None:
            services.tasks.spawn(notices.tell_turn(services, self.id, before, change.state, change.added))
            # The first move of each minute, and not only one after a long pause, so that a lost write heals.
            if not before.private and change.state.at // _RELIST_MS != before.at // _RELIST_MS:
                services.tasks.spawn(outbox.relist(services.redis, self.id, change.state))
        return True

    async def _commit_start(self, command: Command, change: Change[Match, Entry]) -> bool:
        """Starts a timed game or its rematch, unless one of its players has just begun another."""
        bookings, room = Bookings(self._services), change.state.next or self.id
        terms = terms_for(self.match, command, change.state)
        while isinstance(claim := await bookings.claim(room, terms), Obstacle):
            if claim.room is None:
                await bookings.settle(claim.player)
                return False
            if claim.player in self.match.lapses:
                moment = await self._services.heartbeat.moment(self.id)
                if lapsed := self._decide(self.match, Lapse(claim.player, claim.at), moment):
                    await self._commit(lapsed)
                return False
            if terms[claim.player].field == "at" or not await bookings.is_no_surprise(claim):
                raise other_game_begun()
            terms[claim.player] = claim.passed()
        if not (stored := await self._commit(change)):
            await bookings.release(claim, list(terms))
        return stored

    async def _note_arrivals(self) -> None:
        for watcher in list(self.audience.seated.values()):
            if watcher.seat in self.match.awaited and not watcher.hidden:
                await self.run(Arrive(watcher.player))

    def _is_repeat(self, command: Command, refusal: Refusal) -> bool:
        if not isinstance(command, Act) or not isinstance(refusal, Stale | Conflict):
            return False
        index = bisect.bisect_right(self.log, command.step, key=lambda entry: entry.step)
        if index == len(self.log) or not (answer := self.log[index]).act or answer.step != command.step + 1:
            return False
        (seat, sent), fields = answer.act, answer.fields()
        spellings = sent, fields.get("action"), fields.get("text")
        return seat == self.match.seat_of(command.player) and command.action in spellings

    def _show(self, state: Match, added: Sequence[Entry]) -> None:
        self.audience.show(state, added)
        self.chat.keep_up_with(state)
        for entry in added:
            if entry.kind == "join" and entry.step:
                # A seat of a running game has changed hands, and with it the right to see its hand.
                self.audience.start_over(state, self.log)
            elif entry.kind in ("pause", "resume") and self.is_watched:
                self.presence.schedule_exchange()
        if self.presence.misses_a_player and self.is_watched:
            self.presence.schedule_exchange()
        if state.awaited and self.audience.seated:
            self._retry(self._note_arrivals)

    def _show_afresh(self, state: Match) -> None:
        self._retry(self.chat.catch_up)
        self.audience.start_over(state, self.log)
        self.chat.keep_up_with(state)

    def _show_gone(self, refusal: NotFound) -> None:
        self.audience.remove_all(encode(refusal.frame(room=self.id)))

    async def _send_ratings(self) -> None:
        if self._ratings_frame or not self.match.table.rated:
            return
        if changes := await Ratings(self._services.redis).changes(self.id):
            # The frame must follow the end that it belongs to.
            await self.refresh()
            if not self._ratings_frame:
                self._ratings_frame = encode(RatingChanges(self.id, changes))
                self.audience.send(self._ratings_frame)

    def _standing_moves(self) -> list[Moved]:
        moves = (entry.fields() for entry in self.plays if entry.kind == "move")
        return [Moved(move["seat"], move["action"], move["text"]) for move in moves]
