"""A restore, an export, an erasure and the help, in turns with the last release: `python -m bench.upkeep`.

The release makes the backups, of rated games of chess, and each side works on what it has restored itself.
Every figure is the median of the rounds.
"""

import argparse
import asyncio
import contextlib
import os
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import httpx
import psutil

from bench.speed.targets import cpu_seconds
from classique.lobby.players import keys as player_keys
from tests.rig.processes import CLASSIQUE, Node, RedisServer
from tests.rig.release import Release

_STOCK = """
import asyncio, sys, types
import bench.backup
url, database, games, bench.backup.PLAYERS = *sys.argv[1:3], *map(int, sys.argv[3:])
print(asyncio.run(bench.backup.stock(types.SimpleNamespace(url=url), database, games)))
"""
_FEW_PLAYERS, _MANY_PLAYERS = 4, 500


def run(*command, **more):
    """Its seconds, and those of CPU."""
    began, cpu = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run([*map(str, command)], check=True, capture_output=True, **more)
    return time.perf_counter() - began, sum(os.times()[2:4]) - cpu


@contextlib.asynccontextmanager
async def stores(with_database):
    with tempfile.TemporaryDirectory() as folder:
        redis = await RedisServer(Path(folder), "--appendonly", "no").start()
        try:
            database = f"sqlite:///{folder}/archive.sqlite" if with_database else ""
            yield redis, database, ("--redis", redis.url, "--database", database)
        finally:
            await redis.kill()


async def back_up(release, file, games, players, with_database):
    """Gives the id of one player, whose account is Member0."""
    async with stores(with_database) as (redis, database, flags):
        stock = [*release.python[:-1], "-c", _STOCK, redis.url, database, str(games), str(players)]
        player = (
            await asyncio.to_thread(subprocess.check_output, stock, cwd=release.package, text=True)
        ).strip()
        account = "id", player, "name", "Member0", "password", "none", "since", 1
        await redis.call("HSET", player_keys.account("member0"), *account)
        run(*release.program, "backup", file, *flags)
        return player


async def export(node, games):
    process = psutil.Process(node.child.pid)
    async with httpx.AsyncClient(trust_env=False, timeout=600) as http:
        # The first query loads the database's library.
        await http.get(f"{node.url}/api/players/Member0/results")
        began, cpu = time.perf_counter(), cpu_seconds(process)
        file = await http.get(f"{node.url}/api/players/Member0/export?game=chess")
    assert file.text.count("\n[White ") == games
    return time.perf_counter() - began, cpu_seconds(process) - cpu


async def one_round(program, folder, player, own):
    yield "--help", run(*program, "--help")
    yield "--version", run(*program, "--version")
    async with stores(False) as (_, _, flags):
        yield "restore into Redis alone", run(*program, "restore", folder / "all", *flags)
    async with stores(True) as (redis, database, flags):
        run(*program, "restore", folder / "own", *flags)
        env = {"CLASSIQUE_THROWAWAY_REDIS": "true", "CLASSIQUE_DATABASE": database}
        node = Node(Path(tempfile.mkdtemp(dir=folder)), redis, program=program, env=env)
        try:
            await node.start()
            yield f"export of {own} games", await export(node, own)
            yield f"erasure of {own} games, beside a node", run(*program, "erase", player, *flags)
        finally:
            await node.close()


async def main(games, own, rounds):
    with tempfile.TemporaryDirectory() as name:
        folder, taken = Path(name), defaultdict(list)
        release = Release(folder / "release", "bench", "tests")
        await back_up(release, folder / "all", games, _MANY_PLAYERS, False)
        player = await back_up(release, folder / "own", own * _FEW_PLAYERS // 2, _FEW_PLAYERS, True)
        for program in [release.program, [CLASSIQUE]] * rounds:
            async for what, figures in one_round(program, folder, player, own):
                taken[what].append(figures)
    for what, figures in taken.items():
        (was, was_cpu), (now, cpu) = (
            map(statistics.median, zip(*figures[n::2], strict=True)) for n in (0, 1)
        )
        print(f"{what}: {was:.2f} s, now {now:.2f} s, {was / now:.1f}x; in CPU time {was_cpu / cpu:.1f}x")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50_000, help="to restore")
    parser.add_argument(
        "--own", type=int, default=3000, help="games of the player who is exported and erased"
    )
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    asyncio.run(main(given.games, given.own, given.rounds))
