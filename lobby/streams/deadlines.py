"""Finds the streams that are due, or whose outbox was left. Every node does, and one commit wins."""

import asyncio
from collections.abc import Awaitable, Callable

from classique.engine.refusals import NotFound
from classique.lobby.redis.keys import SHARDS, shard_of
from classique.lobby.redis.scripts import Script
from classique.lobby.services import Services
from classique.lobby.streams.keys import StreamKeys

DUE = Script("streams/due")
SWEEP_EVERY = 1.0
HORIZON_MS = 1500
"""A deadline this near gets a timer of its own, so that it takes effect on time and not at the next sweep."""


class Deadlines:
    def __init__(
        self, services: Services, names: StreamKeys, visit: Callable[[str, bool], Awaitable[None]]
    ) -> None:
        """`visit` is given a stream's id, and whether its outbox is to be delivered."""
        self._services, self._names, self._visit = services, names, visit
        self._timers: set[tuple[str, int]] = set()
        # A cluster takes one slot to a call. Each has its own task, as its master may be silent.
        shards, width = range(SHARDS), 1 if services.redis.topology.kind == "cluster" else SHARDS
        self._parts = [
            [
                key
                for shard in shards[first : first + width]
                for key in (names.deadlines(shard), names.outbox(shard))
            ]
            for first in shards[::width]
        ]
        self._undelivered: list[set[str]] = [set() for _ in self._parts]
        self._sweeping: set[int] = set()

    async def sweep(self) -> None:
        for part in set(range(len(self._parts))) - self._sweeping:
            self._sweeping.add(part)
            self._services.tasks.spawn(self._sweep(part))

    async def _sweep(self, part: int) -> None:
        horizon = self._services.heartbeat.now() + HORIZON_MS
        try:
            due, streams = await self._services.redis.script(DUE, self._parts[part], horizon)
        finally:
            self._sweeping.discard(part)
        for stream, deadline in zip(due[::2], due[1::2], strict=True):
            self.set_timer(stream.decode(), int(float(deadline)))
        # The node that commits delivers at once, so a stream that is marked in two sweeps running was left.
        marked = {stream.decode() for stream in streams}
        for stream in marked & self._undelivered[part]:
            self._services.tasks.spawn(self._visit_or_forget(stream, undelivered=True))
        self._undelivered[part] = marked

    def set_timer(self, stream: str, deadline: int) -> None:
        if (stream, deadline) not in self._timers:
            self._timers.add((stream, deadline))
            self._services.tasks.spawn(self._fire(stream, deadline))

    async def _fire(self, stream: str, deadline: int) -> None:
        try:
            while (early := deadline - self._services.heartbeat.now()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(early / 1000)
            await self._visit_or_forget(stream, undelivered=False)
        finally:
            self._timers.discard((stream, deadline))

    async def _visit_or_forget(self, stream: str, undelivered: bool) -> None:
        try:
            await self._visit(stream, undelivered)
        except NotFound:
            shard, redis, names = shard_of(stream), self._services.redis, self._names
            await asyncio.gather(
                *(redis.call("ZREM", index(shard), stream) for index in (names.deadlines, names.outbox))
            )
