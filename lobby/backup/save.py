"""Writes a backup while games go on.

Each room is read in one call, so it is whole. Ratings are read first, so that none counts a game that the
backup holds as unfinished. Players are read last, so that everybody who has a seat is among them.
"""

import asyncio
import contextlib
import gzip
import os
import tempfile
from collections import Counter
from collections.abc import AsyncIterator
from pathlib import Path

from classique.engine.match import Match
from classique.engine.refusals import NotFound, TooNew
from classique.lobby.backup import records
from classique.lobby.reviews.stored import StoredReviews
from classique.lobby.rooms.entries import ROOM
from classique.lobby.store import keys, scripts
from classique.lobby.store.check import StoreError
from classique.lobby.store.link import Link
from classique.lobby.store.scan import scan
from classique.lobby.streams import compaction
from classique.lobby.streams.log import Log

_PAGE = 500


async def save(link: Link, path: Path) -> Counter[str]:
    """How many records of each kind were written. An older file is replaced only by a whole new one."""
    counts: Counter[str] = Counter()
    try:
        # Its mode is 600, as it holds the secrets of running games and the hashes of passwords.
        descriptor, partial = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}-")
        try:
            with os.fdopen(descriptor, "wb") as raw:
                with gzip.GzipFile("", "wb", 3, raw) as file:
                    async for record in _records(link):
                        file.write(records.packed(record))
                        counts[type(record).__name__] += 1
                raw.flush()
                os.fsync(descriptor)
            os.replace(partial, path)  # noqa: PTH105
        finally:
            with contextlib.suppress(FileNotFoundError):
                os.unlink(partial)  # noqa: PTH108
    except OSError as error:
        raise StoreError(f"cannot write {path}: {error.strerror}") from None
    return counts


async def _records(link: Link) -> AsyncIterator[records.Record]:
    last, downtime = await link.call("HMGET", keys.HEARTBEAT, "last", "downtime")
    yield records.Header(int(await link.call("GET", keys.FORMAT) or 1), int(last or 0), int(downtime or 0))
    for first in range(0, await link.call("LLEN", keys.LEDGER), _PAGE):
        for line in await link.call("LRANGE", keys.LEDGER, first, first + _PAGE - 1):
            yield records.Rated(line)
    saved: set[str] = set()
    async for found in scan(link, keys.ANY_ROOM):
        rooms = {key.rpartition(":")[2] for key in found}
        while rooms := rooms - saved:
            saved |= rooms
            read = [each for each in await asyncio.gather(*(_room(link, room) for room in rooms)) if each]
            for record, _ in read:
                yield record
            # A rematch may have been opened where the scan has been already.
            rooms = {match.next for _, match in read if match.next}
    hashes = {keys.ANY_PLAYER: records.Person, keys.ANY_ACCOUNT: records.Person, keys.ANY_PUSH: records.Push}
    for pattern, kind in hashes.items():
        async for found in scan(link, pattern):
            for person in await asyncio.gather(*(_person(link, kind, key) for key in found)):
                if person.fields:
                    yield person
    yield records.End()


async def _room(link: Link, room: str) -> tuple[records.Room, Match] | None:
    try:
        stored = await Log(link, ROOM, room).read()
    except NotFound:
        return None
    except TooNew:
        raise StoreError("a room was written by a newer Classique; take the backup with that one") from None
    assert stored
    chats = await link.script(scripts.READ_CHAT, (keys.chat(room, False), keys.chat(room, True)), 0)
    match, log = stored
    review, chats = await StoredReviews(link).read(room), [chat[::-1] for chat in chats]
    return records.Room(room, match.dump(), compaction.compress(log), chats, review), match


async def _person(link: Link, kind: type[records.Person], key: str) -> records.Person:
    return kind(key, *await asyncio.gather(link.call("HGETALL", key), link.call("PTTL", key)))
