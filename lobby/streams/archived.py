"""A stream that has left Redis for the archive: reading it there, and bringing it back to be written to.

Redis keeps the id of each, so it alone says whether a stream exists, and where it is.
"""

import asyncio
from collections.abc import Iterator, Sequence
from typing import Any

from classique.lobby.clock import keys as clock_keys
from classique.lobby.redis.client import Argument, RedisClient
from classique.lobby.redis.copies import Copy
from classique.lobby.redis.keys import shard_of
from classique.lobby.redis.scripts import Script
from classique.lobby.streams.keys import StreamKeys

BRING_BACK = Script("streams/archived", "streams/bring_back")
READ_FIELDS = Script("streams/archived", "streams/read_fields")
SET_FIELD = Script("streams/set_field")
_STAYS_MS = 2000
"""Even if finished streams are moved at once, the write that one is brought back for must find it."""


async def has_been_archived(redis: RedisClient, names: StreamKeys, stream: str) -> bool:
    """It stays true of a stream that has been brought back."""
    return bool(await redis.call("HEXISTS", names.archived(shard_of(stream)), stream))


async def whereabouts(
    redis: RedisClient, names: StreamKeys, streams: Sequence[str]
) -> tuple[list[str], list[str]]:
    """Those that Redis has, and those that only the archive has. It asks only Redis."""
    replies = await asyncio.gather(*(_ask(redis, names, each, "seq") for each in streams))
    found = [(stream, reply) for stream, reply in zip(streams, replies, strict=True) if reply != [None]]
    here = [stream for stream, reply in found if not isinstance(reply, bytes)]
    return here, [stream for stream, reply in found if isinstance(reply, bytes)]


async def exist(redis: RedisClient, names: StreamKeys, streams: Sequence[str]) -> set[str]:
    """Those that do, in either store."""
    here, gone = await whereabouts(redis, names, streams)
    return {*here, *gone}


async def read_fields(
    redis: RedisClient, names: StreamKeys, streams: Sequence[str], *fields: str
) -> list[list[bytes | None]]:
    """These fields of each stream's hash, wherever it is. All are None if there is no such stream."""
    replies = await asyncio.gather(*(_ask(redis, names, each, *fields) for each in streams))
    gone = [stream for stream, reply in zip(streams, replies, strict=True) if isinstance(reply, bytes)]
    copies = await redis.archive.read(names.name, gone) if gone else {}
    return [
        list(map(copies[stream].fields.get, fields)) if stream in copies else reply
        for stream, reply in zip(streams, replies, strict=True)
    ]


async def read_field(redis: RedisClient, names: StreamKeys, stream: str, field: str) -> bytes | None:
    return (await read_fields(redis, names, [stream], field))[0][0]


async def read_copy(redis: RedisClient, names: StreamKeys, stream: str) -> Copy:
    """Of a stream that Redis says is archived."""
    return (await redis.archive.read(names.name, [stream]))[stream]


async def set_field(
    redis: RedisClient, names: StreamKeys, stream: str, field: str, value: Argument, replacing: bytes = b""
) -> bool:
    """A value that is there stays, unless it is `replacing`. False if there is no such stream."""
    while not await redis.script(SET_FIELD, (names.state(stream),), field, value, replacing):
        if not await bring_back(redis, names, stream):
            return False
    return True


async def bring_back(redis: RedisClient, names: StreamKeys, stream: str) -> bool:
    """Whether there is such a stream. A write that then does not find it in Redis must call this again."""
    version = await _ask(redis, names, stream, "seq")
    if not isinstance(version, bytes):
        return version[0] is not None
    copy, shard = await read_copy(redis, names, stream), shard_of(stream)
    now = int(await redis.call("HGET", clock_keys.HEARTBEAT, "last") or 0)
    own = names.state(stream), names.log(stream), names.finished(shard), names.archived(shard)
    await redis.script(
        BRING_BACK,
        (*own, *names.sets(stream)),
        *(stream, version, now + _STAYS_MS),
        *_parts(copy, len(names.sets(stream))),
    )
    return True


def _ask(redis: RedisClient, names: StreamKeys, stream: str, *fields: str) -> asyncio.Future[Any]:
    used = names.state(stream), names.archived(shard_of(stream))
    return redis.script(READ_FIELDS, used, stream, *fields)


def _parts(copy: Copy, sets: int) -> Iterator[Argument]:
    fields: list[Argument] = [part for pair in copy.fields.items() for part in pair]
    yield from [0, len(fields), *fields, 0, len(copy.log), *copy.log]
    for index in range(sets):
        members = copy.members(index)[::-1]
        yield max(1, copy.sets[index].life()) if members else 0
        yield len(members)
        yield from members
