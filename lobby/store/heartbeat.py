"""The time that all nodes share, which is Redis's, and the outages in it."""

import asyncio
import logging
import time
from collections.abc import Callable

from classique.engine.clocks import Moment
from classique.lobby.store import keys, scripts
from classique.lobby.store.check import FORMAT
from classique.lobby.store.link import Link, store_away
from classique.lobby.store.stalls import Stalls
from classique.lobby.store.starting import IN_FAILOVER

BEAT_EVERY = 0.25
_OUTAGE_MS = 1000
_NODE_GONE_MS = 3000

log = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, link: Link, node: str, players_here: Callable[[], int]) -> None:
        self._link, self._node, self._players_here = link, node, players_here
        self._offset: float | None = None
        self._sent = float("-inf")
        self._downtime = self._ahead = 0
        self._stalls, self._stalled = Stalls(link), False
        self._beating = asyncio.Lock()
        self.online = 0
        self.shared_format = FORMAT
        """The newest stored format that all running nodes read."""
        self.outage_ended = 0
        """When the last outage ended. Nobody counts as away since before it."""
        self.is_heard = False
        """Whether, at the last beat, the server that has the lobby had this node's subscription."""
        self.after_beat: list[Callable[[], None]] = []
        self.after_outage: list[Callable[[], None]] = []

    def now(self) -> int:
        return int(_local() + (self._offset or 0))

    async def moment(self, within_ms: int = _OUTAGE_MS) -> Moment:
        """The time and the total of all outages so far. It beats first, unless it has within `within_ms`."""
        # An outage is a gap in the beats of all nodes, so there has been none since a recent beat of ours.
        asked = _local()
        while (
            asked - self._sent >= within_ms
            or _local() - self._sent >= _OUTAGE_MS
            or self._stalled
            or self._link.refused_write
        ):
            if _local() - asked >= _OUTAGE_MS:
                # A Redis that answers this slowly never gives a recent beat.
                raise store_away()
            sent = self._sent
            async with self._beating:
                if self._sent == sent:
                    await self.beat()
        return Moment(self.now(), self._downtime)

    async def live_nodes(self) -> set[str]:
        return {
            node.decode()
            for node in await self._link.script(scripts.LIVE_NODES, (keys.NODES,), keys.node(""))
        }

    async def beat(self) -> None:
        """Raises Unavailable during a stall too."""
        if refused := self._link.refused_write:
            await self._stalls.report(refused, self.now(), self._downtime)
        sent, topology = _local(), self._link.topology
        if len(topology.masters) > 1:
            # The rooms of a master that is away cannot move, so that must count as an outage too.
            one_each = {topology.address_of(key): key for key in map(keys.ROOMS.active, range(keys.SHARDS))}
            await asyncio.gather(
                *(self._link.call("SET", keys.probe_beside(key), 1) for key in one_each.values())
            )
        reply = await self._link.script(
            scripts.BEAT,
            (keys.HEARTBEAT, keys.NODES),
            self._node,
            self._players_here(),
            _OUTAGE_MS,
            _NODE_GONE_MS,
            FORMAT,
            keys.node(""),
            0 if self._offset is None else self.now(),
        )
        now, downtime, self.outage_ended, self.online, self.shared_format, stalled, subscribers, ahead = reply
        # Redis read its clock between our two readings. The offset moves only when it falls outside
        # what that allows, so that a slow answer does not jolt the clocks.
        least, most = now - _local(), now + 1 - sent
        self._offset = least if self._offset is None else min(max(self._offset, least), most)
        if ahead - self._ahead > _OUTAGE_MS:
            log.warning("Redis's clock has stepped back; the time goes on ahead of it", extra={"ms": ahead})
        self._ahead, self._stalled, self.is_heard = ahead, bool(stalled), bool(subscribers)
        if stalled:
            if not self._link.has_trouble:
                self._link.note_trouble(f"{IN_FAILOVER} it has just refused a write of another node")
            raise store_away()
        self._sent = max(self._sent, sent)
        self._link.note_success()
        for callback in self.after_beat:
            callback()
        outage, self._downtime = downtime > self._downtime, downtime
        for callback in self.after_outage if outage else ():
            callback()


def _local() -> float:
    return time.monotonic() * 1000
