"""Takes players' names and chat out of one room or tournament that Redis has."""

import asyncio
import contextlib

from classique.engine.referee.commands import Settle
from classique.engine.referee.match import Match
from classique.engine.refusals import NotFound
from classique.engine.stored import known_format
from classique.engine.tournaments.commands import Anonymise
from classique.lobby.redis.channels import publish
from classique.lobby.redis.client import RedisClient, store_away
from classique.lobby.redis.copies import Copy
from classique.lobby.rooms import chat_log
from classique.lobby.rooms.cache import Rooms
from classique.lobby.rooms.entries import ROOM
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.streams.keys import StreamKeys
from classique.lobby.streams.log import Log
from classique.lobby.streams.raw import read_raw
from classique.lobby.tournaments.cache import Tournaments
from classique.lobby.upkeep.erasure.redactor import Redactor
from classique.protocol import encode

_TRIES = 10


class Eraser:
    def __init__(self, redis: RedisClient, rooms: Rooms, tournaments: Tournaments) -> None:
        self._redis, self._rooms, self._tournaments = redis, rooms, tournaments

    async def erase(self, names: StreamKeys, copy: Copy, redactor: Redactor) -> None:
        """A stream that leaves for the archive meanwhile stays as it is, and is found there."""
        with contextlib.suppress(NotFound):
            await self._erase_chat(names, copy, redactor)
            if names == ROOMS:
                await self._erase_names(copy, redactor)
            elif await redactor.are_named_in(copy):
                for player in redactor.players:
                    await self._tournaments.run(copy.id, Anonymise(player))

    async def _erase_chat(self, names: StreamKeys, copy: Copy, redactor: Redactor) -> None:
        redis = self._redis
        for key, lines in zip(names.sets(copy.id), redactor.lines(copy), strict=True):
            if lines:
                await asyncio.gather(
                    redis.call("ZREM", key, *lines),
                    publish(redis, names.state(copy.id), encode(chat_log.NEWS)),
                )

    async def _erase_names(self, copy: Copy, redactor: Redactor) -> None:
        stored, copies = Log(self._redis, ROOM, copy.id), [copy]
        for _ in range(_TRIES):
            if not copies or not await redactor.are_named_in(copies[0]):
                return
            match = Match.load(copies[0].fields["match"])
            if awaited := redactor.awaited_in(match):
                for player in awaited:
                    await self._rooms.run(copy.id, Settle(player))
            else:
                with known_format():
                    after = await redactor.room_without(copies[0])
                if await stored.rewrite((match.seq, match.at), after):
                    return
                async with self._rooms.use(copy.id) as room:
                    await room.refresh()
                    room.undelivered = True
            copies = await read_raw(self._redis, ROOMS, [copy.id])
        raise store_away()
