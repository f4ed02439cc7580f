"""A node's copy of one room's log, kept in step with Redis."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from classique.engine.events import Event
from classique.engine.match import Match
from classique.engine.refusals import NotFound
from classique.lobby.rooms import entries
from classique.lobby.rooms.audience import Audience
from classique.lobby.rooms.entries import Entry, encode
from classique.lobby.rooms.log import EMPTY, Commit, Head, Log, Sequel
from classique.lobby.services import Services


class Replica:
    """What is added to the copy is shown to the audience at once, and only what is stored is added."""

    def __init__(self, services: Services, room: str, audience: Audience) -> None:
        self._services, self._room, self.audience = services, room, audience
        self._stored = Log(services.link, room)
        self._lock = asyncio.Lock()
        self._heard: list[Commit] = []
        self._behind = False
        self.match: Match | None = None
        self.log: list[Entry] = []

    @property
    def head(self) -> Head:
        return (self.match.seq, self.match.at) if self.match else EMPTY

    @contextlib.asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        """The copy changes only through the holder. `catch_up` and `commit` need it held."""
        async with self._lock:
            try:
                yield
            finally:
                self._merge()

    def hear(self, commit: Commit) -> None:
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
            self.audience.tell(encode({"t": "error", "room": self._room, **gone.told()}))
            self.audience.watchers.clear()
            raise
        return True

    async def commit(self, match: Match, events: list[Event], sequel: Sequel | None) -> list[Entry] | None:
        """The new entries, or None if another commit came first."""
        added = [Entry.of(self._room, event) for event in events]
        # If the answer is lost, the commit may still have happened. It then arrives like another
        # node's: by its message, by the next catching up, or by failing the next commit.
        if not await self._stored.commit(self.head, match, added, sequel):
            return None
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
        async with self.held():
            self._behind = False
            await self.catch_up()
