"""How much one connection may ask for."""

import math
import time
from dataclasses import dataclass

from classique.engine.refusals import RateLimited


@dataclass(frozen=True)
class Limits:
    requests_per_second: float = 200
    request_burst: float = 2000
    watched_rooms: float = 500


UNLIMITED = Limits(math.inf, math.inf, math.inf)


class Allowance:
    """A token bucket."""

    __slots__ = ("_left", "_limits", "_since")

    def __init__(self, limits: Limits) -> None:
        self._limits, self._left, self._since = limits, limits.request_burst, time.monotonic()

    def spend(self) -> None:
        if self._left == math.inf:
            return
        now, rate = time.monotonic(), self._limits.requests_per_second
        self._left = min(self._limits.request_burst, self._left + (now - self._since) * rate)
        self._since = now
        if self._left < 1:
            raise RateLimited("too many requests", retry_after=math.ceil((1 - self._left) / rate * 1000))
        self._left -= 1
