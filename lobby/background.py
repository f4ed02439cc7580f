"""The owner of a node's short-lived tasks and of its periodic work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Self

from classique.engine.refusals import NotFound, Unavailable

log = logging.getLogger(__name__)


class Background:
    """Like a TaskGroup, except that one job's failure is logged and stops no other.

    A fault in one room must not end a node.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._running: set[asyncio.Task[object]] = set()
        self._stopped = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._stopped = True
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=0.1)

    def spawn(self, job: Coroutine[Any, Any, object]) -> None:
        if self._stopped:
            job.close()
            return
        task = self._loop.create_task(job)
        self._running.add(task)
        task.add_done_callback(self._finished)

    def every(self, seconds: float, job: Callable[[], Awaitable[object]]) -> None:
        async def repeat() -> None:
            while True:
                await asyncio.sleep(seconds)
                try:
                    await job()
                except Exception as error:
                    _hear(error)

        self.spawn(repeat())

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _hear(error)


def _hear(error: BaseException) -> None:
    # If Redis is away or has lost a room, whatever matters is recorded there and comes round again.
    if not isinstance(error, Unavailable | NotFound):
        log.error("a background job failed", exc_info=error)
