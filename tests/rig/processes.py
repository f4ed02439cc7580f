"""Nodes and Redis servers, each a process of its own that a test may kill."""

import asyncio
import contextlib
import functools
import itertools
import os
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path

import httpx
from redis.asyncio import Redis
from redis.exceptions import RedisError

from classique.server.process.redis_program import fetch_program, find_program
from tests.rig.waiting import eventually

CLASSIQUE = Path(sys.executable).with_name("classique")
CLEAN_ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("CLASSIQUE_")}


@functools.cache
def _own_ports():
    """Tests run in several processes. Each takes a range, and holds its first port to say so."""
    for first in itertools.islice(itertools.cycle(range(11_000, 31_000, 500)), os.getpid() % 40, 80):
        with contextlib.suppress(OSError):
            return socket.create_server(("127.0.0.1", first)), itertools.cycle(range(first + 1, first + 500))
    raise OSError("every range of ports is taken")


def free_port():
    """One below those that the kernel hands out, so that it stays free while its server is down."""
    while True:
        with (
            contextlib.suppress(OSError),
            socket.create_server(("127.0.0.1", next(_own_ports()[1]))) as probe,
        ):
            return probe.getsockname()[1]


def _redis_program():
    """CI names the oldest version that is allowed. A node's private Redis is still the one that it finds."""
    version = os.environ.get("TEST_REDIS_VERSION")
    return fetch_program(version, print) if version else find_program(print)


class Process:
    def __init__(self, folder):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.child = folder, None
        self._log = folder / "output.log"

    @property
    def output(self):
        """All that it has printed, over all its starts."""
        return self._log.read_text() if self._log.exists() else ""

    def spawn(self, command, env=None, user=None):
        with self._log.open("ab") as log:
            self.child = subprocess.Popen(
                command,
                cwd=self.folder,
                env=CLEAN_ENVIRONMENT | (env or {}),
                stdout=log,
                stderr=log,
                user=user,
            )

    async def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        self.child.send_signal(how)
        self.child.send_signal(signal.SIGCONT)
        return await asyncio.to_thread(self.child.wait, 40)

    async def kill(self):
        await self.stop(signal.SIGKILL)


class RedisServer(Process):
    def __init__(self, folder, *settings, first=()):
        """`first` are the arguments that must come before the settings."""
        super().__init__(folder)
        self._first = first
        self.port, self._settings = free_port(), settings
        self.url = f"redis://127.0.0.1:{self.port}"

    async def start(self):
        basics = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--appendonly", "yes"]
        self.spawn([_redis_program(), *self._first, *basics, *self._settings])

        async def answers():
            assert self.child.poll() is None, self.output
            with contextlib.suppress(RedisError):
                return await self.call("PING")

        await eventually(answers)
        return self

    async def call(self, *command):
        async with Redis.from_url(self.url, protocol=2) as redis:
            return await redis.execute_command(*command)


class Node(Process):
    """On `redis`, or else on a private Redis in `data`. It keeps its port when it is started again."""

    def __init__(
        self, folder, redis=None, *, data=None, flags=("--no-rate-limits",), program=CLASSIQUE, env=None
    ):
        super().__init__(folder)
        self.data = None if redis else data or folder / "data"
        # Unless a test asks for them, no reviews are made beside it.
        self._env, self.port = {"CLASSIQUE_REVIEW_AFTER": "0"} | (env or {}), free_port()
        self._command = [
            *(program if isinstance(program, list) else [program]),
            "serve",
            *(["--redis", redis.url] if redis else ["--data", self.data]),
            *flags,
        ]

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def ws(self):
        return f"ws://127.0.0.1:{self.port}/ws"

    async def start(self):
        earlier = len(self.output)
        self.spawn([*self._command, "--port", str(self.port)], self._env)

        def ready():
            assert self.child.poll() is None, self.output
            return re.search(
                r"ready at http://127.0.0.1:(\d+)\S*\n(?s:.*?)data is in .*\n", self.output[earlier:]
            )

        self.port = int((await eventually(ready, 120))[1])
        await self.get("/healthz")
        return self

    async def get(self, path, **parameters):
        async with httpx.AsyncClient(trust_env=False, verify=False) as http:
            return await http.get(self.url + path, params=parameters)

    async def metrics(self):
        """Each sample by its name, with its labels as they are written."""
        lines = (await self.get("/metrics")).text.splitlines()
        return {
            name: float(value) for name, value in (line.rsplit(" ", 1) for line in lines if line[0] != "#")
        }

    async def close(self):
        """Stops it, and the private Redis that a kill may have left, and fails if it has logged a fault."""
        if self.child:
            await self.stop()
        if self.data:
            with contextlib.suppress(OSError, ValueError):
                os.kill(int((self.data / "redis.pid").read_text()), signal.SIGKILL)
        assert "Traceback" not in self.output, self.output


async def command(*arguments):
    """The exit status of `classique`, and all that it printed."""
    done = await asyncio.to_thread(
        subprocess.run,
        [CLASSIQUE, *map(str, arguments)],
        capture_output=True,
        text=True,
        env=CLEAN_ENVIRONMENT,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done.returncode, done.stdout + done.stderr
