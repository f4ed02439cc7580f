"""Tells a player's slow games of their holiday. The player's hash is the truth, and each match has a copy.

A change is written down first, so that any node can finish telling of it. A game that begins asks for itself.
"""

import asyncio
import contextlib

from classique.engine.referee.commands import SetHoliday
from classique.engine.referee.timing import misses_holiday
from classique.engine.refusals import Damaged, NotFound
from classique.lobby.players import holidays
from classique.lobby.players import keys as player_keys
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.due import SETTLE_DUE
from classique.lobby.redis.keys import tag_of
from classique.lobby.redis.scan import scan
from classique.lobby.rooms import keys
from classique.lobby.rooms.cache import Rooms
from classique.lobby.rooms.entries import RoomDelivery
from classique.lobby.rooms.listings import Listings
from classique.lobby.services import Services

FINISH_EVERY = 1.0
_IS_NEW_MS = 5000
"""A change is written down before it is made."""


class Holidays:
    def __init__(self, services: Services, rooms: Rooms, listings: Listings) -> None:
        self._redis, self._now = services.redis, services.heartbeat.now
        self._rooms, self._listings = rooms, listings

    async def take(self, player: str, days: int) -> holidays.Taken:
        """0 days end the one that is under way."""
        before, now = await holidays.read(self._redis, player), self._now()
        if (taken := before.after(days, now)) != before:
            await self._redis.call("ZADD", keys.NEW_HOLIDAYS, now, player)
            taken = await holidays.change(self._redis, player, days, now)
            await self._tell_all(player)
        return taken

    async def tell_new_game(self, delivery: RoomDelivery) -> None:
        """A step of a room's outbox. It must follow the lists, by which a later change finds the room."""
        match = delivery.state
        if match.status != "playing" or match.table.is_real_time:
            return
        if any(entry.kind in ("start", "join") for entry in delivery.recent):
            for player in match.people.values():
                if (await holidays.read(self._redis, player)).until > match.at:
                    await self._tell(player, [delivery.stream])

    async def finish(self) -> None:
        """What a node that has died, or a restore, has left undone."""
        found = await self._redis.call("ZRANGE", keys.NEW_HOLIDAYS, 0, -1, "WITHSCORES")
        for player, since in zip(found[::2], found[1::2], strict=True):
            settled = self._now() - int(since) > _IS_NEW_MS
            await self._tell_all(player.decode())
            if settled:
                await self._redis.script(SETTLE_DUE, (keys.NEW_HOLIDAYS,), player, since, "")

    async def _tell_all(self, player: str) -> None:
        taken, games = await asyncio.gather(
            holidays.read(self._redis, player), self._listings.unfinished(player, outline=True)
        )
        behind = [
            room for room, match in games.items() if misses_holiday(match, player, taken.until, self._now())
        ]
        await self._tell(player, behind)

    async def _tell(self, player: str, rooms: list[str]) -> None:
        """Reads again afterwards, as it may have written over a later change."""
        told = None
        while rooms and told != (until := (await holidays.read(self._redis, player)).until):
            for room in rooms:
                with contextlib.suppress(NotFound, Damaged):
                    await self._rooms.run(room, SetHoliday(player, until))
            told = until


async def renew(redis: RedisClient) -> None:
    """A backup may have a game from before its player's holiday began or ended."""
    async for found in scan(redis, player_keys.player.pattern):
        marked = await asyncio.gather(*(redis.call("HEXISTS", key, "holidays") for key in found))
        players = (tag_of(key) for key, has_some in zip(found, marked, strict=True) if has_some)
        await asyncio.gather(*(redis.call("ZADD", keys.NEW_HOLIDAYS, 0, player) for player in players))
