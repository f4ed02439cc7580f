"""Times one thing at a time on a node."""

import asyncio
import contextlib
import os
import time
from collections import defaultdict
from typing import NamedTuple

import httpx
import psutil

from bench.everything import probe
from bench.speed.targets import cpu_seconds
from tests.rig.processes import command


class Sample(NamedTuple):
    """In milliseconds. The CPU is that of the node, of Redis and of a command, and not that of an engine."""

    cpu: float
    wall: float
    pause: float
    """The node's longest, or Redis's longest command if that is over 10 ms."""


class Meter:
    def __init__(self, node, redis, pause_file):
        self.samples = defaultdict(list)
        """By what was timed, and a note on which case of it."""
        self.http = httpx.AsyncClient(base_url=node.url, trust_env=False, timeout=120)
        self._processes = [psutil.Process(each.child.pid) for each in (node, redis)]
        self._pause, self._redis = probe.shared(pause_file), redis

    @contextlib.asynccontextmanager
    async def timing(self, what, note=""):
        await self._redis.call("SLOWLOG", "RESET")
        self._pause[0], cpu, began = 0, self._cpu(), time.perf_counter()
        yield
        wall = time.perf_counter() - began
        # For the probe's next tick, and for what the node does just after it has answered.
        await asyncio.sleep(0.004)
        cpu, pause = self._cpu() - cpu, self._pause[0]
        slow = [entry[2] / 1e6 for entry in await self._redis.call("SLOWLOG", "GET", -1)]
        self.samples[what, note].append(Sample(*(1000 * each for each in (cpu, wall, max([pause, *slow])))))

    async def ask(self, wire, t, note="", /, **fields):
        async with self.timing(t, note):
            answer = await wire.ask(t, **fields)
            # Frames that follow the answer, such as a snapshot, come before this one's.
            if t in ("watch", "attend", "lobby"):
                await wire.ask("ping")
        assert (answer["t"] == "error") == (note == "refused"), (t, answer)
        wire.log.clear()
        return answer

    async def call(self, route, note="", /, *, token=None, query=None, body=None, status=None, **parts):
        """`route` is a method and a pattern. Of an endless stream it reads the first piece."""
        method, path = route.split()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        request = self.http.stream(method, path.format(**parts), params=query, content=body, headers=headers)
        async with self.timing(route, note), request as answer:
            content = await (anext(answer.aiter_bytes()) if "/stream/" in path else answer.aread())
        assert answer.status_code == status if status else answer.is_success, (route, content)
        return content

    async def run(self, name, *arguments):
        async with self.timing(f"classique {name}"):
            status, output = await command(name, *arguments)
        assert status == 0, output

    def _cpu(self):
        return sum(map(cpu_seconds, self._processes)) + sum(os.times()[2:4])
