"""Nodes in processes of their own, which start at one moment, or freeze on a game's way to the archive."""

import asyncio
import contextlib
import functools
import multiprocessing
import os
import signal

import psutil

from classique.engine.refusals import Unavailable
from classique.lobby.archive.location import locate
from classique.lobby.archive.mover import Mover
from classique.lobby.archive.sql import streams
from classique.lobby.archive.sql.database import Database
from classique.lobby.metrics import Metrics
from classique.lobby.node import open_node
from classique.lobby.redis.starting import patiently
from classique.lobby.rooms import played
from classique.lobby.services import Policy
from tests.rig.waiting import eventually

STEPS = {
    "sealed": (Mover, "_seal", None),
    "written, but not committed": (streams, "write", None),
    "committed": (Database, "run", "write"),
    "unlisted": (played, "unlist", None),
    "dropped": (Mover, "_drop", None),
    "its rating written, but not committed": (streams, "write_ledger", None),
    "its rating committed": (Database, "run", "write_ledger"),
}
"""Each is the end of a function, or of one that is given the query of that name."""

# Each process is forked from one that has done the imports.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload([__name__, "alembic.command", "psycopg"])


class FrozenMover:
    def __init__(self, redis, database, step):
        self._process = _PROCESSES.Process(target=_run, args=(redis.url, database, step))

    async def __aenter__(self):
        await asyncio.to_thread(self._process.start)
        return self

    async def __aexit__(self, *exception):
        await self.kill()

    async def frozen(self):
        await eventually(lambda: psutil.Process(self._process.pid).status() == psutil.STATUS_STOPPED, 60)

    async def thaw(self):
        """Returns once it has done as much as it can."""
        os.kill(self._process.pid, signal.SIGCONT)
        await eventually(lambda: self._process.exitcode is not None, 60)
        assert self._process.exitcode == 0

    async def kill(self):
        self._process.kill()
        await eventually(lambda: self._process.exitcode is not None)


async def start_at_once(redis, database, count):
    """Their exit statuses, after each has started and stopped."""
    barrier = _PROCESSES.Barrier(count)
    processes = [_PROCESSES.Process(target=_start, args=(redis.url, database, barrier)) for _ in range(count)]
    for each in processes:
        await asyncio.to_thread(each.start)
    await eventually(lambda: all(each.exitcode is not None for each in processes), 90)
    return [each.exitcode for each in processes]


def _start(redis, database, barrier):
    async def start():
        async with patiently(lambda: open_node(redis, Policy(), Metrics(), locate(database, None))):
            pass

    barrier.wait(60)
    asyncio.run(start())


def _freeze_after(owner, name, query):
    """Returns a function that says whether it has happened."""
    original = getattr(owner, name)

    def freeze(arguments):
        if query is None or arguments[1].__name__ == query:
            setattr(owner, name, original)
            os.kill(os.getpid(), signal.SIGSTOP)

    def call(*arguments):
        result = original(*arguments)
        freeze(arguments)
        return result

    async def wait(*arguments):
        result = await original(*arguments)
        freeze(arguments)
        return result

    setattr(owner, name, functools.wraps(original)(wait if asyncio.iscoroutinefunction(original) else call))
    return lambda: getattr(owner, name) is original


def _run(redis, database, step):
    async def move():
        async with open_node(redis, Policy(archive_after_ms=0), Metrics(), locate(database, None)) as node:
            has_frozen = _freeze_after(*STEPS[step])
            while not has_frozen():
                with contextlib.suppress(Unavailable):
                    await node.archiving.work()

    asyncio.run(move())
