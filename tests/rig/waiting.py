"""Waiting for a condition that nothing announces."""

import asyncio
import inspect


async def eventually(condition, seconds=20):
    """Returns the condition's first true value. It may be a coroutine function."""
    async with asyncio.timeout(seconds):
        while True:
            value = condition()
            if inspect.isawaitable(value):
                value = await value
            if value:
                return value
            await asyncio.sleep(0.02)
