"""Removes what Redis has about a player outside rooms and tournaments. Each step is safe to repeat."""

import asyncio

from classique.lobby.players import keys as player_keys
from classique.lobby.players.accounts import retire_name
from classique.lobby.players.tokens import announce_change
from classique.lobby.push.subscriptions import Subscriptions
from classique.lobby.redis.client import RedisClient
from classique.lobby.upkeep.features import declared_keys


async def remove_account(redis: RedisClient, player: str) -> None:
    """The player's own hash goes last, as the account and the devices are found by it."""
    key = player_keys.player(player)
    if tokens := [field for field in await redis.call("HKEYS", key) if field.startswith(b"token:")]:
        await redis.call("HDEL", key, *tokens)
    if name := await redis.call("HGET", key, "account"):
        await retire_name(redis, name.decode(), player)
    # Reading them drops each subscription whose token is gone.
    await Subscriptions(redis).of(player)
    await redis.call("DEL", key)
    await announce_change(redis, player)


async def remove_lists(redis: RedisClient, player: str) -> None:
    """It must follow the player's last results, which would add to them again."""
    await asyncio.gather(
        *(redis.call(*call) for family in declared_keys() for call in family.erasing(player))
    )
