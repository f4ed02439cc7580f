"""One room on one node: it runs commands against the node's copy, and commits what they yield."""

import asyncio
import bisect
from collections.abc import Callable, Sequence

from classique.engine import referee
from classique.engine.commands import Act, Claim, Command, Tick
from classique.engine.events import Event
from classique.engine.facts import Moved, Player, Rematched
from classique.engine.match import Match
from classique.engine.refusals import Conflict, NotFound, Refusal, Stale
from classique.lobby.ratings import Ratings
from classique.lobby.rooms import chat, filing, rematch
from classique.lobby.rooms.audience import Audience, Receiver, Watcher
from classique.lobby.rooms.chat import Chat
from classique.lobby.rooms.entries import Entry, encode, standing
from classique.lobby.rooms.log import Commit, needs_filing, parse
from classique.lobby.rooms.presence import Presence
from classique.lobby.rooms.replica import Replica
from classique.lobby.services import Services
from classique.lobby.store import keys

_SURE_MS = 20


class Room:
    def __init__(self, services: Services, room: str, committed: Callable[["Room"], None]) -> None:
        self.id = room
        self._services, self._committed = services, committed
        self.audience = Audience(room, lambda: self.presence.stir())
        self.replica = Replica(services, room, self.audience)
        self.presence: Presence = Presence(services, room, self.replica)
        self.chat = Chat(services, room, self.audience)
        self._rated: bytes | None = None
        self.users = 0
        self.used = True
        self.unfiled = False

    @property
    def match(self) -> Match:
        if self.replica.match is None:
            raise NotFound("room.unknown", "there is no such room")
        return self.replica.match

    @property
    def log(self) -> list[Entry]:
        return self.replica.log

    async def open(self, match: Match, seating: Sequence[Command]) -> None:
        """Makes the room, with its first players seated. Does nothing if it is there already."""
        async with self.replica:
            match, events = referee.run_all(match, seating, await self._services.heartbeat.moment())
            if self.replica.match or not await self._commit(match, events):
                await self.replica.catch_up()
            self.unfiled = True

    async def run(self, command: Command) -> None:
        """Returns once the command's events are stored and sent, or raises its Refusal."""
        async with self.replica:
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
            await asyncio.gather(self.presence.exchange(), self.chat.catch_up())
        await self.refresh()
        await self._tell_ratings()

    async def claim(self, player: str) -> None:
        await asyncio.gather(self.refresh(), self.presence.exchange())
        now, times = self._services.heartbeat.now(), self.presence.claimable(self.match)
        await self.run(Claim(player, frozenset(seat for seat, at in enumerate(times) if at and at <= now)))

    async def say(self, player: Player, text: str) -> None:
        await self.refresh()
        await self.chat.say(self.match, player, text)

    def admit(self, receiver: Receiver, player: str, after: int | None, at: int | None, legal: bool) -> None:
        watcher = Watcher(receiver, player, legal)
        self.audience.admit(watcher, self.match, self.log, after, at)
        self.presence.greet(watcher, self.match)
        self.chat.greet(watcher, self.match)
        if self._rated:
            receiver.send(self._rated)

    def hear(self, message: bytes) -> None:
        match parse(message):
            case Commit() as commit:
                self.replica.hear(commit)
            case chat.HINT:
                self._services.background.spawn(self.chat.catch_up())
            case filing.RATED_HINT:
                self._services.background.spawn(self._tell_ratings())
            case node if node != self._services.node:
                self.presence.stir()

    def missed(self) -> None:
        self.replica.suspect()
        self.presence.stir()
        self._services.background.spawn(self.chat.catch_up())
        self._services.background.spawn(self._tell_ratings())

    async def _tell_ratings(self) -> None:
        if self._rated or not self.match.table.rated:
            return
        if changes := await Ratings(self._services.link).changes(self.id):
            # The frame must follow the end that it belongs to.
            await self.refresh()
            if not self._rated:
                self._rated = encode({"t": "ratings", "room": self.id, "ratings": changes})
                self.audience.tell(self._rated)

    def _past(self) -> list[Moved]:
        moves = (entry.fields() for entry in standing(self.log) if entry.kind == "move")
        return [Moved(move["seat"], move["action"], move["text"]) for move in moves]

    async def _attempt(self, command: Command) -> bool:
        """False if the command has to run again, on a copy that has moved on."""
        moment = await self._services.heartbeat.moment()
        if due := referee.is_due(self.match, moment):
            # A flag must not fall in the first moments of an outage, before that can be told from a pause.
            moment = await self._services.heartbeat.moment(_SURE_MS)
        try:
            match, events = referee.run(self.match, Tick() if due else command, moment, self._past)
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
        agreed = isinstance(events[-1].fact, Rematched)
        sequel = await rematch.sequel(self._services, self.id, match) if agreed else None
        added = await self.replica.commit(match, events, sequel)
        if added:
            self.unfiled |= needs_filing(added)
            self._committed(self)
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
