"""The time that all nodes share, which is Redis's, and the outages in it.

One server has one total of outages. A cluster has one for each shard, which lives with that shard's rooms, so
that a master which is away stops only its own games. The totals go on from the common one, which holds for
as long as a node of format 1 may run.
"""

import asyncio
import logging
import time
from collections.abc import Callable

from classique.engine.clocks import Moment
from classique.lobby.store import keys, scripts
from classique.lobby.store.check import FORMAT
from classique.lobby.store.link import Link, RefusedWrite, store_away
from classique.lobby.store.outages import OUTAGE_MS, Outages
from classique.lobby.store.stalls import Stalls
from classique.lobby.store.starting import IN_FAILOVER

BEAT_EVERY = 0.25
_NODE_GONE_MS = 3000

log = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, link: Link, node: str, players_here: Callable[[], int]) -> None:
        self._link, self._node, self._players_here = link, node, players_here
        self._offset, self._knows_time = 0.0, False
        self._ahead = 0
        self._split: list[int] = []
        self._wants_split = False
        self._stalls = Stalls(link, self.now, self._stopped_by)
        self.lobby = Outages(keys.HEARTBEAT, self._exact, self._beat_lobby)
        self.shards = [self.lobby] * keys.SHARDS
        """The outages that the streams of each shard go by."""
        self.online = 0
        self.shared_format = FORMAT
        """The newest stored format that all running nodes read."""
        self.has_met_older, self.alone_ms = False, 0
        """For how long, outages apart, no node of an older format has been heard of."""
        self.is_heard = False
        """Whether, at the last beat, the server that has the lobby had this node's subscription."""
        self.after_beat: list[Callable[[], None]] = []
        self.after_outage: list[Callable[[Outages], None]] = []
        link.on_refused_write = self._stalls.note

    @property
    def is_split(self) -> bool:
        return bool(self._split)

    def now(self) -> int:
        return int(time.monotonic() * 1000 + self._offset)

    def of(self, stream: str) -> Outages:
        return self.shards[keys.shard_of(stream)]

    async def moment(self, stream: str) -> Moment:
        return await self.of(stream).moment()

    async def live_nodes(self) -> set[str]:
        return {
            node.decode()
            for node in await self._link.script(scripts.LIVE_NODES, (keys.NODES,), keys.node(""))
        }

    async def split(self) -> None:
        """For good, and for all nodes. The store must have format 2."""
        self._wants_split = True
        await self.lobby.moment(within_ms=0)

    async def beat_everywhere(self) -> None:
        """Waits for nothing, so that a master which is silent leaves no gap at the others."""
        for outages in (self.lobby, *(self.shards if self._split else ())):
            if not outages.is_beating:
                self._link.tasks.spawn(outages.beat())

    def _exact(self) -> float:
        return time.monotonic() * 1000 + self._offset

    def _stopped_by(self, refused: RefusedWrite) -> list[Outages]:
        if not self._split:
            return [self.lobby]
        address_of = self._link.topology.address_of
        return [each for each in (self.lobby, *self.shards) if address_of(each.key) == refused.address]

    async def _beat_lobby(self, outages: Outages) -> None:
        await self._stalls.report(outages)
        sent, topology = time.monotonic() * 1000, self._link.topology
        if len(topology.masters) > 1 and not self._split:
            # The rooms of a master that is away cannot move, so that must count in the common total.
            one_each = {topology.address_of(key): key for key in map(keys.ROOMS.active, range(keys.SHARDS))}
            await asyncio.gather(
                *(self._link.call("SET", keys.probe_beside(key), 1) for key in one_each.values())
            )
        reply = await self._link.script(
            scripts.BEAT,
            (keys.HEARTBEAT, keys.NODES),
            self._node,
            self._players_here(),
            OUTAGE_MS,
            _NODE_GONE_MS,
            FORMAT,
            keys.node(""),
            self.now() if self._knows_time else 0,
            int(self._wants_split),
        )
        now, counted, self.online, self.shared_format, subscribers, ahead, split, self.alone_ms = reply
        self.has_met_older |= self.shared_format < FORMAT
        # Redis read its clock between our two readings. The offset moves only when it falls outside
        # what that allows, so that a slow answer does not jolt the clocks.
        least, most = now - time.monotonic() * 1000, now + 1 - sent
        self._offset = min(max(self._offset, least), most) if self._knows_time else least
        if ahead - self._ahead > OUTAGE_MS:
            log.warning("Redis's clock has stepped back; the time goes on ahead of it", extra={"ms": ahead})
        self._ahead, self._knows_time, self.is_heard = ahead, True, bool(subscribers)
        if split and not self._split:
            self._split, names = split, map(keys.shard_heartbeat, range(keys.SHARDS))
            self.shards[:] = [Outages(key, self._exact, self._beat_shard) for key in names]
        self._note(outages, sent + self._offset, *counted)
        if not self._split or all(each.current() for each in self.shards):
            self._link.note_success()
        for callback in self.after_beat:
            callback()

    async def _beat_shard(self, outages: Outages) -> None:
        await self._stalls.report(outages)
        sent = self._exact()
        downtime, ended, stalled = await self._link.script(
            scripts.BEAT_SHARD, (outages.key,), int(sent), OUTAGE_MS, *self._split
        )
        # Another node may have been first to see Redis's clock step forward, which has counted as an outage.
        self._offset += max(0, ended - self._exact())
        self._note(outages, sent, downtime, ended, stalled)

    def _note(self, outages: Outages, sent: float, downtime: int, ended: int, stalled: int) -> None:
        outages.is_stalled = bool(stalled) or self._stalls.stops(outages)
        if stalled:
            if not self._link.has_trouble:
                self._link.note_trouble(f"{IN_FAILOVER} it has just refused a write of another node")
            raise store_away()
        for callback in self.after_outage if outages.note(sent, downtime, ended) else ():
            callback(outages)
