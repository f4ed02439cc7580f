"""One room on one node: the stream of a match, with those who watch it, their presence and their chat."""

import asyncio
import bisect
from collections.abc import Awaitable, Callable, Sequence

from classique.engine import referee
from classique.engine.clocks import Moment
from classique.engine.commands import Act, Claim, Command, Tick
from classique.engine.facts import Moved
from classique.engine.match import Match
from classique.engine.refusals import Conflict, NotFound, Refusal, Stale
from classique.lobby.players.ratings import Ratings
from classique.lobby.rooms import chat, outbox, rematch
from classique.lobby.rooms.audience import Audience, Receiver, Watcher
from classique.lobby.rooms.chat import Chat
from classique.lobby.rooms.entries import ROOM, Entry, change_of, standing
from classique.lobby.rooms.presence import RoomPresence
from classique.lobby.services import Services
from classique.lobby.streams.log import Change
from classique.lobby.streams.stream import Stream
from classique.protocol import encode
from classique.protocol.frames import RatingChanges
from classique.protocol.values import Player


class Room(Stream[Match, Entry, Command]):
    def __init__(self, services: Services, room: str, committed: Callable[["Room"], None]) -> None:
        super().__init__(services, ROOM, room, Tick(), committed)
        self.audience = Audience(room, lambda: self.presence.schedule_exchange())
        self.presence: RoomPresence = RoomPresence(services, self, self.audience)
        self.chat = Chat(services, room, self.audience)
        self._ratings_frame: bytes | None = None

    @property
    def match(self) -> Match:
        if self.state is None:
            raise ROOM.missing()
        return self.state

    @property
    def is_watched(self) -> bool:
        return bool(self.audience.watchers)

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

    async def say(self, player: Player, text: str) -> None:
        await self.refresh()
        await self.chat.say(self.match, player, text)

    def add_watcher(
        self, receiver: Receiver, player: str, after: int | None, at: int | None, legal: bool
    ) -> None:
        watcher = Watcher(receiver, player, legal)
        self.audience.add(watcher, self.match, self.log, after, at)
        self.presence.send_current(watcher, self.match)
        self.chat.send_recent(watcher, self.match)
        if self._ratings_frame:
            receiver.send(self._ratings_frame)

    def on_resubscribed(self) -> None:
        super().on_resubscribed()
        self.presence.schedule_exchange()
        self._retry(self.chat.catch_up)
        self._retry(self._send_ratings)

    def _on_news(self, news: str) -> None:
        if news == chat.NEWS:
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

    def _sequel(self, change: Change[Match, Entry]) -> Awaitable[tuple[str, Change[Match, Entry]]] | None:
        agreed = change.added[-1].kind == "rematch"
        return rematch.opening(self._services, self.id, change.state) if agreed else None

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

    def _show_afresh(self, state: Match) -> None:
        self.audience.start_over(state, self.log)

    def _show_gone(self, refusal: NotFound) -> None:
        self.audience.remove_all(encode(refusal.frame(room=self.id)))

    async def _send_ratings(self) -> None:
        if self._ratings_frame or not self.match.table.rated:
            return
        if changes := await Ratings(self._services.link).changes(self.id):
            # The frame must follow the end that it belongs to.
            await self.refresh()
            if not self._ratings_frame:
                self._ratings_frame = encode(RatingChanges(self.id, changes))
                self.audience.send(self._ratings_frame)

    def _standing_moves(self) -> list[Moved]:
        moves = (entry.fields() for entry in standing(self.log) if entry.kind == "move")
        return [Moved(move["seat"], move["action"], move["text"]) for move in moves]
