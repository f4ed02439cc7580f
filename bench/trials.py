"""Trials of one node under strain: `python -m bench.trials [outage] [herd] [hostile] [flood] [churn]`."""

import asyncio
import itertools
import random
import socket
import statistics
import sys
import time

import msgpack
import psutil
import uvloop

from bench.fuzz import corpus
from bench.speed.load import PLIES, script
from bench.speed.wire import Socket
from bench.stage import stage
from classique.client import Client, Clock
from classique.server.process.serve import allow_many_connections
from tests.rig.play import play, sit_down
from tests.rig.processes import Node
from tests.rig.waiting import eventually
from tests.rig.wire import Wire


def mebibytes(node: Node) -> float:
    return round(psutil.Process(node.child.pid).memory_info().rss / 2**20, 1)


async def outage() -> str:
    """The node and Redis are killed for 20 s, in a game with 10 s on the clock."""
    async with (
        stage(1, "--appendfsync", "always") as (redis, (node,)),
        Client(node.url) as one,
        Client(node.url) as two,
    ):
        rooms = await sit_down(one, two, clock=Clock(10))
        await play(rooms, ["e4", "e5"])
        await asyncio.gather(node.kill(), redis.kill())
        move = asyncio.create_task(play(rooms, ["Nf3"]))
        await asyncio.sleep(20)
        await redis.start()
        await node.start()
        await move
        return f"the game went on, and the mover lost {10_000 - rooms[0].clocks[0]} ms"


async def ask(player: Socket, **request: object) -> dict:
    player.send(msgpack.packb({**request, "id": 1}))
    while (frame := msgpack.unpackb(await player.next()))["t"] != "ok":
        assert frame["t"] != "error", frame
    return frame


async def connected(node: Node, token: str | None = None) -> tuple[Socket, str]:
    """A bare socket, since thousands of full clients in one process would be slower than the server."""
    await (player := Socket(lambda why: None)).open(node.port, "/ws")
    return player, (await ask(player, t="hello", token=token))["token"]


