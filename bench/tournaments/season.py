"""How quickly a season's table opens, beside one of its tournaments: `python -m bench.tournaments.season`.

The evenings are wooden Swisses, and all are in the archive. The two routes are asked in turns.
"""

import argparse
import random
import statistics
import tempfile
import time
from collections import defaultdict

import httpx
import uvloop

from bench.stage import stage
from classique.client import Client
from classique.lobby.tournaments.keys import TOURNAMENTS
from tests.rig.archives import flags, until_archived
from tests.rig.play import PASSWORD
from tests.rig.seasons import wooden_evening


async def main(evenings: int, players: int, tries: int, folder: str) -> None:
    chooser, times = random.Random(1), defaultdict[tuple[str, str], list[float]](list)
    names = [f"Player {number}" for number in range(players)]
    async with (
        stage(1, flags=flags(f"sqlite:///{folder}/games.sqlite")) as (redis, (node,)),
        Client(node.url) as boss,
        httpx.AsyncClient(base_url=node.url, trust_env=False) as http,
    ):
        await boss.register("Secretary", PASSWORD)
        season = await boss.seasons.make("Year")
        made = [
            await wooden_evening(boss, names, lambda _: [chooser.randrange(2)], "swiss", season=season)
            for _ in range(evenings)
        ]
        ids = [each.id for each in made]

        async def measure(case: str, tournament: str) -> None:
            paths = [("season", f"seasons/{season}"), ("tournament", f"tournaments/{tournament}")]
            for what, path in chooser.sample(paths, 2):
                began = time.perf_counter()
                (await http.get(f"/api/{path}")).raise_for_status()
                times[case, what].append(time.perf_counter() - began)

        await until_archived(redis, *ids, names=TOURNAMENTS)
        for turn in range(tries):
            await node.stop()
            await node.start()
            # This opens the connections, and loads SQL.
            await http.get(f"/api/tournaments/{ids[-1]}")
            await measure("first after a restart", ids[turn % (evenings - 1)])
        for id in ids[tries:-1]:
            await measure("an evening that nobody has open", id)
        for _ in range(10 * tries):
            await measure("opened a moment ago", ids[0])
        for turn in range(2 * tries):
            await made[0].score(1, 1, [[], [0]][turn % 2])
            await measure("after a correction", ids[0])
    print(f"{evenings} evenings of {players}, median ms: season, tournament")
    for case in dict.fromkeys(case for case, _ in times):
        medians = (1000 * statistics.median(times[case, what]) for what in ("season", "tournament"))
        print(f"{case:32}", *(f"{each:7.1f}" for each in medians))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=40)
    parser.add_argument("--players", type=int, default=30)
    parser.add_argument("--tries", type=int, default=7, help="how many restarts")
    with tempfile.TemporaryDirectory() as folder:
        uvloop.run(main(**vars(parser.parse_args()), folder=folder))
