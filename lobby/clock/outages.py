"""One running total of the time in which games could not be played, as this node last heard it."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from classique.engine.clocks import Moment
from classique.lobby.clock import keys
from classique.lobby.redis.client import RedisClient, store_away
from classique.lobby.redis.keys import SHARDS

OUTAGE_MS = 1000
"""A longer gap in the beats of all nodes together is an outage."""


class Outages:
    def __init__(
        self, key: str, now: Callable[[], float], beat: Callable[["Outages"], Awaitable[None]]
    ) -> None:
        """`key` is the hash that has the total. `beat` must call `note`, or raise Unavailable."""
        self.key, self._now, self._beat = key, now, beat
        self._beating = asyncio.Lock()
        self._sent = float("-inf")
        self.downtime = 0
        self.ended = 0
        """When the last outage ended. Nobody counts as away since before it."""
        self.is_stalled = False
        """Redis has refused a write, and a commit may not fit yet."""

    @property
    def is_beating(self) -> bool:
        return self._beating.locked()

    def current(self) -> Moment | None:
        """None unless a beat of ours is so recent that there can have been no outage since."""
        now = self._now()
        return None if now - self._sent >= OUTAGE_MS or self.is_stalled else Moment(int(now), self.downtime)

    async def moment(self, within_ms: int = OUTAGE_MS) -> Moment:
        """The time and the total. It beats first, unless it has within `within_ms`."""
        asked, began = self._now(), time.monotonic()
        while asked - self._sent >= within_ms or (moment := self.current()) is None:
            if time.monotonic() - began >= OUTAGE_MS / 1000:
                # A Redis that answers this slowly never gives a recent beat.
                raise store_away()
            await self.beat()
            asked = min(asked, self._now())
        return moment

    async def beat(self) -> None:
        """Those who ask at the same time share one."""
        sent = self._sent
        async with self._beating:
            if self._sent == sent:
                await self._beat(self)

    def note(self, sent: float, downtime: int, ended: int) -> bool:
        """Takes the answer to a beat. Returns whether it tells of a new outage."""
        is_new, self.downtime = downtime > self.downtime, downtime
        self._sent, self.ended = sent, ended
        return is_new


async def playing_times(redis: RedisClient) -> list[int]:
    """For each shard of a cluster, the time of its last beat less all its outages. Otherwise it is empty."""
    if redis.topology.kind != "cluster":
        return []
    names = keys.HEARTBEAT, *map(keys.shard_heartbeat, range(SHARDS))
    lobby, *shards = await asyncio.gather(*(redis.call("HMGET", key, "last", "downtime") for key in names))
    return [
        int(last or 0) - int(total or 0) for last, total in (each if each[0] else lobby for each in shards)
    ]
