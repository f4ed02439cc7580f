"""Several workers as processes on one port. One that dies is replaced, and none outlives its parent."""

import logging
import multiprocessing
import signal
import time
from collections.abc import Callable
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

_LOOK_EVERY = 0.5
_STOPPING_SECONDS = 4.5

log = logging.getLogger(__name__)


def supervise(size: int, work: Callable[[int], None], on_tick: Callable[[], None]) -> None:
    """Returns only by KeyboardInterrupt. `on_tick` is called about twice a second."""
    workers: list[BaseProcess] = []
    try:
        workers += (_start(work, number) for number in range(size))
        while True:
            time.sleep(_LOOK_EVERY)
            on_tick()
            for number, worker in enumerate(workers):
                if not worker.is_alive():
                    log.warning("a worker has ended; starting another", extra={"status": worker.exitcode})
                    workers[number] = _start(work, number)
    finally:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)
        for worker in workers:
            worker.terminate()
        deadline = time.monotonic() + _STOPPING_SECONDS
        for worker in workers:
            if not wait([worker.sentinel], max(0, deadline - time.monotonic())):
                worker.kill()
            worker.join()


def _start(work: Callable[[int], None], number: int) -> BaseProcess:
    # A fork shares the port and the metrics. The parent has no threads or event loop to be copied.
    worker = multiprocessing.get_context("fork").Process(target=work, args=(number,))
    worker.start()
    return worker
