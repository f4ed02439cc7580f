"""The lobby's frame in a crowd: `python -m bench.lobby`, from the top of the checkout.

The crowd is spread over two nodes. A tenth of it seeks, each for twelve tables that nobody else wants, a
fifth plays, and all the while people come and go.
"""

import argparse
import asyncio
import contextlib
import time

import msgpack
import psutil

from bench.stage import stage
from classique.server.process.serve import allow_many_connections
from tests.rig.processes import Node
from tests.rig.wire import Wire

_AT_ONCE = 100


async def arrive(node: Node) -> Wire:
    await (person := await Wire.open(node, ping_interval=None, max_queue=None)).hello()
    return person


async def come_and_go(node: Node) -> None:
    while True:
        await (await arrive(node)).socket.close()
        await asyncio.sleep(0.05)


async def main(people: int, seconds: float) -> None:
    async with stage(2) as (redis, nodes):
        crowd: list[Wire] = []
        while len(crowd) < people:
            crowd += await asyncio.gather(*(arrive(nodes[number % 2]) for number in range(_AT_ONCE)))
        players = crowd[-(people // 5) :]
        for host, guest in zip(players[::2], players[1::2], strict=False):
            await guest.ok("join", room=(await host.ok("create", game="chess"))["room"])
        for number, seeker in enumerate(crowd[: people // 10], 1):
            tables = [{"game": "chess", "clock": {"base": number, "increment": n}} for n in range(12)]
            await seeker.ok("seek", tables=tables)
        viewer, churn, sizes = await arrive(nodes[0]), asyncio.create_task(come_and_go(nodes[1])), []
        await viewer.ok("lobby")
        servers = [psutil.Process(each.child.pid) for each in (redis, *nodes)]
        cpu, began = sum(sum(each.cpu_times()[:2]) for each in servers), time.monotonic()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while True:
                    sizes.append(len(msgpack.packb(frame := await viewer.next("lobby"))))
        share = (sum(sum(each.cpu_times()[:2]) for each in servers) - cpu) / (time.monotonic() - began)
        churn.cancel()
        for each in (viewer, *crowd):
            each.socket.transport.abort()
    rows = ", ".join(f"{len(frame[name])} {name}" for name in ("people", "seeks", "tables", "games"))
    print(f"{frame['online']} online: {len(sizes)} frames in {seconds:.0f} s, of {max(sizes)} bytes at most")
    print(f"The last has {rows}. The nodes and Redis took {share:.0%} of a core.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=5000)
    parser.add_argument("--seconds", type=float, default=10)
    allow_many_connections()
    asyncio.run(main(**vars(parser.parse_args())))
