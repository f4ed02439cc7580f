"""Ends all that a player has left standing, when they will not be back."""

import asyncio
import contextlib

from classique.engine.referee.commands import Settle
from classique.engine.refusals import NotFound
from classique.lobby.moderation import keys as moderation_keys
from classique.lobby.pairing import seeks
from classique.lobby.players import keys as player_keys
from classique.lobby.redis import keys as redis_keys
from classique.lobby.redis.client import RedisClient
from classique.lobby.rooms.cache import Rooms
from classique.lobby.rooms.listings import Listings
from classique.lobby.tournaments.cache import Tournaments

_BAN_IS_NEW_MS = 5000
"""A ban is written down before it is made, and a game may be starting as it is."""


class Withdrawal:
    def __init__(
        self, redis: RedisClient, rooms: Rooms, listings: Listings, tournaments: Tournaments
    ) -> None:
        self._redis, self._rooms, self._listings, self._tournaments = redis, rooms, listings, tournaments

    async def settle(self, player: str) -> None:
        """Their seek, entries, tables and invitations end, and their games are lost. Safe to repeat."""
        # These two come first, as each could give the player a new game.
        if seek := await seeks.last_of(self._redis, player):
            await seeks.end(self._redis, seek, "cancelled")
        await self._tournaments.entrants.remove(player)
        unfinished, invitations = await asyncio.gather(
            self._listings.unfinished(player), self._listings.invitations(player)
        )
        for room in unfinished | invitations:
            with contextlib.suppress(NotFound):
                await self._rooms.run(room, Settle(player))

    async def settle_banned(self, now: int) -> None:
        redis = self._redis
        if not (found := await redis.call("ZRANGE", moderation_keys.NEW_BANS, 0, -1, "WITHSCORES")):
            return
        if await redis.call("EXISTS", redis_keys.RESTORING):
            return
        for player, since in zip(map(bytes.decode, found[::2]), found[1::2], strict=True):
            if await redis.call("HEXISTS", player_keys.player(player), "banned"):
                await self.settle(player)
            if now - int(since) > _BAN_IS_NEW_MS:
                await redis.call("ZREM", moderation_keys.NEW_BANS, player)
