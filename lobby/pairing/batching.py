"""Lets many callers share one run of a job, so that a crowd costs no more than a few."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from classique.lobby.tasks import Tasks

K = TypeVar("K")
T = TypeVar("T")


class Batched(Generic[K, T]):
    """Each caller gets the outcome of a run that began after it called. Runs for one key never overlap."""

    def __init__(self, tasks: Tasks, job: Callable[[K], Awaitable[T]]) -> None:
        self._tasks, self._job = tasks, job
        self._waiting: dict[K, list[asyncio.Future[T]]] = {}

    def __call__(self, key: K) -> asyncio.Future[T]:
        if key not in self._waiting:
            self._waiting[key] = []
            self._tasks.spawn(self._run(key))
        self._waiting[key].append(outcome := asyncio.get_running_loop().create_future())
        return outcome

    async def _run(self, key: K) -> None:
        callers: list[asyncio.Future[T]] = []
        try:
            while callers := self._waiting[key]:
                self._waiting[key] = []
                (outcome,) = await asyncio.gather(self._job(key), return_exceptions=True)
                for caller in (each for each in callers if not each.done()):
                    if isinstance(outcome, BaseException):
                        caller.set_exception(outcome)
                    else:
                        caller.set_result(outcome)
        finally:
            for caller in (*callers, *self._waiting.pop(key)):
                caller.cancel()
