"""What a node makes sure of before it starts to use a Redis."""

import asyncio
import contextlib
import re
from collections.abc import AsyncIterator

from redis.asyncio import Redis
from redis.exceptions import AuthenticationError, BusyLoadingError, RedisError

from classique.lobby.store import keys
from classique.lobby.store.link import Link, connect

FORMAT = 1
OLDEST_REDIS = 7
_PATIENCE = 5


class StoreError(Exception):
    """Redis cannot be used. The message is one line for the operator."""


def without_password(url: str) -> str:
    return re.sub(r"(?<=password=)[^&]*", "***", re.sub(r"(?<=://).*@", "***@", url))


@contextlib.asynccontextmanager
async def checked(url: str) -> AsyncIterator[Redis]:
    """Raises StoreError if the Redis at `url` cannot be used."""
    try:
        redis = connect(url)
    except ValueError as error:
        raise StoreError(f"{without_password(url)} is not a Redis URL: {error}") from None
    async with redis:
        await _check(redis, url)
        yield redis


@contextlib.asynccontextmanager
async def open_link(url: str) -> AsyncIterator[Link]:
    """For an operator's command. It is no node, so it does not end an outage."""
    async with checked(url) as redis:
        link = Link(redis)
        running = asyncio.create_task(link.run())
        try:
            yield link
        finally:
            running.cancel()
            await asyncio.wait([running])


async def _check(redis: Redis, url: str) -> None:
    """Waits for a Redis that is still loading its data."""
    where = f"Redis at {without_password(url)}"
    while True:
        try:
            async with asyncio.timeout(_PATIENCE):
                fault = await _fault(redis)
        except BusyLoadingError:
            await asyncio.sleep(0.05)
            continue
        except AuthenticationError:
            fault = "it wants another password; give it as redis://:PASSWORD@HOST"
        except (RedisError, OSError) as error:
            fault = " ".join(str(error).split()) or f"it did not answer in {_PATIENCE} seconds"
        if fault is None:
            return
        raise StoreError(f"cannot use {where}: {fault}")


async def _fault(redis: Redis) -> str | None:
    info = await redis.info()
    if info.get("cluster_enabled") or info.get("redis_mode") == "sentinel":
        return "it is a cluster or a Sentinel; give the URL of a single server"
    if int(str(info["redis_version"]).split(".")[0]) < OLDEST_REDIS:
        return f"it is version {info['redis_version']}, and {OLDEST_REDIS} or later is needed"
    if await redis.set(keys.FORMAT, FORMAT, nx=True, get=True) not in (None, str(FORMAT).encode()):
        return f"it holds the data of a newer Classique, and this one reads format {FORMAT}; upgrade"
    return None
