"""The version of what is stored. It rises only when a room needs it: until then, an upgrade can be undone.

Format 2 adds the later fields of `Match` and `TimeControl` to a room, and the computer's named levels. A node
of format 1 would write such a room back without them, or fail to move in it. So none is made while one runs,
and none can start afterwards.
"""

from classique.engine.refusals import Unavailable
from classique.lobby.store import keys
from classique.lobby.store.check import FORMAT
from classique.lobby.store.heartbeat import Heartbeat
from classique.lobby.store.link import Link


class Formats:
    def __init__(self, link: Link, heartbeat: Heartbeat) -> None:
        self._link, self._heartbeat = link, heartbeat

    async def try_newest(self) -> bool:
        """Whether the newest format may be written. If so, the store has it from now on."""
        if int(await self._link.call("GET", keys.FORMAT) or 1) < FORMAT:
            await self._heartbeat.moment(within_ms=0)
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
