"""One room on one node: it runs commands against the node's copy, and commits what they yield."""

import bisect
from collections.abc import Callable

from classique.engine import referee
from classique.engine.commands import Act, Command, Join, Tick
from classique.engine.events import Event
from classique.engine.match import Match
from classique.engine.refusals import Conflict, NotFound, Refusal, Stale
from classique.lobby.rooms.audience import Receiver, Watcher
from classique.lobby.rooms.entries import Entry
from classique.lobby.rooms.log import Commit, needs_filing, parse
from classique.lobby.rooms.presence import Presence
from classique.lobby.rooms.replica import Replica
from classique.lobby.services import Services
from classique.lobby.store import keys


class Room:
    def __init__(self, services: Services, room: str, committed: Callable[[str, Match], None]) -> None:
        self.id = room
        self._services, self._committed = services, committed
        self.presence = Presence(services, room)
        self.audience = self.presence.audience
        self.replica = Replica(services, room, self.audience)
        self.users = 0
        self.used = True
        self.unfiled = False

    @property
    def match(self) -> Match:
        if self.replica.match is None:
            raise NotFound("there is no such room")
        return self.replica.match

    @property
    def log(self) -> list[Entry]:
        return self.replica.log

    async def open(self, match: Match, joins: list[Join]) -> None:
        """Makes the room, with its first players seated. Does nothing if it is there already."""
        async with self.replica.held():
            moment, events = await self._services.heartbeat.moment(), []
            for join in joins:
                match, more = referee.run(match, join, moment)
                events += more
            if self.replica.match or not await self._commit(match, events):
                await self.replica.catch_up()
            self.unfiled = True

    async def run(self, command: Command) -> None:
        """Returns once the command's events are stored and sent, or raises its Refusal."""
        async with self.replica.held():
            if self.replica.match is None:
                await self.replica.catch_up()
            while not await self._attempt(command):
                pass

    async def refresh(self) -> None:
        """Brings the copy level with Redis and with the time, as it must be before it is shown."""
        await self.run(Tick())

    async def follow(self) -> None:
        """Must come before `admit`."""
        await self._services.channels.subscribe(keys.room(self.id), self)
        if not self.audience.watchers:
            await self.presence.exchange()
        await self.refresh()

    def admit(self, receiver: Receiver, player: str, after: int | None, at: int | None, legal: bool) -> None:
        self.presence.seats = len(self.match.players)
        self.audience.admit(Watcher(receiver, player, legal), self.match, self.log, after, at)
        self.presence.greet(receiver)

    def hear(self, message: bytes) -> None:
        match parse(message):
            case Commit() as commit:
                self.replica.hear(commit)
            case node if node != self._services.node:
                self.presence.stir()

    def missed(self) -> None:
        self.replica.suspect()
        self.presence.stir()

    async def _attempt(self, command: Command) -> bool:
        """False if the command has to run again, on a copy that has moved on."""
        moment = await self._services.heartbeat.moment()
        due = referee.is_due(self.match, moment)
        try:
            match, events = referee.run(self.match, Tick() if due else command, moment)
        except Refusal as refusal:
            # Another node may have shown more than this one knows.
            if await self.replica.catch_up():
                return False
            if (
                isinstance(refusal, Stale | Conflict)
                and isinstance(command, Act)
                and self._was_accepted(command)
            ):
                return True
            raise
        if not events:
            return not await self.replica.catch_up()
        if await self._commit(match, events):
            return not due
        await self.replica.catch_up()
        return False

    async def _commit(self, match: Match, events: list[Event]) -> bool:
        added = await self.replica.commit(match, events)
        if added:
            self.unfiled |= needs_filing(added)
            self._committed(self.id, match)
        return added is not None

    def _was_accepted(self, act: Act) -> bool:
        index = bisect.bisect_right(self.log, act.step, key=lambda entry: entry.step)
        if index == len(self.log) or (answer := self.log[index]).act is None or answer.step != act.step + 1:
            return False
        (seat, sent), fields = answer.act, answer.fields()
        return seat == self.match.seat_of(act.player) and act.action in (
            sent,
            fields.get("action"),
            fields.get("text"),
        )
