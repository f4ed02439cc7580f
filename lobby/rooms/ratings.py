"""Ratings as they are stored. They share one slot, so that one script moves all of a game's, once.

A `game` here is the name of a rating: that of a game, or of a variant that is rated apart.
"""

import asyncio
import time
from collections.abc import Callable, Mapping

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from classique.engine import rating
from classique.engine.games import RATINGS, rating_of
from classique.engine.rating import Rating
from classique.engine.referee.match import Match
from classique.engine.table import Table
from classique.lobby.ids import new_id
from classique.lobby.players import keys as player_keys
from classique.lobby.redis.client import Argument, RedisClient
from classique.lobby.redis.scripts import Script
from classique.lobby.rooms import keys
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.streams import archived
from classique.protocol import encode
from classique.protocol.frames import TableInfo
from classique.protocol.routes import Leader, LeaderPage, Standing
from classique.protocol.values import Player, RatingChange

RATE = Script("rooms/rate")
READ_LEDGER = Script("rooms/read_ledger")
TRIM_LEDGER = Script("rooms/trim_ledger")
_ESTABLISHED = 100_000
"""Added to a rank, so that a lucky first game does not head a leaderboard."""
_MOST_POINTS, _READ_AT_ONCE = 1000, 500
RERANK_EVERY = 600.0
CHANGES = "ratings"
"""The field of an archived room's hash that has what was in `keys.RATED`."""


class Counted(Struct, frozen=True, array_like=True):
    """A line of the ledger, stored as an array in this order."""

    room: str
    game: str
    players: list[str]
    ratings: list[Rating]


