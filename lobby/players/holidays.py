"""A player's holidays of the last year, in the field `holidays` of their hash, and the days that are left."""

import msgspec
from msgspec import Struct

from classique.engine.refusals import Conflict
from classique.lobby.players import keys
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.scripts import Script
from classique.protocol import encode

SET_HOLIDAYS = Script("players/set_holidays")
DAY_MS = 24 * 3600 * 1000
_DAYS_A_YEAR, _YEAR_MS = 21, 365 * DAY_MS


class Span(Struct, frozen=True, array_like=True):
    since: int
    until: int

    @property
    def days(self) -> int:
        """One that has begun counts whole."""
        return max(1, -((self.since - self.until) // DAY_MS))


class Taken(Struct, frozen=True, array_like=True):
    spans: tuple[Span, ...] = ()

    @property
    def until(self) -> int:
        """When the last ends or has ended, or 0."""
        return self.spans[-1].until if self.spans else 0

    def left(self, now: int) -> int:
        return _DAYS_A_YEAR - sum(each.days for each in self._counting(now))

    def after(self, days: int, now: int) -> "Taken":
        """With a holiday of so many days from now, or with 0 without the rest of one. Safe to repeat."""
        spans, away = self._counting(now), self.until > now
        if not days:
            return Taken((*spans[:-1], Span(spans[-1].since, now))) if away else self
        if away and days != spans[-1].days:
            raise Conflict("holiday.under_way", "you are on holiday already; end it first")
        if away:
            return self
        if days > (left := self.left(now)):
            raise Conflict(
                "holiday.too_long",
                "days: of the year's {most} days of holiday, you have {left} left",
                most=_DAYS_A_YEAR,
                left=left,
            )
        return Taken((*spans, Span(now, now + days * DAY_MS)))

    def _counting(self, now: int) -> tuple[Span, ...]:
        return tuple(each for each in self.spans if each.until > now - _YEAR_MS)


async def read(redis: RedisClient, player: str) -> Taken:
    return _decoded(await redis.call("HGET", keys.player(player), "holidays"))


async def change(redis: RedisClient, player: str, days: int, now: int) -> Taken:
    key = keys.player(player)
    while True:
        stored = await redis.call("HGET", key, "holidays")
        taken = _decoded(stored).after(days, now)
        if await redis.script(SET_HOLIDAYS, (key,), stored or "", encode(taken)):
            return taken


def _decoded(stored: bytes | None) -> Taken:
    return msgspec.msgpack.decode(stored, type=Taken) if stored else Taken()
