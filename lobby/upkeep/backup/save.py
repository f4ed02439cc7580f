"""Writes a backup while games go on.

Each room is read in one call, so it is whole. Ratings and tournaments are read before the rooms, so that none
counts a game that the backup holds as unfinished. Players are read last, so that none with a seat is missed.
"""

import asyncio
import gzip
import logging
import os
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from pathlib import Path

from classique.lobby.archive.archive import Archive
from classique.lobby.clock import keys as clock_keys
from classique.lobby.clock.outages import playing_times
from classique.lobby.redis.check import FORMAT, StoreError
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.keys import SHARDS
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.tournaments.keys import TOURNAMENTS
from classique.lobby.upkeep import keys, mismatch
from classique.lobby.upkeep.backup import plain_keys, records, sources, unfinished
from classique.lobby.upkeep.backup.whole_file import whole_file
from classique.lobby.upkeep.erasure.queue import Queue

_CLOCKS_DIFFER_MS = 1000

log = logging.getLogger(__name__)


async def save(
    redis: RedisClient,
    archive: Archive,
    path: Path,
    progress: records.Progress,
    warn: Callable[[str], None] = log.error,
) -> Counter[str]:
    """How many records of each kind were written. An older file is replaced only by a whole new one."""
    await unfinished.check(redis)
    counts: Counter[str] = Counter()
    rooms, found = await _count_rooms(redis), await mismatch.find(redis, archive)
    if found and os.access(path, os.F_OK):
        raise StoreError(f"{found}; {path} may have more, so keep it and name another file")
    try:
        # Most of it is compressed already, so gzip only adds its checksum.
        with whole_file(path) as raw, gzip.GzipFile("", "wb", 0, raw) as file:
            raw.flush()
            async for batch in _records(redis, archive):
                file.write(b"".join(map(records.packed, batch)))
                counts.update(map(records.kind_of, batch))
                progress("rooms saved", counts["room"], max(rooms, counts["room"]))
    except OSError as error:
        raise StoreError(f"cannot write {path}: {error.strerror}") from None
    if found:
        warn(f"the backup has all that there is, but {found}; {mismatch.CURE}")
    return counts


async def _count_rooms(redis: RedisClient) -> int:
    """Roughly: tables that have not started are in none of these."""
    indexes = (("HLEN", ROOMS.archived), ("ZCARD", ROOMS.finished), ("SCARD", ROOMS.active))
    counts = (redis.call(count, key(shard)) for count, key in indexes for shard in range(SHARDS))
    return sum(await asyncio.gather(*counts))


async def _records(redis: RedisClient, archive: Archive) -> AsyncIterator[Sequence[records.Record]]:
    last, downtime = await redis.call("HMGET", clock_keys.HEARTBEAT, "last", "downtime")
    yield [header := records.Header(FORMAT, int(last or 0), int(downtime or 0), await playing_times(redis))]
    closing = await Queue(redis).players()
    async for lines in sources.ledger(redis, archive):
        yield lines
    for names in (TOURNAMENTS, ROOMS):
        async for streams in sources.streams(redis, archive, names):
            yield streams
    async for plain in plain_keys.read(redis):
        yield plain
    yield await _closed(redis, closing, header.at)
    yield [records.End()]


async def _closed(redis: RedisClient, closing: set[str], began: int) -> list[records.Closed]:
    """`closing` are those who were being erased when the backup began."""
    closing = closing | await Queue(redis).players()
    found = await redis.call("ZRANGE", keys.CLOSED, 0, -1, "WITHSCORES")
    times = dict.fromkeys(closing, began) | {
        player.decode(): int(at) for player, at in zip(found[::2], found[1::2], strict=True)
    }
    return [
        records.Closed(player, at, erased=player not in closing and at < began - _CLOCKS_DIFFER_MS)
        for player, at in times.items()
    ]
