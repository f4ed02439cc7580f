"""Lets a long job on the event loop give way to moves."""

import asyncio
import gc
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, TypeVarTuple

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
MANY_EVENTS = 400
"""To read or write fewer takes some milliseconds at most."""
_THREAD = ThreadPoolExecutor(1, "long-jobs")
"""One, as each further thread would make the loop wait longer for the interpreter's lock."""
_FEW_OBJECTS = 5000, 1, 1_000_000
_SLICE, _PAUSE = 0.002, 0.001
"""Seconds. A move takes several turns of the loop, so a pause of only one would make it wait for each."""
_IDLE_TURN = 0.00004
"""A turn of the loop that takes less has done nothing else, so nobody needs the pause."""


class Slices:
    def __init__(self) -> None:
        self._since = time.monotonic()

    async def give_way(self) -> None:
        """Call it after each small step."""
        if (stopped := time.monotonic()) - self._since >= _SLICE:
            await asyncio.sleep(0)
            if time.monotonic() - stopped >= _IDLE_TURN:
                await asyncio.sleep(_PAUSE)
            self._since = time.monotonic()


async def aside(events: int, job: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """Runs a job that cannot give way, in a thread if it is about many events.

    Nothing may change what the job reads. A call into C keeps the interpreter's lock, so each must be short.
    """
    if events < MANY_EVENTS:
        return job(*arguments)
    return await asyncio.get_running_loop().run_in_executor(_THREAD, _collected_often, job, *arguments)


def _collected_often(job: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """The collector stops all threads. So it takes the job's objects a few at a time, and never all."""
    usual = gc.get_threshold()
    gc.set_threshold(*_FEW_OBJECTS)
    try:
        return job(*arguments)
    finally:
        gc.set_threshold(*usual)


async def let_go(items: list[Any], few: int = MANY_EVENTS) -> None:
    """Empties the list, and so frees a few at a time what nothing else holds any more."""
    slices = Slices()
    while items:
        del items[-few:]
        await slices.give_way()


def few_at_a_time(items: Sequence[T], few: int = 50) -> Iterator[Sequence[T]]:
    """By default, as many as can be sent to a store within a slice."""
    return (items[first : first + few] for first in range(0, len(items), few))
