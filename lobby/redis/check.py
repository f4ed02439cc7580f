"""What is made sure of before a Redis is used."""

import asyncio
import contextlib
import ssl
from collections.abc import AsyncIterator
from dataclasses import replace

from classique.engine.refusals import Unavailable
from classique.lobby.redis import keys
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.connection import Refused, ask_once
from classique.lobby.redis.starting import IN_FAILOVER, StoreError, cannot_use
from classique.lobby.redis.target import Address, Login, Target, read_url, without_password
from classique.lobby.redis.topology import Topology
from classique.lobby.tasks import Tasks

__all__ = [
    "FORMAT",
    "OLDEST_REDIS",
    "StoreError",
    "delays_writes",
    "info_of",
    "open_redis",
    "risks",
    "stored_format",
    "versions",
]

FORMAT = 3
"""What this release stores. `upkeep/migrations.py` brings earlier formats up to it."""
OLDEST_REDIS = 7


@contextlib.asynccontextmanager
async def open_redis(url: str, replicas: int = 0) -> AsyncIterator[RedisClient]:
    """Raises StoreError if the Redis at `url` cannot be used. Waits for one that is loading its data."""
    topology = await _find_topology(url)
    async with Tasks() as tasks:
        redis = RedisClient(topology, tasks, replicas)
        try:
            if topology.kind != "single":
                tasks.keep_running(topology.run)
            await _check_format(redis, url)
            yield redis
        finally:
            redis.close()


async def stored_format(redis: RedisClient) -> int:
    return int(await redis.call("GET", keys.FORMAT) or FORMAT)


async def versions(redis: RedisClient, url: str) -> list[str]:
    return sorted({info["redis_version"] for info in (await _of_masters(redis.topology, url)).values()})


async def risks(redis: RedisClient, url: str) -> list[str]:
    """The settings by which this Redis would lose games, each with its cure. Raises StoreError."""
    found, topology = [], redis.topology
    for master, info in (await _of_masters(topology, url)).items():
        it = "it" if topology.kind == "single" else f"its master {_named(master)}"
        if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
            found.append(f"{it} may evict games ({policy}), so set maxmemory-policy noeviction")
        if info.get("aof_enabled") == "0" and info.get("connected_slaves", "0") == "0":
            found.append(f"{it} would lose games in a restart, so set appendonly yes or give it a replica")
    return found


async def delays_writes(redis: RedisClient) -> bool:
    """Whether a master without replicas answers before a write is on disk. Many may not be asked that."""
    topology = redis.topology
    for master in topology.masters:
        with contextlib.suppress(OSError):
            login = topology.login_at(master)
            alone = (await info_of(master, login)).get("connected_slaves") == "0"
            if alone and (await ask_once(master, login, "CONFIG", "GET", "appendfsync"))[1:] not in (
                [],
                [b"always"],
            ):
                return True
    return False


async def _of_masters(topology: Topology, url: str) -> dict[Address, dict[str, str]]:
    try:
        return {master: await info_of(master, topology.login_at(master)) for master in topology.masters}
    except OSError as error:
        raise cannot_use(url, str(error) or "it did not answer in time", answered=False) from None


async def _find_topology(url: str) -> Topology:
    try:
        target = read_url(url)
    except ValueError as error:
        raise StoreError(f"{without_password(url)} is not a Redis URL: {error}") from None
    while True:
        try:
            return await _topology_of(target)
        except OSError as error:
            if not (fault := str(error) or "it did not answer in time").startswith("LOADING"):
                raise cannot_use(url, fault, isinstance(error, Refused | ssl.SSLError)) from None
        await asyncio.sleep(0.05)


async def _topology_of(target: Target) -> Topology:
    info = {} if target.service else await info_of(target.seeds[0], replace(target.login, db=0))
    if "sentinel" in (info.get("redis_mode"), info.get("server_mode")):
        raise Refused("it is a Sentinel; name it and its master as redis+sentinel://HOST:PORT/MASTER")
    topology = Topology(
        target,
        "sentinel" if target.service else "cluster" if info.get("cluster_enabled") == "1" else "single",
    )
    if topology.kind != "single":
        await topology.refresh()
    for master in topology.masters:
        try:
            info = await info_of(master, topology.login_at(master))
        except (ConnectionError, TimeoutError) as error:
            fault = str(error) or "no answer in time"
            raise Refused(f"{IN_FAILOVER} its master {_named(master)} is away ({fault})") from None
        if int(info["redis_version"].split(".")[0]) < OLDEST_REDIS:
            raise Refused(f"it is version {info['redis_version']}, and {OLDEST_REDIS} or later is needed")
        if info.get("loading") == "1":
            raise Refused("LOADING")
    return topology


def _named(address: Address) -> str:
    return address if isinstance(address, str) else f"{address[0]}:{address[1]}"


async def info_of(address: Address, login: Login) -> dict[str, str]:
    lines = (await ask_once(address, login, "INFO")).decode(errors="replace").splitlines()
    return dict(line.split(":", 1) for line in lines if ":" in line)


async def _check_format(redis: RedisClient, url: str) -> None:
    where = f"cannot use Redis at {without_password(url)}"
    try:
        stored = await redis.call("GET", keys.FORMAT) or await redis.call(
            "SET", keys.FORMAT, FORMAT, "NX", "GET"
        )
    except Unavailable:
        raise redis.failure(url) from None
    if stored and not (stored.isdigit() and int(stored) <= FORMAT):
        raise StoreError(
            f"{where}: it holds the data of a newer Classique, and this one reads format {FORMAT}; upgrade"
        )
