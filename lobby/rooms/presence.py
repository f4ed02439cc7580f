"""Who watches a room, over all nodes, and since when a seat has been away."""

import asyncio

import msgspec

from classique.engine.match import Match
from classique.lobby.rooms.audience import Receiver, Watcher
from classique.lobby.rooms.entries import encode
from classique.lobby.rooms.replica import Replica
from classique.lobby.services import Services
from classique.lobby.store import keys, scripts

RENEW_EVERY = 4.0
_HOLDS_MS = 10_000
_GATHER = 0.2
"""Seconds for which changes are collected, so that a crowd coming in is not told of each other one by one."""

Tally = tuple[frozenset[int], int]
"""The seats that are there, and the number of spectators."""
_NOBODY: Tally = (frozenset(), 0)


class Presence:
    def __init__(self, services: Services, room: str, replica: Replica) -> None:
        self._services, self._room, self._replica = services, room, replica
        self._audience = replica.audience
        self._stored: Tally = _NOBODY
        self._elsewhere: list[Tally] = []
        self._visited: set[int] = set()
        self._seen: dict[int, int] = {}
        self._told = b""
        self._told_apart: dict[Receiver, bytes] = {}
        self._stirred = False

    def stir(self) -> None:
        """Something has changed, here or on another node."""
        if not self._stirred:
            self._stirred = True
            self._services.background.spawn(self._soon())

    def greet(self, watcher: Watcher, match: Match) -> None:
        if watcher.seat is not None:
            self._visited.add(watcher.seat)
        self._told_apart[watcher.receiver] = message = self._frame(match)
        watcher.receiver.send(message)

    async def exchange(self) -> None:
        """Tells the other nodes who is here, learns who is there, and passes on what has changed."""
        here, services = self._here(), self._services
        now, match = services.heartbeat.now(), self._replica.match
        # A seat that is here counts as seen until the next word, in case this node dies before it.
        seen = dict.fromkeys(self._visited, now) | dict.fromkeys(here[0], now + int(RENEW_EVERY * 1000))
        self._visited = set(here[0])
        others, last_seen = await services.link.script(
            scripts.PRESENCE,
            (keys.presence(self._room), keys.room(self._room)),
            services.node,
            "" if here == _NOBODY else encode(here),
            now,
            _HOLDS_MS,
            _HOLDS_MS + (0 if match and match.result else services.policy.away_ms),
            int(here != self._stored),
            *(number for pair in seen.items() for number in pair),
        )
        self._stored = here
        self._elsewhere = [msgspec.msgpack.decode(other, type=Tally) for other in others]
        self._seen |= zip(last_seen[::2], last_seen[1::2], strict=True)
        if match := self._replica.match:
            message = self._frame(match)
            if message != self._told or self._told_apart:
                for receiver in self._audience.watchers:
                    if self._told_apart.get(receiver, self._told) != message:
                        receiver.send(message)
            self._told, self._told_apart = message, {}

    def claimable(self, match: Match) -> list[int | None]:
        """For each seat that is away from a timed game, when it can be claimed against."""
        if match.clocks is None or match.status != "playing":
            return [None] * len(match.players)
        return [
            None
            if online or seat in match.gone
            else self._away_since(match, seat) + self._services.policy.away_ms
            for seat, online in enumerate(self._online(match))
        ]

    def _away_since(self, match: Match, seat: int) -> int:
        acted = (entry.at for entry in reversed(self._replica.log) if entry.act and entry.act[0] == seat)
        return max(self._seen.get(seat, 0), next(acted, match.started or 0), self._services.heartbeat.back)

    async def _soon(self) -> None:
        await asyncio.sleep(_GATHER)
        self._stirred = False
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
        return encode(
            {
                "t": "presence",
                "room": self._room,
                "online": self._online(match),
                "spectators": sum(spectators for _, spectators in (self._here(), *self._elsewhere)),
                "claimable": self.claimable(match),
            }
        )
