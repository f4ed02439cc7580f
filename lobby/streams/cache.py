"""The streams of one kind that a node has in memory: those in use, and those that were a moment ago."""

import asyncio
import contextlib
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from typing import Any, Generic, TypeVar

from classique.engine.refusals import NotFound, Unavailable
from classique.lobby.clock.outages import Outages
from classique.lobby.ids import is_id
from classique.lobby.services import Services
from classique.lobby.streams import deadlines
from classique.lobby.streams.outbox import Outbox
from classique.lobby.streams.stream import C, Stream, Then
from classique.lobby.tasks import TICK, sleep_to_tick

T = TypeVar("T", bound=Stream[Any, Any, Any])
POLL_EVERY = 4.0
_TICKS = int(POLL_EVERY / TICK)
_SLICE, _MOST_SLICES_A_TICK = 16, 12


class Cache(ABC, Generic[T, C]):
    def __init__(self, services: Services, outbox: Outbox[Any, Any]) -> None:
        self._services, self._outbox, self._kind = services, outbox, outbox.kind
        self._streams: dict[str, T] = {}
        self._deadlines = deadlines.Deadlines(services, self._kind.keys, self._visit)

    @abstractmethod
    def _new(self, stream: str) -> T:
        """An empty copy, which calls `_committed` after each of its commits."""

    def __len__(self) -> int:
        return len(self._streams)

    def start(self) -> None:
        self._services.tasks.keep_running(self._poll_and_evict)
        self._services.tasks.every(deadlines.SWEEP_EVERY, self._deadlines.sweep)
        self._services.heartbeat.after_outage.append(self._poll_watched)

    @contextlib.asynccontextmanager
    async def use(self, stream_id: str) -> AsyncIterator[T]:
        """The stream stays in memory meanwhile. On leaving, its outbox is delivered."""
        stream = self._take(stream_id)
        try:
            yield stream
        finally:
            await self._put_back(stream)

    async def run(self, stream_id: str, command: C) -> None:
        async with self.use(stream_id) as stream:
            await stream.run(command)

    def run_at_once(self, stream_id: str, command: C, then: Then) -> bool:
        """As `Stream.run_at_once`."""
        if (stream := self._streams.get(stream_id)) is None:
            return False
        stream.recently_used = True
        return stream.run_at_once(command, then)

    def _committed(self, stream: T, due: int | None) -> None:
        assert stream.state
        if due and due - stream.state.at < deadlines.HORIZON_MS:
            self._deadlines.set_timer(stream.id, due)

    def _visited(self, stream: T) -> None:
        """The stream was due, or its outbox had been left, and the copy is now up to date."""

    async def _delivered(self, stream: T) -> None:
        """Its outbox has just been delivered."""

    async def _visit(self, stream_id: str, undelivered: bool) -> None:
        async with self.use(stream_id) as stream:
            await stream.refresh()
            stream.undelivered |= undelivered
            self._visited(stream)

    def _take(self, stream_id: str) -> T:
        if (stream := self._streams.get(stream_id)) is None:
            if not is_id(stream_id):
                raise self._kind.missing()
            stream = self._streams[stream_id] = self._new(stream_id)
        stream.users += 1
        return stream

    async def _put_back(self, stream: T) -> None:
        try:
            if stream.undelivered:
                # The commit has marked the stream in Redis, so if this fails some node will come back to it.
                with contextlib.suppress(Unavailable, NotFound):
                    await self._outbox.deliver_from(stream)
                    await self._delivered(stream)
        finally:
            stream.users -= 1
            stream.recently_used = True
            if stream.state is None:
                self._evict(stream)

    def _poll_watched(self, outages: Outages) -> None:
        for stream in self._streams.values():
            if stream.outages is outages and stream.is_watched:
                stream.recently_committed = False
                self._services.tasks.spawn(self._poll(stream.id))

    async def _poll(self, stream_id: str) -> None:
        stream = self._take(stream_id)
        try:
            await stream.poll()
        finally:
            await self._put_back(stream)

    async def _poll_and_evict(self) -> None:
        """Takes a few streams at a time, so that no move waits behind all of them."""
        while True:
            await sleep_to_tick(TICK)
            streams, began = list(self._streams.values()), time.monotonic()
            slices = _TICKS * min(_MOST_SLICES_A_TICK, 1 + len(streams) // (_SLICE * _TICKS))
            for index in range(slices):
                await asyncio.sleep(began + POLL_EVERY * index / slices - time.monotonic())
                for stream in streams[index::slices]:
                    if stream.is_watched:
                        self._services.tasks.spawn(self._poll(stream.id))
                    elif not stream.recently_used:
                        self._evict(stream)
                    stream.recently_used = stream.is_watched

    def _evict(self, stream: T) -> None:
        if not stream.users and not stream.is_watched and self._streams.get(stream.id) is stream:
            del self._streams[stream.id]
            stream.close()
