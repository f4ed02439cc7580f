"""The rooms that a node has in memory, and the way to open a new one."""

from collections.abc import Sequence

from classique.engine import referee
from classique.engine.referee.commands import Command
from classique.engine.referee.match import Match
from classique.lobby.rooms.computer import Computer
from classique.lobby.rooms.entries import Entry, change_of
from classique.lobby.rooms.room import Room
from classique.lobby.services import Services
from classique.lobby.streams.cache import Cache
from classique.lobby.streams.outbox import Outbox
from classique.lobby.thinking.engines import Engines


class Rooms(Cache[Room, Command]):
    def __init__(self, services: Services, outbox: Outbox[Match, Entry], engines: Engines) -> None:
        super().__init__(services, outbox)
        self._computer = Computer(services.tasks, engines, self.run)

    async def open(self, room_id: str, empty: Match, seating: Sequence[Command]) -> Match:
        """Makes a room with its first players seated, unless it is there already."""
        async with self.use(room_id) as room:
            await room.open(lambda moment: change_of(room_id, *referee.run_all(empty, seating, moment)))
            return room.match

    def _new(self, stream: str) -> Room:
        return Room(self._services, stream, self._committed)

    def _committed(self, stream: Room, due: int | None) -> None:
        super()._committed(stream, due)
        self._visited(stream)

    def _visited(self, stream: Room) -> None:
        if stream.match.computer_on_turn:
            self._computer.start_thinking(stream.id, stream.match, stream.plays)

    async def _delivered(self, stream: Room) -> None:
        # A rematch is opened by its old room's commit, so no copy of it knows that it has an outbox.
        if stream.match.next:
            await self._visit(stream.match.next, undelivered=True)
