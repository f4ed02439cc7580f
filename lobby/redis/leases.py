"""Lets one node at a time do a job. A lease can be lost unnoticed, so the job must be safe to do twice."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from classique.engine.refusals import Unavailable
from classique.lobby.redis.client import RedisClient

_HOLDS_MS, _RENEW_EVERY = 3000, 1.0


async def take_turn(redis: RedisClient, key: str, every_ms: int) -> bool:
    """True for one caller in each such time."""
    return await redis.call("SET", key, 1, "NX", "PX", every_ms) is not None


@contextlib.asynccontextmanager
async def lease(redis: RedisClient, key: str, at_least_ms: int = 0) -> AsyncIterator[bool]:
    """Whether it was free. It is renewed meanwhile, so it ends soon after a node dies."""
    if not await take_turn(redis, key, _HOLDS_MS):
        yield False
        return
    loop = asyncio.get_running_loop()
    taken, renewing = loop.time(), loop.create_task(_renew(redis, key))
    try:
        yield True
    finally:
        renewing.cancel()
    await redis.call("PEXPIRE", key, max(0, at_least_ms - round((loop.time() - taken) * 1000)))


async def _renew(redis: RedisClient, key: str) -> None:
    while True:
        await asyncio.sleep(_RENEW_EVERY)
        with contextlib.suppress(Unavailable):
            await redis.call("PEXPIRE", key, _HOLDS_MS)
