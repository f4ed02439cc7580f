"""A node's copy of one stream: it runs commands on the copy, commits what they yield, and keeps up."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from classique.engine.clocks import Moment
from classique.engine.refusals import NotFound, Refusal, Unavailable
from classique.lobby.clock.outages import Outages
from classique.lobby.redis.keys import shard_of
from classique.lobby.services import Services
from classique.lobby.streams.archived import bring_back
from classique.lobby.streams.log import EMPTY, REWRITTEN, Change, E, Head, Kind, Log, Published, S, parse
from classique.lobby.tasks import Job
from classique.protocol import encode

C = TypeVar("C")
Then = Callable[[bool | Exception], None]
"""It is given True once the events are stored and shown, False if the command has yet to be run, or why it
has failed."""
Committed = Callable[[Any, int | None], None]
"""It is given the stream, and when that is due."""
_FRESH_BEAT_MS = 20
"""A deadline takes effect only so soon after a heartbeat. Any later, an outage may have begun unnoticed."""


class Stream(ABC, Generic[S, E, C]):
    """Only what Redis has stored is added to the copy, and it is shown to the watchers at once.

    A subclass says what its commands `C` do to its state `S`, and how its entries `E` are shown.
    """

    def __init__(
        self, services: Services, kind: Kind[S, E], stream: str, tick: C, committed: Committed
    ) -> None:
        """`tick` is the command that only lets time take effect."""
        self.id, self._services, self._kind = stream, services, kind
        self._tick, self._committed = tick, committed
        self._stored = Log(services.redis, kind, stream)
        self._shard = shard_of(stream)
        self._lock = asyncio.Lock()
        self._committing = False
        """A commit of `run_at_once` is under way, which counts as holding the lock."""
        self._commit_over: asyncio.Event | None = None
        self._published: list[Published] = []
        self.state: S | None = None
        self.log: list[E] = []
        self.undelivered = False
        """The outbox has work to do for this stream."""
        self.users = 0
        self.recently_used = True
        self.recently_committed = False

    @property
    @abstractmethod
    def is_watched(self) -> bool: ...

    @abstractmethod
    def _is_due(self, state: S, moment: Moment) -> bool:
        """Whether a tick has work to do, and so must run before any other command."""

    @abstractmethod
    def _decide(self, state: S, command: C, moment: Moment) -> Change[S, E] | None:
        """Without side effects, as it runs again if another commit comes first. May raise a Refusal."""

    @abstractmethod
    def _show(self, state: S, added: Sequence[E]) -> None: ...

    @abstractmethod
    def _show_afresh(self, state: S) -> None:
        """Events that were shown have been lost by Redis or rewritten, and the copy has been replaced."""

    @abstractmethod
    def _show_gone(self, refusal: NotFound) -> None: ...

    def _is_repeat(self, command: C, refusal: Refusal) -> bool:
        """Whether the command is refused only because it has been carried out before."""
        return False

    def _follow_up(self, change: Change[S, E]) -> Awaitable[tuple[str, Change[S, E]]] | None:
        """A new stream that must be opened by the same commit."""
        return None

    def _store(self, command: C, change: Change[S, E]) -> Awaitable[bool]:
        """Commits what a command has yielded. After False, the command runs again on a current copy."""
        return self._commit(change)

    def _is_plain(self, state: S, change: Change[S, E]) -> bool:
        """Whether `_store` would do no more than commit this change."""
        return False

    def _on_news(self, news: str) -> None:
        """A message on the stream's channel that is not a commit."""

    @property
    def head(self) -> Head:
        return (self.state.seq, self.state.at) if self.state else EMPTY

    @property
    def outages(self) -> Outages:
        return self._services.heartbeat.shards[self._shard]

    async def run(self, command: C) -> None:
        """Returns once the command's events are stored and shown, or raises its Refusal."""
        async with self:
            if self.state is None:
                await self._catch_up()
            while not await self._attempt(command):
                pass

    def run_at_once(self, command: C, then: Then) -> bool:
        """A short cut for the usual move, which needs no task. If it returns False, use `run`."""
        state, moment = self.state, self.outages.current()
        if not state or not moment or self._committing or self._lock.locked() or self._is_due(state, moment):
            return False
        try:
            change = self._decide(state, command, moment)
        except Refusal:
            return False
        if (
            not change
            or not self._is_plain(state, change)
            or self._kind.has_outbox_work(change.state, change.added)
        ):
            return False
        subscribed = self._services.channels.is_subscribed(self._stored.key)
        answered = partial(self._answered, change, time.monotonic(), then)
        self._stored.commit_then((state.seq, state.at), change, subscribed, answered)
        self._committing = True
        self.users += 1
        return True

    def _answered(self, change: Change[S, E], began: float, then: Then, reply: int | Unavailable) -> None:
        outcome: bool | Exception = reply if isinstance(reply, Unavailable) else bool(reply)
        try:
            if outcome is True:
                self._accept(change, began)
            else:
                self._retry(self.catch_up)
            if self._published:
                self._add_published()
        except Exception as error:
            outcome = error
        self._committing = False
        self.users -= 1
        if self._commit_over:
            self._commit_over.set()
        then(outcome)

    async def refresh(self) -> None:
        """Brings the copy level with Redis and with the time, as it must be before it is shown."""
        await self.run(self._tick)

    async def open(self, beginning: Callable[[Moment], Change[S, E]]) -> None:
        """Makes the stream, or reads it if it is there already."""
        async with self:
            if self.state or not await self._commit(beginning(await self.outages.moment())):
                await self._catch_up()
            self.undelivered = True

    async def follow(self) -> None:
        """From now on, the commits of other nodes arrive by themselves."""
        await self._services.channels.subscribe(self._stored.key, self)

    def close(self) -> None:
        # The parts of a stream refer to each other, so its log would otherwise wait for the collector.
        self.state, self.log = None, []
        self._services.channels.unsubscribe(self._stored.key)

    async def catch_up(self) -> None:
        async with self:
            await self._catch_up()

    async def poll(self) -> None:
        """Called every few seconds while watched, since a lost last message leaves no gap to notice."""
        committed, self.recently_committed = self.recently_committed, False
        if not committed:
            await self.refresh()

    def on_message(self, message: bytes) -> None:
        parsed = parse(message)
        if parsed == REWRITTEN:
            self._retry(self.catch_up)
        elif isinstance(parsed, str):
            self._on_news(parsed)
        elif self._services.redis.replicas:
            # A commit is published before Redis's replicas have it, whereas a read waits for them.
            self._retry(self.catch_up)
        else:
            self._published.append(parsed)
            if not self._lock.locked() and not self._committing:
                self._add_published()

    def on_resubscribed(self) -> None:
        self._retry(self.catch_up)

    async def __aenter__(self) -> None:
        """The copy changes only under this lock. What is published meanwhile is added on leaving."""
        await self._lock.acquire()
        if self._committing:
            self._commit_over = asyncio.Event()
            try:
                await self._commit_over.wait()
            except asyncio.CancelledError:
                self._lock.release()
                raise
            finally:
                self._commit_over = None

    async def __aexit__(self, *exception: object) -> None:
        try:
            if self._published:
                self._add_published()
        finally:
            self._lock.release()

    def _retry(self, job: Job) -> None:
        self._services.tasks.retry(job, lambda: self.is_watched)

    async def _attempt(self, command: C) -> bool:
        """False if the command has yet to run, on a copy that has moved on."""
        outages, state = self.outages, self.state
        assert state
        moment = outages.current() or await outages.moment()
        if self._is_due(state, moment):
            moment = await outages.moment(_FRESH_BEAT_MS)
            # If the clock has stepped back meanwhile, nothing is due after all.
            if overdue := self._decide(state, self._tick, moment):
                if not await self._store(self._tick, overdue):
                    await self._catch_up()
                return False
        try:
            change = self._decide(state, command, moment)
        except Refusal as refusal:
            # Another node may have shown more than this one knows.
            if await self._catch_up():
                return False
            if self._is_repeat(command, refusal):
                return True
            raise
        if change is None:
            return not await self._catch_up()
        if await self._store(command, change):
            return True
        await self._catch_up()
        return False

    async def _commit(self, change: Change[S, E]) -> bool:
        """False if another commit came first."""
        services, stored = self._services, self._stored
        follow_up = await pending if (pending := self._follow_up(change)) else None
        subscribed, began = services.channels.is_subscribed(stored.key), time.monotonic()
        try:
            if not await stored.commit(self.head, change, subscribed, follow_up):
                if self.state and self._kind.is_over(self.state):
                    await bring_back(services.redis, self._kind.keys, self.id)
                return False
        except Unavailable:
            # The commit may have happened all the same. It is then found as if another node had made it.
            self._retry(self.catch_up)
            raise
        self.undelivered |= self._kind.has_outbox_work(change.state, change.added)
        self._accept(change, began)
        return True

    def _accept(self, change: Change[S, E], began: float) -> None:
        self._services.metrics.committed(time.monotonic() - began, [each.kind for each in change.added])
        self.recently_committed = True
        self._add(change.state, change.added)
        self._committed(self, self._kind.due(change.state))

    async def _catch_up(self) -> bool:
        """Whether the copy had to change."""
        try:
            if (news := await self._stored.read(self.head)) is None:
                return False
            (state, tail), (seq, at) = news, self.head
            if self.state is None:
                await self._add_first(state, tail)
            elif not any(entry.seq == seq and entry.at == at for entry in tail) or any(
                entry.seq > seq and entry.kind == REWRITTEN for entry in tail
            ):
                self.state, self.log = await self._stored.read() or news
                self._show_afresh(self.state)
            else:
                self._add(state, [entry for entry in tail if entry.seq > seq])
        except NotFound as gone:
            self.state, self.log = None, []
            self._show_gone(gone)
            raise
        return True

    async def _add_first(self, state: S, log: list[E]) -> None:
        """The copy is empty, and the log may be long."""
        self._add(state, log)

    def _add(self, state: S, added: Sequence[E]) -> None:
        self.state = state
        self.log += added
        self._show(state, added)

    def _add_published(self) -> None:
        published, self._published = self._published, []
        for commit in published:
            if commit.before == self.head:
                self._add(*self._stored.load(bytes(commit.state), commit.entries))
            elif not self._has(commit):
                self._retry(self.catch_up)

    def _has(self, commit: Published) -> bool:
        """A node hears its own commits whenever another node listens, so this must cost little."""
        seq = commit.before[0]
        return seq < len(self.log) and encode(self.log[seq]) == bytes(commit.entries[0])
