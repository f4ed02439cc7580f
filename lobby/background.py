"""The owner of a node's short-lived tasks and of its periodic work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from classique.engine.refusals import NotFound, Unavailable

log = logging.getLogger(__name__)


class Background:
    """One job's failure is logged and stops no other: a fault in one room must not end a node."""

    def __init__(self, tasks: asyncio.TaskGroup) -> None:
        self._tasks = tasks
        self._running: set[asyncio.Task[None]] = set()
        self._stopped = False

    def spawn(self, job: Coroutine[Any, Any, object]) -> None:
        if self._stopped:
            job.close()
            return
        task = self._tasks.create_task(_heard(job))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        # A task that is cancelled before its first step never starts the job.
        task.add_done_callback(lambda _: job.close())

    def every(self, seconds: float, job: Callable[[], Awaitable[object]]) -> None:
        async def repeat() -> None:
            while True:
                await asyncio.sleep(seconds)
                await _heard(job())

        self.spawn(repeat())

    async def stop(self) -> None:
        self._stopped = True
        # Before Python 3.13, a task group loses a cancellation that comes as one of its tasks fails.
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=0.1)


async def _heard(job: Awaitable[object]) -> None:
    try:
        await job
    except (Unavailable, NotFound):
        # Redis is away, or has lost the room. Whatever matters is recorded there and comes round again.
        pass
    except Exception:
        log.exception("a background job failed")
