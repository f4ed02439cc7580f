"""Closes accounts. The player is gone at once, and any node then erases them from each store in turn."""

import contextlib
import logging
from collections.abc import Sequence
from typing import Any

from classique.engine.refusals import Unavailable
from classique.lobby.archive.archive import Archive
from classique.lobby.archive.mover import Filing
from classique.lobby.closing import personal
from classique.lobby.closing.archived import ArchiveEraser
from classique.lobby.closing.eraser import Eraser
from classique.lobby.closing.queue import Queue, Stage
from classique.lobby.closing.settling import Settling
from classique.lobby.closing.traces import Traces
from classique.lobby.rooms.cache import Rooms
from classique.lobby.services import Services
from classique.lobby.slices import Slices
from classique.lobby.store import keys
from classique.lobby.store.check import StoreError
from classique.lobby.store.leases import lease
from classique.lobby.store.link import store_away
from classique.lobby.store.whole import every_stream
from classique.lobby.tournaments.cache import Tournaments

WORK_EVERY = 1.0
_READ_AT_ONCE = 50

log = logging.getLogger(__name__)


class Closer:
    def __init__(
        self,
        services: Services,
        settling: Settling,
        rooms: Rooms,
        tournaments: Tournaments,
        archive: Archive,
        filings: Sequence[Filing[Any, Any]],
    ) -> None:
        self._services, self._link, self._now = services, services.link, services.heartbeat.now
        self._settling, self._queue = settling, Queue(services.link)
        self._eraser = Eraser(services.link, rooms, tournaments)
        self._archived = ArchiveEraser(services, archive, self._eraser, filings)

    async def order(self, player: str) -> None:
        """From here on it will be done, whatever fails."""
        await self._queue.add(player)

    async def begin(self, player: str) -> None:
        """Does the part that others are waiting for, and leaves the rest to the background."""
        with contextlib.suppress(Unavailable):
            await self._shut_out(player)
        self._services.tasks.spawn(self.work())

    async def work(self) -> None:
        link = self._link
        if not await self._queue.due(self._now()) or await link.call("EXISTS", keys.RESTORING):
            return
        async with lease(link, keys.CLOSING_LEASE) as held:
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
                await self._archived.erase(player)
        await self._queue.advance(stage, players, self._now())
        if stage == Stage.ARCHIVE:
            log.info("accounts have been erased", extra={"count": len(players)})

    async def _shut_out(self, player: str) -> None:
        await self._link.call("ZADD", keys.CLOSED, "NX", self._now(), player)
        await personal.remove_account(self._link, player)
        await self._settling.settle(player)

    async def _erase_from_redis(self, players: Sequence[str]) -> None:
        """Nothing lists where a player has chatted or has left a table, so every stream is looked at."""
        link, traces, slices, failure = self._link, Traces(players), Slices(), None
        for player in players:
            await self._shut_out(player)
        await personal.leave_contacts(link, players)
        await personal.leave_club(link, players)
        await personal.leave_seeks(link, players)
        for names in (keys.TOURNAMENTS, keys.ROOMS):
            async for copies in every_stream(link, names, _READ_AT_ONCE):
                for copy in copies:
                    try:
                        await self._eraser.erase(names, copy, traces)
                    except Unavailable as error:
                        # It may be a later release's, which must not hold up the others.
                        failure = error
                    await slices.give_way()
        for player in players:
            await personal.remove_lists(link, player)
        if failure:
            raise failure
