"""What thinking engines do to two people's moves, how soon they answer at first, and what memory they keep.

Four masters play and a review is made. Such spells take turns with quiet ones,
so that a drift in the machine's speed falls on both.
"""

import asyncio
import itertools
import random
import statistics
import time
from argparse import ArgumentParser

import psutil

from bench.engines.reviews import TABLES, games_of, stored
from bench.stage import stage
from classique.client import Client
from classique.engine.games import GAMES
from classique.lobby.workers import IDLE_SECONDS
from tests.rig.play import sit_down
from tests.rig.processes import Node
from tests.rig.waiting import eventually

MOVES = 1000


async def keep_playing(client: Client, game: str, replies: list[float]) -> None:
    while True:
        room, moved = await client.create(game, computer="master"), None
        async for turn in room.turns():
            replies += [time.perf_counter() - moved] if moved else []
            await room.act(random.choice(turn.actions), turn.step)
            moved = time.perf_counter()


async def p99(white: Client, black: Client) -> float:
    """In ms."""
    times: list[float] = []
    while len(times) < MOVES:
        rooms = await sit_down(white, black)
        for room in itertools.takewhile(lambda room: not room.result, itertools.cycle(rooms)):
            if actions := await room.legal():
                began = time.perf_counter()
                await room.act(random.choice(actions))
                times.append((time.perf_counter() - began) * 1000)
                await asyncio.sleep(0.005)
    return statistics.quantiles(times, n=100)[98]


def engines_of(node: Node) -> list[psutil.Process]:
    return psutil.Process(node.child.pid).children(recursive=True)


async def first_replies(node: Node, me: Client) -> None:
    for game in GAMES:
        for process in engines_of(node):
            process.kill()
        await eventually(lambda: not engines_of(node))
        began, room = time.perf_counter(), await me.create(game, computer="master", seat=1)
        async for turn in room.turns():
            if engines_of(node):
                break
            began = time.perf_counter()
            await room.act(turn.actions[0], turn.step)
        memory = sum(each.memory_info().rss for each in engines_of(node)) / 2**20
        print(f"{game}: the first reply after {time.perf_counter() - began:.1f} s, in {memory:.0f} MiB")


async def measure(rounds: int) -> None:
    sittings = [games_of(table, 1)[0] for table in TABLES.values()]
    async with stage(1) as (redis, (node,)), Client(node.url) as white, Client(node.url) as black:

        async def keep_reviewing() -> None:
            for sitting in itertools.cycle(sittings):
                await white.review(await stored(redis, sitting))

        await first_replies(node, white)
        for _ in range(rounds):
            quiet, replies = await p99(white, black), list[float]()
            busy = [asyncio.create_task(keep_playing(black, game, replies)) for game in GAMES]
            busy.append(asyncio.create_task(keep_reviewing()))
            meanwhile = await p99(white, black)
            for task in busy:
                task.cancel()
            print(
                f"p99 {quiet:.2f} ms, and {meanwhile:.2f} ms ({meanwhile / quiet:.2f}x) meanwhile; "
                f"replies took {statistics.median(replies):.2f} s, and at most {max(replies):.2f} s"
            )
            await asyncio.sleep(5)
        await asyncio.sleep(IDLE_SECONDS)
        print(f"{IDLE_SECONDS:.0f} s later the node has {len(engines_of(node))} other processes")


def main(parser: ArgumentParser, arguments: list[str]) -> None:
    parser.add_argument("--rounds", type=int, default=5)
    asyncio.run(measure(parser.parse_args(arguments).rounds))
