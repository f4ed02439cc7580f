"""Finds the streams that are due, or whose outbox was left. Every node does, and one commit wins."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable

from classique.engine.refusals import NotFound
from classique.lobby.services import Services
from classique.lobby.store import keys, scripts

_PARTS = 8
SWEEP_EVERY = 1 / _PARTS
HORIZON_MS = 1500
"""A deadline this near gets a timer of its own, so that it takes effect on time and not at the next sweep."""


class Deadlines:
    def __init__(
        self, services: Services, names: keys.StreamKeys, visit: Callable[[str, bool], Awaitable[None]]
    ) -> None:
        """`visit` is given a stream's id, and whether its outbox is to be delivered."""
        self._services, self._names, self._visit = services, names, visit
        self._timers: set[tuple[str, int]] = set()
        self._parts = itertools.cycle(range(_PARTS))
        self._undelivered: list[set[str]] = [set() for _ in range(_PARTS)]

    async def sweep(self) -> None:
        """Looks at the next few shards, so that no move waits behind all of them."""
        link, horizon = self._services.link, self._services.heartbeat.now() + HORIZON_MS
        part, names = next(self._parts), self._names
        shards = await asyncio.gather(
            *(
                link.script(scripts.DUE, (names.deadlines(shard), names.outbox(shard)), horizon)
                for shard in range(part, keys.SHARDS, _PARTS)
            )
        )
        for due, _ in shards:
            for stream, deadline in zip(due[::2], due[1::2], strict=True):
                self.set_timer(stream.decode(), int(float(deadline)))
        # The node that commits delivers at once, so a stream that is marked in two sweeps running was left.
        marked = {stream.decode() for _, streams in shards for stream in streams}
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
            shard, link, names = keys.shard_of(stream), self._services.link, self._names
            await asyncio.gather(
                *(link.call("ZREM", index(shard), stream) for index in (names.deadlines, names.outbox))
            )
