"""Finds the rooms that need attention though nobody is connected. Every node does, and one commit wins."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable

from classique.engine.match import Match
from classique.engine.refusals import NotFound
from classique.lobby.services import Services
from classique.lobby.store import keys, scripts

_PARTS = 8
SWEEP_EVERY = 1 / _PARTS
_HORIZON_MS = 1500
"""A deadline this near gets a timer of its own, so that a flag falls on time and not at the next sweep."""


class Deadlines:
    def __init__(self, services: Services, attend: Callable[[str, bool], Awaitable[None]]) -> None:
        self._services, self._attend = services, attend
        self._timed: set[tuple[str, int]] = set()
        self._parts = itertools.cycle(range(_PARTS))
        self._unfiled: list[set[str]] = [set() for _ in range(_PARTS)]

    def note(self, room: str, match: Match) -> None:
        if (deadline := match.deadline) is not None and deadline - match.at < _HORIZON_MS:
            self._set_timer(room, deadline)

    async def sweep(self) -> None:
        """Looks at the next few shards, so that no move waits behind all of them."""
        link, horizon = self._services.link, self._services.heartbeat.now() + _HORIZON_MS
        part = next(self._parts)
        shards = await asyncio.gather(
            *(
                link.script(scripts.DUE, (keys.deadlines(shard), keys.unfiled(shard)), horizon)
                for shard in range(part, keys.SHARDS, _PARTS)
            )
        )
        for due, _ in shards:
            for room, deadline in zip(due[::2], due[1::2], strict=True):
                self._set_timer(room.decode(), int(float(deadline)))
        # The node that committed files a room at once. One that is still there a round later was left.
        before, self._unfiled[part] = (
            self._unfiled[part],
            {room.decode() for _, rooms in shards for room in rooms},
        )
        for room in before & self._unfiled[part]:
            self._services.background.spawn(self._visit(room, unfiled=True))

    def _set_timer(self, room: str, deadline: int) -> None:
        if (room, deadline) not in self._timed:
            self._timed.add((room, deadline))
            self._services.background.spawn(self._fire(room, deadline))

    async def _fire(self, room: str, deadline: int) -> None:
        try:
            while (early := deadline - self._services.heartbeat.now()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(early / 1000)
            await self._visit(room, unfiled=False)
        finally:
            self._timed.discard((room, deadline))

    async def _visit(self, room: str, unfiled: bool) -> None:
        try:
            await self._attend(room, unfiled)
        except NotFound:
            shard, link = keys.shard_of(room), self._services.link
            await asyncio.gather(
                *(link.call("ZREM", index(shard), room) for index in (keys.deadlines, keys.unfiled))
            )
