"""What a backup, a restore and an erasure take: `python -m bench.backup`, from the top of the checkout."""

import argparse
import asyncio
import contextlib
import os
import random
import tempfile
import time
from pathlib import Path

import psutil
from msgspec.structs import replace

from classique.engine.rating import Rating
from classique.engine.referee.commands import Resign
from classique.lobby.archive.archive import open_archive
from classique.lobby.archive.location import locate
from classique.lobby.archive.played import Sealed
from classique.lobby.ids import new_id
from classique.lobby.players import keys as player_keys
from classique.lobby.redis.check import open_redis
from classique.lobby.redis.copies import Copy
from classique.lobby.redis.keys import shard_of
from classique.lobby.rooms import keys as room_keys
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.rooms.played import played_in
from classique.lobby.rooms.ratings import Counted
from classique.lobby.streams import compaction
from classique.protocol import encode
from classique.protocol.values import Player, TimeControl
from tests.engine.sitting import Sitting
from tests.rig.databases import Postgres
from tests.rig.processes import CLASSIQUE, RedisServer

PLIES, PLAYERS = 80, 500
_AT_ONCE = 500


def a_game():
    sitting, chooser = Sitting("chess", clock=TimeControl(180, 2), rated=True), random.Random(1)
    while sitting.match.result is None and sitting.match.step <= PLIES:
        sitting.now += chooser.randrange(200, 3000)
        sitting.play_at_random(chooser, 1)
    if sitting.match.result is None:
        sitting.run(Resign("0"))
    return sitting.match, sitting.log


def stored(match, compacted):
    fields = {"seq": match.seq, "at": match.at, "archived": match.seq, "delivered": match.seq}
    numbers = {name: str(value).encode() for name, value in fields.items()}
    return numbers | {"match": match.dump(), "archive": compacted}


async def stock(redis, database, count):
    """Rated games of chess between PLAYERS, all in the database if there is one. Returns a player."""
    players = [Player(new_id(), f"Member{number}", account=True, rating=1500) for number in range(PLAYERS)]
    model, log = a_game()
    matches = [replace(model, players=pair) for pair in zip(players[::2], players[1::2], strict=True)]
    games = [(match, stored(match, compaction.compress(log))) for match in matches]
    async with open_redis(redis.url) as link, open_archive(link, locate(database, None)) as archive:
        for each in players:
            await link.call("HSET", player_keys.player(each.id), "name", each.name)
        for first in range(0, count, _AT_ONCE):
            rows, lines = [], []
            for number in range(first, min(count, first + _AT_ONCE)):
                room, (match, fields) = new_id(), games[number % len(games)]
                rows.append(Sealed(Copy(room, 1, fields, [], []), set(), played_in(room, match, log)))
                ratings = [
                    Rating(random.gauss(1500, 200), random.gauss(80, 10), games=number) for _ in range(2)
                ]
                lines.append(encode(Counted(room, "chess", list(match.people.values()), ratings)))
            await (
                _into_database(link, archive, first, rows, lines)
                if database
                else _into_redis(link, rows, lines)
            )
    return players[0].id


async def _into_redis(link, rows, lines):
    for copy, _, _ in rows:
        link.call("HSET", ROOMS.state(copy.id), *(part for pair in copy.fields.items() for part in pair))
        link.call("ZADD", ROOMS.finished(shard_of(copy.id)), 0, copy.id)
    await link.call("RPUSH", room_keys.LEDGER, *lines)


async def _into_database(link, archive, first, rows, lines):
    sql = await archive.database()
    await sql.run(sql.streams.write, ROOMS.name, rows)
    await sql.run(sql.streams.write_ledger, first, lines)
    for copy, _, _ in rows:
        link.call("HSET", ROOMS.archived(shard_of(copy.id)), copy.id, copy.version)
    await link.call("SET", room_keys.LEDGER_MOVED, first + len(lines))


async def measure(*arguments):
    """Runs `classique`, from its start to its exit."""
    began, cpu, memory = time.perf_counter(), sum(os.times()[2:4]), 0
    child = await asyncio.create_subprocess_exec(CLASSIQUE, *map(str, arguments))
    ending = asyncio.create_task(child.wait())
    while not ending.done():
        with contextlib.suppress(psutil.Error):
            memory = max(memory, psutil.Process(child.pid).memory_info().rss)
        await asyncio.wait([ending], timeout=0.05)
    assert child.returncode == 0
    wall, cpu = time.perf_counter() - began, sum(os.times()[2:4]) - cpu
    print(
        f"{arguments[0]}: {wall:.1f} s, {cpu:.1f} s of its CPU, at most {memory / 2**20:.0f} MiB", flush=True
    )


async def main(kind, count, steps):
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if kind == "postgresql":
            stack.push_async_callback((postgres := Postgres()).close)
            await postgres.start()

        async def stores(name):
            redis = await RedisServer(folder / name, "--appendonly", "no").start()
            stack.push_async_callback(redis.kill)
            database = f"sqlite:///{folder}/{name}.sqlite" if kind == "sqlite" else ""
            database = await postgres.new_database() if kind == "postgresql" else database
            return redis, database, ("--redis", redis.url, "--database", database)

        redis, database, flags = await stores("old")
        player = await stock(redis, database, count)
        await measure("backup", file := folder / "backup", *flags)
        print(f"{count} games in {kind} make a file of {file.stat().st_size / 2**20:.0f} MiB", flush=True)
        if "restore" in steps:
            await measure("restore", file, *(await stores("new"))[2])
        if "erase" in steps:
            print(f"the player has {2 * count // PLAYERS} games", flush=True)
            await measure("erase", player, *flags)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--store", choices=("sqlite", "postgresql", "redis"), default="sqlite")
    parser.add_argument("--games", type=int, default=50_000)
    parser.add_argument("--then", choices=("restore", "erase"), nargs="*", default=("restore", "erase"))
    given = parser.parse_args()
    asyncio.run(main(given.store, given.games, given.then))
