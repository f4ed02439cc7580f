"""Brings what an earlier release has stored to today's format. All running nodes have one format.

| format | adds |
| --- | --- |
| 2 | Each player's list of all their games, the index of names, and the archive |
| 3 | The computer's levels in order of strength, translated as a room is read (`referee/older_levels.py`) |
| 3 | A deadline for every unfinished game, and the index of followers |
"""

import asyncio
import contextlib
import logging
import time

from classique.engine.refusals import NotFound
from classique.lobby.clock.heartbeat import running_formats
from classique.lobby.players import keys as player_keys
from classique.lobby.redis import keys as redis_keys
from classique.lobby.redis.check import FORMAT, StoreError, stored_format
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.keys import SHARDS, shard_of
from classique.lobby.redis.leases import lease
from classique.lobby.redis.scan import scan
from classique.lobby.rooms import played
from classique.lobby.rooms.entries import ROOM
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.rooms.listings import read_match
from classique.lobby.streams.log import Log
from classique.lobby.upkeep import keys
from classique.lobby.upkeep.features import index_players

_RECONNECTS_WITHIN, _LOOK_EVERY = 1.5, 0.2
"""Seconds. If Redis has only just come back, a node that is running may not have been heard of yet."""
_GAMES_LISTED, _NAMES_LISTED = "classique:{archive}:found", "classique:{names}:indexed"
"""Format 2 did the work for format 1 in the background, and set these when it was done."""
_PUBLIC_GAMES = player_keys.player.pattern + ":finished:*"
"""Format 1's lists of a player's games."""

log = logging.getLogger(__name__)


async def migrate(redis: RedisClient) -> None:
    """Raises StoreError beside a node of another format. One that is interrupted is done again."""
    await _check_alone(redis)
    if (stored := await stored_format(redis)) < FORMAT:
        await asyncio.sleep(_RECONNECTS_WITHIN)
        await _check_alone(redis)
        await redis.call("SET", keys.MIGRATING, stored, "NX")
        # From here on, no node of an earlier format can start.
        await redis.call("SET", redis_keys.FORMAT, FORMAT)
    while await redis.call("EXISTS", keys.MIGRATING):
        async with lease(redis, keys.MIGRATION_LEASE) as held:
            if held and (first := await redis.call("GET", keys.MIGRATING)):
                log.info("migrating the stored data", extra={"from": int(first), "to": FORMAT})
                await _to_format_3(redis)
                await redis.call("DEL", keys.MIGRATING)
                return
        await asyncio.sleep(_LOOK_EVERY)


async def _check_alone(redis: RedisClient) -> None:
    if others := await running_formats(redis) - {FORMAT}:
        raise StoreError(
            f"a node of stored format {min(others)} runs on this Redis, and this one has format {FORMAT}; "
            "stop all nodes first, and then start only the new ones"
        )


async def _to_format_3(redis: RedisClient) -> None:
    if not await redis.call("EXISTS", _GAMES_LISTED):
        async for found in scan(redis, ROOMS.pattern):
            await asyncio.gather(*(_list_game(redis, key.rpartition(":")[2]) for key in found))
    for shard in range(SHARDS):
        await _set_deadlines(redis, shard)
    await index_players(redis)
    async for found in scan(redis, _PUBLIC_GAMES):
        await asyncio.gather(*(redis.call("DEL", key) for key in found))
    await asyncio.gather(redis.call("DEL", _GAMES_LISTED), redis.call("DEL", _NAMES_LISTED))


async def _set_deadlines(redis: RedisClient, shard: int) -> None:
    """Untimed and paused games had no deadline."""
    now = round(time.time() * 1000)
    for room in await redis.call("SMEMBERS", ROOMS.active(shard)):
        stored = await read_match(redis, room.decode())
        if stored and (match := stored.standing_since(now)) is not stored and match.deadline:
            await redis.call("HSET", ROOMS.state(room.decode()), "match", match.dump())
            await redis.call("ZADD", ROOMS.deadlines(shard), "NX", match.deadline, room)


async def _list_game(redis: RedisClient, room: str) -> None:
    """For its players' history, and for the archive to find."""
    with contextlib.suppress(NotFound):
        stored = await Log(redis, ROOM, room).read()
        assert stored
        match, entries = stored
        if ROOM.is_over(match) and not ROOM.kept_for(match):
            await asyncio.gather(
                *(redis.call(*call) for call in played.listing(played.played_in(room, match, entries)))
            )
            await redis.call("ZADD", ROOMS.finished(shard_of(room)), "NX", match.at, room)
