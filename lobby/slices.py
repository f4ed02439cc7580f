"""Lets a long job on the event loop give way to moves."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
_SLICE, _PAUSE = 0.002, 0.001
"""Seconds. A move takes several turns of the loop, so a pause of only one would make it wait for each."""


class Slices:
    def __init__(self) -> None:
        self._since = time.monotonic()

    async def give_way(self) -> None:
        """Call it after each small step."""
        if time.monotonic() - self._since >= _SLICE:
            await asyncio.sleep(_PAUSE)
            self._since = time.monotonic()


def few_at_a_time(items: Sequence[T], few: int = 50) -> Iterator[Sequence[T]]:
    """By default, as many as can be sent to a store within a slice."""
    return (items[first : first + few] for first in range(0, len(items), few))
