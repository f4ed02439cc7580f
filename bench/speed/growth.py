"""Whether a move gets dearer as something grows.

The machine's speed drifts by more than the effects in question. So a second server plays the usual 200
games, the two take turns every few plies, and each load is given as a ratio to that.
"""

import asyncio
import re

import httpx

from bench.speed.clients import ProtocolClient
from bench.speed.load import PLIES, Game, Meter, script, scripts, seat
from bench.speed.targets import Target
from bench.speed.workloads import ROOMS
from bench.stock import stock, stock_waiting

FINISHED, WAITING, VIEWERS, LONG = 100_000, 100_000, 1000, 400
_TURN, _WARMING_ROOMS = 16, 25


async def many_rooms(target: Target, seconds: float) -> dict:
    return await _beside_the_usual(target, await seat(target, scripts(10 * ROOMS)))


async def long_history(target: Target, seconds: float) -> dict:
    await stock(target.redis, FINISHED)
    await _until_rewritten(target)
    return await _beside_the_usual(target, await seat(target, scripts(ROOMS)))


async def waiting_games(target: Target, seconds: float) -> dict:
    """Per-move games that wait. The idle cost is that of a node and its Redis with nobody there."""
    (node,) = target.servers
    node.kill()
    await stock_waiting(target.redis, WAITING)
    await _until_rewritten(target)
    plain = await target.twin()
    await node.start()
    await asyncio.sleep(2)
    before = [sum(each.cpu()) for each in (target, plain)]
    await asyncio.sleep(6 * seconds)
    idle, usual = (sum(each.cpu()) - start for each, start in zip((target, plain), before, strict=True))
    async with httpx.AsyncClient(trust_env=False) as http:
        metrics = (await http.get(f"http://127.0.0.1:{node.port}/metrics")).text
    memory = [each.servers[0].total(lambda process: process.memory_info().rss) for each in (target, plain)]
    rounds = [await _beside_the_usual(target, await seat(target, scripts(ROOMS))) for _ in range(5)]
    costs = sorted(each["cost_to_usual"] for each in rounds)
    return {
        "cost_to_usual": costs[2],
        "least": costs[0],
        "most": costs[-1],
        "idle_cost_to_usual": round(idle / usual, 3),
        "idle_core_share": round(idle / (6 * seconds), 3),
        "rooms_in_node": float(re.findall(r"(?m)^classique_cached_rooms (.*)", metrics)[0]),
        "node_memory_to_usual": round(memory[0] / memory[1], 3),
    }


async def long_games(target: Target, seconds: float) -> dict:
    """The last 80 plies of 400. Their boards are emptier than the usual ones, which saves about 1 %."""
    games = await seat(target, [script(room % 5, LONG) for room in range(ROOMS)])
    await Meter(target).run(games, plies=LONG - PLIES)
    return await _beside_the_usual(target, games)


async def lobby_viewers(target: Target, seconds: float) -> dict:
    heard: list[int] = []
    for _ in range(VIEWERS):
        await (viewer := ProtocolClient(target, None, None)).hello()
        await viewer.ask("lobby")
        viewer.socket.hand_over(lambda message: heard.append(len(message)))
    figures = await _beside_the_usual(target, await seat(target, scripts(ROOMS)))
    return figures | {"lobby_frames": len(heard)}


async def two_nodes(target: Target, seconds: float) -> dict:
    """Each game has a player on either node."""
    await target.add_node()
    return await _beside_the_usual(target, await seat(target, scripts(ROOMS)))


async def _until_rewritten(target: Target) -> None:
    """Redis rewrites its file after so many writes, which is no cost of a move."""
    while len(target.stores[0].processes()) > 1:  # noqa: ASYNC110
        await asyncio.sleep(0.5)


async def _beside_the_usual(target: Target, games: list[Game]) -> dict:
    plain = await target.twin()
    for each in (target, plain):
        await Meter(each).run(await seat(each, scripts(_WARMING_ROOMS)))
    usual_games = await seat(plain, scripts(ROOMS))
    loaded, usual = Meter(target), Meter(plain)
    for _ in range(PLIES // _TURN):
        # No more rooms move at once than on the other server, as a larger batch would hide a cost.
        for first in range(0, len(games), ROOMS):
            await loaded.run(games[first : first + ROOMS], plies=_TURN)
        await usual.run(usual_games, plies=_TURN)
    return {
        "cost_to_usual": round(usual.per_cpu_second() / loaded.per_cpu_second(), 3),
        "moves_per_cpu_s": loaded.per_cpu_second(),
        "redis_cpu_share": round(loaded.redis / loaded.cpu, 2),
    }
