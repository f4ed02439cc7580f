"""The one way for a commit to cause something outside its stream, such as a rating or a place in a list.

Those keys lie in other slots of a cluster, so they cannot be part of the commit. The commit marks the stream
instead. Any node may then run the steps, any number of times, and the mark goes once all have succeeded.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from classique.lobby.store import keys, scripts
from classique.lobby.store.link import Link
from classique.lobby.streams import compaction
from classique.lobby.streams.log import E, Kind, S
from classique.lobby.streams.stream import Stream


@dataclass(frozen=True)
class Delivery(Generic[S, E]):
    link: Link
    stream: str
    state: S
    log: Sequence[E]
    news: Sequence[E]
    """The end of the log, which no finished delivery has seen."""


Step = Callable[[Delivery[S, E]], Awaitable[object]]
"""It brings something in line with the stream."""


class Outbox(Generic[S, E]):
    def __init__(self, link: Link, kind: Kind[S, E], steps: Sequence[Step[S, E]]) -> None:
        self._link, self.kind, self._steps = link, kind, steps

    async def deliver(self, stream: str, state: S, log: Sequence[E]) -> bool:
        """Also compacts a log that is over. False if the stream may have had a later change meanwhile."""
        kind, names = self.kind, self.kind.keys
        delivered = int(await self._link.call("HGET", names.state(stream), "delivered") or 0)
        delivery = Delivery(self._link, stream, state, log, log[delivered:])
        await asyncio.gather(*(step(delivery) for step in self._steps))
        return bool(
            await self._link.script(
                scripts.MARK_DELIVERED,
                (names.state(stream), names.log(stream), names.outbox(keys.shard_of(stream))),
                stream,
                state.seq,
                state.at,
                compaction.compress(log) if kind.is_over(state) else "",
                kind.kept_for(state) or "",
            )
        )

    async def deliver_from(self, stream: Stream[S, E, Any]) -> None:
        while stream.undelivered and stream.state:
            stream.undelivered, log = False, list(stream.log)
            if not await self.deliver(stream.id, stream.state, log):
                # Another node may have delivered a later change first, and these steps have then undone it.
                await stream.catch_up()
                stream.undelivered |= self.kind.needs_outbox(stream.log[len(log) :])
