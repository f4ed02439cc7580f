"""A Redis and its database each remember the other, so that no node serves half a history."""

import asyncio
import importlib
from pathlib import Path
from typing import TYPE_CHECKING

from classique.lobby.archive import keys
from classique.lobby.archive.location import Location
from classique.lobby.ids import new_id
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.starting import StoreError

if TYPE_CHECKING:
    from classique.lobby.archive.sql.database import Database


async def remembered(redis: RedisClient) -> str | None:
    """Where this Redis's database was last seen, if it has one."""
    database, where = await redis.call("HMGET", keys.DATABASE, "id", "where")
    return (where or b"").decode() if database else None


def not_given(where: str) -> StoreError:
    return StoreError(f"this Redis keeps its past games in the database at {where}; pass it as --database")


def not_its_own(location: Location, where: str) -> StoreError:
    if location.is_default and Path(where).name == Path(location.shown).name:
        return location.cannot_use(
            "it is not the one that has this server's past games; put that one back, or restore a backup, "
            "or move it away and run classique repair to go on without them"
        )
    if where == location.shown:
        return location.cannot_use("it is not the one that has this server's past games; put that one back")
    return location.cannot_use(f"this server's past games are in another one, last seen at {where}")


async def adopt(redis: RedisClient, database: "Database", location: Location) -> None:
    """Migrates the database, and ties it to this Redis. Raises StoreError if either has another already."""
    migrating, where = database.migrating, await remembered(redis)
    revision = await database.run(migrating.revision, location)
    if revision is None and where is not None:
        raise not_its_own(location, where)
    if revision != database.schema.REVISION:
        await asyncio.to_thread(importlib.import_module, "alembic.command")
        await database.run(migrating.migrate, location)
    await redis.call("HSETNX", keys.DATABASE, "server", new_id())
    server = (await redis.call("HGET", keys.DATABASE, "server")).decode()
    identity, owner = await database.run(migrating.identity)
    if owner is None and where is None:
        await database.run(migrating.claim, server)
        identity, owner = await database.run(migrating.identity)
    if owner not in (None, server):
        raise location.cannot_use("it belongs to another server, with another Redis; give each its own")
    await redis.call("HSETNX", keys.DATABASE, "id", identity)
    if await redis.call("HGET", keys.DATABASE, "id") != identity.encode():
        raise not_its_own(location, await remembered(redis) or "")
    await redis.call("HSET", keys.DATABASE, "where", location.shown)
