"""Puts a backup into a Redis that has no games or accounts. Nodes may be running on it."""

import asyncio
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from classique.engine.match import Match
from classique.engine.refusals import TooNew
from classique.lobby.backup import records
from classique.lobby.players import directory
from classique.lobby.players.ratings import Ratings
from classique.lobby.reviews.stored import StoredReviews
from classique.lobby.rooms import chat, outbox
from classique.lobby.rooms.entries import ROOM, Entry
from classique.lobby.store import keys
from classique.lobby.store.check import FORMAT, StoreError
from classique.lobby.store.heartbeat import Heartbeat
from classique.lobby.store.link import Link
from classique.lobby.store.scan import scan
from classique.lobby.streams import compaction
from classique.lobby.streams.log import EMPTY, Change, Log
from classique.lobby.streams.outbox import Outbox

T = TypeVar("T")
_AT_ONCE = 100


async def restore(link: Link, path: Path) -> Counter[str]:
    """How many records of each kind there were. A restore that was interrupted can be run again."""
    counts = Counter(type(record).__name__ for record in records.read(path))
    header = next(_of(records.Header, path))
    await _claim(link, f"{header.at} {sorted(counts.items())}")
    if header.format > int(await link.call("GET", keys.FORMAT) or 1):
        await link.call("SET", keys.FORMAT, header.format)
    heartbeat, ratings = Heartbeat(link, "restore", lambda: 0), Ratings(link)
    if header.at > (await heartbeat.lobby.moment()).now:
        # This Redis's clock is behind the games', which is as if it had stepped back.
        await link.call("HSET", keys.HEARTBEAT, "last", header.at)
        await heartbeat.lobby.beat()
    for rated in _of(records.Rated, path):
        await ratings.replay(rated.line)
    for people in _batches(_of(records.Person, path)):
        await asyncio.gather(*(_put_person(link, person) for person in people))
    for rooms in _batches(_of(records.Room, path)):
        moment = await heartbeat.lobby.moment()
        # To the games, all the time since the backup is an outage, and nobody has been away in it.
        shift = moment.downtime - header.downtime - (moment.now - header.at)
        await link.call("HSET", keys.HEARTBEAT, "back", moment.now)
        await asyncio.gather(*(_put_room(link, room, shift) for room in rooms))
    await link.call("DEL", keys.NAMES_INDEXED)
    await directory.index_all(link, FORMAT)
    await link.call("DEL", keys.RESTORING)
    return counts


async def _claim(link: Link, backup: str) -> None:
    if await link.call("GET", keys.RESTORING) != backup.encode():
        for pattern in (keys.ANY_ROOM, keys.ANY_ACCOUNT):
            if any([found async for found in scan(link, pattern)]):
                raise StoreError("this Redis has games or accounts already; restore into an empty one")
        await link.call("SET", keys.RESTORING, backup)


async def _put_person(link: Link, person: records.Person) -> None:
    await link.call("HSET", person.key, *person.fields)
    if person.lease >= 0:
        await link.call("PEXPIRE", person.key, person.lease)


async def _put_room(link: Link, room: records.Room, shift: int) -> None:
    match, log = _load(link, room)
    match = replace(match, downtime=match.downtime + shift)
    for aside, lines in enumerate(room.chats):
        if lines:
            await link.call("ZADD", key := keys.chat(room.id, bool(aside)), *lines)
            await link.call("EXPIRE", key, chat.KEPT_SECONDS)
    if await Log(link, ROOM, room.id).commit(EMPTY, Change(match, log)):
        await Outbox(link, ROOM, outbox.STEPS).deliver(room.id, match, log)
    if room.review:
        await StoredReviews(link).keep(room.id, room.review)


def _load(link: Link, room: records.Room) -> tuple[Match, list[Entry]]:
    try:
        return Log(link, ROOM, room.id).load(room.match, compaction.expand(room.entries))
    except TooNew:
        raise StoreError(
            "the backup has a room of a newer Classique; upgrade, and restore it again"
        ) from None


def _of(kind: type[T], path: Path) -> Iterator[T]:
    return (record for record in records.read(path) if isinstance(record, kind))


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(itertools.islice(rest, _AT_ONCE)):
        yield batch
