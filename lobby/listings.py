"""Lists of rooms: the public ones, and a player's own.

The indexes behind them are written after a commit and may be a moment behind, or keep a room
that was filed out of order. So each room is checked as it is read, and struck out if it is past.
"""

import asyncio
import re
from collections.abc import Sequence
from typing import Any, Literal

from classique.engine.match import Match
from classique.engine.refusals import BadRequest
from classique.lobby.rooms.frames import summary
from classique.lobby.store import keys
from classique.lobby.store.link import Link

_CURSOR = re.compile(r"[0-9]{15}:\w{1,40}", re.ASCII)


class Listings:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def public(
        self, status: Literal["waiting", "playing"], game: str | None, limit: int, cursor: str | None = None
    ) -> tuple[list[dict[str, Any]], str | None]:
        """Summaries, newest first, and the cursor of the next page if there is one."""
        if cursor is not None and not _CURSOR.fullmatch(cursor):
            raise BadRequest("cursor must be one that an earlier page gave")
        key, top = keys.listing(status, game), f"({cursor}" if cursor else "+"
        found = await self._link.call("ZRANGE", key, top, "-", "BYLEX", "REV", "LIMIT", 0, limit + 1)
        members = [member.decode() for member in found[:limit]]
        rooms = [member.partition(":")[2] for member in members]
        summaries, past = [], []
        for member, room, match in zip(members, rooms, await self._matches(rooms), strict=True):
            if match and match.status == status:
                summaries.append(summary(room, match))
            else:
                past.append(member)
        if past:
            await self._link.call("ZREM", key, *past)
        return summaries, members[-1] if len(found) > limit else None

    async def unfinished(self, player: str) -> list[str]:
        """Newest first."""
        key = keys.unfinished(player)
        rooms = [room.decode() for room in await self._link.call("ZRANGE", key, 0, -1, "REV")]
        matches = dict(zip(rooms, await self._matches(rooms), strict=True))
        if past := [room for room, match in matches.items() if match is None or match.result]:
            await self._link.call("ZREM", key, *past)
        return [room for room, match in matches.items() if match and match.is_playing(player)]

    async def _matches(self, rooms: Sequence[str]) -> list[Match | None]:
        stored = await asyncio.gather(*(self._link.call("HGET", keys.room(room), "match") for room in rooms))
        return [Match.load(data) if data else None for data in stored]
