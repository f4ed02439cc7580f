"""Reads the ledger and the streams from both stores, while they move from one to the other.

Each enters the database before it leaves Redis, so reading Redis first misses none.
"""

import contextlib
from collections.abc import AsyncIterator

import msgspec
from msgspec import Struct

from classique.lobby.archive.archive import WRITE_SECONDS, Archive
from classique.lobby.archive.played import Sealed
from classique.lobby.redis.client import RedisClient
from classique.lobby.rooms import keys as room_keys
from classique.lobby.rooms.ratings import READ_LEDGER
from classique.lobby.streams.keys import StreamKeys
from classique.lobby.streams.raw import every_stream, read_raw
from classique.lobby.upkeep.backup.records import Rated, Stream
from classique.lobby.upkeep.backup.saved_streams import SavedStreams

_LINES_AT_ONCE, _FROM_REDIS, _FROM_DATABASE = 2000, 100, 500


class _Rematch(Struct):
    next: str | None = None


_read_rematch = msgspec.msgpack.Decoder(_Rematch).decode


async def ledger(redis: RedisClient, archive: Archive) -> AsyncIterator[list[Rated]]:
    """As far as it goes now."""
    # In this order, lines that move in between are counted twice rather than not at all.
    end = await redis.call("LLEN", room_keys.LEDGER) + int(
        await redis.call("GET", room_keys.LEDGER_MOVED) or 0
    )
    done = 0
    while done < end:
        count = min(_LINES_AT_ONCE, end - done)
        first, lines = await redis.script(
            READ_LEDGER, (room_keys.LEDGER, room_keys.LEDGER_MOVED), done, count
        )
        if first > done:
            lines = await _moved_lines(archive, done, min(first, done + count))
        if not lines:
            return
        done += len(lines)
        yield [Rated(line) for line in lines if line]


async def streams(redis: RedisClient, archive: Archive, names: StreamKeys) -> AsyncIterator[list[Stream]]:
    """Each once."""
    with contextlib.closing(SavedStreams()) as saved:
        async for found in _all(redis, archive, names, saved):
            new = [each for each in found if saved.add(each.copy.id)]
            for each in new:
                if rematch := _read_rematch(each.copy.fields["match"]).next:
                    saved.owe(rematch)
            yield new


async def _all(
    redis: RedisClient, archive: Archive, names: StreamKeys, saved: SavedStreams
) -> AsyncIterator[list[Stream]]:
    kind = names.name
    async for copies in every_stream(redis, names, _FROM_REDIS):
        yield [Stream(kind, copy) for copy in copies]
    last = ""
    while await archive.exists() and (page := await _page(archive, kind, last)):
        yield page
        last = page[-1].copy.id
    # A rematch may have been opened where the search had been already.
    while owed := saved.take_owed():
        for stream in owed:
            copies = await read_raw(redis, names, [stream])
            yield [Stream(kind, copy) for copy in copies] or await _one(archive, kind, stream)


async def _moved_lines(archive: Archive, first: int, end: int) -> list[bytes]:
    return list(await archive.run(lambda sql: sql.run(sql.saving.ledger_lines, first, end), WRITE_SECONDS))


async def _page(archive: Archive, kind: str, after: str) -> list[Stream]:
    page = await archive.run(lambda sql: sql.run(sql.saving.page, kind, after, _FROM_DATABASE), WRITE_SECONDS)
    return _records(kind, page)


async def _one(archive: Archive, kind: str, stream: str) -> list[Stream]:
    if not await archive.exists():
        return []
    return _records(kind, await archive.run(lambda sql: sql.run(sql.saving.one, kind, stream), WRITE_SECONDS))


def _records(kind: str, rows: list[Sealed]) -> list[Stream]:
    return [Stream(kind, each.copy, (each.played, sorted(each.named))) for each in rows]
