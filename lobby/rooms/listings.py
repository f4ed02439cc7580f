"""Lists of rooms: the public ones, and a player's own.

The outbox writes the indexes behind them, so they may be a moment behind. Each room is therefore checked as
it is read, and skipped if it has moved on, is not in Redis, or is damaged. Reading never writes.

An untimed, per-move or paused game that stands still is skipped too. Pruning takes it out of the index, so
that such games cannot pile up in front of the live ones, and its next move puts it back.
"""

import asyncio
import re
from collections.abc import Callable
from typing import Literal

from classique.engine.games import GAMES
from classique.engine.referee.match import Match
from classique.engine.refusals import BadRequest, Damaged, Unavailable
from classique.lobby.ids import is_id
from classique.lobby.redis.client import RedisClient
from classique.lobby.rooms import keys
from classique.lobby.rooms.frames import own, summary
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.slices import Slices, few_at_a_time
from classique.lobby.streams.archived import read_field
from classique.protocol.frames import OwnRoom, Summary
from classique.protocol.routes import RoomPage
from classique.protocol.values import Status

PRUNE_EVERY = 5.0
DISCARDS_COUNT_MS = 600_000
STILL_MS = 600_000
_PRUNED_SAMPLE, _MOST_SAMPLES = 20, 25
_MOST_READS = 5
"""For one page. If they leave it short, its cursor leads on."""
_CURSOR = re.compile(r"[0-9]{15,30}:\w{1,40}", re.ASCII)


