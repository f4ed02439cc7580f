"""Frees the seats at public waiting tables whose players have had no connection for a while.

Each node vouches for the sitters who are connected to it, and any node unseats those for whom none has.
"""

import contextlib
from collections.abc import Container

from classique.engine.commands import Vacate
from classique.engine.refusals import NotFound
from classique.lobby.rooms.cache import Rooms
from classique.lobby.services import Services
from classique.lobby.store import keys

SWEEP_EVERY = 1.0
_PATIENCE_MS = 10_000 + int(SWEEP_EVERY * 1000)


class Vacancies:
    def __init__(self, services: Services, rooms: Rooms, roster: Container[str]) -> None:
        self._services, self._rooms, self._roster = services, rooms, roster

    async def sweep(self) -> None:
        link, heartbeat = self._services.link, self._services.heartbeat
        now = (await heartbeat.moment()).now
        found = await link.call("ZRANGE", keys.SITTERS, 0, -1, "WITHSCORES")
        here: list[bytes | int] = []
        for sitter, seen in zip(found[::2], found[1::2], strict=True):
            room, _, player = sitter.decode().partition(":")
            if player in self._roster:
                here += [now, sitter]
            elif now - max(float(seen), heartbeat.back) > _PATIENCE_MS:
                self._services.background.spawn(self._free(room, player))
        if here:
            await link.call("ZADD", keys.SITTERS, "XX", "GT", *here)

    async def _free(self, room_id: str, player: str) -> None:
        with contextlib.suppress(NotFound):
            await self._rooms.run(room_id, Vacate(player))
        await self._services.link.call("ZREM", keys.SITTERS, f"{room_id}:{player}")
