"""Finds keys on every master, a page at a time."""

from collections.abc import AsyncIterator

from classique.lobby.redis.check import StoreError
from classique.lobby.redis.client import RedisClient


async def scan(redis: RedisClient, pattern: str) -> AsyncIterator[list[str]]:
    """Every key that is there throughout comes at least once. Raises StoreError if one might not."""
    topology = redis.topology
    before = topology.masters, topology.slots
    try:
        for master in topology.masters:
            connection, cursor = await topology.connect(master), None
            try:
                while cursor != b"0":
                    cursor, found = await connection.ask("SCAN", cursor or 0, "MATCH", pattern, "COUNT", 500)
                    yield [key.decode() for key in found]
                moving = topology.kind == "cluster" and b"[" in await connection.ask("CLUSTER", "NODES")
            finally:
                connection.close()
            if topology.kind != "single":
                await topology.refresh()
            if moving or before != (topology.masters, topology.slots):
                raise StoreError("keys moved between servers meanwhile; try again when that is over")
    except OSError as error:
        raise StoreError(f"Redis went away meanwhile: {error}") from None
