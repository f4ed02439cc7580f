"""How soon a person's move is answered while ten computers think: `python -m bench.thinking`."""

import asyncio
import itertools
import random
import statistics
import time

from bench.stage import stage
from classique.client import Client
from tests.rig.play import sit_down

MOVES = 1000


async def keep_busy(client: Client, game: str, replies: list[float]) -> None:
    while True:
        room, moved = await client.create(game, computer=3), None
        async for turn in room.turns():
            replies += [time.perf_counter() - moved] if moved else []
            await room.act(random.choice(turn.actions), turn.step)
            moved = time.perf_counter()


async def latencies(white: Client, black: Client) -> str:
    times: list[float] = []
    while len(times) < MOVES:
        rooms = await sit_down(white, black)
        for room in itertools.takewhile(lambda room: not room.result, itertools.cycle(rooms)):
            if actions := await room.legal():
                began = time.perf_counter()
                await room.act(random.choice(actions))
                times.append((time.perf_counter() - began) * 1000)
                await asyncio.sleep(0.005)
    cuts = statistics.quantiles(times, n=100)
    return f"median {cuts[49]:.2f} ms, p99 {cuts[98]:.2f} ms"


async def main() -> None:
    async with stage(1) as (_, (node,)), Client(node.url) as white, Client(node.url) as black:
        print("alone:", await latencies(white, black))
        replies: list[float] = []
        busy = [asyncio.create_task(keep_busy(black, game, replies)) for game in ("chess", "draughts") * 5]
        print("with ten computers:", await latencies(white, black))
        for task in busy:
            task.cancel()
        print(f"{len(replies)} replies: median {statistics.median(replies):.2f} s, most {max(replies):.2f} s")


if __name__ == "__main__":
    asyncio.run(main())
