"""The `classique` command, with a stopwatch on each stage of a move.

A sampling profiler misses most of a quiet node's work, which comes in bursts of 0.1 ms. On SIGUSR1 this
writes each stage's CPU seconds so far, less those of the stages inside it, to PID.json.
"""

import functools
import json
import os
import pkgutil
import signal
from collections import Counter
from collections.abc import Coroutine
from pathlib import Path
from time import thread_time

from classique.lobby.tasks import Tasks
from classique.server.cli import main

STAGES = {
    "request": ["server.ws.socket:Socket.data_received"],
    "commit": ["lobby.streams.cache:Cache.run_at_once"],
    "referee": ["engine.referee:run"],
    "rules": ["engine.games.chess:Chess.apply", "engine.games.chess:Chess.wanted"],
    "encoding": ["lobby.rooms.room:change_of"],
    "to_redis": ["lobby.redis.connection:Connection._flush"],
    "from_redis": ["lobby.redis.connection:Connection.data_received"],
    "published": ["lobby.streams.stream:Stream.on_message"],
    "audience": ["lobby.rooms.room:Room._show"],
    "legal": ["engine.games.chess:Chess.legal"],
    "to_sockets": ["server.ws.writer:Writer._pass_on", "server.ws.writer:Fanout.send"],
}
spent: Counter[str] = Counter()
inner = [0.0]


def timed(stage: str, function):
    @functools.wraps(function)
    def wrapper(*arguments, **named):
        inner.append(0.0)
        began = thread_time()
        try:
            return function(*arguments, **named)
        finally:
            took = thread_time() - began
            spent[stage] += took - inner.pop()
            inner[-1] += took

    return wrapper


class TimedJob(Coroutine):
    """Each step of a background task counts towards `jobs`."""

    def __init__(self, job: Coroutine) -> None:
        self.job = job

    @functools.partial(timed, "jobs")
    def send(self, value):
        return self.job.send(value)

    def throw(self, *error):
        return self.job.throw(*error)

    def __await__(self):
        return self.job.__await__()


def report(*unused: object) -> None:
    Path("report").write_text(json.dumps(spent))
    Path("report").rename(f"{os.getpid()}.json")


if __name__ == "__main__":
    for stage, names in STAGES.items():
        for name in names:
            module, _, path = name.partition(":")
            parent, _, last = path.rpartition(".")
            owner = pkgutil.resolve_name(f"classique.{module}:{parent}".rstrip(":"))
            setattr(owner, last, timed(stage, getattr(owner, last)))
    spawn = Tasks.spawn
    Tasks.spawn = lambda tasks, job: spawn(tasks, TimedJob(job))
    signal.signal(signal.SIGUSR1, report)
    main()
