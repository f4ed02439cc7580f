"""Reads streams from Redis as they are stored, without looking into them."""

import asyncio
from collections.abc import AsyncIterator, Sequence

from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.copies import Copy, ExpiringSet, wall_time
from classique.lobby.redis.scan import scan
from classique.lobby.redis.scripts import Script
from classique.lobby.slices import few_at_a_time
from classique.lobby.streams import archived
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


async def read_anywhere(redis: RedisClient, names: StreamKeys, streams: Sequence[str]) -> dict[str, Copy]:
    """By id, from Redis or else the archive. Those that neither has are left out."""
    copies: dict[str, Copy] = {}
    while streams:
        here, gone = await archived.whereabouts(redis, names, streams)
        copies |= {each.id: each for each in await read_raw(redis, names, here)}
        copies |= await redis.archive.read(names.name, gone) if gone else {}
        # One may have left Redis meanwhile.
        streams = [each for each in here if each not in copies]
    return copies


async def every_stream(redis: RedisClient, names: StreamKeys, at_once: int) -> AsyncIterator[list[Copy]]:
    """Each that is in Redis throughout comes at least once. Raises StoreError if one might not."""
    async for found in scan(redis, names.pattern):
        for some in few_at_a_time([key.rpartition(":")[2] for key in found], at_once):
            yield await read_raw(redis, names, some)
