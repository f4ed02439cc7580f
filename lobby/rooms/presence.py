"""Who watches a room, over all nodes."""

import asyncio
from collections.abc import Iterable

import msgspec

from classique.lobby.rooms.audience import Audience, Receiver
from classique.lobby.rooms.entries import encode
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
    def __init__(self, services: Services, room: str) -> None:
        self._services, self._room = services, room
        self.audience = Audience(room, self.stir)
        self.seats = 0
        self._stored: Tally = _NOBODY
        self._elsewhere: list[Tally] = []
        self._told = b""
        self._told_apart: dict[Receiver, bytes] = {}
        self._stirred = False

    def stir(self) -> None:
        """Something has changed, here or on another node."""
        if not self._stirred:
            self._stirred = True
            self._services.background.spawn(self._soon())

    def greet(self, receiver: Receiver) -> None:
        self._told_apart[receiver] = message = self._frame()
        receiver.send(message)

    async def exchange(self) -> None:
        """Tells the other nodes who is here, learns who is there, and passes on what has changed."""
        here, services = self._here(), self._services
        replies = await services.link.script(
            scripts.PRESENCE,
            (keys.presence(self._room), keys.room(self._room)),
            services.node,
            "" if here == _NOBODY else encode(here),
            services.heartbeat.now(),
            _HOLDS_MS,
            int(here != self._stored),
        )
        self._stored = here
        self._elsewhere = [msgspec.msgpack.decode(reply, type=Tally) for reply in replies]
        message = self._frame()
        for receiver in self.audience.watchers:
            if self._told_apart.get(receiver, self._told) != message:
                receiver.send(message)
        self._told, self._told_apart = message, {}

    async def _soon(self) -> None:
        await asyncio.sleep(_GATHER)
        self._stirred = False
        await self.exchange()

    def _here(self) -> Tally:
        seats = [watcher.seat for watcher in self.audience.watchers.values()]
        return frozenset(seat for seat in seats if seat is not None), seats.count(None)

    def _frame(self) -> bytes:
        tallies: Iterable[Tally] = (self._here(), *self._elsewhere)
        return encode(
            {
                "t": "presence",
                "room": self._room,
                "online": [any(seat in seats for seats, _ in tallies) for seat in range(self.seats)],
                "spectators": sum(spectators for _, spectators in tallies),
            }
        )
