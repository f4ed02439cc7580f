"""Lists of rooms: the public ones, and a player's own.

The indexes behind them are written after a commit and may be a moment behind, or keep a room
that was filed out of order. So each room is checked as it is read, and struck out if it is past.
"""

import asyncio
import re
from typing import Any, Literal

from classique.engine.match import Match
from classique.engine.refusals import BadRequest
from classique.lobby.ratings import Ratings
from classique.lobby.rooms.frames import summary
from classique.lobby.store import keys
from classique.lobby.store.link import Link

Page = tuple[list[dict[str, Any]], str | None]
"""Summaries, and the cursor of the next page if there is one."""
_CURSOR = re.compile(r"[0-9]{15,30}:\w{1,40}", re.ASCII)


class Listings:
    def __init__(self, link: Link) -> None:
        self._link, self._ratings = link, Ratings(link)

    async def public(
        self, status: Literal["waiting", "playing"], game: str | None, limit: int, cursor: str | None = None
    ) -> Page:
        return await self._page(keys.listing(status, game), status, limit, cursor)

    async def finished(self, player: str, game: str | None, limit: int, cursor: str | None) -> Page:
        """The player's public games, newest first."""
        return await self._page(keys.finished(player, game), "ended", limit, cursor)

    async def unfinished(self, player: str) -> list[str]:
        """Newest first."""
        key = keys.unfinished(player)
        rooms = [room.decode() for room in await self._link.call("ZRANGE", key, 0, -1, "REV")]
        matches = dict(zip(rooms, await asyncio.gather(*map(self._match, rooms)), strict=True))
        if past := [room for room, match in matches.items() if match is None or match.result]:
            await self._link.call("ZREM", key, *past)
        return [room for room, match in matches.items() if match and match.is_playing(player)]

    async def has_made(self, player: str, tables: float) -> bool:
        """Whether so many of the player's tables are waiting, or in play against the computer alone."""
        key = keys.unfinished(player)
        if await self._link.call("ZCARD", key) < tables:
            return False
        rooms = await self._link.call("ZRANGE", key, 0, -1)
        matches = await asyncio.gather(*(self._match(room.decode()) for room in rooms))
        return sum(map(_needs_nobody_else, filter(None, matches))) >= tables

    async def _page(self, key: str, status: str, limit: int, cursor: str | None) -> Page:
        if cursor is not None and not _CURSOR.fullmatch(cursor):
            raise BadRequest("list.bad_cursor", "cursor must be one that an earlier page gave")
        top = f"({cursor}" if cursor else "+"
        found = await self._link.call("ZRANGE", key, top, "-", "BYLEX", "REV", "LIMIT", 0, limit + 1)
        members = [member.decode() for member in found[:limit]]
        told = await asyncio.gather(*(self._summary(member.partition(":")[2], status) for member in members))
        if past := [member for member, each in zip(members, told, strict=True) if each is None]:
            await self._link.call("ZREM", key, *past)
        return [each for each in told if each], members[-1] if len(found) > limit else None

    async def _summary(self, room: str, status: str) -> dict[str, Any] | None:
        match, spectators = await asyncio.gather(
            self._match(room), self._link.call("HGET", keys.presence(room), "spectators")
        )
        if match is None or match.status != status:
            return None
        told = summary(room, match) | {"spectators": int(spectators or 0)}
        if match.table.rated and match.result:
            told["ratings"] = await self._ratings.changes(room)
        return told

    async def _match(self, room: str) -> Match | None:
        stored = await self._link.call("HGET", keys.room(room), "match")
        return Match.load(stored) if stored else None


def _needs_nobody_else(match: Match) -> bool:
    return match.status == "waiting" or (match.status == "playing" and len(match.people) == 1)
