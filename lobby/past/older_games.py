"""Finds the games that a node of format 1 has ended, for `history` and for the archive."""

import asyncio
import contextlib

from classique.engine.refusals import NotFound, TooNew
from classique.lobby.rooms import played
from classique.lobby.rooms.entries import ROOM
from classique.lobby.services import Services
from classique.lobby.slices import Slices
from classique.lobby.store import keys, scripts
from classique.lobby.store.check import FORMAT, StoreError
from classique.lobby.store.link import store_away
from classique.lobby.store.scan import scan
from classique.lobby.streams.log import Log

_FOUND = "listed"
"""A field of a room's hash, by which the next search passes over it."""


class OlderGames:
    def __init__(self, services: Services) -> None:
        self._services, self._link = services, services.link
        self._searched: tuple[int, int] | None = None
        self._for_good = False

    @property
    def all_found(self) -> bool:
        """For now. While the store has format 1, a node of that format may yet start."""
        shared = self._services.heartbeat.shared_format
        return self._for_good or (shared == FORMAT and self._searched == (1, FORMAT))

    async def none_can_come(self) -> bool:
        """Whether all are found for good. It raises the store's format for that, if it can."""
        if not self._for_good and await self._services.formats.try_newest(patient=True):
            await self.search()
        return self._for_good

    async def search(self) -> None:
        """Once at first, again when the last such node has gone, and when none can start any more."""
        link = self._link
        if self._for_good or await link.call("EXISTS", keys.OLDER_GAMES_FOUND):
            self._for_good = True
            return
        formats = int(await link.call("GET", keys.FORMAT) or 1), self._services.heartbeat.shared_format
        if formats != self._searched:
            try:
                async for found in scan(link, keys.ANY_ROOM):
                    await self._list_all(found)
            except StoreError:
                raise store_away() from None
            if formats == (FORMAT, FORMAT):
                await link.call("SET", keys.OLDER_GAMES_FOUND, 1)
                self._for_good = True
            self._searched = formats

    async def _list_all(self, found: list[str]) -> None:
        slices = Slices()
        marks = await asyncio.gather(*(self._link.call("HEXISTS", key, _FOUND) for key in found))
        for key, marked in zip(found, marks, strict=True):
            if not marked:
                with contextlib.suppress(NotFound, TooNew):
                    await self._list(key.rpartition(":")[2])
                await slices.give_way()

    async def _list(self, room: str) -> None:
        link = self._link
        stored = await Log(link, ROOM, room).read()
        assert stored
        match, log = stored
        if ROOM.is_over(match) and not ROOM.kept_for(match):
            await asyncio.gather(
                *(link.call(*call) for call in played.listing(played.played_in(room, match, log)))
            )
            await link.call("ZADD", keys.ROOMS.finished(keys.shard_of(room)), "NX", match.at, room)
            await link.script(scripts.SET_FIELD, (keys.ROOMS.state(room),), _FOUND, 1)
