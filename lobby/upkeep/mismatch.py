"""Finds where Redis and the database disagree, as they do if they were copied at different moments."""

import asyncio
import contextlib
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from classique.engine.refusals import Unavailable
from classique.lobby.archive.archive import WRITE_SECONDS, Archive
from classique.lobby.archive.location import Location
from classique.lobby.redis.check import StoreError
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.keys import SHARDS, shard_of
from classique.lobby.rooms.keys import LEDGER_MOVED, ROOMS
from classique.lobby.slices import few_at_a_time
from classique.lobby.streams.keys import StreamKeys
from classique.lobby.tournaments.keys import TOURNAMENTS

if TYPE_CHECKING:
    from classique.lobby.archive.sql.database import Database

CURE = (
    "this happens if files are copied while the server runs, so copy them again while it is stopped, "
    "or restore a backup, or run classique repair to go on with what there is"
)
_AT_ONCE = 2000
Streams = list[tuple[StreamKeys, str]]


@dataclass
class Mismatch:
    lost: Streams = field(default_factory=list)
    """Redis has moved them to the database, which lacks them."""
    lost_lines: list[int] = field(default_factory=list)
    """The same of the ratings' ledger."""
    unknown: Streams = field(default_factory=list)
    """The database has them, and Redis has never heard of them."""

    def __bool__(self) -> bool:
        return bool(self.lost or self.lost_lines or self.unknown)

    def __str__(self) -> str:
        told = []
        if lost := _counted(self.lost, len(self.lost_lines)):
            told.append(f"the database lacks {lost} that Redis has moved there")
        if unknown := _counted(self.unknown):
            told.append(f"Redis is older than the database, and knows nothing of {unknown} in it")
        return ", and ".join(told)


async def check(redis: RedisClient, archive: Archive) -> None:
    """Raises StoreError. It is quick if all is well, and waits for no database that is down."""
    with contextlib.suppress(Unavailable):
        if not archive.trouble and (found := await find(redis, archive, by_counts=True)):
            raise StoreError(f"{found}; {CURE}")


async def find(redis: RedisClient, archive: Archive, by_counts: bool = False) -> Mismatch:
    """Nodes may be moving streams meanwhile. `by_counts` compares ids only where the counts differ."""
    found = Mismatch()
    if not await archive.exists():
        return found
    for names in (ROOMS, TOURNAMENTS):
        surplus = await _surplus(redis, archive, names)
        lacking = await _lacking(redis, archive, names) if surplus or not by_counts else []
        found.lost += [(names, each) for each in await _gone(redis, names, lacking, moved=True)]
        if surplus + len(lacking) > 0:
            found.unknown += [(names, each) for each in await _unknown(redis, archive, names)]
    moved = int(await redis.call("GET", LEDGER_MOVED) or 0)
    found.lost_lines = await archive.run(lambda sql: sql.run(sql.checking.absent_lines, moved), WRITE_SECONDS)
    return found


def check_file(location: Location | None) -> None:
    """Reads all of an SQLite file, which holds up any node's writes. Raises StoreError."""
    if not (location and (file := location.file) and file.is_file()):
        return
    try:
        with contextlib.closing(sqlite3.connect(file)) as database:
            (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.OperationalError as error:
        raise StoreError(f"cannot use the database at {file}: {error}") from None
    except sqlite3.DatabaseError as error:
        verdict = error
    if verdict != "ok":
        raise StoreError(
            f"{file} is damaged, as happens if it is copied while the server runs; copy the folder again "
            "while that is stopped, or restore a backup into a new --data"
        )


async def _surplus(redis: RedisClient, archive: Archive, names: StreamKeys) -> int:
    """By how many the database's rows are more than Redis has moved there, or fewer."""

    async def moved() -> int:
        return sum(await asyncio.gather(*(redis.call("HLEN", names.archived(n)) for n in range(SHARDS))))

    before = await moved()
    rows: int = await archive.run(lambda sql: sql.run(sql.checking.count, names.name), WRITE_SECONDS)
    return min(rows - before, max(0, rows - await moved()))


async def _lacking(redis: RedisClient, archive: Archive, names: StreamKeys) -> list[str]:
    lacking = list[str]()
    for shard in range(SHARDS):
        moved = [each.decode() for each in await redis.call("HKEYS", names.archived(shard))]
        for some in few_at_a_time(moved, _AT_ONCE):
            lacking += await archive.run(partial(_absent, names, some), WRITE_SECONDS)
    return lacking


async def _unknown(redis: RedisClient, archive: Archive, names: StreamKeys) -> list[str]:
    unknown, last = list[str](), ""
    while ids := await archive.run(partial(_ids_after, names, last), WRITE_SECONDS):
        if some := await _gone(redis, names, ids, moved=False):
            # An import that is cut off leaves such rows, and its owner has the file.
            unknown += await archive.run(partial(_not_imported, some), WRITE_SECONDS)
        last = ids[-1]
    return unknown


async def _absent(names: StreamKeys, ids: Sequence[str], sql: "Database") -> set[str]:
    lacking: set[str] = await sql.run(sql.checking.absent, names.name, ids)
    return lacking


async def _ids_after(names: StreamKeys, last: str, sql: "Database") -> list[str]:
    return list(await sql.run(sql.checking.ids, names.name, last, _AT_ONCE))


async def _not_imported(ids: Sequence[str], sql: "Database") -> list[str]:
    return list(await sql.run(sql.checking.not_imported, ids))


async def _gone(redis: RedisClient, names: StreamKeys, ids: Iterable[str], moved: bool) -> list[str]:
    """Those whose keys are not in Redis, and which it says have `moved` or have not."""

    async def where(stream: str) -> tuple[int, int]:
        # In this order, one that is moving is seen in either place.
        return await asyncio.gather(
            redis.call("EXISTS", names.state(stream)),
            redis.call("HEXISTS", names.archived(shard_of(stream)), stream),
        )

    ids = list(ids)
    places = await asyncio.gather(*map(where, ids))
    return [each for each, (here, there) in zip(ids, places, strict=True) if not here and there == moved]


def _counted(streams: Streams, lines: int = 0) -> str:
    games = sum(names is ROOMS for names, _ in streams)
    counts = {"game": games, "tournament": len(streams) - games, "rating change": lines}
    return " and ".join(f"{count:,} {what}{'s' * (count > 1)}" for what, count in counts.items() if count)
