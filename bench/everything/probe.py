"""`classique`, whose node keeps the longest pause of its event loop in the file that PAUSE_FILE names.

A pause is the time between two ticks of 1 ms, but at most the node's CPU time meanwhile. So other processes
do not lengthen it, and a thread that keeps the interpreter's lock does.
"""

import asyncio
import mmap
import os
import time
from pathlib import Path

from classique.server import cli
from classique.server.process.worker import Worker


def shared(file):
    """One number, in seconds. Whoever reads it sets it to 0."""
    with Path(file).open("r+b") as opened:
        return memoryview(mmap.mmap(opened.fileno(), 8)).cast("d")


def _tick(longest, wall, cpu):
    now = time.perf_counter(), time.process_time()
    longest[0] = max(longest[0], min(now[0] - wall, now[1] - cpu))
    asyncio.get_running_loop().call_later(0.001, _tick, longest, *now)


def _work(worker, listener, work=Worker.work):
    _tick(shared(os.environ["PAUSE_FILE"]), time.perf_counter(), time.process_time())
    return work(worker, listener)


if __name__ == "__main__":
    Worker.work = _work
    cli.main()
