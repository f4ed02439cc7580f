"""The version of what is stored. It rises only when a room needs it: until then, an upgrade can be undone.

Format 2 adds the later fields of `Match` and `TimeControl` to a room, and the computer's named levels. A node
of format 1 would write such a room back without them, or fail to move in it. So none is made while one runs,
and none can start afterwards. On a cluster it also adds each shard's own count of outages, which cannot wait
until it is needed.
"""

from classique.engine.refusals import Unavailable
from classique.lobby.store import keys
from classique.lobby.store.check import FORMAT
from classique.lobby.store.heartbeat import Heartbeat
from classique.lobby.store.link import Link

_BACK_WITHIN_MS = 5000
"""After an outage, a node of format 1 may take so long to be heard of again."""


class Formats:
    def __init__(self, link: Link, heartbeat: Heartbeat) -> None:
        self._link, self._heartbeat = link, heartbeat

    async def try_newest(self) -> bool:
        """Whether the newest format may be written. If so, the store has it from now on."""
        if not await self._has_newest():
            await self._heartbeat.lobby.moment(within_ms=0)
            if self._heartbeat.shared_format < FORMAT:
                return False
            await self._link.call("SET", keys.FORMAT, FORMAT)
        return True

    async def require_newest(self) -> None:
        if not await self.try_newest():
            raise Unavailable(
                "server.upgrading",
                "the server is being upgraded, and cannot make such a table until that is done",
            )

    async def split_outages(self) -> None:
        """On a cluster, as soon as no node of format 1 runs."""
        heartbeat = self._heartbeat
        if heartbeat.is_split or len(self._link.topology.masters) == 1 or heartbeat.shared_format < FORMAT:
            return
        all_are_back = heartbeat.now() - heartbeat.lobby.ended > _BACK_WITHIN_MS
        if await (self.try_newest() if all_are_back else self._has_newest()):
            await heartbeat.split()

    async def _has_newest(self) -> bool:
        return int(await self._link.call("GET", keys.FORMAT) or 1) >= FORMAT
