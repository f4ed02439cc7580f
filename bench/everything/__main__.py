"""Every request, route and command, at a club's size and at ten times that: `python -m bench.everything`.

It prints the longest pauses of the node or Redis, and then the dearest calls. CPU and wall time are medians,
and a pause is the longest of all tries. It fails if the server has anything that no story has timed.
`bench.phone` times the page in a browser.
"""

import argparse
import asyncio
import statistics
import sys
import time

from bench.everything import frames, routes
from bench.everything.club import open_club
from classique.lobby.metrics import Metrics
from classique.lobby.node import open_node
from classique.lobby.services import Policy
from classique.protocol.requests import BY_TAG
from classique.server.cli import COMMANDS
from classique.server.http.app import all_routes
from classique.server.limits import Limits
from classique.server.process.serve import allow_many_connections
from classique.server.site import Site
from tests.rig.processes import RedisServer

STORIES = {each.__name__: each for each in (*frames.STORIES, *routes.STORIES, routes.commands)}
LONGEST_PAUSE = 20


async def offered(club):
    """All that the server has."""
    club.stack.push_async_callback((redis := await RedisServer(club.folder / "bare").start()).kill)
    async with open_node(redis.url, Policy(), Metrics()) as node:
        served = all_routes(Site(node, Limits()))
    calls = {f"{method} {route.path}" for route in served for method in route.methods - {"HEAD"}}
    return {*BY_TAG, *calls, *(f"classique {name}" for name in COMMANDS)}


async def measure(size, seed, tries, only):
    began = time.monotonic()
    async with open_club(size, seed) as club:
        for name in only or STORIES:
            print(f"size {size}, at {time.monotonic() - began:.0f} s: {name}", file=sys.stderr)
            for _ in range(1 if name == "commands" else tries):
                await STORIES[name](club)
        return club.meter.samples, await offered(club) - {what for what, _ in club.meter.samples}


def show(small, large, rows):
    def figures(case):
        was, now = (statistics.median(each.cpu for each in size[case]) for size in (small, large))
        wall = statistics.median(each.wall for each in large[case])
        return was, now, now / was, wall, *(max(each.pause for each in size[case]) for size in (small, large))

    table = {", ".join(filter(None, case)): figures(case) for case in large}
    long = [name for name, row in table.items() if max(row[-2:]) >= LONGEST_PAUSE]
    usual = max(
        statistics.median(each.pause for each in tries) for tries in (*small.values(), *large.values())
    )
    print(f"{len(table)} cases, of which {len(long)} paused for {LONGEST_PAUSE} ms in some try.")
    print(f"The longest median pause is {usual:.1f} ms. In ms:")
    for title, column in (("longest pauses", -1), ("dearest", 1), ("steepest", 2)):
        print(f"\n{title:68}  CPU 1x     10x  growth wall 10x pause 1x     10x")
        for name in sorted(table, key=lambda name: -table[name][column])[:rows]:
            print(f"{name:68}", *(f"{each:7.1f}" for each in table[name]))


async def main(seed, tries, only, rows):
    (small, _), (large, untimed) = [await measure(size, seed, tries, only) for size in (1, 10)]
    show(small, large, rows)
    if untimed and not only:
        sys.exit(f"not timed: {', '.join(sorted(untimed))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tries", type=int, default=3)
    parser.add_argument("--only", nargs="+", choices=STORIES, help="these stories")
    parser.add_argument("--rows", type=int, default=20, help="in each table")
    allow_many_connections()
    asyncio.run(main(**vars(parser.parse_args())))
