"""Writes a backup while games go on.

Each room is read in one call, so it is whole. Ratings and tournaments are read before the rooms, so that none
counts a game that the backup holds as unfinished. Players are read last, so that none with a seat is missed.
"""

import asyncio
import contextlib
import gzip
import os
import tempfile
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from pathlib import Path

from classique.lobby.archive.archive import Archive
from classique.lobby.backup import club, records, sources
from classique.lobby.closing.queue import Queue
from classique.lobby.store import keys
from classique.lobby.store.check import StoreError, stored_format
from classique.lobby.store.link import Link
from classique.lobby.store.outages import playing_times
from classique.lobby.store.scan import scan

_CLOCKS_DIFFER_MS = 1000
_FIRST_WITH_STREAMS = 2


async def save(link: Link, archive: Archive, path: Path, progress: records.Progress) -> Counter[str]:
    """How many records of each kind were written. An older file is replaced only by a whole new one."""
    if await link.call("EXISTS", keys.RESTORING):
        raise StoreError("a restore into this Redis is not finished; run that to its end first")
    counts: Counter[str] = Counter()
    rooms = await _count_rooms(link)
    try:
        # Its mode is 600, as it holds the secrets of running games and the hashes of passwords.
        descriptor, partial = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}-")
        try:
            with os.fdopen(descriptor, "wb") as raw:
                # Most of it is compressed already, so gzip only adds its checksum.
                with gzip.GzipFile("", "wb", 0, raw) as file:
                    async for batch in _records(link, archive):
                        file.write(b"".join(map(records.packed, batch)))
                        counts.update(map(records.kind_of, batch))
                        progress("rooms saved", counts["room"], max(rooms, counts["room"]))
                raw.flush()
                os.fsync(descriptor)
            os.replace(partial, path)  # noqa: PTH105
        finally:
            with contextlib.suppress(FileNotFoundError):
                os.unlink(partial)  # noqa: PTH108
    except OSError as error:
        raise StoreError(f"cannot write {path}: {error.strerror}") from None
    return counts


async def _count_rooms(link: Link) -> int:
    """Roughly: tables that have not started are in none of these."""
    indexes = (("HLEN", keys.ROOMS.archived), ("ZCARD", keys.ROOMS.finished), ("SCARD", keys.ROOMS.active))
    counts = (link.call(count, key(shard)) for count, key in indexes for shard in range(keys.SHARDS))
    return sum(await asyncio.gather(*counts))


async def _records(link: Link, archive: Archive) -> AsyncIterator[Sequence[records.Record]]:
    last, downtime = await link.call("HMGET", keys.HEARTBEAT, "last", "downtime")
    # A store that has not been migrated yet gives a backup that the last release can restore.
    format = max(_FIRST_WITH_STREAMS, await stored_format(link))
    yield [header := records.Header(format, int(last or 0), int(downtime or 0), await playing_times(link))]
    closing = await Queue(link).players()
    async for lines in sources.ledger(link, archive):
        yield lines
    for names in (keys.TOURNAMENTS, keys.ROOMS):
        async for streams in sources.streams(link, archive, names):
            yield streams
    hashes = {keys.ANY_PLAYER: records.Person, keys.ANY_ACCOUNT: records.Person, keys.ANY_PUSH: records.Push}
    for pattern, kind in hashes.items():
        async for found in scan(link, pattern):
            yield [
                each
                for each in await asyncio.gather(*(_hash(link, kind, key) for key in found))
                if each.fields
            ]
    yield [await club.read(link)]
    yield await _closed(link, closing, header.at)
    yield [records.End()]


async def _hash(link: Link, kind: type[records.Person], key: str) -> records.Person:
    return kind(key, *await asyncio.gather(link.call("HGETALL", key), link.call("PTTL", key)))


async def _closed(link: Link, closing: set[str], began: int) -> list[records.Closed]:
    """`closing` are those who were being erased when the backup began."""
    closing = closing | await Queue(link).players()
    found = await link.call("ZRANGE", keys.CLOSED, 0, -1, "WITHSCORES")
    times = dict.fromkeys(closing, began) | {
        player.decode(): int(at) for player, at in zip(found[::2], found[1::2], strict=True)
    }
    return [
        records.Closed(player, at, erased=player not in closing and at < began - _CLOCKS_DIFFER_MS)
        for player, at in times.items()
    ]
