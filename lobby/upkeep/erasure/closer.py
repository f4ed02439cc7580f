"""Closes accounts. The player is gone at once, and any node then erases them from each store in turn."""

import asyncio
import contextlib
import logging
from collections.abc import Sequence
from typing import Any

from classique.engine.refusals import Unavailable
from classique.lobby.archive.archive import Archive
from classique.lobby.archive.mover import ArchivePlan
from classique.lobby.imports.shelves import Shelves
from classique.lobby.moderation import former
from classique.lobby.moderation import keys as moderation_keys
from classique.lobby.moderation.record import Actor
from classique.lobby.players.accounts import guests_of
from classique.lobby.redis import keys as redis_keys
from classique.lobby.redis.check import StoreError
from classique.lobby.redis.client import store_away
from classique.lobby.redis.leases import lease
from classique.lobby.rooms.cache import Rooms
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.services import Services
from classique.lobby.slices import Slices
from classique.lobby.streams.raw import every_stream
from classique.lobby.tournaments.cache import Tournaments
from classique.lobby.tournaments.keys import TOURNAMENTS
from classique.lobby.upkeep import keys
from classique.lobby.upkeep.erasure import personal
from classique.lobby.upkeep.erasure.archived import ArchiveEraser
from classique.lobby.upkeep.erasure.eraser import Eraser
from classique.lobby.upkeep.erasure.files import rewrite_files
from classique.lobby.upkeep.erasure.queue import Queue, Stage
from classique.lobby.upkeep.erasure.redactor import Redactor
from classique.lobby.upkeep.erasure.withdrawal import Withdrawal
from classique.lobby.upkeep.features import FEATURES

WORK_EVERY = 1.0
_READ_AT_ONCE = 50
_REWRITE_AGAIN_MS = 60_000

log = logging.getLogger(__name__)


class AccountCloser:
    def __init__(
        self,
        services: Services,
        withdrawal: Withdrawal,
        rooms: Rooms,
        tournaments: Tournaments,
        archive: Archive,
        shelves: Shelves,
        plans: Sequence[ArchivePlan[Any, Any]],
    ) -> None:
        self._services, self._redis, self._now = services, services.redis, services.heartbeat.now
        self._withdrawal, self._queue = withdrawal, Queue(services.redis)
        self._eraser = Eraser(services.redis, rooms, tournaments)
        self._archived = ArchiveEraser(services, archive, self._eraser, plans)
        self._shelves = shelves

    async def order(self, player: str, by_operator: bool) -> list[str]:
        """From here on it will be done, whatever fails. Returns the player, with the guests they were.

        The operator's order leaves the moderators nothing.
        """
        redis, now = self._redis, self._now()
        players = [player, *await guests_of(redis, player)]
        await (former.drop(redis, players) if by_operator else former.keep(redis, now, players))
        await Actor(redis, now, None if by_operator else player).note("close_account", player)
        await self._queue.add(*players)
        return players

    async def begin(self, player: str) -> None:
        """Does the part that others are waiting for, and leaves the rest to the background."""
        with contextlib.suppress(Unavailable):
            await self._shut_out(player)
        self._services.tasks.spawn(self.work())

    async def erase_now(self, players: Sequence[str]) -> None:
        """The first round of an erasure that has been ordered, unless a node gets to it first."""
        for stage in (Stage.REDIS, Stage.ARCHIVE):
            while waiting := await self._queue.at(stage, players):
                async with lease(self._redis, keys.CLOSING_LEASE) as held:
                    await (self.run(stage, waiting) if held else asyncio.sleep(WORK_EVERY / 10))

    async def work(self) -> None:
        redis = self._redis
        await self._erase_unneeded_files()
        if not await self._queue.due(self._now()) or await redis.call("EXISTS", redis_keys.RESTORING):
            return
        async with lease(redis, keys.CLOSING_LEASE) as held:
            while held and (due := await self._queue.due(self._now())):
                failure = None
                for stage, players in due.items():
                    try:
                        await self.run(stage, players)
                    except Unavailable as error:
                        failure = error
                if failure:
                    raise failure

    async def run(self, stage: Stage, players: Sequence[str]) -> None:
        if stage in (Stage.REDIS, Stage.REDIS_AGAIN):
            try:
                await self._erase_from_redis(players)
            except StoreError:
                raise store_away() from None
        else:
            for player in players:
                await self._shelves.forget_all(player)
                await self._archived.erase(player)
            # Only now, as archived games have passed through Redis.
            if not await rewrite_files(self._redis):
                log.warning("Redis could not rewrite its files, which hold erased names; its log says why")
                await self._queue.put(stage, players, self._now() + _REWRITE_AGAIN_MS)
                raise store_away()
        await self._queue.advance(stage, players, self._now())
        if stage == Stage.ARCHIVE:
            log.info("accounts have been erased", extra={"count": len(players)})

    async def _erase_unneeded_files(self) -> None:
        redis = self._redis
        for player in await former.unneeded(redis, self._now()):
            if await redis.call("EXISTS", redis_keys.RESTORING):
                return
            await former.drop(redis, [player])
            # A file is also left by a closing that failed before it was ordered.
            if await redis.call("ZSCORE", keys.CLOSED, player):
                await self._queue.add(player)
            await redis.call("ZREM", moderation_keys.FORMER, player)

    async def _shut_out(self, player: str) -> None:
        await self._redis.call("ZADD", keys.CLOSED, "NX", self._now(), player)
        await personal.remove_account(self._redis, player)
        await self._withdrawal.settle(player)

    async def _erase_from_redis(self, players: Sequence[str]) -> None:
        """Nothing lists where a player has chatted or has left a table, so every stream is looked at."""
        redis, redactor, slices, failure = self._redis, Redactor(players), Slices(), None
        for player in players:
            await self._shut_out(player)
        for feature in FEATURES:
            if feature.forget:
                await feature.forget(redis, players)
        for names in (TOURNAMENTS, ROOMS):
            async for copies in every_stream(redis, names, _READ_AT_ONCE):
                for copy in copies:
                    try:
                        await self._eraser.erase(names, copy, redactor)
                    except Unavailable as error:
                        # One that is damaged must not hold up the others.
                        failure = error
                    await slices.give_way()
        for player in players:
            await personal.remove_lists(redis, player)
        if failure:
            raise failure
