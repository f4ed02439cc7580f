"""Reads streams from Redis as they are stored, without looking into them."""

import asyncio
from collections.abc import AsyncIterator, Sequence

from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.copies import Copy, ExpiringSet, wall_time
from classique.lobby.redis.scan import scan
from classique.lobby.redis.scripts import Script
from classique.lobby.streams.keys import StreamKeys

READ_WHOLE = Script("streams/read_whole")


async def read_raw(redis: RedisClient, names: StreamKeys, streams: Sequence[str]) -> list[Copy]:
    """Of those that Redis has. They have no version."""
    used = ((names.state(each), names.log(each), *names.sets(each)) for each in streams)
    replies = await asyncio.gather(*(redis.script(READ_WHOLE, each) for each in used))
    now, copies = wall_time(), []
    for stream, (pairs, log, *sets) in zip(streams, replies, strict=True):
        if fields := dict(zip(map(bytes.decode, pairs[::2]), pairs[1::2], strict=True)):
            copies.append(
                Copy(stream, 0, fields, log, [ExpiringSet(now + life, each) for life, each in sets])
            )
    return copies


async def every_stream(redis: RedisClient, names: StreamKeys, at_once: int) -> AsyncIterator[list[Copy]]:
    """Each that is in Redis throughout comes at least once. Raises StoreError if one might not."""
    async for found in scan(redis, names.pattern):
        streams = [key.rpartition(":")[2] for key in found]
        for first in range(0, len(streams), at_once):
            yield await read_raw(redis, names, streams[first : first + at_once])
