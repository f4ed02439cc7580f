"""Each player's imported games. They go straight to the archive if there is one, and can be deleted."""

import secrets
from collections import defaultdict
from collections.abc import Sequence

from classique.engine.referee.match import Match
from classique.engine.refusals import Forbidden
from classique.lobby.archive import direct
from classique.lobby.archive.archive import Archive
from classique.lobby.archive.played import Filter, Played, Sealed, shelf_of
from classique.lobby.history.history import History
from classique.lobby.ids import is_id
from classique.lobby.imports import keys
from classique.lobby.players import keys as player_keys
from classique.lobby.redis.client import RedisClient
from classique.lobby.rooms import played
from classique.lobby.rooms.entries import ROOM
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.streams.archived import exist, read_field

_AT_ONCE = 200


class Shelves:
    def __init__(self, redis: RedisClient, archive: Archive) -> None:
        self._redis, self._archive, self._history = redis, archive, History(redis, archive)

    async def salt(self, owner: str) -> str:
        """A guest who has one no longer expires."""
        await self._redis.call("PERSIST", player_keys.player(owner))
        await self._redis.call("HSETNX", keys.naming(owner), "salt", secrets.token_hex(16))
        return str((await self._redis.call("HGET", keys.naming(owner), "salt")).decode())

    async def count(self, owner: str) -> int:
        score = await self._history.score(Filter(player=shelf_of(owner)))
        return score.won + score.lost + score.drawn

    async def known(self, rooms: Sequence[str]) -> set[str]:
        return await exist(self._redis, ROOMS, rooms)

    async def put(self, games: Sequence[Sealed]) -> None:
        if games and self._archive.location:
            await direct.write(self._redis, self._archive, ROOMS, games)
        else:
            await played.put_in_redis(self._redis, games)

    async def drop_doubles(self, owner: str) -> None:
        """An import that was cut off or overtaken has listed games in Redis under a time of its own."""
        if self._archive.location:
            return
        listed: dict[str, list[Played]] = defaultdict(list)
        cursor = None
        while True:
            games, cursor = await self._history.page(Filter(player=shelf_of(owner)), _AT_ONCE, cursor)
            for game in games:
                listed[game.room].append(game)
            if cursor is None:
                break
        for room, games in listed.items():
            if len(games) > 1 and (packed := await self._match_of(room)):
                right = played.imported(room, Match.load(packed, outline=True))
                await played.unlist(self._redis, (each for each in games if each != right))

    async def forget(self, owner: str, room: str) -> None:
        if not is_id(room) or not (packed := await self._match_of(room)):
            raise ROOM.missing()
        match = Match.load(packed, outline=True)
        if not match.imported or match.imported.owner != owner:
            raise Forbidden("import.not_yours", "only a game that you have imported can be deleted")
        await self._remove([played.imported(room, match)])

    async def forget_all(self, owner: str) -> None:
        while games := (await self._history.page(Filter(player=shelf_of(owner)), _AT_ONCE, None)).games:
            await self._remove(games)

    async def _match_of(self, room: str) -> bytes | None:
        """After a deletion that has failed half way, only the database knows of it."""
        if (
            packed := await read_field(self._redis, ROOMS, room, "match")
        ) or not await self._archive.exists():
            return packed
        rows = await self._archive.run(lambda sql: sql.run(sql.streams.read, ROOMS.name, [room]))
        return rows[room].fields["match"] if rows else None

    async def _remove(self, games: Sequence[Played]) -> None:
        await direct.remove(self._redis, self._archive, ROOMS, [each.room for each in games])
        await played.unlist(self._redis, games)
