"""Erases players from the archive.

A room is changed in its row. A tournament, a room with something to settle and one that Redis has again are
changed in Redis, and then moved once more.
"""

import asyncio
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from classique.engine.referee.match import Match
from classique.engine.stored import known_format
from classique.lobby.archive import direct
from classique.lobby.archive.archive import WRITE_SECONDS, Archive, archive_away
from classique.lobby.archive.mover import ArchivePlan, Mover
from classique.lobby.redis.copies import Copy
from classique.lobby.redis.keys import shard_of
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.services import Services
from classique.lobby.slices import Slices, few_at_a_time
from classique.lobby.streams.archived import bring_back
from classique.lobby.streams.keys import StreamKeys
from classique.lobby.streams.raw import read_raw
from classique.lobby.upkeep.erasure.eraser import Eraser
from classique.lobby.upkeep.erasure.redactor import Redactor

_AT_ONCE = 200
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
            for some in few_at_a_time([stream for kind, stream in found if kind == names.name], _AT_ONCE):
                await self._erase_from(names, some, player)

    async def _erase_from(self, names: StreamKeys, streams: Sequence[str], player: str) -> None:
        archive, redactor = self._archive, Redactor([player])
        left = await self._erase_in_rows(streams, redactor) if names == ROOMS else list(streams)
        for pause in _PAUSES:
            await asyncio.sleep(pause)
            rows, left = await archive.read(names.name, left) if left else {}, []
            for row in rows.values():
                if await redactor.are_in(row):
                    left.append(row.id)
                    await self._bring_back(names, row)
                for copy in await read_raw(self._redis, names, [row.id]):
                    await self._eraser.erase(names, copy, redactor)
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

    async def _erase_in_rows(self, rooms: Sequence[str], redactor: Redactor) -> list[str]:
        """Gives those that must be looked at again."""
        clean, left = list[Copy](), list[str]()
        for row in (await self._archive.read(ROOMS.name, rooms)).values():
            with known_format():
                if redactor.awaited_in(Match.load(row.fields["match"], outline=True)):
                    left.append(row.id)
                elif await redactor.are_in(row):
                    clean.append(replace(await redactor.room_without(row), version=row.version + 1))
                else:
                    # An earlier try may have been cut off before it told Redis.
                    clean.append(row)
            await self._slices.give_way()
        return left + await direct.rewrite(self._redis, self._archive, ROOMS, clean)

    async def _bring_back(self, names: StreamKeys, row: Copy) -> None:
        if not await bring_back(self._redis, names, row.id):
            # Redis has lost the writes that told of it.
            await self._redis.call("HSETNX", names.archived(shard_of(row.id)), row.id, row.version)
