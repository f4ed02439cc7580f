"""Waiting until something is true."""

import asyncio
from collections.abc import Callable


class Changes:
    def __init__(self) -> None:
        self._changed = asyncio.Event()
        self.failure: Exception | None = None

    def notify(self) -> None:
        self._changed.set()
        self._changed.clear()

    def fail(self, failure: Exception) -> None:
        """From now on, `until` raises this instead of waiting."""
        self.failure = self.failure or failure
        self.notify()

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            if self.failure:
                raise self.failure
            await self._changed.wait()
