"""Processes of low priority, for work that would hold up moves. Each answers a line with a line."""

import asyncio
import contextlib
import logging
import os
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from typing import NoReturn

_NICENESS = 15

log = logging.getLogger(__name__)


class Workers:
    """They start on first use. `module` is one that calls `serve`."""

    def __init__(self, module: str, size: int, timeout: float) -> None:
        self._module, self._timeout = module, timeout
        self.free = asyncio.Semaphore(size)
        """To be held while asking."""
        self._idle: list[Process] = []

    async def ask(self, question: bytes) -> str:
        """Empty if the process has failed."""
        worker, answer = None, b""
        try:
            while self._idle and (worker is None or worker.returncode is not None):
                worker = self._idle.pop()
            if worker is None or worker.returncode is not None:
                # In a session of its own, so that Ctrl-C reaches the node alone.
                command = (sys.executable, "-P", "-m", self._module)
                worker = await asyncio.create_subprocess_exec(
                    *command, stdin=PIPE, stdout=PIPE, start_new_session=True
                )
            assert worker.stdin and worker.stdout
            worker.stdin.write(question + b"\n")
            async with asyncio.timeout(self._timeout):
                answer = await worker.stdout.readline()
        except OSError as error:
            log.warning("the process of %s failed: %s", self._module, str(error) or "no answer in time")
        finally:
            if worker and answer:
                self._idle.append(worker)
            elif worker:
                await _end(worker)
        return answer.decode().strip()

    async def close(self) -> None:
        while self._idle:
            await _end(self._idle.pop())


def serve(answer: Callable[[bytes], str]) -> NoReturn:
    """Answers the questions on this process's input, and ends when that does."""
    os.nice(_NICENESS)
    # A library may print, and that must not pass for an answer.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    with contextlib.suppress(BrokenPipeError):
        for question in sys.stdin.buffer:
            print(answer(question), file=answers, flush=True)
    # The node has gone, so a normal exit would fail as it flushed the pipe.
    os._exit(0)


async def _end(worker: Process) -> None:
    if worker.returncode is None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(worker.pid, signal.SIGKILL)
    await worker.wait()
