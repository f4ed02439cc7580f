"""A command that is told to stop is cancelled where it waits, and never torn out of the loop's own code."""

import asyncio
import sys

import pytest

PROGRAM = """
import asyncio, signal, sys
from classique.server.commands.store import with_store

async def job(redis):
    signal.raise_signal(signal.SIGTERM)
    try:
        await asyncio.Event().wait()
    except asyncio.CancelledError:
        print("cancelled")
        raise

signal.signal(signal.SIGINT, getattr(signal, sys.argv[2]))
try:
    with_store(sys.argv[1], None, job, reads=True)
except KeyboardInterrupt:
    print("interrupted")
"""


@pytest.mark.parametrize("ctrl_c", ["default_int_handler", "SIG_IGN"])
async def test_sigterm_cancels_a_command(redis, ctrl_c):
    command = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-c", PROGRAM, redis.url, ctrl_c, stdout=asyncio.subprocess.PIPE
    )
    assert (await command.communicate())[0].split() == [b"cancelled", b"interrupted"]
