"""The time that all nodes share, which is Redis's, and the outages in it.

One server has one total of outages. A cluster has one for each shard, which lives with that shard's rooms, so
that a master which is away stops only its own games.
"""

import logging
import time
from collections.abc import Callable

from classique.engine.clocks import Moment
from classique.lobby.clock import keys
from classique.lobby.clock.outages import OUTAGE_MS, Outages
from classique.lobby.clock.stalls import Stalls
from classique.lobby.redis.check import FORMAT
from classique.lobby.redis.client import RedisClient, RefusedWrite, store_away
from classique.lobby.redis.keys import SHARDS, shard_of
from classique.lobby.redis.scripts import Script
from classique.lobby.redis.starting import IN_FAILOVER

BEAT = Script("clock/outages", "clock/beat")
BEAT_SHARD = Script("clock/outages", "clock/beat_shard")
LIVE_NODES = Script("clock/live_nodes")
BEAT_EVERY = 0.25
_NODE_GONE_MS = 3000

log = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, redis: RedisClient, node: str, players_here: Callable[[], int]) -> None:
        self._redis, self._node, self._players_here = redis, node, players_here
        self._offset, self._knows_time = 0.0, False
        self._ahead = 0
        self.has_shards = redis.topology.kind == "cluster"
        self._stalls = Stalls(redis, self.now, self._stopped_by)
        self.lobby = Outages(keys.HEARTBEAT, self._exact, self._beat_lobby)
        self.shards = [
            Outages(keys.shard_heartbeat(shard), self._exact, self._beat_shard)
            if self.has_shards
            else self.lobby
            for shard in range(SHARDS)
        ]
        """The outages that the streams of each shard go by."""
        self.online = 0
        self.is_heard = False
        """Whether, at the last beat, the server that has the lobby had this node's subscription."""
        self.after_beat: list[Callable[[], None]] = []
        self.after_outage: list[Callable[[Outages], None]] = []
        redis.on_refused_write = self._stalls.note

    def now(self) -> int:
        return int(time.monotonic() * 1000 + self._offset)

    def of(self, stream: str) -> Outages:
        return self.shards[shard_of(stream)]

    async def moment(self, stream: str) -> Moment:
        return await self.of(stream).moment()

    async def live_nodes(self) -> set[str]:
        return set(await live_nodes(self._redis))

    async def beat_everywhere(self) -> None:
        """Waits for nothing, so that a master which is silent leaves no gap at the others."""
        for outages in (self.lobby, *(self.shards if self.has_shards else ())):
            if not outages.is_beating:
                self._redis.tasks.spawn(outages.beat())

    def _exact(self) -> float:
        return time.monotonic() * 1000 + self._offset

    def _stopped_by(self, refused: RefusedWrite) -> list[Outages]:
        if not self.has_shards:
            return [self.lobby]
        address_of = self._redis.topology.address_of
        return [each for each in (self.lobby, *self.shards) if address_of(each.key) == refused.address]

    async def _beat_lobby(self, outages: Outages) -> None:
        await self._stalls.report(outages)
        sent = time.monotonic() * 1000
        reply = await self._redis.script(
            BEAT,
            (keys.HEARTBEAT, keys.NODES),
            self._node,
            self._players_here(),
            OUTAGE_MS,
            _NODE_GONE_MS,
            FORMAT,
            keys.node(""),
            self.now() if self._knows_time else 0,
        )
        now, counted, self.online, subscribers, ahead = reply
        # Redis read its clock between our two readings. The offset moves only when it falls outside
        # what that allows, so that a slow answer does not jolt the clocks.
        least, most = now - time.monotonic() * 1000, now + 1 - sent
        self._offset = min(max(self._offset, least), most) if self._knows_time else least
        if ahead - self._ahead > OUTAGE_MS:
            log.warning("Redis's clock has stepped back; the time goes on ahead of it", extra={"ms": ahead})
        self._ahead, self._knows_time, self.is_heard = ahead, True, bool(subscribers)
        self._note(outages, sent + self._offset, *counted)
        if not self.has_shards or all(each.current() for each in self.shards):
            self._redis.note_success()
        for callback in self.after_beat:
            callback()

    async def _beat_shard(self, outages: Outages) -> None:
        if not self._knows_time:
            await self.lobby.moment()
        await self._stalls.report(outages)
        sent = self._exact()
        downtime, ended, stalled = await self._redis.script(
            BEAT_SHARD, (outages.key,), int(sent), OUTAGE_MS, self.lobby.downtime
        )
        # Another node may have been first to see Redis's clock step forward, which has counted as an outage.
        self._offset += max(0, ended - self._exact())
        self._note(outages, sent, downtime, ended, stalled)

    def _note(self, outages: Outages, sent: float, downtime: int, ended: int, stalled: int) -> None:
        outages.is_stalled = bool(stalled) or self._stalls.stops(outages)
        if stalled:
            if not self._redis.has_trouble:
                self._redis.note_trouble(f"{IN_FAILOVER} it has just refused a write of another node")
            raise store_away()
        for callback in self.after_outage if outages.note(sent, downtime, ended) else ():
            callback(outages)


async def running_formats(redis: RedisClient) -> set[int]:
    return set((await live_nodes(redis)).values())


async def live_nodes(redis: RedisClient) -> dict[str, int]:
    return {
        node.decode(): format for node, format in await redis.script(LIVE_NODES, (keys.NODES,), keys.node(""))
    }
