"""One run: the store, the nodes, the bots and the faults, and then the checker."""

import contextlib
import random
import sys
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from bench.chaos import full_disk
from bench.chaos.backups import Backups
from bench.chaos.bots import Bots
from bench.chaos.checker import Checker
from bench.chaos.club import invite_the_club
from bench.chaos.faults import Faults
from bench.chaos.wooden import hold_evenings
from classique.lobby.archive.archive import open_archive
from classique.lobby.archive.location import locate
from classique.lobby.redis.check import open_redis
from tests.rig.databases import Postgres
from tests.rig.processes import CLASSIQUE, Node
from tests.rig.relay import Relay
from tests.rig.stores import STORES

ROOT = Path(__file__).parents[2]


@dataclass
class Plan:
    redis: str
    rooms: int
    nodes: int
    faults: int
    pause: float
    seed: int = 1
    sabotage: str | None = None
    database: str | None = None
    club: bool = False


@dataclass
class Report:
    faults: Counter[str]
    checked: Counter[str]
    problems: list[str]
    seconds: float

    def __str__(self) -> str:
        def listed(counts: Counter[str]) -> str:
            return ", ".join(f"{count} {name}" for name, count in counts.most_common())

        return "\n".join(
            [
                f"{self.faults.total()} faults in {self.seconds:.0f} s: {listed(self.faults)}",
                f"checked: {listed(self.checked)}",
                f"{len(self.problems)} problems",
                *self.problems[:10],
            ]
        )


async def run(plan: Plan, folder: Path) -> Report:
    async with contextlib.AsyncExitStack() as stack:
        store = STORES[plan.redis](folder)
        stack.push_async_callback(store.kill)
        await store.start()
        postgres, database = None, f"sqlite:///{folder}/games.sqlite" if plan.database == "sqlite" else None
        if plan.database == "postgresql":
            stack.push_async_callback((postgres := Postgres()).close)
            database = await (await postgres.start()).new_database()
        program = (
            [sys.executable, "-m", "bench.chaos.sabotage", plan.sabotage] if plan.sabotage else [CLASSIQUE]
        )
        common = ("--no-rate-limits", *store.flags)
        flags = (*common, "--database", database, "--archive-after", "2") if database else common
        nodes = [
            Node(
                folder / f"node-{number}", store, env={"PYTHONPATH": str(ROOT)}, program=program, flags=flags
            )
            for number in range(plan.nodes)
        ]
        for node in nodes:
            stack.push_async_callback(node.stop)
            await node.start()
        relays = [await stack.enter_async_context(Relay(node.port)) for node in nodes]
        bots = Bots([f"http://127.0.0.1:{relay.port}" for relay in relays], plan.pause, plan.seed, plan.club)
        chooser, source = random.Random(plan.seed), ["--database", database] if database else []
        backups = Backups(folder, ["--redis", store.url, *source], bots.witness, chooser)
        more = {
            "interrupted backups": backups.interrupt_backup,
            "interrupted restores": backups.interrupt_restore,
        }
        if database:
            more["full archives"] = lambda: full_disk.fill(nodes, postgres, database)
        faults = Faults(store, nodes, relays, chooser, postgres, more)

        async with bots.playing(plan.rooms):
            began = time.monotonic()
            if plan.club:
                moderator = await hold_evenings(bots, store, random.Random(plan.seed))
                invite_the_club(bots, plan.seed, moderator)
            while faults.struck.total() < plan.faults and not bots.witness.complaints:
                await faults.strike()
                await bots.get_going()
            seconds = time.monotonic() - began
        location = locate(database, None) if database else None
        async with open_redis(store.url) as link, open_archive(link, location) as archive:
            checker = Checker(link, archive, nodes[0], bots.witness)
            await checker.check(folder)
        logged = [
            f"a node logged: {line}"
            for node in nodes
            for line in node.output.splitlines()
            if "Traceback" in line
        ]
        # Adding counters would drop what was never done.
        checker.checked.update(backups.checked)
        return Report(faults.struck, checker.checked, checker.problems + logged, seconds)
