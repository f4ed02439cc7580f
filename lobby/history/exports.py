"""A player's finished games as the files of their games' formats, one at a time."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from classique.engine.formats.record import Export, Occasion, Record
from classique.engine.referee.match import Match
from classique.engine.stored import known_format
from classique.lobby.archive.played import Filter, Played
from classique.lobby.history.history import History
from classique.lobby.history.skimming import skimmed
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.copies import Copy
from classique.lobby.rooms import frames
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.slices import Slices, aside, few_at_a_time
from classique.lobby.streams.raw import read_anywhere

_AT_ONCE = 200
Occasions = Callable[[str, Match], Awaitable[Occasion | None]]


class Exported(NamedTuple):
    game: Played
    file: Export
    record: Record


class Exports:
    def __init__(self, redis: RedisClient, history: History, site: str, occasion: Occasions) -> None:
        self._redis, self._history, self._site, self._occasion = redis, history, site, occasion
        self._working, self._slices = asyncio.Lock(), Slices()

    async def of(self, wanted: Filter) -> AsyncIterator[Exported]:
        """Newest first. All exports of a worker take turns, so many hold up a move no longer than one."""
        cursor = None
        while True:
            games, cursor = await self._history.page(wanted, _AT_ONCE, cursor)
            by_room = {each.room: each for each in games}
            async for file, record in self.of_rooms(list(by_room), self._occasion):
                yield Exported(by_room[record.room], file, record)
            if cursor is None:
                return

    async def of_rooms(
        self, rooms: Sequence[str], occasions: Occasions
    ) -> AsyncIterator[tuple[Export, Record]]:
        """Those that exist, and were not played at a wooden board."""
        for some in few_at_a_time(rooms, _AT_ONCE):
            copies = await read_anywhere(self._redis, ROOMS, some)
            for copy in (copies[room] for room in some if room in copies):
                if not (match := Match.load(copy.fields["match"], outline=True)).wooden:
                    occasion = await occasions(copy.id, match)
                    async with self._working:
                        await self._slices.give_way()
                        written = await aside(match.seq, self._written, copy, match, occasion)
                    yield written

    def _written(self, copy: Copy, match: Match, occasion: Occasion | None) -> tuple[Export, Record]:
        with known_format():
            log = skimmed(copy, match.rules.exported_of_a_move)
            record = replace(frames.record(copy.id, match, log, self._site), occasion=occasion)
        return match.rules.export(record), record
