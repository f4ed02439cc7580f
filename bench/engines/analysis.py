"""How soon the analysis board answers in Chromium, and what people who analyse do to the computer's replies.

Spells with them take turns with quiet ones, so that a drift in the machine's speed falls on both.
"""

import asyncio
import contextlib
import random
import statistics
import time
from argparse import ArgumentParser
from typing import Any

from bench.engines.meanwhile import engines_of
from bench.stage import stage
from classique.client import Client
from classique.engine.games import GAMES
from classique.lobby.workers import IDLE_SECONDS
from tests.rig.processes import Node
from tests.rig.waiting import eventually
from tests.web.chromium import chromium
from tests.web.visitor import Visitor

STARTS: dict[str, list[str]] = {"chess": [], "draughts": [], "backgammon": ["3-1"]}
MOVES, REPLIES = 10, 8
_LINE = ".best-lines strong"
_TIME_A_MOVE = """async (line) => {
    const until = async (there) => { while (!there()) await new Promise(requestAnimationFrame); };
    const board = () => document.querySelector(".standing [aria-live]").textContent;
    const [before, began] = [board(), performance.now()];
    document.querySelector(line).click();
    await until(() => board() !== before);
    const shown = performance.now() - began;
    await until(() => document.querySelector(`${line}, .best-lines p:not(.loading)`));
    return [shown, performance.now() - began];
}"""
"""A click on a line is the slowest way to move: a piece moved by hand does not wait for the server."""


def spread(values: list[float]) -> str:
    return f"median {statistics.median(values):.0f} ms, at most {max(values):.0f} ms"


async def on_an_idle_server(node: Node) -> None:
    async with chromium() as browser:
        page = (visitor := await Visitor.arrive(browser, node.url)).page
        for game, moves in STARTS.items():
            await visitor.turn_to("/rules")
            # A closer look that is under way would start another engine.
            await asyncio.sleep(4)
            for process in engines_of(node):
                process.kill()
            await eventually(lambda: not engines_of(node))
            began = time.perf_counter()
            await visitor.turn_to(f"/analysis/{game}?moves={','.join(moves)}")
            await page.wait_for_selector(_LINE)
            print(
                f"{game}: with no engine running, it opens with lines in {time.perf_counter() - began:.2f} s"
            )
            await asyncio.sleep(IDLE_SECONDS + 5)
            times = []
            # After a double that is taken there is no line to click.
            while len(times) < MOVES and await page.locator(_LINE).count():
                async with asyncio.timeout(30):
                    times.append(await page.evaluate(_TIME_A_MOVE, _LINE))
                await asyncio.sleep(random.uniform(0.5, 1.5))
            shown, lines = map(list, zip(*times, strict=True))
            print(f"  a move shows: {spread(shown)}; its lines: {spread(lines)}")
            print(f"  after {IDLE_SECONDS + 5:.0f} s of thought, the lines took {lines[0]:.0f} ms")


async def keep_analysing(client: Client, game: str, waits: list[float]) -> None:
    """As the page does for somebody who moves every one to five seconds."""
    moves: list[str] = []
    while True:
        if not (actions := (await client.analyse(game, moves=moves, lines=0))["actions"]) or len(moves) > 60:
            moves = []
            continue
        began = time.perf_counter()
        if (await client.analyse(game, moves=moves))["lines"]:
            waits.append(1000 * (time.perf_counter() - began))
        thought = asyncio.sleep(random.uniform(1, 5))
        deep = asyncio.create_task(client.analyse(game, moves=list(moves), deep=True))
        try:
            await thought
        finally:
            deep.cancel()
        moves.append(random.choice(actions))


async def replies_of(me: Client, game: str, level: Any) -> list[float]:
    times: list[float] = []
    while len(times) < REPLIES:
        room, moved = await me.create(game, computer=level), (0.0, 0)
        async for turn in room.turns():
            # The computer has made one move, and has had to choose it.
            if moved[0] and sum(each["kind"] == "move" for each in room.moves[moved[1] :]) == 2:
                times.append(1000 * (time.perf_counter() - moved[0]))
            if len(times) == REPLIES:
                await room.resign()
                break
            await asyncio.sleep(random.uniform(0, 0.2))
            moved = time.perf_counter(), len(room.moves)
            await room.act(random.choice(turn.actions), turn.step)
    return times


async def beside_analysis(node: Node, people: int) -> None:
    async with contextlib.AsyncExitStack() as stack:
        me, *others = [await stack.enter_async_context(Client(node.url)) for _ in range(1 + people)]
        waits: list[float] = []
        for game in GAMES:
            await replies_of(me, game, "easy")
        for game, level in [("chess", "easy"), *((game, "master") for game in GAMES)]:
            quiet = await replies_of(me, game, level)
            tasks = [
                asyncio.create_task(keep_analysing(each, list(STARTS)[index % len(STARTS)], waits))
                for index, each in enumerate(others)
            ]
            busy = await replies_of(me, game, level)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*(each.analyse("chess", lines=0) for each in others))
            print(f"{game}, {level}: alone {spread(quiet)}; beside {people} who analyse {spread(busy)}")
        print(f"their own first lines: {spread(waits)}")


async def measure(people: int) -> None:
    async with stage(1, flags=()) as (_, (node,)):
        await on_an_idle_server(node)
        await beside_analysis(node, people)


def main(parser: ArgumentParser, arguments: list[str]) -> None:
    parser.add_argument("--people", type=int, default=20)
    asyncio.run(measure(parser.parse_args(arguments).people))
