"""Processes of low priority, for work that would hold up moves. They are sent lines, and answer in lines."""

import asyncio
import contextlib
import logging
import os
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Callable
from typing import NoReturn

_NICENESS, _MOST_NICENESS = 15, 19
_LONGEST_LINE = 64 * 2**20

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
        worker = None
        try:
            worker = self._take_idle() or await _start(self._module)
            assert worker.stdin and worker.stdout
            worker.stdin.write(question + b"\n")
            async with asyncio.timeout(self._timeout):
                answer = await worker.stdout.readline()
            if answer.endswith(b"\n"):
                self._idle.append(worker)
                worker = None
                return answer.decode().strip()
        except OSError as error:
            log.warning("the process of %s failed: %s", self._module, str(error) or "no answer in time")
        finally:
            if worker:
                await _end(worker)
        return ""

    async def close(self) -> None:
        while worker := self._take_idle():
            await _end(worker)

    def _take_idle(self) -> Process | None:
        self._idle = [worker for worker in self._idle if worker.returncode is None]
        return self._idle.pop() if self._idle else None


@contextlib.asynccontextmanager
async def running(module: str) -> AsyncIterator[Process]:
    """A process for one job. `module` is one that calls `work`."""
    worker = await _start(module)
    try:
        yield worker
    finally:
        await _end(worker)


def work(main: Callable[[Callable[[str], None]], None], can_wait: bool = False) -> NoReturn:
    """The process's own end. `main` reads its input, and is given the way to say a line."""
    os.nice(_MOST_NICENESS if can_wait else _NICENESS)
    if can_wait and sys.platform == "linux":
        # However nice a process is, it may finish its few milliseconds while a move waits for the core.
        with contextlib.suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    # A library may print, and that must not pass for an answer.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    with contextlib.suppress(BrokenPipeError):
        main(lambda line: print(line, file=answers, flush=True))
    # If the node has gone, a normal exit would fail as it flushed the pipe.
    os._exit(0)


def serve(answer: Callable[[bytes], str]) -> NoReturn:
    """Answers each line of this process's input with a line, and ends when the input does."""

    def main(say: Callable[[str], None]) -> None:
        for question in sys.stdin.buffer:
            say(answer(question))

    work(main)


async def _start(module: str) -> Process:
    # In a group of its own, so that Ctrl-C reaches the node alone, and `_end` reaches what it has started.
    # Not in a session of its own: Linux may share the processor between sessions, whatever their niceness.
    command = (sys.executable, "-P", "-m", module)
    return await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, limit=_LONGEST_LINE, preexec_fn=os.setpgrp
    )


async def _end(worker: Process) -> None:
    """Also ends what it has started, even if it has just died itself."""
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(worker.pid, signal.SIGKILL)
    await worker.wait()
