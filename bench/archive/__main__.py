"""What the archive costs: `python -m bench.archive`, from the top of the checkout.

It measures Redis's growth for each archived game. Then it fills the archive, and times pages of history,
an export, and the moves that are made meanwhile.
"""

import argparse
import asyncio
import contextlib
import functools
import random
import statistics
import tempfile
import time
from pathlib import Path

import httpx
import psutil

from bench.archive import games
from bench.speed.targets import cpu_seconds
from classique.lobby.archive.location import locate
from classique.lobby.players import keys as player_keys
from classique.lobby.redis.check import open_redis
from classique.lobby.redis.keys import SHARDS
from classique.lobby.rooms import keys as room_keys
from classique.lobby.rooms.keys import ROOMS
from tests.engine.sitting import Sitting
from tests.rig.archives import flags
from tests.rig.databases import Postgres
from tests.rig.play import PASSWORD
from tests.rig.processes import Node, RedisServer
from tests.rig.release import Release
from tests.rig.waiting import eventually
from tests.rig.wire import Wire

_ASKED, _ROUNDS, _MOVES = 50, 5, 800


def spread(seconds):
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return f"median {cuts[49] * 1000:.1f} ms, p99 {cuts[98] * 1000:.1f} ms"


def cpu(node):
    return cpu_seconds(psutil.Process(node.child.pid))


async def growth(link, redis, node, count):
    """Returns one of the rooms."""

    async def is_empty():
        waiting = [link.call("ZCARD", ROOMS.finished(shard)) for shard in range(SHARDS)]
        return not any(await asyncio.gather(*waiting, link.call("LLEN", room_keys.LEDGER)))

    async def used():
        await eventually(is_empty, 900)
        # Redis shrinks a table, and a client's buffer, a few seconds after they have emptied.
        await asyncio.sleep(5)
        return (await redis.call("INFO", "memory"))["used_memory"]

    # Each player has then played, so their own keys are not counted.
    await games.finish(link, games.PLAYERS // 2)
    before, began = await used(), cpu(node)
    room = await games.finish(link, count)
    each = (await used() - before) / count
    cost = (cpu(node) - began) / count * 1000
    print(f"{count} rated games: {each:.0f} bytes of Redis each, and {cost:.1f} ms of CPU to move")
    return room


async def pages(me, link, count):
    middle = games.BEGAN + count // 2 * games.APART
    asked = {
        "no filter": {},
        "game, outcome, rated": {"game": "chess", "outcome": "drawn", "rated": False},
        "until": {"until": middle, "outcome": "won"},
        "cursor": {"cursor": f"{middle:015}:a", "rated": True},
        "one opponent": {"opponent": games.RIVAL},
        "nothing passes": {"game": "dominoes"},
    }
    await link.call("HSET", player_keys.player(games.RIVAL), "name", "Guest")
    for name, fields in [*asked.items(), ("results", None)]:
        times = []
        for _ in range(_ASKED):
            began = time.perf_counter()
            ok = await (me.ok("results") if fields is None else me.ok("history", **fields))
            times.append(time.perf_counter() - began)
        print(
            f"{name}: {len(ok.get('rooms', ()))} rooms, {spread(times)}, the first {times[0] * 1000:.1f} ms"
        )


@functools.cache
def _actions():
    sitting = Sitting("chess")
    sitting.play_at_random(random.Random(1), games.PLIES)
    return [fact.action for fact in sitting.facts("move")]


async def moves(node, enough):
    """How long each took, at a table of two, until `enough` is true of that list."""
    times = []
    while not enough(times):
        wires = [await Wire.open(node) for _ in range(2)]
        for each in wires:
            await each.hello()
        room = (await wires[0].ok("create", game="chess", seat=0, clock={"base": 600}))["room"]
        await wires[1].ok("join", room=room)
        for ply, action in enumerate(_actions()):
            began = time.perf_counter()
            await wires[ply % 2].ok("act", room=room, step=ply + 1, action=action)
            times.append(time.perf_counter() - began)
        await asyncio.gather(*(each.socket.close() for each in wires))
    return times


async def live_moves(nodes):
    """In turns, as a machine's speed drifts."""
    times, costs = {name: [] for name in nodes}, {name: [] for name in nodes}
    for _ in range(_ROUNDS):
        for name, node in nodes.items():
            began, made = cpu(node), await moves(node, lambda times: len(times) >= _MOVES)
            costs[name].append((cpu(node) - began) / len(made))
            times[name] += made
    for name in nodes:
        print(f"a move {name}: {spread(times[name])}, {statistics.median(costs[name]) * 1e6:.0f} µs of CPU")


async def export(node, name):
    process, sizes, began = psutil.Process(node.child.pid), [], time.perf_counter()

    async def download():
        found = 0
        async with (
            httpx.AsyncClient(trust_env=False, timeout=60) as http,
            http.stream("GET", f"{node.url}/api/players/{name}/export?game=chess") as response,
        ):
            async for piece in response.aiter_bytes():
                found += piece.count(b"\n[White ")
                sizes.append(process.memory_info().rss / 2**20)
        return found

    downloading = asyncio.create_task(download())
    times = []
    while not downloading.done():
        times += await moves(node, bool)
        # Games come at a pace whose own memory does not hide the export's.
        await asyncio.wait([downloading], timeout=1)
    tenth = sizes[len(sizes) // 10]
    print(f"export: {downloading.result()} games in {time.perf_counter() - began:.0f} s")
    print(f"the node: {tenth:.1f} MiB after a tenth of it, and at most {max(sizes):.1f}")
    print(f"a move meanwhile: {spread(times)}")


async def main(kind, count, moved, exported):
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))

        async def serve(name, **options):
            redis = RedisServer(folder / f"{name}-redis", "--appendonly", "no")
            stack.push_async_callback((await redis.start()).kill)
            node = Node(folder / name, redis, env={"CLASSIQUE_THROWAWAY_REDIS": "true"}, **options)
            stack.push_async_callback(node.close)
            return redis, await node.start()

        url = f"sqlite:///{folder}/archive.sqlite"
        if kind == "postgresql":
            stack.push_async_callback((postgres := Postgres()).close)
            url = await (await postgres.start()).new_database()
        redis, node = await serve("archive", flags=flags(url, 3600))
        link = await stack.enter_async_context(open_redis(redis.url))
        model = await growth(link, redis, node, moved)

        await (me := await Wire.open(node)).hello()
        await me.ok("register", name="Busy", password=PASSWORD)
        location = locate(url, None)
        await games.multiply(link, location, model, count, me.player["id"], count // exported)
        size = f", {location.file.stat().st_size / (count + moved):.0f} bytes each" if location.file else ""
        print(f"{count} more games in {kind}{size}; {exported} of them are of the player who asks")
        await pages(me, link, count)
        await me.socket.close()
        await export(node, "Busy")
        _, bare = await serve("bare")
        _, old = await serve("old", program=Release(folder / "release").program)
        await live_moves({"with the archive": node, "with no database": bare, "in the last release": old})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=("sqlite", "postgresql"), default="sqlite")
    parser.add_argument("--games", type=int, default=1_000_000, help="in the archive")
    parser.add_argument("--moved", type=int, default=10_000, help="games over which Redis's growth is taken")
    parser.add_argument("--exported", type=int, default=10_000, help="games of the one player")
    given = parser.parse_args()
    asyncio.run(main(given.database, given.games, given.moved, given.exported))
