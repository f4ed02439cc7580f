"""Whether a player has a page in sight, on any node.

A connection is not enough. A phone keeps it open in the background, and one that has lost its network is
not missed for half a minute. So each connection that is not hidden must answer a ping.
"""

import asyncio

from classique.lobby.ids import new_id
from classique.lobby.players import keys
from classique.lobby.redis.client import RedisClient

CALL = b"?"
"""In place of a letter on the player's channel."""
ANSWER_SECONDS = 3
_KEPT_SECONDS = 60


async def is_present(redis: RedisClient, player: str) -> bool:
    before = await redis.call("GET", key := keys.present(player))
    if not await redis.call("SPUBLISH", redis.channel(keys.player(player)), CALL):
        return False
    await asyncio.sleep(ANSWER_SECONDS)
    return await redis.call("GET", key) not in (None, before)


async def answer(redis: RedisClient, player: str) -> None:
    await redis.call("SET", keys.present(player), new_id(), "EX", _KEPT_SECONDS)
