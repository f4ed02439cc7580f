"""How long a review takes through a server, in turns with the last release.

Both are given the same games, of the level `medium` against itself. The release is kept from finding a
Stockfish. "Cold" is after the engines' processes have ended, as they do on an idle server. The release starts
a process for each review.
"""

import asyncio
import contextlib
import itertools
import statistics
import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path

import psutil

from bench.engines.duels import at_level, new_host, play
from bench.stage import stage
from classique.client import Client
from classique.engine.games import GAMES, set_table
from classique.engine.referee.commands import Resign
from classique.engine.table import Table
from classique.lobby.ids import new_id
from classique.lobby.rooms.entries import change_of
from classique.lobby.rooms.keys import ROOMS
from classique.protocol import encode
from classique.protocol.levels import MEDIUM
from tests.engine.sitting import Sitting
from tests.rig.processes import Node, RedisServer
from tests.rig.release import Release

TABLES = {
    "chess": set_table("chess"),
    "backgammon": set_table("backgammon", options={"points": 7}),
    "draughts": set_table("draughts", "international"),
    "dominoes": set_table("dominoes", options={"points": 100}),
}
PLIES = 80


def games_of(table: Table, count: int) -> list[Sitting]:
    """In chess and draughts, the first 40 moves of games that last so long."""
    host, plies = new_host(1), PLIES if GAMES[table.game].negotiable else None
    duels = (play(table, seed, [at_level(host, MEDIUM)] * 2) for seed in itertools.count())
    sittings = []
    for duel in itertools.islice((each for each in duels if len(each.actions) > (plies or 0)), count):
        secret = bytes.fromhex(duel.record.secret)
        sittings.append(
            sitting := Sitting(table.game, variant=table.variant, options=table.options, secret=secret)
        )
        sitting.play(*duel.actions[:plies])
        if plies:
            sitting.run(Resign("0"))
    host.close()
    return sittings


async def stored(redis: RedisServer, sitting: Sitting) -> str:
    """The id of a new room that has this game."""
    match, entries = sitting.match, change_of(room := new_id(), sitting.match, sitting.events).added
    await redis.call("HSET", ROOMS.state(room), "seq", match.seq, "at", match.at, "match", match.dump())
    await redis.call("RPUSH", ROOMS.log(room), *map(encode, entries))
    return room


async def seconds_for(redis: RedisServer, node: Node, sitting: Sitting, cold: bool) -> float:
    for process in psutil.Process(node.child.pid).children(recursive=True) if cold else ():
        process.kill()
    room = await stored(redis, sitting)
    async with Client(node.url) as me:
        began = time.perf_counter()
        assert (found := await me.review(room))["status"] == "done", found
        return time.perf_counter() - began


async def compare(games: list[str], count: int) -> None:
    async with stage(1) as (redis, (node,)), contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        release = Release(folder / "release")
        hunt = release.package / "lobby/rooms/computer/worker.py"
        hunt.write_text(
            hunt.read_text().replace('"/usr/games"', '""').replace("shutil.which(program) or ", "")
        )
        stack.push_async_callback((old_redis := await RedisServer(folder / "redis").start()).kill)
        stack.push_async_callback((old := Node(folder / "node", old_redis, program=release.program)).close)
        await old.start()
        for game in games:
            rows = [
                [
                    await seconds_for(old_redis, old, sitting, False),
                    await seconds_for(redis, node, sitting, True),
                    # Another game first, so that the engine is running and does not remember this one.
                    await seconds_for(redis, node, other, True)
                    and await seconds_for(redis, node, sitting, False),
                ]
                for sitting, other in itertools.pairwise(games_of(TABLES[game], count + 1))
            ]
            then, cold, warm = map(statistics.fmean, zip(*rows, strict=True))
            print(
                f"{game}: the release {then:.2f} s, cold {cold:.2f} s ({then / cold:.1f}x), "
                f"warm {warm:.2f} s ({then / warm:.1f}x)",
                flush=True,
            )


def main(parser: ArgumentParser, arguments: list[str]) -> None:
    parser.add_argument("games", nargs="*", default=list(TABLES))
    parser.add_argument("--count", type=int, default=5, help="of each game; the figures are means")
    wish = parser.parse_args(arguments)
    asyncio.run(compare(wish.games, wish.count))
