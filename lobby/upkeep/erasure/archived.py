"""Erases players from the archive: each stream comes back to Redis, is changed there, and is moved again."""

import asyncio
from collections.abc import Sequence
from typing import Any

from classique.lobby.archive.archive import WRITE_SECONDS, Archive, archive_away
from classique.lobby.archive.mover import ArchivePlan, Mover
from classique.lobby.redis.copies import Copy
from classique.lobby.redis.keys import shard_of
from classique.lobby.services import Services
from classique.lobby.slices import Slices
from classique.lobby.streams.archived import bring_back
from classique.lobby.streams.keys import StreamKeys
from classique.lobby.streams.raw import read_raw
from classique.lobby.upkeep.erasure.eraser import Eraser
from classique.lobby.upkeep.erasure.redactor import Redactor

_AT_ONCE = 50
_PAUSES = (0, 0, 0.1, 0.5, 1)
"""Before each try. Another node may be moving the same stream."""


class ArchiveEraser:
    def __init__(
        self, services: Services, archive: Archive, eraser: Eraser, plans: Sequence[ArchivePlan[Any, Any]]
    ) -> None:
        self._redis, self._archive, self._eraser, self._slices = services.redis, archive, eraser, Slices()
        self._movers = {each.kind.keys: Mover(services, archive, each) for each in plans}

    async def erase(self, player: str) -> None:
        """Raises Unavailable unless the archive is rid of them. The next try goes on where this one ends."""
        archive = self._archive
        if not await archive.exists():
            return
        found = await archive.run(lambda sql: sql.run(sql.streams.naming, player), WRITE_SECONDS)
        for names in self._movers:
            streams = [stream for kind, stream in found if kind == names.name]
            for first in range(0, len(streams), _AT_ONCE):
                await self._erase_from(names, streams[first : first + _AT_ONCE], player)

    async def _erase_from(self, names: StreamKeys, streams: list[str], player: str) -> None:
        archive, redactor, left = self._archive, Redactor([player]), streams
        for pause in _PAUSES:
            await asyncio.sleep(pause)
            rows, left = await archive.read(names.name, left), []
            for row in rows.values():
                if redactor.are_in(row):
                    left.append(row.id)
                    await self._change(names, row, redactor)
                await self._slices.give_way()
            if not left:
                await archive.run(
                    lambda sql: sql.run(sql.erasing.unlist, player, names.name, streams), WRITE_SECONDS
                )
                return
            await asyncio.gather(
                *(self._redis.call("ZADD", names.finished(shard_of(each)), 0, each) for each in left)
            )
            await self._movers[names].move(left)
        raise archive_away()

    async def _change(self, names: StreamKeys, row: Copy, redactor: Redactor) -> None:
        redis = self._redis
        if not await bring_back(redis, names, row.id):
            # Redis has lost the writes that told of it.
            await redis.call("HSETNX", names.archived(shard_of(row.id)), row.id, row.version)
        for copy in await read_raw(redis, names, [row.id]):
            await self._eraser.erase(names, copy, redactor)
