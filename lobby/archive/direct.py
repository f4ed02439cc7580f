"""Writes to the archive what does not come through Redis, and takes streams out of both for good."""

import asyncio
from collections.abc import Sequence

from classique.lobby.archive.archive import WRITE_SECONDS, Archive
from classique.lobby.archive.played import Sealed
from classique.lobby.redis.channels import publish
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.copies import Copy
from classique.lobby.redis.keys import shard_of
from classique.lobby.redis.scripts import Script
from classique.lobby.slices import few_at_a_time
from classique.lobby.streams.keys import StreamKeys
from classique.lobby.streams.log import REWRITTEN
from classique.protocol import encode

RENEW = Script("streams/archived", "streams/renew_archived")


async def write(redis: RedisClient, archive: Archive, names: StreamKeys, rows: Sequence[Sealed]) -> None:
    await archive.run(lambda sql: sql.run(sql.streams.write, names.name, rows), WRITE_SECONDS)
    for some in few_at_a_time([each.copy for each in rows]):
        await asyncio.gather(
            *(redis.call("HSETNX", names.archived(shard_of(copy.id)), copy.id, copy.version) for copy in some)
        )


async def rewrite(redis: RedisClient, archive: Archive, names: StreamKeys, rows: Sequence[Copy]) -> list[str]:
    """A changed row has the version after the one read. It gives those that Redis may have unchanged."""
    if not rows:
        return []
    await archive.run(lambda sql: sql.run(sql.erasing.rewrite, names.name, rows), WRITE_SECONDS)

    def renew(row: Copy) -> asyncio.Future[int]:
        used = (state := names.state(row.id)), names.archived(shard_of(row.id))
        return redis.script(RENEW, used, row.id, row.version, redis.channel(state), encode(REWRITTEN))

    renewed = [each for some in few_at_a_time(rows) for each in await asyncio.gather(*map(renew, some))]
    return [row.id for row, done in zip(rows, renewed, strict=True) if not done]


async def remove(redis: RedisClient, archive: Archive, names: StreamKeys, streams: Sequence[str]) -> None:
    """Redis goes first, as it must never tell of a row that is not there. Whoever watches is told."""

    async def from_redis(stream: str) -> None:
        await redis.call("HDEL", names.archived(shard_of(stream)), stream)
        await redis.call("DEL", names.state(stream), names.log(stream), *names.sets(stream))
        await redis.call("ZREM", names.finished(shard_of(stream)), stream)
        await publish(redis, names.state(stream), encode(REWRITTEN))

    await asyncio.gather(*map(from_redis, streams))
    if await archive.exists():
        await archive.run(lambda sql: sql.run(sql.streams.remove, names.name, streams), WRITE_SECONDS)
