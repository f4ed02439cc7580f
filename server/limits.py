"""How much a connection, a player and an address may ask for."""

import math
import time
from ipaddress import IPv4Network, IPv6Network
from typing import Literal, NamedTuple

from classique.engine.refusals import RateLimited

Paced = Literal[
    "requests", "imports", "chat", "guests", "games", "logins", "http", "codes", "reports", "pictures"
]


class Limits(NamedTuple):
    """The fields are flags of `classique serve`, which explains them."""

    max_frame: int = 16 * 1024
    max_nesting: int = 16
    max_unsent: int = 1024 * 1024
    hello_timeout: float = 30
    requests_per_second: float = 200
    chat_per_minute: float = 30
    connections_per_address: float = 1000
    guests_per_minute: float = 300
    games_per_minute: float = 300
    logins_per_minute: float = 120
    http_per_second: float = 200
    open_tables: float = 100
    watched_rooms: float = 500
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = (IPv4Network("127.0.0.0/8"), IPv6Network("::1"))
    origins: frozenset[str] = frozenset()
    root_path: str = ""

    def lifted(self) -> "Limits":
        """Without the limits on rates and counts."""
        return self._replace(
            requests_per_second=math.inf,
            chat_per_minute=math.inf,
            connections_per_address=math.inf,
            guests_per_minute=math.inf,
            games_per_minute=math.inf,
            logins_per_minute=math.inf,
            http_per_second=math.inf,
            open_tables=math.inf,
            watched_rooms=math.inf,
        )

    def pace(self, what: Paced) -> "Pace":
        """Each burst is what a busy moment needs, such as a school that arrives at once."""
        per_second, seconds_of_burst = {
            "requests": (self.requests_per_second, 10),
            "chat": (self.chat_per_minute / 60, 20),
            "guests": (self.guests_per_minute / 60, 200),
            "games": (self.games_per_minute / 60, 200),
            "logins": (self.logins_per_minute / 60, 60),
            "codes": (self.logins_per_minute / 720, 120),
            "reports": (self.chat_per_minute / 180, 120),
            "imports": (self.guests_per_minute / 600, 100_000),
            "pictures": (self.http_per_second / 200, 20),
            "http": (self.http_per_second, 10),
        }[what]
        return Pace(what, per_second, max(1, per_second * seconds_of_burst))


class Pace(NamedTuple):
    what: Paced
    per_second: float
    burst: float


class Allowance:
    """A token bucket."""

    __slots__ = ("_left", "_pace", "_since")

    def __init__(self, pace: Pace) -> None:
        self._pace, self._left, self._since = pace, pace.burst, time.monotonic()

    @property
    def is_full(self) -> bool:
        return self._left + (time.monotonic() - self._since) * self._pace.per_second >= self._pace.burst

    def spend(self, count: int = 1) -> None:
        """One token must be left. The rest of a large count is owed."""
        if self._left == math.inf or not count:
            return
        now, (what, rate, burst) = time.monotonic(), self._pace
        self._left = min(burst, self._left + (now - self._since) * rate)
        self._since = now
        if self._left < 1:
            wait = math.ceil((1 - self._left) / rate * 1000)
            raise RateLimited("limit.too_fast", "that is too fast ({what}); wait a little", wait, what=what)
        self._left -= count

    def give_back(self) -> None:
        self._left += 1
