"""Processes of low priority for slow work. They take lines on their input, and answer in lines."""

import asyncio
import contextlib
import os
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Callable
from typing import NoReturn

_LONGEST_LINE = 64 * 2**20


async def start(module: str) -> Process:
    # In a session of its own, so that Ctrl-C reaches the node alone, and `end` reaches what it has started.
    return await asyncio.create_subprocess_exec(
        sys.executable,
        "-P",
        "-m",
        module,
        stdin=PIPE,
        stdout=PIPE,
        limit=_LONGEST_LINE,
        start_new_session=True,
    )


async def end(process: Process) -> None:
    """Also ends what it has started, even if it has died itself."""
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    await process.wait()


@contextlib.asynccontextmanager
async def running(module: str) -> AsyncIterator[Process]:
    process = await start(module)
    try:
        yield process
    finally:
        await end(process)


def serve(niceness: int, main: Callable[[Callable[[bytes], None]], None]) -> NoReturn:
    """The other end. `main` reads its input, and is given the way to answer with a line."""
    os.nice(niceness)
    # An engine's library may print, and that must not pass for an answer.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def answer(line: bytes) -> None:
        answers.write(line + b"\n")
        answers.flush()

    with contextlib.suppress(BrokenPipeError):
        main(answer)
    # If the node has gone, a normal exit would fail as it flushed the pipe.
    os._exit(0)
