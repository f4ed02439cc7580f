"""Turns a write that Redis has refused into an outage of all nodes, which lasts until a commit would fit.

The heartbeats show no gap for it: at the edge of `maxmemory`, a beat still fits where a move does not.
"""

import time

from classique.engine.refusals import Unavailable
from classique.lobby.store import keys, scripts
from classique.lobby.store.link import Link, RefusedWrite, store_away

_HEADROOM = 64 * 1024
"""Bytes that must be free besides those of the refused write, so that play does not stop again at once."""
_HOLD_MS = 750
"""How long a stall outlasts the last failed try. A node that dies thus leaves none behind."""
_REACH_MS = 1000
"""How much time before its report a stall can give back. If that is late, others have played meanwhile."""
_TRY_EVERY = 0.1


class Stalls:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._failed_at = float("-inf")

    async def report(self, refused: RefusedWrite, now: int, downtime: int) -> None:
        """Raises Unavailable while such a write would still be refused."""
        link, began = self._link, time.monotonic()
        if began - self._failed_at < _TRY_EVERY:
            raise store_away()
        played = now - int((began - refused.at) * 1000) - downtime
        try:
            await try_write(link, refused.key, refused.size + _HEADROOM)
        except Unavailable:
            self._failed_at = time.monotonic()
            await link.script(scripts.STALL, (keys.HEARTBEAT,), played, now + _HOLD_MS, _REACH_MS)
            raise
        # A right that no commit needs has stopped no game.
        if not refused.lacks_right:
            await link.script(scripts.STALL, (keys.HEARTBEAT,), played, 0, _REACH_MS)
        link.refused_write = None


async def try_write(link: Link, beside: str | bytes, size: int = 0) -> None:
    """Raises Unavailable if the server that has this key would refuse a commit of so many bytes."""
    probe = keys.probe_beside(beside)
    await link.script(scripts.TRY_WRITE, (probe,), bytes(size), link.channel(probe))
