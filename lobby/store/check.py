"""What a node makes sure of before it starts to use a Redis."""

import asyncio
import re

from redis.asyncio import Redis
from redis.exceptions import AuthenticationError, BusyLoadingError, RedisError

from classique.lobby.store import keys

FORMAT = 1
OLDEST_REDIS = 7


class StoreError(Exception):
    """Redis cannot be used. The message is one line for the operator."""


def without_password(url: str) -> str:
    return re.sub(r"(?<=password=)[^&]*", "***", re.sub(r"(?<=://).*@", "***@", url))


async def check(redis: Redis, url: str) -> None:
    where = f"Redis at {without_password(url)}"
    try:
        while True:
            try:
                info = await redis.info()
                if info.get("cluster_enabled") or info.get("redis_mode") == "sentinel":
                    raise StoreError(f"{where} is a cluster or a Sentinel; give the URL of a single server")
                if int(str(info["redis_version"]).split(".")[0]) < OLDEST_REDIS:
                    raise StoreError(f"{where} is version {info['redis_version']}, but 7 or later is needed")
                stored = await redis.set(keys.FORMAT, FORMAT, nx=True, get=True)
                break
            except BusyLoadingError:
                await asyncio.sleep(0.05)
    except AuthenticationError:
        raise StoreError(f"{where} wants another password; give it as redis://:PASSWORD@host") from None
    except (RedisError, OSError) as error:
        raise StoreError(f"cannot use {where}: {error}") from None
    if stored not in (None, str(FORMAT).encode()):
        raise StoreError(f"{where} holds data of a newer Classique (this one reads format {FORMAT}); upgrade")
