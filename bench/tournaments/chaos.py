"""Bots play each system while nodes and Redis are killed: `python -m bench.tournaments.chaos`.

A checker then holds each against its rooms, and exits with 1 if they differ.
"""

import argparse
import asyncio
import contextlib
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import uvloop

from bench.tournaments.checker import check, rooms_in
from classique.client import Client, Clock, Refused, Tournament
from classique.lobby.redis.check import open_redis
from tests.rig.play import PASSWORD
from tests.rig.processes import Node
from tests.rig.stores import STORES, Single

GAMES = {"arena": "chess", "swiss": "chess", "round_robin": "draughts", "knockout": "chess"}


@dataclass
class Plan:
    systems: Sequence[str] = tuple(GAMES)
    redis: str = "single"
    players: int = 8
    seconds: int = 90
    """Of the arena. The others get about as many rounds as fit."""
    pause: float = 0.5
    most_faults: int = 1000
    seed: int = 1


async def run(plan: Plan, folder: Path) -> tuple[Counter[str], list[str]]:
    """What was done and checked, and the problems."""
    chooser, counts = random.Random(plan.seed), Counter[str]()
    async with contextlib.AsyncExitStack() as stack:
        store = STORES[plan.redis](folder)
        stack.push_async_callback(store.kill)
        await store.start()
        nodes = [
            Node(folder / f"node-{n}", store, flags=("--no-rate-limits", *store.flags)) for n in range(2)
        ]
        for node in nodes:
            stack.push_async_callback(node.close)
        await asyncio.gather(*(node.start() for node in nodes))

        async def connect() -> Client:
            return await stack.enter_async_context(Client([node.url for node in chooser.sample(nodes, 2)]))

        await (boss := await connect()).register("Organiser", PASSWORD)
        wishes = {"clock": Clock(600), "rest": 0, "rounds": plan.players // 2 + 1, "duration": plan.seconds}
        events = [await boss.tournaments.organise(each, each, GAMES[each], **wishes) for each in plan.systems]
        entries = [await (await connect()).tournaments.enter(each.id) for each in events * plan.players]
        for event in events:
            await event.begin()
        async with asyncio.timeout(plan.seconds + 240), asyncio.TaskGroup() as tasks:
            bots = [
                tasks.create_task(_play(each, random.Random(chooser.random()), plan.pause))
                for each in entries
            ]
            for _ in range(plan.most_faults):
                if not (await asyncio.wait(bots, timeout=chooser.uniform(0.3, 2.5)))[1]:
                    break
                counts[await _strike(store, nodes, chooser)] += 1
        async with open_redis(store.url) as link:
            return counts, await check(
                await rooms_in(link), nodes[0], [event.id for event in events], counts, folder
            )


async def _play(tournament: Tournament, chooser: random.Random, pause: float) -> None:
    async for room in tournament.games():
        async for turn in room.turns():
            await asyncio.sleep(chooser.uniform(0, 2 * pause))
            # A lost answer to an offer is `unavailable`, and a move may cross with the end of the game.
            with contextlib.suppress(Refused):
                if room.offers and room.offers[0].seat != room.seat:
                    await room.accept("draw")
                elif turn.step > 2 and chooser.random() < 0.1:
                    await room.offer("draw")
            with contextlib.suppress(Refused):
                resigns = turn.step > 2 and chooser.random() < 0.25
                await (room.resign() if resigns else room.act(chooser.choice(turn.actions), turn.step))


async def _strike(store: Single, nodes: list[Node], chooser: random.Random) -> str:
    kind, victims = chooser.choice(
        [
            ("kills of a node", [chooser.choice(nodes)]),
            ("kills of both nodes", nodes),
            ("kills of Redis", [chooser.choice(await store.masters())]),
        ]
    )
    await asyncio.gather(*(each.kill() for each in victims))
    await asyncio.gather(*(each.start() for each in victims))
    return kind


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--redis", choices=("single", "cluster"), default=Plan.redis)
    parser.add_argument("--players", type=int, default=Plan.players, help="in each tournament")
    parser.add_argument("--seconds", type=int, default=Plan.seconds, help="of the arena")
    parser.add_argument("--seed", type=int, default=Plan.seed)
    with tempfile.TemporaryDirectory() as temporary:
        done, problems = uvloop.run(run(Plan(**vars(parser.parse_args())), Path(temporary)))
    print(
        ", ".join(f"{count} {what}" for what, count in done.items()),
        f"{len(problems)} problems",
        *problems,
        sep="\n",
    )
    sys.exit(bool(problems))
