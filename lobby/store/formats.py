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
"""After a restart or an outage, a node of format 1 may take so long to be heard of again."""


class Formats:
    def __init__(self, link: Link, heartbeat: Heartbeat) -> None:
        self._link, self._heartbeat = link, heartbeat

    async def try_newest(self, patient: bool = False) -> bool:
        """Whether the newest format may be written. If so, the store has it from now on.

        Work that nobody waits for is `patient`: it gives an older node the time to start again.
        """
        if not await self._has_newest():
            heartbeat = self._heartbeat
            now = (await heartbeat.lobby.moment(within_ms=0)).now
            # After an outage, one that has been running all along may have yet to connect again.
            patient |= heartbeat.has_met_older and now - heartbeat.lobby.ended < _BACK_WITHIN_MS
            if heartbeat.shared_format < FORMAT or (patient and heartbeat.alone_ms < _BACK_WITHIN_MS):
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
        if (
            not heartbeat.is_split
            and len(self._link.topology.masters) > 1
            and await self.try_newest(patient=True)
        ):
            await heartbeat.split()

    async def _has_newest(self) -> bool:
        return int(await self._link.call("GET", keys.FORMAT) or 1) >= FORMAT
