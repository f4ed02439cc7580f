"""A player's finished games, from Redis and the archive together.

A game enters the archive before it leaves Redis's lists, so Redis is read first, and a game that both have is
taken once.
"""

import asyncio
import re
from collections import Counter
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import asdict

from classique.engine.refusals import BadRequest
from classique.lobby.archive.archive import Archive
from classique.lobby.archive.played import Filter, Place, Played
from classique.lobby.redis.client import RedisClient
from classique.lobby.rooms import frames, keys, played
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.rooms.listings import count_spectators, readable
from classique.lobby.rooms.ratings import CHANGES, Ratings, unpacked_changes
from classique.lobby.streams.archived import read_fields
from classique.protocol.frames import Summary
from classique.protocol.history import PastRoom, Score, Tally

_CURSOR = re.compile(r"([0-9]{15}):(\w{1,40})", re.ASCII)
_READ_AT_ONCE = 250


class Page(NamedTuple):
    games: list[Played]
    cursor: str | None


class History:
    def __init__(self, redis: RedisClient, archive: Archive) -> None:
        self._redis, self._archive = redis, archive

    async def page(self, wanted: Filter, limit: int, cursor: str | None) -> Page:
        """Newest first."""
        before = _place(cursor)
        found = await self._in_redis(wanted, before, limit + 1)
        if await self._archive.exists():
            archived = await self._archive.run(lambda sql: sql.run(sql.games.page, wanted, before, limit + 1))
            found |= {each.place: each for each in archived}
        games = [found[place] for place in sorted(found, reverse=True)[:limit]]
        return Page(games, played.spelled(games[-1].place) if len(found) > limit else None)

    async def summaries(self, games: list[Played]) -> list[Summary]:
        return [summary for _, summary in await self._described(games)]

    async def past_rooms(self, games: list[Played]) -> list[PastRoom]:
        return [
            PastRoom(
                **asdict(summary),
                seat=game.seat,
                outcome=game.outcome,
                private=game.private,
                ended=game.ended,
            )
            for game, summary in await self._described(games)
        ]

    async def results(self, wanted: Filter) -> list[Tally]:
        recent = await self._in_redis(wanted, None, None)
        counts: Counter[tuple[str, int, str]] = Counter(
            (each.game, each.seat, each.outcome) for each in recent.values()
        )
        if await self._archive.exists():
            counts += await self._archive.run(lambda sql: sql.run(sql.games.results, wanted, recent))
        return [
            Tally(
                counts[game, seat, "won"], counts[game, seat, "lost"], counts[game, seat, "drawn"], game, seat
            )
            for game, seat in sorted({(game, seat) for game, seat, _ in counts})
        ]

    async def score(self, wanted: Filter) -> Score:
        results = await self.results(wanted)
        return Score(*(sum(getattr(each, name) for each in results) for name in Score.__struct_fields__))

    async def _described(self, games: list[Played]) -> list[tuple[Played, Summary]]:
        """Without the rooms that are lost or damaged."""
        redis, rooms = self._redis, [each.room for each in games]
        stored, watching = await asyncio.gather(
            read_fields(redis, ROOMS, rooms, "match", CHANGES),
            asyncio.gather(*(count_spectators(redis, room) for room in rooms)),
        )
        described = []
        for game, (packed, changes), count in zip(games, stored, watching, strict=True):
            if packed and (match := readable(packed)):
                ratings = unpacked_changes(changes) if changes else None
                if game.rated and not ratings:
                    ratings = await Ratings(redis).changes(game.room)
                described.append(
                    (game, frames.summary(game.room, match, count, ratings if game.rated else UNSET))
                )
        return described

    async def _in_redis(self, wanted: Filter, before: Place | None, most: int | None) -> dict[Place, Played]:
        found: dict[Place, Played] = {}
        top: bytes = f"({played.spelled(before)}".encode() if before else b"+"
        key, bottom = keys.played(wanted.player), f"[{wanted.since or 0:015}"
        while True:
            members = await self._redis.call(
                "ZRANGE", key, top, bottom, "BYLEX", "REV", "LIMIT", 0, _READ_AT_ONCE
            )
            for game in filter(wanted.passes, map(played.unpacked, members)):
                found[game.place] = game
                if len(found) == most:
                    return found
            if len(members) < _READ_AT_ONCE:
                return found
            top = b"(" + members[-1]


def _place(cursor: str | None) -> Place | None:
    if cursor is None:
        return None
    if not (found := _CURSOR.fullmatch(cursor)):
        raise BadRequest("list.bad_cursor", "cursor must be one that an earlier page gave")
    return int(found[1]), found[2]