class Ratings:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def with_rating(self, player: Player, table: Table | TableInfo) -> Player:
        """The player as a room with this table shows them."""
        if not player.account:
            return player
        game = rating_of(table.game, table.variant)
        current = _today(await self._redis.call("HGET", keys.ratings(game), player.id))
        return replace(player, rating=round(current.rating), provisional=current.provisional)

    async def settle(self, room: str, match: Match) -> None:
        """Any node may do this for a finished game, any number of times."""
        game = rating_of(match.table.game, match.table.variant)
        players = [player.id for player in match.players if player]
        # A game of four goes on without a player who has closed their account.
        erased = {each.id: Rating(each.rating or 0) for each in match.players if each and each.erased}
        while not await self._count(
            room, game, players, lambda before: rating.after(match, before), once=True, stand_ins=erased
        ):
            pass
        for family in (keys.leaderboard, keys.ratings, keys.history):
            await asyncio.gather(
                *(self._redis.call(*call) for each in erased for call in family.erasing(each))
            )

    async def replay(self, line: bytes) -> None:
        """Counts a game again from another store's ledger."""
        counted = msgspec.msgpack.decode(line, type=Counted)
        while not await self._count(counted.room, counted.game, counted.players, lambda _: counted.ratings):
            pass

    async def restate(self, game: str, player: str) -> None:
        """Adds a line to the ledger that has the player's rating as it is, and belongs to no room."""
        while not await self._count(new_id(), game, [player], list):
            pass

    async def _count(
        self,
        room: str,
        game: str,
        players: list[str],
        rate: Callable[[list[Rating]], list[Rating]],
        once: bool = False,
        stand_ins: Mapping[str, Rating] = {},
    ) -> bool:
        stored = await self._redis.call("HMGET", keys.ratings(game), *players)
        # In this order: a room leaves RATED only once it is archived, and the script sees any later count.
        if once and (
            await self._redis.call("HEXISTS", keys.RATED, room)
            or await archived.has_been_archived(self._redis, ROOMS, room)
        ):
            return True
        before = [
            stand_ins.get(player) or _unpacked(each) for player, each in zip(players, stored, strict=True)
        ]
        after = rate(before)
        changes = [(round(old.rating), round(new.rating)) for old, new in zip(before, after, strict=True)]
        arguments: list[Argument] = [room, encode(changes), encode(Counted(room, game, players, after))]
        for player, read, new in zip(players, stored, after, strict=True):
            point = encode((new.at, round(new.rating)))
            arguments += [player, read or "", encode(new), repr(_rank(new)), point]
        histories = (keys.history(game, each) for each in players)
        used = (keys.RATED, keys.LEDGER, keys.ratings(game), keys.leaderboard(game), *histories)
        return bool(await self._redis.script(RATE, used, *arguments))

    async def changes(self, room: str) -> list[RatingChange] | None:
        """For each seat of a game that has been rated."""
        redis = self._redis
        stored = await redis.call("HGET", keys.RATED, room) or await archived.read_field(
            redis, ROOMS, room, CHANGES
        )
        return unpacked_changes(stored) if stored else None

    async def of(self, player: str) -> dict[str, Standing]:
        stored = await asyncio.gather(
            *(self._redis.call("HGET", keys.ratings(game), player) for game in RATINGS)
        )
        return {game: _standing(_today(each)) for game, each in zip(RATINGS, stored, strict=True)}

    async def history(self, player: str, game: str) -> list[tuple[int, int]]:
        """The latest pairs of a time and a rating, oldest first."""
        points = await self._redis.call("LRANGE", keys.history(game, player), -_MOST_POINTS, -1)
        return [(at, value) for at, value in map(msgspec.msgpack.decode, points)]

    async def leaders(self, game: str, limit: int, first: int) -> LeaderPage:
        """Without bots and the banned. Its cursor is the next page's `first`."""
        key, found = keys.leaderboard(game), list[tuple[int, Leader]]()
        while len(found) <= limit and (
            ids := await self._redis.call("ZRANGE", key, first, first + limit, "REV")
        ):
            rows = await asyncio.gather(*(self._leader(game, player.decode()) for player in ids))
            found += [(place, row) for place, row in enumerate(rows, first) if row]
            first += len(ids)
        # A rating may have become provisional since the last `rerank`.
        page = sorted((row for _, row in found[:limit]), key=lambda row: (row.provisional, -row.rating))
        return LeaderPage(page, str(found[limit][0]) if len(found) > limit else None)

    async def rerank(self) -> None:
        """Moves down those whom idle time has made provisional. The next run mends a race with a game."""
        for game in RATINGS:
            key, first, wrong = keys.leaderboard(game), 0, list[bytes]()
            while some := await self._redis.call(
                "ZRANGE", key, first, first + _READ_AT_ONCE - 1, "WITHSCORES"
            ):
                ids, ranks = some[::2], await self._ranks(game, some[::2])
                wrong += [
                    id for id, was, rank in zip(ids, some[1::2], ranks, strict=True) if float(was) != rank
                ]
                first += _READ_AT_ONCE
            for player in wrong:
                await self._redis.call("ZADD", key, "XX", repr(*await self._ranks(game, [player])), player)

    async def _ranks(self, game: str, players: list[bytes]) -> list[float]:
        return [_rank(_today(each)) for each in await self._redis.call("HMGET", keys.ratings(game), *players)]

    async def _leader(self, game: str, player: str) -> Leader | None:
        (name, banned, bot), stored = await asyncio.gather(
            self._redis.call("HMGET", player_keys.player(player), "name", "banned", "bot"),
            self._redis.call("HGET", keys.ratings(game), player),
        )
        if banned or bot or not name:
            return None
        return Leader(**asdict(_standing(_today(stored))), id=player, name=name.decode())


def unpacked_changes(stored: bytes) -> list[RatingChange]:
    return [RatingChange(before, after) for before, after in msgspec.msgpack.decode(stored)]


def _unpacked(stored: bytes | None) -> Rating:
    return msgspec.msgpack.decode(stored, type=Rating) if stored else Rating()


def _today(stored: bytes | None) -> Rating:
    """Widened by the idle time. That counts in days, so this machine's clock will do."""
    return _unpacked(stored).aged(int(time.time() * 1000))


def _rank(each: Rating) -> float:
    return each.rating + _ESTABLISHED * (not each.provisional)


def _standing(each: Rating) -> Standing:
    return Standing(round(each.rating), round(each.deviation), each.games, each.provisional)
