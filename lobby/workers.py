"""Processes of low priority, for work that would hold up moves. They are sent lines, and answer in lines."""

import asyncio
import contextlib
import os
import signal
import sys
import tempfile
import threading
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from typing import IO, Literal, NamedTuple, NoReturn

IDLE_SECONDS = 30.0
"""After so long without work a process ends, and gives its memory back."""
_NICENESS = 10
_LONGEST_LINE, _LONGEST_CAUSE = 64 * 2**20, 1500


class WorkerFailed(Exception):
    """Its text is the end of what the process wrote to its standard error."""

    def __init__(self, how: Literal["crashed", "hung"], cause: str) -> None:
        super().__init__(cause)
        self.how = how


class _Worker(NamedTuple):
    process: Process
    errors: IO[bytes]


class Workers:
    """One starts whenever none is free, so the caller limits how many ask at once. `module` calls `serve`."""

    def __init__(self, module: str) -> None:
        self._module = module
        self._idle: dict[_Worker, asyncio.TimerHandle] = {}
        self._kept_until = 0.0

    def keep_one(self, seconds: float) -> None:
        """For so long, the last process stays even if it is idle."""
        self._kept_until = time.monotonic() + seconds

    async def ask(self, question: bytes, seconds: float) -> bytes:
        """Raises WorkerFailed, and has then ended the process."""
        try:
            worker = self._take_idle() or await self._start()
        except OSError as error:
            raise WorkerFailed("crashed", f"it could not be started: {error}") from None
        process, answer = worker.process, b""
        assert process.stdin and process.stdout
        try:
            # uvloop raises RuntimeError for the pipe of a process that has just died.
            with contextlib.suppress(RuntimeError):
                process.stdin.write(question + b"\n")
            async with asyncio.timeout(seconds):
                answer = await process.stdout.readline()
            if not answer.endswith(b"\n"):
                raise WorkerFailed("crashed", _last_words(worker) or "its process has stopped")
            return answer
        except TimeoutError:
            raise WorkerFailed("hung", f"it gave no answer for {seconds:g} s") from None
        finally:
            if answer.endswith(b"\n"):
                self._rest(worker, IDLE_SECONDS)
            else:
                _kill(worker)
                await process.wait()

    async def close(self) -> None:
        while worker := self._take_idle():
            _kill(worker)
            await worker.process.wait()

    def _take_idle(self) -> _Worker | None:
        """The one that has worked last, so that the others can retire."""
        while self._idle:
            worker, retirement = self._idle.popitem()
            retirement.cancel()
            if worker.process.returncode is None:
                return worker
            _kill(worker)
        return None

    def _rest(self, worker: _Worker, seconds: float) -> None:
        self._idle[worker] = asyncio.get_running_loop().call_later(seconds, self._retire, worker)

    def _retire(self, worker: _Worker) -> None:
        del self._idle[worker]
        if not self._idle and (left := self._kept_until - time.monotonic()) > 0:
            self._rest(worker, left)
        else:
            _kill(worker)

    async def _start(self) -> _Worker:
        errors = tempfile.TemporaryFile()  # noqa: SIM115
        # In a group of its own, so that Ctrl-C reaches the node alone, and `_kill` what this has started.
        # Not in a session of its own: Linux may share a core between sessions, whatever their niceness.
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", self._module),
            stdin=PIPE,
            stdout=PIPE,
            stderr=errors,
            # numpy would start a thread for each core.
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            limit=_LONGEST_LINE,
            preexec_fn=os.setpgrp,
        )
        return _Worker(process, errors)


def serve(answer: Callable[[bytes], bytes]) -> NoReturn:
    """The process's own end. It answers each line of its input with a line, until the node has gone."""
    os.nice(_NICENESS)
    # A library may print, and that must not pass for an answer.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    threading.Thread(target=_end_with, args=(os.getppid(),), daemon=True).start()
    with contextlib.suppress(BrokenPipeError):
        for question in sys.stdin.buffer:
            answers.write(answer(question) + b"\n")
            answers.flush()
    _end_the_group()


def _end_with(node: int) -> NoReturn:
    """An engine that hangs would otherwise outlive a node that is killed."""
    while os.getppid() == node:
        time.sleep(1)
    _end_the_group()


def _end_the_group() -> NoReturn:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)


def _last_words(worker: _Worker) -> str:
    worker.errors.seek(max(0, worker.errors.seek(0, os.SEEK_END) - _LONGEST_CAUSE))
    return worker.errors.read().decode(errors="replace").strip()


def _kill(worker: _Worker) -> None:
    """Also what it has started, even if it has just died itself."""
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(worker.process.pid, signal.SIGKILL)
    worker.errors.close()
