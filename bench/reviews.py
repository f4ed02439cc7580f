"""How long a review takes, and what it does to play meanwhile: `python -m bench.reviews`."""

import argparse
import asyncio
import itertools
import os
import random
import statistics
import time
from collections.abc import Awaitable

from bench.stage import stage
from bench.thinking import keep_busy
from classique.client import Client, Room
from classique.engine.games import GAMES, set_table
from classique.engine.record import Record
from classique.engine.review import review
from classique.engine.table import Table
from classique.engine.thinking import Situation
from classique.lobby.rooms.computer.worker import Thinker
from classique.protocol.levels import MEDIUM
from tests.rig.play import sit_down

TABLES = {
    "chess": set_table("chess"),
    "backgammon": set_table("backgammon", options={"points": 7}),
    "draughts": set_table("draughts", "international"),
    "dominoes": set_table("dominoes", options={"points": 100}),
}
PLIES, QUIET_SECONDS = 80, 15


async def game_of(table: Table, one: Client, two: Client) -> Room:
    """Between two players of the medium level. In chess and draughts, one that lasts for 40 moves."""
    mind, short = Thinker(programs=False, seed=1), GAMES[table.game].negotiable

    async def play(room: Room) -> None:
        async for turn in room.turns():
            if short and len(room.moves) >= PLIES:
                await room.resign()
            else:
                situation = Situation(
                    table, MEDIUM, room.seat, turn.view, turn.actions, room.moves[-20:] * short
                )
                await room.act(mind.choose(situation, 0.9), turn.step)

    while True:
        rooms = await sit_down(one, two, table.game, variant=table.variant, options=table.options)
        await asyncio.gather(*map(play, rooms))
        if not short or len(rooms[0].moves) >= PLIES:
            return rooms[0]


async def play_during(work: Awaitable[object], white: Client, black: Client) -> str:
    """Two people play chess, and a third plays draughts against the computer."""
    job, times, replies = asyncio.ensure_future(work), [], []
    busy = asyncio.create_task(keep_busy(black, "draughts", replies))
    while not job.done():
        rooms = await sit_down(white, black)
        for room in itertools.takewhile(lambda room: not (room.result or job.done()), itertools.cycle(rooms)):
            if actions := await room.legal():
                began = time.perf_counter()
                await room.act(random.choice(actions))
                times.append((time.perf_counter() - began) * 1000)
                await asyncio.sleep(0.01)
    busy.cancel()
    return (
        f"{len(times)} moves, p99 {statistics.quantiles(times, n=100)[98]:.2f} ms; "
        f"{len(replies)} replies, median {statistics.median(replies):.2f} s, most {max(replies):.2f} s"
    )


async def on_a_node(room: Room, one: Client, two: Client) -> None:
    """The quiet spells come before and after, so that a drift in the machine's speed shows."""
    print("before:", await play_during(asyncio.sleep(QUIET_SECONDS), one, two), flush=True)
    began, job = time.perf_counter(), asyncio.create_task(one.review(room.id))
    meanwhile = await play_during(job, one, two)
    print(f"{described(room, job.result()['engine'])} in {time.perf_counter() - began:.1f} s;", meanwhile)
    print("after:", await play_during(asyncio.sleep(QUIET_SECONDS), one, two), flush=True)


async def in_this_process(table: Table, room: Room, one: Client, programs: bool) -> None:
    told, mind = await one.api.snapshot(room.id), Thinker(programs, seed=0)
    events = [frame for frame in room.frames if frame["t"] == "event" and frame["step"]]
    record, began = Record(room.id, table, (), events, None, secret=told.get("secret")), cpu_seconds()
    found = await asyncio.to_thread(review, record, mind)
    mind.close()
    print(f"{described(room, found.engine)} in {cpu_seconds() - began:.1f} s of CPU", flush=True)


def cpu_seconds() -> float:
    """Of this process, and of its children that have ended."""
    return sum(os.times()[:4])


def described(room: Room, engine: str) -> str:
    return f"{room.game}: {sum(move['kind'] == 'move' for move in room.moves)} moves by {engine}"


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["chess", "backgammon"], help=", ".join(TABLES))
    parser.add_argument("--cpu", action="store_true", help="only the CPU time of each engine")
    wish = parser.parse_args()
    async with stage(1) as (_, (node,)), Client(node.url) as one, Client(node.url) as two:
        for table in map(TABLES.__getitem__, wish.games):
            room = await game_of(table, one, two)
            if not wish.cpu:
                await on_a_node(room, one, two)
                continue
            for programs in (True, False) if table.game == "chess" else (False,):
                await in_this_process(table, room, one, programs)


if __name__ == "__main__":
    asyncio.run(main())
