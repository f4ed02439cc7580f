"""The one way for a commit to cause something outside its stream, such as a rating or a place in a list.

Those keys lie in other slots of a cluster, so they cannot be part of the commit. The commit marks the stream
instead. Any node may then run the steps, any number of times, and the mark goes once all have succeeded.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.keys import shard_of
from classique.lobby.redis.scripts import Script
from classique.lobby.slices import aside
from classique.lobby.streams import compaction
from classique.lobby.streams.log import E, Kind, S
from classique.lobby.streams.stream import Stream

MARK_DELIVERED = Script("streams/mark_delivered")


@dataclass(frozen=True)
class Delivery(Generic[S, E]):
    redis: RedisClient
    stream: str
    state: S
    first: E
    news: Sequence[E]
    """The end of the log, which no finished delivery has seen."""
    recent: Sequence[E]
    """The news, and before it any events whose effects a slower delivery may have undone."""


Step = Callable[[Delivery[S, E]], Awaitable[object]]
"""It brings something in line with the stream."""


class Outbox(Generic[S, E]):
    def __init__(self, redis: RedisClient, kind: Kind[S, E], steps: Sequence[Step[S, E]]) -> None:
        self._redis, self.kind, self._steps = redis, kind, steps

    async def deliver(self, stream: str, state: S, log: Sequence[E], since: int = 0) -> bool:
        """Also compacts a log that is over. False if the stream may have had a later change meanwhile.

        The events after `since` count as recent even if they have been delivered.
        """
        kind, names, shard = self.kind, self.kind.keys, shard_of(stream)
        stored = await self._redis.call("HMGET", names.state(stream), "delivered", "archived")
        delivered, compacted = (int(each or 0) for each in stored)
        delivery = Delivery(
            self._redis,
            stream,
            state,
            log[0],
            log[delivered : state.seq],
            log[min(delivered, since) : state.seq],
        )
        await asyncio.gather(*(step(delivery) for step in self._steps))
        # A log that grows after its end is compacted only as it doubles, unless it must expire as one key.
        compacts = kind.is_over(state) and (state.seq >= 2 * compacted or kind.kept_for(state))
        packed = await aside(state.seq, compaction.compress, log[: state.seq]) if compacts else b""
        used = names.state(stream), names.log(stream), names.outbox(shard), names.finished(shard)
        return bool(
            await self._redis.script(
                MARK_DELIVERED,
                (*used, *names.sets(stream)),
                stream,
                state.seq,
                state.at,
                packed,
                kind.kept_for(state) or "",
            )
        )

    async def deliver_from(self, stream: Stream[S, E, Any]) -> None:
        since = sys.maxsize
        while stream.undelivered and (state := stream.state):
            stream.undelivered = False
            if not await self.deliver(stream.id, state, stream.log, since):
                # Another node may have delivered a later change first, and these steps have then undone it.
                await stream.catch_up()
                stream.undelivered |= self.kind.has_outbox_work(state, stream.log[state.seq :])
                since = state.seq