async def herd(size: int = 5000) -> str:
    """The node under all clients is killed, and they all turn to another that has none of their rooms."""

    async def table(number: int) -> list[tuple[str, str]]:
        players = [await connected(doomed) for _ in range(2)]
        room = (await ask(players[0][0], t="create", game="chess", clock={"base": 3600}))["room"]
        await ask(players[1][0], t="join", room=room)
        for ply, move in enumerate(script(number % 25, PLIES)[:10]):
            await ask(players[ply % 2][0], t="act", room=room, step=ply + 1, action=move)
        return [(token, room) for _, token in players]

    async def come_back(token: str, room: str) -> Socket:
        player, _ = await connected(other, token)
        await ask(player, t="watch", room=room, legal=True)
        assert len(msgpack.unpackb(await player.next())["moves"]) == 10
        return player

    async with stage(2) as (_, (doomed, other)):
        seats = []
        for first in range(0, size // 2, 100):
            seats += itertools.chain(*await asyncio.gather(*map(table, range(first, first + 100))))
        began = time.perf_counter()
        await doomed.kill()
        back = await asyncio.gather(*(come_back(*seat) for seat in seats))
        seconds = time.perf_counter() - began
        for player in back:
            player.drop()
        return f"{len(back)} clients were back in their games after {seconds:.1f} s"


def hostile_frame(chooser: random.Random, room: str) -> bytes:
    sound = bytearray(chooser.choice(corpus("frames")).replace(b"23456789abcd", room.encode()))
    match chooser.randrange(5):
        case 0:
            return chooser.randbytes(chooser.randrange(200))
        case 1:
            return bytes(sound[: chooser.randrange(len(sound))])
        case 2:
            return b"\x82\xa1t\xa4ping\xa1x" + chooser.choice(
                (b"\x91", b"\x81\xa0", b"\xdd\xff\xff\xff\xff")
            ) * chooser.randrange(17, 3000)
        case 3:
            t = chooser.choice(("act", "resign", "abort", "claim", "accept", "offer", "fill", "watch"))
            other = "".join(chooser.choices("23456789abcd", k=12))
            return msgpack.packb(
                {
                    "t": t,
                    "room": other if t == "watch" else room,
                    "step": 3,
                    "action": "Nf3",
                    "what": "draw",
                    "computer": 1,
                }
            )
    sound[chooser.randrange(len(sound))] ^= 1 << chooser.randrange(8)
    # A frame that is still sound would make guests and tables, which is no fault.
    return bytes(sound) + b"\xc0"


async def hostile(count: int = 100_000) -> str:
    async with stage(1) as (_, (node,)), Client(node.url) as one, Client(node.url) as two:
        rooms, chooser, sizes = await sit_down(one, two), random.Random(1), []
        await play(rooms, ["e4", "e5"])
        before, refused = await one.api.snapshot(rooms[0].id), 0
        for sent in range(-5000, count, 500):
            attacker = await Wire.open(node)
            await attacker.hello()
            for _ in range(500):
                await attacker.socket.send(hostile_frame(chooser, rooms[0].id))
            refused += len(await attacker.received("error")) * (sent >= 0)
            await attacker.socket.close()
            sizes += [mebibytes(node)] if sent >= -500 else []
        unchanged = await one.api.snapshot(rooms[0].id) == before
        return (
            f"{refused} of {count} frames were refused; the game is {'un' * unchanged}changed; "
            f"{node.output.count('Traceback')} tracebacks; "
            f"{sizes[0]} MiB when warm, {sizes[len(sizes) // 2]} halfway, {sizes[-1]} at the end"
        )


async def p99_of_play(node: Node, seconds: float) -> float:
    """Twenty rooms each move ten times a second."""
    delays: list[float] = []

    async def room(number: int) -> None:
        async with Client(node.url) as one, Client(node.url) as two:
            await asyncio.sleep(1 + number / 200)
            rooms = await sit_down(one, two)
            for ply, move in enumerate(script(number, PLIES)[: int(seconds * 10)]):
                await asyncio.sleep(0.1)
                began = time.perf_counter()
                await rooms[ply % 2].act(move, ply + 1)
                delays.append((time.perf_counter() - began) * 1000)

    await asyncio.gather(*map(room, range(20)))
    return statistics.quantiles(delays, n=100)[98]


async def flood() -> str:
    """One client sends as fast as it can, and a hundred spectators of a busy room stop reading."""
    async with stage(1, flags=()) as (_, (node,)), Client(node.url) as one, Client(node.url) as two:

        async def keep_busy(stalled: list[Wire]) -> None:
            while True:
                rooms = await sit_down(one, two)
                for each in stalled:
                    await each.send("watch", room=rooms[0].id)
                for move in script(0, PLIES):
                    await asyncio.gather(play(rooms, [move]), asyncio.sleep(0.1))

        async def send_without_end() -> None:
            await (flooder := Socket(lambda why: None)).open(node.port, "/ws")
            flooder.take = lambda message: None
            try:
                while True:
                    while flooder.transport.get_write_buffer_size() < 100_000:
                        flooder.transport.write(b"\x82\x88\0\0\0\0\x81\xa1t\xa4ping" * 10_000)
                    await asyncio.sleep(0.05)
            finally:
                flooder.drop()

        figures: dict[bool, list[float]] = {False: [], True: []}
        for attacked in (False, True) * 3:
            stalled = [await stalled_spectator(node) for _ in range(100 * attacked)]
            tasks = [
                asyncio.create_task(job)
                for job in (keep_busy(stalled), *([send_without_end()] if attacked else []))
            ]
            figures[attacked].append(await p99_of_play(node, 8))
            for task in tasks:
                task.cancel()
            for each in stalled:
                each.socket.transport.abort()
        calm, attacked = map(statistics.median, figures.values())
        return f"the p99 of other rooms went from {calm:.2f} ms to {attacked:.2f} ms (medians of three)"


async def stalled_spectator(node: Node) -> Wire:
    small = socket.socket()
    small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    small.connect(("127.0.0.1", node.port))
    spectator = await Wire.open(node, sock=small, ping_interval=None)
    await spectator.hello()
    spectator.socket.transport.pause_reading()
    return spectator


async def churn(games: int = 10_000) -> str:
    """Timed games of 80 plies, among a hundred pairs of guests, and a thousand before them to warm up."""
    tokens: dict[tuple[int, int], str] = {}
    async with stage(1) as (redis, (node,)):

        async def game(number: int) -> None:
            players = []
            for who in ((number % 100, 0), (number % 100, 1)):
                player, tokens[who] = await connected(node, tokens.get(who))
                players.append(player)
            room = (await ask(players[0], t="create", game="chess", clock={"base": 180, "increment": 2}))[
                "room"
            ]
            await ask(players[1], t="join", room=room)
            for player in players:
                await ask(player, t="watch", room=room)
            for ply, move in enumerate(script(number % 25, PLIES)):
                await ask(players[ply % 2], t="act", room=room, step=ply + 1, action=move)
            await ask(players[0], t="resign", room=room)
            for player in players:
                player.drop()

        async def after(count: int) -> tuple[str, int]:
            for first in range(0, count, 100):
                await asyncio.gather(*map(game, range(first, first + 100)))

            async def is_quiet() -> bool:
                await asyncio.sleep(0.5)
                return not (await node.metrics())["classique_cached_rooms"]

            await eventually(is_quiet, 60)
            told = await node.metrics()
            tasks, subscriptions = (int(told[f"classique_{name}"]) for name in ("tasks", "subscriptions"))
            state = f"{mebibytes(node)} MiB, {tasks} tasks, {subscriptions} subscriptions"
            return state, (await redis.call("INFO", "memory"))["used_memory"]

        (before, used), (now, more) = await after(1000), await after(games)
        return f"{before} before, and {now} after {games} games; {(more - used) // games} bytes of Redis each"


TRIALS = {trial.__name__: trial for trial in (outage, herd, hostile, flood, churn)}

if __name__ == "__main__":
    allow_many_connections()
    for name in sys.argv[1:] or TRIALS:
        print(f"{name}: {uvloop.run(TRIALS[name]())}", flush=True)
