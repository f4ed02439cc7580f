"""Who watches a room, over all nodes, and since when a seat has been away."""

import asyncio

import msgspec

from classique.engine.referee.commands import Command
from classique.engine.referee.match import Match
from classique.lobby.redis.scripts import Script
from classique.lobby.rooms import keys
from classique.lobby.rooms.audience import Audience, Receiver, Watcher
from classique.lobby.rooms.entries import Entry
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.services import Services
from classique.lobby.streams.cache import POLL_EVERY
from classique.lobby.streams.stream import Stream
from classique.protocol import encode
from classique.protocol.frames import Presence

PRESENCE = Script("rooms/presence")
_REPORT_COUNTS_MS = 10_000
_BATCH_SECONDS = 0.2
"""Seconds for which changes are collected, so that a crowd coming in is not told of each other one by one."""

Tally = tuple[frozenset[int], int]
"""The seats that are there, and the number of spectators."""
_NOBODY: Tally = (frozenset(), 0)


class RoomPresence:
    def __init__(self, services: Services, stream: Stream[Match, Entry, Command], audience: Audience) -> None:
        self._services, self._room, self._stream, self._audience = services, stream.id, stream, audience
        self._stored: Tally = _NOBODY
        self._elsewhere: list[Tally] = []
        self._visited: set[int] = set()
        """The seats that have been here at any time since the last exchange."""
        self._seen: dict[int, int] = {}
        self._sent = b""
        self._sent_on_arrival: dict[Receiver, bytes] = {}
        self._scheduled = False
        self.misses_a_player = False
        """If so, each move changes who can be claimed against."""

    def schedule_exchange(self) -> None:
        """For when the watchers have changed, here or on another node."""
        if not self._scheduled:
            self._scheduled = True
            self._services.tasks.spawn(self._exchange_soon())

    def send_current(self, watcher: Watcher, match: Match) -> None:
        if watcher.seat is not None:
            self._visited.add(watcher.seat)
        self._sent_on_arrival[watcher.receiver] = message = self._frame(match)
        watcher.receiver.send(message)

    async def exchange(self) -> None:
        """Tells the other nodes who is here, learns who is there, and passes on what has changed."""
        here, services = self._here(), self._services
        now, match = services.heartbeat.now(), self._stream.state
        # If this node dies, its players were there until some time before its next report was due. They get
        # the benefit of the doubt: a seat that is here is recorded as seen until that report.
        seen = dict.fromkeys(self._visited, now) | dict.fromkeys(here[0], now + int(POLL_EVERY * 1000))
        self._visited = set(here[0])
        others, last_seen = await services.redis.script(
            PRESENCE,
            (keys.presence(self._room),),
            services.node,
            "" if here == _NOBODY else encode(here),
            now,
            _REPORT_COUNTS_MS,
            _REPORT_COUNTS_MS + (0 if match and match.result else services.policy.away_ms),
            int(here != self._stored),
            services.redis.channel(ROOMS.state(self._room)),
            *(number for pair in seen.items() for number in pair),
        )
        self._stored = here
        self._elsewhere = [(frozenset(seats), count) for seats, count in map(msgspec.msgpack.decode, others)]
        self._seen |= zip(last_seen[::2], last_seen[1::2], strict=True)
        if match := self._stream.state:
            self._send_changes(match)

    def _send_changes(self, match: Match) -> None:
        message = self._frame(match)
        if message != self._sent or self._sent_on_arrival:
            for receiver in self._audience.watchers:
                if self._sent_on_arrival.get(receiver, self._sent) != message:
                    receiver.send(message)
        self._sent, self._sent_on_arrival = message, {}
        self.misses_a_player = match.is_live and not all(self._online(match))

    def claimable(self, match: Match) -> list[int | None]:
        """For a seat that is on turn and away from a timed game, when it can be claimed against."""
        if not match.is_live or match.awaited:
            return [None] * len(match.players)
        return [
            None
            if online or seat != match.turn
            else self._away_since(match, seat) + self._services.policy.away_ms
            for seat, online in enumerate(self._online(match))
        ]

    def present(self, match: Match) -> frozenset[int]:
        return frozenset(seat for seat, online in enumerate(self._online(match)) if online)

    def _away_since(self, match: Match, seat: int) -> int:
        """Time away counts only within the seat's own turn."""
        log = reversed(self._stream.log)
        acted = (
            entry.at for entry in log if entry.act or entry.kind in ("resume", "takeback", "move", "round")
        )
        heartbeat = self._services.heartbeat
        back = max(heartbeat.lobby.ended, heartbeat.of(self._room).ended)
        return max(self._seen.get(seat, 0), next(acted, match.started or 0), back)

    async def _exchange_soon(self) -> None:
        await asyncio.sleep(_BATCH_SECONDS)
        self._scheduled = False
        await self.exchange()

    def _here(self) -> Tally:
        seated = self._audience.seated
        seats = frozenset(watcher.seat for watcher in seated.values() if watcher.seat is not None)
        return seats, len(self._audience.watchers) - len(seated)

    def _online(self, match: Match) -> list[bool]:
        there = self._here()[0].union(*(seats for seats, _ in self._elsewhere))
        return [
            seat in there or bool(player and player.computer) for seat, player in enumerate(match.players)
        ]

    def _frame(self, match: Match) -> bytes:
        spectators = sum(count for _, count in (self._here(), *self._elsewhere))
        return encode(Presence(self._room, self._online(match), spectators, self.claimable(match)))
