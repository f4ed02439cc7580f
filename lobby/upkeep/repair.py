"""Makes Redis and the database agree again, with what they have. Safe to repeat."""

import contextlib
import sqlite3

import msgspec

from classique.engine.games import RATINGS
from classique.engine.rating import Rating
from classique.lobby.archive import keys as archive_keys
from classique.lobby.archive import ownership
from classique.lobby.archive.archive import WRITE_SECONDS, Archive
from classique.lobby.archive.location import Location
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.keys import shard_of
from classique.lobby.rooms import keys as room_keys
from classique.lobby.rooms.ratings import Counted, Ratings
from classique.lobby.upkeep import mismatch
from classique.lobby.upkeep.backup import sources


async def let_go_of_lost_file(redis: RedisClient, location: Location | None) -> None:
    """Lets a data folder whose own database is missing or empty make a new one."""
    if not (location and location.is_default and (file := location.file)):
        return
    if not (await ownership.remembered(redis) or "").endswith(f"/{file.name}"):
        return
    if file.exists():
        mismatch.check_file(location)
        with contextlib.closing(sqlite3.connect(file)) as database:
            if database.execute("SELECT 1 FROM sqlite_master").fetchone():
                return
    file.touch(0o600)
    await redis.call("HDEL", archive_keys.DATABASE, "id")


async def repair(redis: RedisClient, archive: Archive) -> mismatch.Mismatch:
    """What was wrong."""

    async def give_up(line: int) -> None:
        await archive.run(lambda sql: sql.run(sql.streams.write_ledger, line, [b""]), WRITE_SECONDS)

    found = await mismatch.find(redis, archive)
    for names, stream in found.lost:
        await redis.call("HDEL", names.archived(shard_of(stream)), stream)
    for names, stream in found.unknown:
        copy = (await archive.read(names.name, [stream]))[stream]
        await redis.call("HSETNX", names.archived(shard_of(stream)), stream, copy.version)
    if found.lost_lines:
        await _restate_ratings(redis, archive)
    for line in found.lost_lines:
        await give_up(line)
    return found


async def _restate_ratings(redis: RedisClient, archive: Archive) -> None:
    """A restore takes a rating from its last line in the ledger, which may be one of the lost."""
    last: dict[tuple[str, str], Rating] = {}
    async for lines in sources.ledger(redis, archive):
        for counted in (msgspec.msgpack.decode(each.line, type=Counted) for each in lines):
            last |= zip(((counted.game, each) for each in counted.players), counted.ratings, strict=True)
    for game in RATINGS:
        stored = await redis.call("HGETALL", room_keys.ratings(game))
        for player, now in zip(map(bytes.decode, stored[::2]), stored[1::2], strict=True):
            if last.get((game, player)) != msgspec.msgpack.decode(now, type=Rating):
                await Ratings(redis).restate(game, player)
