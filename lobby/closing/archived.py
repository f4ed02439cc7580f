"""Erases players from the archive: each stream comes back to Redis, is changed there, and is moved again."""

import asyncio
from collections.abc import Sequence
from typing import Any

from classique.lobby.archive.archive import WRITE_SECONDS, Archive, archive_away
from classique.lobby.archive.mover import Filing, Mover
from classique.lobby.closing.eraser import Eraser
from classique.lobby.closing.traces import Traces
from classique.lobby.services import Services
from classique.lobby.slices import Slices
from classique.lobby.store import keys
from classique.lobby.store.archived import bring_back
from classique.lobby.store.copies import Copy
from classique.lobby.store.whole import read_whole

_AT_ONCE = 50
_PAUSES = (0, 0, 0.1, 0.5, 1)
"""Before each try. Another node may be moving the same stream."""


class ArchiveEraser:
    def __init__(
        self, services: Services, archive: Archive, eraser: Eraser, filings: Sequence[Filing[Any, Any]]
    ) -> None:
        self._link, self._archive, self._eraser, self._slices = services.link, archive, eraser, Slices()
        self._movers = {each.kind.keys: Mover(services, archive, each) for each in filings}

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
        await archive.run(lambda sql: sql.run(sql.erasing.empty_log), WRITE_SECONDS)

    async def _erase_from(self, names: keys.StreamKeys, streams: list[str], player: str) -> None:
        archive, traces, left = self._archive, Traces([player]), streams
        for pause in _PAUSES:
            await asyncio.sleep(pause)
            rows, left = await archive.read(names, left), []
            for row in rows.values():
                if traces.are_in(row):
                    left.append(row.id)
                    await self._change(names, row, traces)
                await self._slices.give_way()
            if not left:
                await archive.run(
                    lambda sql: sql.run(sql.erasing.unlist, player, names.name, streams), WRITE_SECONDS
                )
                return
            await asyncio.gather(
                *(self._link.call("ZADD", names.finished(keys.shard_of(each)), 0, each) for each in left)
            )
            await self._movers[names].move(left)
        raise archive_away()

    async def _change(self, names: keys.StreamKeys, row: Copy, traces: Traces) -> None:
        link = self._link
        if not await bring_back(link, names, row.id):
            # Redis has lost the writes that told of it.
            await link.call("HSETNX", names.archived(keys.shard_of(row.id)), row.id, row.version)
        for copy in await read_whole(link, names, [row.id]):
            await self._eraser.erase(names, copy, traces)
