"""The rooms that a node has in memory: those in use, and those that were a moment ago."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from classique.engine.commands import Command, Tick
from classique.engine.refusals import NotFound, Unavailable
from classique.lobby.computer.turns import Turns
from classique.lobby.ids import is_id
from classique.lobby.rooms.deadlines import Deadlines
from classique.lobby.rooms.filing import file_room
from classique.lobby.rooms.presence import RENEW_EVERY
from classique.lobby.rooms.room import Room
from classique.lobby.services import Services
from classique.lobby.store import keys

_SLICES = 200


class Rooms:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._rooms: dict[str, Room] = {}
        self.deadlines = Deadlines(services, self._attend)
        self.computer = Turns(services.background, self.run)

    def __len__(self) -> int:
        return len(self._rooms)

    @contextlib.asynccontextmanager
    async def use(self, room_id: str) -> AsyncIterator[Room]:
        """The room stays in memory meanwhile, and afterwards the lists show what was done to it."""
        room = self._take(room_id)
        try:
            yield room
        finally:
            await self._put_back(room)

    async def run(self, room_id: str, command: Command) -> None:
        # Every move comes this way, so it does without the cost of a context manager.
        room = self._take(room_id)
        try:
            await room.run(command)
        finally:
            await self._put_back(room)

    def refresh_all(self) -> None:
        for room in self._rooms.values():
            if room.audience.watchers:
                self._services.background.spawn(self._check(room))

    async def tend(self) -> None:
        """Visits each room every few seconds, a few at a time so that no move waits behind all of them."""
        loop = asyncio.get_running_loop()
        while True:
            rooms, began = list(self._rooms.values()), loop.time()
            slices = min(_SLICES, len(rooms)) or 1
            for index in range(slices):
                for room in rooms[index::slices]:
                    if room.audience.watchers:
                        self._services.background.spawn(self._check(room, room.replica.was_confirmed()))
                    elif not room.used:
                        self._drop(room)
                    room.used = bool(room.audience.watchers)
                await asyncio.sleep(began + RENEW_EVERY * (index + 1) / slices - loop.time())

    def _take(self, room_id: str) -> Room:
        if (room := self._rooms.get(room_id)) is None:
            if not is_id(room_id):
                raise NotFound("room.unknown", "there is no such room")
            room = self._rooms[room_id] = Room(self._services, room_id, self._committed)
        room.users += 1
        return room

    async def _put_back(self, room: Room) -> None:
        try:
            if room.unfiled:
                await self._file(room)
        finally:
            room.users -= 1
            room.used = True
            if room.replica.match is None:
                self._drop(room)

    async def _check(self, room: Room, is_current: bool = False) -> None:
        # The loss of a last message leaves no gap by which to notice it.
        if not is_current:
            await self.run(room.id, Tick())
        await room.presence.exchange()

    async def _attend(self, room_id: str, unfiled: bool) -> None:
        async with self.use(room_id) as room:
            await room.refresh()
            room.unfiled |= unfiled
            self.computer.consider(room.id, room.match, room.log)

    def _committed(self, room: Room) -> None:
        self.deadlines.note(room.id, room.match)
        self.computer.consider(room.id, room.match, room.log)

    async def _file(self, room: Room) -> None:
        if room.replica.match:
            room.unfiled = False
            # The commit has noted the room as unfiled, so some node will come back to it.
            with contextlib.suppress(Unavailable):
                await file_room(self._services.link, room.id, room.match, list(room.log))
                if room.match.next:
                    await self._attend(room.match.next, unfiled=True)

    def _drop(self, room: Room) -> None:
        if not room.users and not room.audience.watchers and self._rooms.get(room.id) is room:
            del self._rooms[room.id]
            # A room's parts refer to each other, so its log would otherwise wait for the collector.
            room.replica.match, room.replica.log = None, []
            self._services.channels.unsubscribe(keys.room(room.id))
