"""Frees the seats at public waiting tables whose players have had no connection for a while.

Each node keeps marking the waiting players who are connected to it. Any node unseats one whose mark is old.
"""

import contextlib
from collections.abc import Container

from classique.engine.referee.commands import Vacate
from classique.engine.refusals import NotFound
from classique.lobby.rooms import keys as room_keys
from classique.lobby.rooms.cache import Rooms
from classique.lobby.services import Services

SWEEP_EVERY = 1.0
_AWAY_MS = 10_000 + int(SWEEP_EVERY * 1000)


class IdleSeats:
    def __init__(self, services: Services, rooms: Rooms, online: Container[str]) -> None:
        self._services, self._rooms, self._online = services, rooms, online

    async def sweep(self) -> None:
        redis, heartbeat = self._services.redis, self._services.heartbeat
        now = (await heartbeat.lobby.moment()).now
        found = await redis.call("ZRANGE", room_keys.WAITING_PLAYERS, 0, -1, "WITHSCORES")
        here: list[bytes | int] = []
        for member, seen in zip(found[::2], found[1::2], strict=True):
            room, _, player = member.decode().partition(":")
            if player in self._online:
                here += [now, member]
            elif now - max(float(seen), heartbeat.lobby.ended) > _AWAY_MS:
                self._services.tasks.spawn(self._free(room, player))
        if here:
            await redis.call("ZADD", room_keys.WAITING_PLAYERS, "XX", "GT", *here)

    async def _free(self, room_id: str, player: str) -> None:
        with contextlib.suppress(NotFound):
            await self._rooms.run(room_id, Vacate(player))
        await self._services.redis.call("ZREM", room_keys.WAITING_PLAYERS, f"{room_id}:{player}")
