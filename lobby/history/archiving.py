"""A node's background work for the archive: finished streams, the ratings' ledger, and chats that expire."""

import asyncio
import itertools
from typing import Any

import msgspec

from classique.engine.refusals import Unavailable
from classique.lobby.archive.archive import WRITE_SECONDS, Archive
from classique.lobby.archive.mover import ArchivePlan, Mover
from classique.lobby.redis import keys as redis_keys
from classique.lobby.redis.copies import wall_time
from classique.lobby.rooms import keys as room_keys
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.rooms.ratings import READ_LEDGER, TRIM_LEDGER, Counted
from classique.lobby.services import Services
from classique.lobby.streams.archived import has_been_archived

_MOVE_EVERY, _EXPIRE_EVERY = 1.0, 600.0
_PAUSE_AFTER_FAILURE = 4.0
_LINES_AT_ONCE = 200


class Archiving:
    def __init__(self, services: Services, archive: Archive, *plans: ArchivePlan[Any, Any]) -> None:
        self._services, self._redis, self._archive = services, services.redis, archive
        self._movers = [Mover(services, archive, each) for each in plans]

    def start(self) -> None:
        if self._archive.location:
            self._services.tasks.every(_MOVE_EVERY, self._work_or_pause)
            self._services.tasks.every(_EXPIRE_EVERY, self.forget_expired_chats)

    async def backlog(self) -> int:
        return sum([await each.backlog() for each in self._movers]) if self._archive.location else 0

    async def work(self) -> None:
        """Until nothing is due."""
        while self._archive.location and await self._step():
            pass

    async def forget_expired_chats(self) -> None:
        more = await self._archive.exists()
        while more:
            more = await self._archive.run(
                lambda sql: sql.run(sql.streams.forget_expired, wall_time()), WRITE_SECONDS
            )

    async def _work_or_pause(self) -> None:
        try:
            if self._archive.health.causes:
                await self._archive.is_up()
            await self.work()
        except Unavailable:
            # A backlog would otherwise be sealed again and again, for nothing.
            await asyncio.sleep(_PAUSE_AFTER_FAILURE)

    async def _step(self) -> bool:
        """Whether there may be more to do."""
        if await self._redis.call("EXISTS", redis_keys.RESTORING):
            return False
        more = False
        for mover in self._movers:
            if due := await mover.due():
                await mover.move(due)
                more = True
        return await self._move_ledger() or more

    async def _move_ledger(self) -> bool:
        """Moves its first lines, up to that of a room which Redis has yet to hand over."""
        redis, ledger = self._redis, (room_keys.LEDGER, room_keys.LEDGER_MOVED)
        first, lines = await redis.script(READ_LEDGER, ledger, 0, _LINES_AT_ONCE)
        rooms = [msgspec.msgpack.decode(line, type=Counted).room for line in lines]
        if not rooms or await self._waits(rooms[0]):
            return False
        waiting = await asyncio.gather(*map(self._waits, rooms))
        if not (count := [*waiting, True].index(True)):
            return False
        await self._archive.run(
            lambda sql: sql.run(sql.streams.write_ledger, first, lines[:count]), WRITE_SECONDS
        )
        archived = await asyncio.gather(*(has_been_archived(redis, ROOMS, each) for each in rooms[:count]))
        await redis.script(
            TRIM_LEDGER, (*ledger, room_keys.RATED), first, count, *itertools.compress(rooms, archived)
        )
        return True

    async def _waits(self, room: str) -> bool:
        redis = self._redis
        in_redis = await redis.call("EXISTS", ROOMS.state(room))
        return bool(in_redis) and not await has_been_archived(redis, ROOMS, room)
