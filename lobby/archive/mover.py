"""Moves the finished streams of one kind from Redis to the archive: seal, write, drop.

Every node does, and any step can run twice or be left undone. Sealing changes nothing that a reader sees, and
the drop is refused if the stream has been written to since, so Redis has it until the archive has all of it.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, NamedTuple

from classique.engine.refusals import Damaged
from classique.lobby import metrics
from classique.lobby.archive.archive import WRITE_SECONDS, Archive
from classique.lobby.archive.played import Sealed
from classique.lobby.redis.copies import Copy, ExpiringSet, wall_time
from classique.lobby.redis.keys import SHARDS, shard_of
from classique.lobby.redis.scripts import Script
from classique.lobby.services import Services
from classique.lobby.slices import Slices, aside, let_go
from classique.lobby.streams.log import E, Kind, Log, S

DROP = Script("archive/contents", "archive/drop")
SEAL = Script("archive/contents", "archive/seal")
_AT_ONCE = 128
_LEASE_MS = 5000


class ArchivePlan(NamedTuple, Generic[S, E]):
    """What must be known of one kind of stream in order to archive it."""

    kind: Kind[S, E]
    describe: Callable[[Copy, S, list[E]], Awaitable[Sealed]]
    unlist: Callable[[Sealed], Awaitable[object]] | None = None
    """Removes what Redis has about it outside its own keys, once the archive has it."""


class Mover(Generic[S, E]):
    def __init__(self, services: Services, archive: Archive, plan: ArchivePlan[S, E]) -> None:
        self._services, self._redis, self._archive = services, services.redis, archive
        self._plan, self._names = plan, plan.kind.keys

    async def backlog(self) -> int:
        """How many streams should have left Redis by now, with those that a node is moving."""
        latest = self._latest() + _LEASE_MS
        counts = (self._redis.call("ZCOUNT", key, "-inf", latest) for key in self._queues())
        return sum(await asyncio.gather(*counts))

    async def due(self) -> list[str]:
        """Some of them."""
        extent = "-inf", self._latest(), "BYSCORE", "LIMIT", 0, _AT_ONCE // SHARDS
        found = await asyncio.gather(*(self._redis.call("ZRANGE", key, *extent) for key in self._queues()))
        return [stream.decode() for shard in found for stream in shard]

    async def move(self, streams: Sequence[str]) -> None:
        slices, sealed, digests = Slices(), [], {}
        for stream in streams:
            with contextlib.suppress(Damaged):
                if taken := await self._seal(stream):
                    sealed.append(taken[0])
                    digests[stream] = taken[1]
            await slices.give_way()
        if not sealed:
            return
        kind = self._names.name
        written = await self._archive.run(lambda sql: sql.run(sql.streams.write, kind, sealed), WRITE_SECONDS)
        for each in sealed:
            if each.copy.id in written:
                await self._drop(each, digests[each.copy.id])

    async def _seal(self, stream: str) -> tuple[Sealed, bytes] | None:
        latest = self._latest()
        reply = await self._redis.script(SEAL, self._keys(stream), stream, latest, latest + _LEASE_MS)
        if reply is None:
            return None
        version, digest, (pairs, tail, *sets), lives = reply
        fields = dict(zip(map(bytes.decode, pairs[::2]), pairs[1::2], strict=True))
        kept = [ExpiringSet(wall_time() + life, each) for life, each in zip(lives, sets, strict=True)]
        copy = Copy(stream, version, fields, tail, kept)
        stored = Log(self._redis, self._plan.kind, stream)
        state, entries = await aside(int(fields["seq"]), stored.load_copy, copy)
        sealed = await self._plan.describe(copy, state, entries) if self._plan.kind.is_over(state) else None
        await let_go(entries)
        return sealed and (sealed, digest)

    async def _drop(self, sealed: Sealed, digest: bytes) -> None:
        copy = sealed.copy
        if self._plan.unlist:
            await self._plan.unlist(sealed)
        dropped = await self._redis.script(DROP, self._keys(copy.id), copy.id, copy.version, digest)
        self._services.metrics.cells[metrics.ARCHIVED] += dropped

    def _latest(self) -> int:
        return self._services.heartbeat.now() - self._services.policy.archive_after_ms

    def _queues(self) -> list[str]:
        return [self._names.finished(shard) for shard in range(SHARDS)]

    def _keys(self, stream: str) -> tuple[str, ...]:
        names, shard = self._names, shard_of(stream)
        indexes = names.finished, names.archived, names.outbox, names.deadlines
        return names.state(stream), names.log(stream), *(each(shard) for each in indexes), *names.sets(stream)
