"""How much one connection may ask for."""

import math
import time
from typing import Literal, NamedTuple

from classique.engine.refusals import RateLimited

Paced = Literal["requests", "chat", "passwords"]


class Rate(NamedTuple):
    per_second: float
    burst: float


class Limits(NamedTuple):
    requests: Rate = Rate(200, 2000)
    chat: Rate = Rate(0.5, 10)
    passwords: Rate = Rate(0.2, 20)
    watched_rooms: float = 500


_ANY = Rate(math.inf, math.inf)
UNLIMITED = Limits(_ANY, _ANY, _ANY, math.inf)


class Allowance:
    """A token bucket."""

    __slots__ = ("_left", "_rate", "_since", "_what")

    def __init__(self, limits: Limits, what: Paced) -> None:
        self._rate: Rate = getattr(limits, what)
        self._what, self._left, self._since = what, self._rate.burst, time.monotonic()

    def spend(self) -> None:
        if self._left == math.inf:
            return
        now, (rate, burst) = time.monotonic(), self._rate
        self._left = min(burst, self._left + (now - self._since) * rate)
        self._since = now
        if self._left < 1:
            wait = math.ceil((1 - self._left) / rate * 1000)
            raise RateLimited(
                "limit.too_fast", "that is too fast ({what}); wait a little", wait, what=self._what
            )
        self._left -= 1
