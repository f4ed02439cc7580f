"""Turns a write that Redis has refused into an outage of all nodes, which lasts until a commit would fit.

The heartbeats show no gap for it: at the edge of `maxmemory`, a beat still fits where a move does not.
"""

import time
from collections.abc import Callable

from classique.engine.refusals import Unavailable
from classique.lobby.clock.outages import Outages
from classique.lobby.redis import keys as redis_keys
from classique.lobby.redis.client import RedisClient, RefusedWrite, store_away
from classique.lobby.redis.scripts import Script

STALL = Script("clock/stall")
TRY_WRITE = Script("clock/try_write")
_HEADROOM = 64 * 1024
"""Bytes that must be free besides those of the refused write, so that play does not stop again at once."""
_HOLD_MS = 750
"""How long a stall outlasts the last failed try. A node that dies thus leaves none behind."""
_REACH_MS = 1000
"""How much time before its report a stall can give back. If that is late, others have played meanwhile."""
_TRY_EVERY = 0.1


class Stalls:
    def __init__(
        self, redis: RedisClient, now: Callable[[], int], stopped_by: Callable[[RefusedWrite], list[Outages]]
    ) -> None:
        self._redis, self._now, self._stopped_by = redis, now, stopped_by
        self._refused: dict[Outages, RefusedWrite] = {}
        """For each total, the first one that has yet to be dealt with."""
        self._failed_at: dict[Outages, float] = {}

    def note(self, refused: RefusedWrite) -> None:
        for outages in self._stopped_by(refused):
            self._refused.setdefault(outages, refused)
            outages.is_stalled = True

    def stops(self, outages: Outages) -> bool:
        return outages in self._refused

    async def report(self, outages: Outages) -> None:
        """Raises Unavailable while such a write would still be refused."""
        if (refused := self._refused.get(outages)) is None:
            return
        redis, began, now = self._redis, time.monotonic(), self._now()
        if began - self._failed_at.get(outages, float("-inf")) < _TRY_EVERY:
            raise store_away()
        played = now - int((began - refused.at) * 1000) - outages.downtime
        try:
            await try_write(redis, refused.key, refused.size + _HEADROOM)
        except Unavailable:
            self._failed_at[outages] = time.monotonic()
            await redis.script(STALL, (outages.key,), played, now + _HOLD_MS, _REACH_MS)
            raise
        # A right that no commit needs has stopped no game.
        if not refused.lacks_right:
            await redis.script(STALL, (outages.key,), played, 0, _REACH_MS)
        del self._refused[outages]


async def try_write(redis: RedisClient, beside: str | bytes, size: int = 0) -> None:
    """Raises Unavailable if the server that has this key would refuse a commit of so many bytes."""
    probe = redis_keys.probe_beside(beside)
    await redis.script(TRY_WRITE, (probe,), bytes(size), redis.channel(probe))
