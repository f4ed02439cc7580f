"""Whether the database works. One with a full disk answers most queries, so a success does not show that.

It is well once no node has had a failure for a while. Whatever has failed is tried again sooner than that.
"""

import contextlib
import logging

from classique.engine.refusals import Unavailable
from classique.lobby.archive import keys
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.copies import wall_time

_WELL_AFTER_MS = 10_000

log = logging.getLogger(__name__)


class Health:
    def __init__(self, redis: RedisClient) -> None:
        self._redis, self._failed = redis, 0
        self.causes: set[str] = set()
        """Those that this worker has logged since the database was last well."""

    async def note_failure(self, cause: str) -> None:
        if cause not in self.causes:
            self.causes.add(cause)
            log.warning("the archive cannot be used", extra={"cause": cause})
        self._failed = wall_time()
        with contextlib.suppress(Unavailable):
            await self._redis.call("HSET", keys.DATABASE, "failed", self._failed)

    async def is_well(self) -> bool:
        """Also logs that it has become so."""
        failed = max(int(await self._redis.call("HGET", keys.DATABASE, "failed") or 0), self._failed)
        if (well := wall_time() - failed > _WELL_AFTER_MS) and self.causes:
            self.causes.clear()
            log.info("the archive answers again")
        return well
