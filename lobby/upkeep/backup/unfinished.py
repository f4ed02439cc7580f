"""The mark of a restore that is under way or was cut off. While it is there, nothing is served."""

import logging
from pathlib import Path
from typing import NamedTuple

from classique.engine.refusals import Unavailable
from classique.lobby.redis import keys
from classique.lobby.redis.check import StoreError
from classique.lobby.redis.client import RedisClient

LOOK_EVERY = 1.0

log = logging.getLogger(__name__)


class Mark(NamedTuple):
    backup: str
    """What tells this backup from others. Empty while the file is checked, when nothing is written yet."""
    file: str

    def __str__(self) -> str:
        return f"a restore is not finished; if it has stopped, run classique restore {self.file} again"


async def mark(redis: RedisClient, backup: str, file: Path) -> None:
    await redis.call("SET", keys.RESTORING, backup.encode() + b"\n" + bytes(file))


async def marked(redis: RedisClient) -> Mark | None:
    if not (stored := await redis.call("GET", keys.RESTORING)):
        return None
    backup, _, file = stored.decode(errors="replace").partition("\n")
    return Mark(backup, file or "FILE")


async def check(redis: RedisClient) -> None:
    """Raises StoreError."""
    if found := await marked(redis):
        raise StoreError(str(found))


class RestoreWatch:
    """For a node that was running when a restore began."""

    def __init__(self, redis: RedisClient) -> None:
        self._redis, self._seen = redis, False

    async def look(self) -> None:
        if (found := await marked(self._redis)) and not self._seen:
            log.warning("nobody is let in", extra={"cause": str(found)})
        elif self._seen and not found:
            log.info("the restore has ended")
        self._seen = found is not None

    async def check(self) -> None:
        """Raises Unavailable. Otherwise a player whose token is yet to come would be told that it is bad."""
        if self._seen:
            await self.look()
        if self._seen:
            raise Unavailable(
                "server.restoring", "the server is being restored from a backup; try again soon"
            )
