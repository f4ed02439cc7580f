"""How long a rated seek waits, and for how close an opponent: `python -m bench.waiting`.

Seekers arrive at random, with ratings around 1500 (standard deviation 300), and all want one table. The
pairing is the server's own script on a real Redis, and only the time is simulated.
"""

import asyncio
import heapq
import itertools
import random
import statistics

from redis.asyncio import Redis

from bench.stage import stage
from classique.engine.games import set_table
from classique.lobby.pairing.matcher import RENEW_EVERY
from classique.lobby.pairing.seeks import place
from classique.lobby.store import keys
from classique.lobby.store.check import open_link
from classique.lobby.store.link import Link
from classique.protocol.values import Player, TimeControl

SEEKERS = 2000


async def simulate(link: Link, per_minute: int) -> tuple[list[float], list[int]]:
    """The seconds that each seeker waited, and the gap of each pair."""
    chooser, table = random.Random(1), set_table("chess", clock=TimeControl(per_minute), rated=True)
    arrivals = list(itertools.accumulate(chooser.expovariate(per_minute / 60) for _ in range(SEEKERS)))
    ratings = [round(chooser.gauss(1500, 300)) for _ in arrivals]
    due, rooms = [(at, number) for number, at in enumerate(arrivals)], {}
    while due:
        now, number = heapq.heappop(due)
        name = f"{per_minute}-{number}"
        placed = await place(
            link, "here", name, Player(name, name, True, ratings[number]), table, int(now * 1000)
        )
        if placed.room:
            rooms.setdefault(placed.room, (now, []))[1].append(number)
        elif now < arrivals[-1] + 60:
            heapq.heappush(due, (now + RENEW_EVERY, number))
    waits = [paired - arrivals[number] for paired, pair in rooms.values() for number in pair]
    return waits, [abs(ratings[one] - ratings[other]) for _, (one, other) in rooms.values()]


async def main() -> None:
    async with stage(0) as (server, _), open_link(server.url) as link, Redis.from_url(server.url) as redis:
        # Only the seeks of a living node are paired.
        await link.call("HSET", keys.NODES, "here", "")
        await (node := redis.pubsub()).ssubscribe(keys.node("here"))
        await node.get_message(timeout=5)
        print("seekers a minute   wait, median and p95   gap, median and p95")
        for per_minute in (10, 100, 1000):
            waits, gaps = (statistics.quantiles(each, n=20) for each in await simulate(link, per_minute))
            print(f"{per_minute:16} {waits[9]:12.1f} s {waits[18]:5.1f} s {gaps[9]:14.0f} {gaps[18]:6.0f}")
        await node.aclose()


if __name__ == "__main__":
    asyncio.run(main())
