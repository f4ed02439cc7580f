"""The owner of every background task: it stops them, logs their failures and restarts those that must run."""

import asyncio
import contextlib
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Self

from classique.engine.refusals import NotFound, Unavailable

Job = Callable[[], Awaitable[object]]
TICK = 0.25
_RESTART_AFTER = 0.5
_FIRST_RETRY, _SLOWEST_RETRY = 0.25, 1.0
_FAILURES, _WITHIN_SECONDS = 3, 10
"""So many restarts in so short a time mean that restarting does not help."""

log = logging.getLogger(__name__)


def until_tick(seconds: float) -> float:
    """That long, to the nearest tick.

    Waking a quiet node costs more than most jobs do. Those that fall on one tick share a wake-up, and their
    calls to Redis share a write.
    """
    now = time.monotonic()
    return seconds if seconds < TICK else round((now + seconds) / TICK) * TICK - now


async def sleep_to_tick(seconds: float) -> None:
    await asyncio.sleep(until_tick(seconds))


class Tasks:
    """Like a TaskGroup, but one task's failure stops no other: a fault in a room must not end a node."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._running: set[asyncio.Task[object]] = set()
        self._retried: dict[Job, bool] = {}
        """For each job that `retry` has under way, whether it must run once more."""
        self._restarts: deque[float] = deque(maxlen=_FAILURES)
        self._stopped = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._stopped = True
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=0.1)

    @property
    def keep_failing(self) -> bool:
        """Whether the jobs that must always run fail as often as they are restarted."""
        return len(self._restarts) == _FAILURES and self._loop.time() - self._restarts[0] < _WITHIN_SECONDS

    def spawn(self, job: Coroutine[Any, Any, object]) -> None:
        """Runs a job once. If Redis is away it is dropped, so its work must come round again by itself."""
        if self._stopped:
            job.close()
            return
        task = self._loop.create_task(job)
        self._running.add(task)
        task.add_done_callback(self._finished)

    def retry(self, job: Job, as_long_as: Callable[[], object] = lambda: True) -> None:
        """Runs a job until Redis has answered it. Asked again while it runs, it runs once more afterwards."""
        if job not in self._retried:
            self.spawn(self._retry(job, as_long_as))
        self._retried[job] = True

    def keep_running(self, job: Job) -> None:
        """For a job that never returns. However it ends, it is started again."""
        self.spawn(self._keep_running(job))

    def every(self, seconds: float, job: Job) -> None:
        async def repeat() -> None:
            while True:
                await sleep_to_tick(seconds)
                with contextlib.suppress(Unavailable):
                    await job()

        self.keep_running(repeat)

    async def _retry(self, job: Job, as_long_as: Callable[[], object]) -> None:
        pause = _FIRST_RETRY
        try:
            while self._retried[job]:
                self._retried[job] = False
                try:
                    await job()
                except Unavailable:
                    await asyncio.sleep(pause)
                    pause = min(2 * pause, _SLOWEST_RETRY)
                    self._retried[job] |= bool(as_long_as())
        finally:
            del self._retried[job]

    async def _keep_running(self, job: Job) -> None:
        task = asyncio.current_task()
        assert task
        while True:
            failure: BaseException | None = None
            try:
                await job()
            except (Exception, asyncio.CancelledError) as error:
                # A job that awaits a cancelled future gets CancelledError too, though nobody has stopped it.
                if task.cancelling():
                    raise
                failure = error
            log.error("a background job has ended; starting it again", exc_info=failure)
            self._restarts.append(self._loop.time())
            await asyncio.sleep(_RESTART_AFTER)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Unavailable | NotFound):
            log.error("a background job failed", exc_info=error)
