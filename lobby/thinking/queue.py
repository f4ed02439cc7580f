"""Says whose job the engines do next. Players take turns, however many jobs each has waiting."""

import asyncio
import contextlib
import itertools
import time
from collections import deque
from collections.abc import AsyncIterator
from enum import IntEnum
from typing import NamedTuple

_OVERDUE = 2.0
"""Seconds. A job that takes longer may hang, so another process is used beside it."""
_STARVED = 1.0
"""Seconds. A review that has waited so long takes turns with analysis, which could else keep it out."""


class Urgency(IntEnum):
    REPLY = 0
    ANALYSIS = 1
    """A hint, or the first lines of a position."""
    REVIEW = 2
    """One that somebody has asked for."""
    CLOSER_LOOK = 3
    """At a position whose first lines are there. It takes turns with reviews, but may starve."""
    IDLE = 4
    """Nobody waits for it."""


class Share(NamedTuple):
    """One player's jobs of one kind. They are done one at a time, in their order."""

    urgency: Urgency
    player: str


class _Place(NamedTuple):
    urgency: Urgency
    ticket: int
    since: float

    def rank(self, now: float) -> tuple[Urgency, int]:
        if self.urgency == Urgency.CLOSER_LOOK:
            return Urgency.REVIEW, self.ticket
        is_starved = self.urgency == Urgency.REVIEW and now - self.since > _STARVED
        return Urgency.ANALYSIS if is_starved else self.urgency, self.ticket


class Queue:
    def __init__(self, size: int) -> None:
        self._size, self._tickets = size, itertools.count()
        self._waiting: dict[Share, deque[asyncio.Future[None]]] = {}
        self._places: dict[Share, _Place] = {}
        """Of the shares that have a job waiting and none running. The lowest is next."""
        self._running: dict[Share, asyncio.TimerHandle | None] = {}
        """None for a job that is overdue."""

    def crowding(self, share: Share) -> float:
        """How many jobs must be done in the time of one, if this share's are not to be late."""
        others = sum(each.urgency == share.urgency for each in self._waiting if each != share)
        return max(1, len(self._waiting.get(share, ())) * max(1, (1 + others) / self._size))

    @contextlib.asynccontextmanager
    async def turn(self, share: Share) -> AsyncIterator[None]:
        begun = asyncio.get_running_loop().create_future()
        if share not in self._waiting:
            self._waiting[share], self._places[share] = deque(), self._last_place(share.urgency)
        self._waiting[share].append(begun)
        self._begin_next()
        try:
            # Shielded, so that it is done only if the turn has come.
            await asyncio.shield(begun)
            yield
        finally:
            self._leave(share, begun)

    def _leave(self, share: Share, begun: asyncio.Future[None]) -> None:
        self._waiting[share].remove(begun)
        if begun.done():
            if timer := self._running.pop(share):
                timer.cancel()
            # Only a player's first job is urgent. The others take turns with everybody's analysis or reviews.
            others = (place.urgency for place in self._places.values() if place.urgency > Urgency.REPLY)
            self._places[share] = self._last_place(max(share.urgency, min([*others, Urgency.REVIEW])))
        if not self._waiting[share]:
            del self._waiting[share], self._places[share]
        self._begin_next()

    def _last_place(self, urgency: Urgency) -> _Place:
        return _Place(urgency, next(self._tickets), time.monotonic())

    def _begin_next(self) -> None:
        now = time.monotonic()
        while self._places and self._has_room():
            share = min(self._places, key=lambda each: self._places[each].rank(now))
            del self._places[share]
            self._running[share] = asyncio.get_running_loop().call_later(_OVERDUE, self._give_up_on, share)
            self._waiting[share][0].set_result(None)

    def _has_room(self) -> bool:
        return sum(map(bool, self._running.values())) < self._size and len(self._running) < 2 * self._size

    def _give_up_on(self, share: Share) -> None:
        self._running[share] = None
        self._begin_next()
