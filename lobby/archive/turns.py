"""Shares something scarce, so that no address takes it from the rest, and nobody from their neighbours."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Hashable, Iterator
from contextvars import ContextVar
from weakref import WeakValueDictionary

asker: ContextVar[tuple[Hashable, str] | None] = ContextVar("asker", default=None)
"""The address and the token of the request that is being answered. None for a node's own work."""


class Turns:
    def __init__(self, for_a_token: int, for_an_address: int) -> None:
        """Each may hold so many at once. Those of an address who have no token count as one."""
        self._shares = for_a_token, for_an_address
        self._queues: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()

    @contextlib.asynccontextmanager
    async def taken(self, within: float) -> AsyncIterator[bool]:
        """Gives False if the asker's turn has not come in so many seconds."""
        async with contextlib.AsyncExitStack() as held:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(within) as wait:
                    for queue in self._queues_of_asker():
                        await held.enter_async_context(queue)
            yield not wait.expired()

    def _queues_of_asker(self) -> Iterator[asyncio.Semaphore]:
        if who := asker.get():
            for name, share in zip((who, who[0]), self._shares, strict=True):
                yield self._queues.setdefault(name, asyncio.Semaphore(share))
