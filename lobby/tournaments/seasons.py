"""Seasons as they are stored. Which tournaments one has is written in those, and their outbox lists them."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec

from classique.engine.refusals import Conflict, Forbidden, NotFound
from classique.engine.tournaments import commands
from classique.engine.tournaments.settings import Settings
from classique.engine.tournaments.sheets import Points
from classique.lobby.ids import is_id, new_id
from classique.lobby.services import Services
from classique.lobby.tournaments import keys
from classique.lobby.tournaments.outbox import OF_SEASON
from classique.protocol import encode
from classique.protocol.seasons import ListedSeason, SeasonList

MOST_SEASONS, MOST_EVENINGS, MOST_MERGED = 100, 200, 1000
_SAME = "same:"


class Season(NamedTuple):
    about: ListedSeason
    same: list[tuple[str, str]]
    """Pairs of players who are one person."""
    evenings: dict[str, bytes]
    """As `keys.evenings` has them."""

    def check_keeper(self, player: str, moderates: bool) -> None:
        if player != self.about.maker and not moderates:
            raise Forbidden("season.maker_only", "only the season's maker or a moderator can do that")

    def check_takes(self, settings: Settings) -> None:
        if settings.private:
            raise Conflict("season.private", "a season is public, so it cannot have a private tournament")
        if len(self.evenings) >= MOST_EVENINGS:
            raise Conflict("season.full", "the season is full, with {most} evenings", most=MOST_EVENINGS)


class Seasons:
    def __init__(self, services: Services, run: Callable[[str, commands.Command], Awaitable[None]]) -> None:
        self._services, self._redis, self._run = services, services.redis, run

    async def make(self, maker: str, name: str, points: Sequence[Points], best: int | None) -> str:
        redis, id, now = self._redis, new_id(), self._services.heartbeat.now()
        if self._services.policy.paced and await redis.call("ZCARD", keys.seasons_of(maker)) >= MOST_SEASONS:
            raise Conflict("season.too_many", "you have {most} seasons; delete one first", most=MOST_SEASONS)
        # A list skips a season that is not there, so a crash in between leaves nothing to be seen.
        await asyncio.gather(*(redis.call("ZADD", key, now, id) for key in _lists(maker)))
        await redis.call(
            "HSET", keys.season(id), *_fields(maker=maker, made=now, name=name, points=points, best=best)
        )
        return id

    async def read(self, id: str) -> Season:
        if not (season := await self._find(id)):
            raise NotFound("season.unknown", "there is no such season")
        return season

    async def listed(self, maker: str | None, limit: int, first: int) -> SeasonList:
        """Its cursor is the next page's `first`."""
        if maker and not is_id(maker):
            return SeasonList([], None)
        key = keys.seasons_of(maker) if maker else keys.SEASONS
        ids = await self._redis.call("ZRANGE", key, first, first + limit, "REV")
        found = await asyncio.gather(*(self._find(id.decode()) for id in ids[:limit]))
        return SeasonList(
            [each.about for each in found if each], str(first + limit) if len(ids) > limit else None
        )

    async def change(self, id: str, **fields: object) -> None:
        if fields:
            await self._redis.script(OF_SEASON, (keys.season(id), keys.season(id)), *_fields(**fields))

    async def merge(self, season: Season, player: str, into: str) -> None:
        if len(season.same) >= MOST_MERGED:
            raise Conflict("season.many_merged", "a season can merge {most} names", most=MOST_MERGED)
        await self.change(season.about.id, **{f"{_SAME}{player}:{into}": None})

    async def separate(self, season: Season, players: set[str]) -> None:
        if fields := [f"{_SAME}{one}:{other}" for one, other in season.same if {one, other} & players]:
            await self._redis.call("HDEL", keys.season(season.about.id), *fields)

    async def delete(self, season: Season) -> None:
        """Its tournaments stay."""
        redis, id = self._redis, season.about.id
        for tournament in season.evenings:
            with suppress(NotFound):
                await self._run(tournament, commands.SetSeason(None))
        await redis.call("DEL", keys.season(id), keys.evenings(id))
        await asyncio.gather(*(redis.call("ZREM", key, id) for key in _lists(season.about.maker)))

    async def _find(self, id: str) -> Season | None:
        if not is_id(id):
            return None
        replies = await asyncio.gather(
            *(self._redis.call("HGETALL", key(id)) for key in (keys.season, keys.evenings))
        )
        fields, evenings = (
            dict(zip(map(bytes.decode, each[::2]), each[1::2], strict=True)) for each in replies
        )
        if not fields:
            return None
        about = {
            name: msgspec.msgpack.decode(each) for name, each in fields.items() if not name.startswith(_SAME)
        }
        pairs = (name.split(":") for name in sorted(fields) if name.startswith(_SAME))
        return Season(
            ListedSeason(id=id, evenings=len(evenings), **about),
            [(one, other) for _, one, other in pairs],
            evenings,
        )


def _lists(maker: str) -> tuple[str, str]:
    return keys.SEASONS, keys.seasons_of(maker)


def _fields(**values: object) -> list[str | bytes]:
    return [part for name, value in values.items() for part in (name, encode(value))]
