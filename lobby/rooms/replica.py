"""A node's copy of one room's log, kept in step with Redis."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable

from classique.engine.events import Event
from classique.engine.match import Match
from classique.engine.refusals import NotFound, Unavailable
from classique.lobby.rooms import entries
from classique.lobby.rooms.audience import Audience
from classique.lobby.rooms.entries import Entry, encode
from classique.lobby.rooms.log import EMPTY, Commit, Head, Log, Sequel
from classique.lobby.services import Services

_RETRY_AFTER = 0.5


class Replica:
    """What is added to the copy is shown to the audience at once, and only what is stored is added."""

    def __init__(self, services: Services, room: str, audience: Audience) -> None:
        self._services, self._room, self.audience = services, room, audience
        self._stored = Log(services.link, room)
        self._lock = asyncio.Lock()
        self._heard: list[Commit] = []
        self._behind = self._confirmed = False
        self.match: Match | None = None
        self.log: list[Entry] = []

    @property
    def head(self) -> Head:
        return (self.match.seq, self.match.at) if self.match else EMPTY

    def __aenter__(self) -> Awaitable[object]:
        """The copy changes only through the one who holds it. `catch_up` and `commit` need it held."""
        return self._lock.acquire()

    async def __aexit__(self, *exception: object) -> None:
        try:
            if self._heard:
                self._merge()
        finally:
            self._lock.release()

    def was_confirmed(self) -> bool:
        """Whether a commit of this node's has shown the copy to be current since this was last asked."""
        confirmed, self._confirmed = self._confirmed, False
        return confirmed

    def hear(self, commit: Commit) -> None:
        if self._services.link.replicas:
            # It was published before the replicas had it. A read waits for them.
            self.suspect()
            return
        self._heard.append(commit)
        if not self._lock.locked():
            self._merge()

    def suspect(self) -> None:
        """The copy may be behind."""
        if not self._behind:
            self._behind = True
            self._services.background.spawn(self._recover())

    async def catch_up(self) -> bool:
        """Whether the copy had to change."""
        try:
            if (news := await self._stored.read(self.head)) is None:
                return False
            match, tail = news
            seq, at = self.head
            if self.match and not any(entry.seq == seq and entry.at == at for entry in tail):
                self.match, self.log = await self._stored.read(EMPTY) or news
                self.audience.start_over(self.match, self.log)
            else:
                self._add(match, [entry for entry in tail if entry.seq > seq])
        except NotFound as gone:
            self.match, self.log = None, []
            self.audience.disband(encode({"t": "error", "room": self._room, **gone.told()}))
            raise
        return True

    async def commit(self, match: Match, events: list[Event], sequel: Sequel | None) -> list[Entry] | None:
        """The new entries, or None if another commit came first."""
        added = [Entry.of(self._room, event) for event in events]
        subscribed, began = self._services.channels.is_subscribed(self._stored.channel), time.monotonic()
        try:
            if not await self._stored.commit(self.head, match, added, sequel, subscribed):
                return None
        except Unavailable:
            # The commit may have happened all the same. It then arrives like another node's.
            self.suspect()
            raise
        self._services.metrics.committed(
            time.monotonic() - began, [entry.kind for entry in added].count("move")
        )
        self._confirmed = True
        self._add(match, added)
        return added

    def _add(self, match: Match, added: list[Entry]) -> None:
        self.match = match
        self.log += added
        self.audience.show(match, added)

    def _merge(self) -> None:
        heard, self._heard = self._heard, []
        for commit in heard:
            seq = commit.before[0]
            if commit.before == self.head:
                self._add(
                    Match.load(bytes(commit.match)), [entries.decode(entry) for entry in commit.entries]
                )
            elif seq >= len(self.log) or self.log[seq].at != entries.decode(commit.entries[0]).at:
                self.suspect()

    async def _recover(self) -> None:
        while True:
            with contextlib.suppress(Unavailable):
                async with self:
                    self._behind = False
                    await self.catch_up()
                return
            if self._behind or not self.audience.watchers:
                return
            self._behind = True
            await asyncio.sleep(_RETRY_AFTER)