class Listings:
    def __init__(self, redis: RedisClient, now: Callable[[], int]) -> None:
        self._redis, self._now = redis, now

    async def public(
        self, status: Literal["waiting", "playing"], game: str | None, limit: int, cursor: str | None = None
    ) -> RoomPage:
        return await self._page(keys.listing(status, game or keys.EVERY_GAME), status, limit, cursor)

    async def unfinished(self, player: str, most: int = 0, outline: bool = False) -> dict[str, Match]:
        """By room, newest first. `most` limits how many are looked at. `outline` is as for `Match.load`."""
        matches = await self._indexed(keys.unfinished(player), most, outline)
        return {room: match for room, match in matches.items() if match.is_unfinished_for(player)}

    async def unfinished_among(self, player: str, rooms: list[str]) -> dict[str, Match]:
        matches = await self._read(list(filter(is_id, rooms)))
        return {room: match for room, match in matches.items() if match.is_unfinished_for(player)}

    async def alone(self, player: str) -> dict[str, Match]:
        """In outline, the unfinished ones that are waiting, or in play against the computer alone."""
        matches = (await self._indexed(keys.alone(player), outline=True)).items()
        return {
            room: each for room, each in matches if each.is_unfinished_for(player) and needs_nobody_else(each)
        }

    async def invitations(self, player: str) -> dict[str, Match]:
        """By room, newest first."""
        matches = await self._indexed(keys.invitations(player))
        return {room: match for room, match in matches.items() if match.seat_kept_for(player) is not None}

    async def lapsing(self, player: str) -> list[str]:
        """The rooms where the player may have an offer with `lapse`."""
        return [room.decode() for room in await self._redis.call("ZRANGE", keys.lapsing(player), 0, -1)]

    async def as_own(self, player: str, matches: dict[str, Match]) -> list[OwnRoom]:
        found, slices = list[OwnRoom](), Slices()
        for some in few_at_a_time(list(matches)):
            counts = await asyncio.gather(*(count_spectators(self._redis, room) for room in some))
            for room, count in zip(some, counts, strict=True):
                found.append(own(room, matches[room], count, player))
                await slices.give_way()
        return found

    async def has_made(self, player: str, tables: float) -> bool:
        """Whether so many of the player's rooms are `alone`."""
        listed = await self._redis.call("ZCARD", keys.alone(player))
        return listed >= tables and len(await self.alone(player)) >= tables

    async def count_unfinished(self, player: str) -> int:
        return int(await self._redis.call("ZCARD", keys.unfinished(player)))

    async def wait_after_discards(self, player: str, most: int, now: int) -> int:
        """Milliseconds until fewer than `most` of the player's tables have ended unplayed of late."""
        found = await self._redis.call(
            "ZRANGE", keys.discarded(player), most - 1, most - 1, "REV", "WITHSCORES"
        )
        return max(0, int(float(found[1])) + DISCARDS_COUNT_MS - now) if found else 0

    async def prune(self) -> None:
        """Samples each public list for still games, and for what a lost room or a dead node has left."""
        await asyncio.gather(
            *(self._prune(status, game) for status in ("waiting", "playing") for game in (None, *GAMES))
        )

    async def _prune(self, status: str, game: str | None) -> None:
        key = keys.listing(status, game or keys.EVERY_GAME)
        for _ in range(_MOST_SAMPLES):
            sample = await self._redis.call("ZRANDMEMBER", key, _PRUNED_SAMPLE)
            removed = [await self._prune_one(key, member, status) for member in sample]
            # A sample that is much out of date tells of a backlog.
            if sum(removed) <= _PRUNED_SAMPLE // 4:
                return

    async def _prune_one(self, key: str, member: bytes, status: str) -> bool:
        stored = await _stored(self._redis, member.decode().partition(":")[2])
        if stored is None or ((match := readable(stored, outline=True)) and not self._belongs(match, status)):
            return bool(await self._redis.call("ZREM", key, member))
        return False

    def _belongs(self, match: Match, status: str) -> bool:
        return match.status == status and not stands_still(match, self._now())

    async def _page(self, key: str, status: Status, limit: int, cursor: str | None) -> RoomPage:
        if cursor is not None and not _CURSOR.fullmatch(cursor):
            raise BadRequest("list.bad_cursor", "cursor must be one that an earlier page gave")
        rooms: list[Summary] = []
        for _ in range(_MOST_READS):
            top = f"({cursor}" if cursor else "+"
            found = await self._redis.call("ZRANGE", key, top, "-", "BYLEX", "REV", "LIMIT", 0, limit + 1)
            members = [member.decode() for member in found]
            read = await asyncio.gather(*(self._summary(each, status) for each in members[:limit]))
            cursor = None
            for member, each in zip(members, read, strict=False):
                cursor = None if member == members[-1] else member
                if each:
                    rooms.append(each)
                if len(rooms) == limit:
                    break
            if cursor is None or len(rooms) == limit:
                break
        # A game that waits for a player is nothing to watch.
        return RoomPage(sorted(rooms, key=lambda each: bool(each.awaited or each.paused)), cursor)

    async def _summary(self, member: str, status: Status) -> Summary | None:
        room = member.partition(":")[2]
        try:
            match, spectators = await asyncio.gather(
                read_match(self._redis, room), count_spectators(self._redis, room)
            )
        except Unavailable:
            if self._redis.topology.kind != "cluster":
                raise
            # Its master is away, which is no reason to hide the rooms of the others.
            return None
        if match is None or not self._belongs(match, status):
            return None
        return summary(room, match, spectators)

    async def _indexed(self, key: str, most: int = 0, outline: bool = False) -> dict[str, Match]:
        rooms = [room.decode() for room in await self._redis.call("ZRANGE", key, 0, most - 1, "REV")]
        return await self._read(rooms, outline)

    async def _read(self, rooms: list[str], outline: bool = False) -> dict[str, Match]:
        stored = await asyncio.gather(*(_stored(self._redis, room) for room in rooms))
        matches, slices = dict[str, Match](), Slices()
        for room, each in zip(rooms, stored, strict=True):
            if match := each and readable(each, outline):
                matches[room] = match
            await slices.give_way()
        return matches


async def count_spectators(redis: RedisClient, room: str) -> int:
    return int(await redis.call("HGET", keys.presence(room), "spectators") or 0)


def stands_still(match: Match, now: int) -> bool:
    return match.status == "playing" and not match.is_live and now - match.at >= STILL_MS


async def read_match(redis: RedisClient, room: str) -> Match | None:
    """A room's state without its log. None if it is not in Redis, or is damaged."""
    stored = await _stored(redis, room)
    return readable(stored) if stored else None


async def find_match(redis: RedisClient, room: str) -> Match | None:
    """As `read_match`, but it also looks in the archive."""
    stored = await read_field(redis, ROOMS, room, "match")
    return readable(stored) if stored else None


def _stored(redis: RedisClient, room: str) -> asyncio.Future[bytes | None]:
    return redis.call("HGET", ROOMS.state(room), "match")


def readable(stored: bytes, outline: bool = False) -> Match | None:
    try:
        return Match.load(stored, outline)
    except Damaged:
        return None


def needs_nobody_else(match: Match) -> bool:
    return match.status == "waiting" or len(match.people) == 1
