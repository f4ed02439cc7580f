"""A node's way to the archive. Every failure is an Unavailable, and none takes long."""

import asyncio
import contextlib
import functools
import importlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from classique.engine.refusals import Unavailable
from classique.lobby.archive import ownership
from classique.lobby.archive.health import Health
from classique.lobby.archive.location import Location
from classique.lobby.archive.turns import Turns
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.copies import Copy, no_database
from classique.lobby.redis.starting import StoreError

if TYPE_CHECKING:
    from classique.lobby.archive.sql.database import Database

T = TypeVar("T")
Job = Callable[["Database"], Awaitable[T]]
READ_SECONDS, WRITE_SECONDS = 3, 30
"""A connection's next move waits behind its read, so that gives up soon."""
_CLOSING_SECONDS = 2
_CANCEL_EVERY = 0.5
_FOR_A_TOKEN, _FOR_AN_ADDRESS = 2, 3
"""Queries at once. One of the four connections is always left to the others."""

log = logging.getLogger(__name__)


class Archive:
    def __init__(self, redis: RedisClient, location: Location | None) -> None:
        self._redis, self.location = redis, location
        self._database: Database | None = None
        self._opening = asyncio.Lock()
        self._running: set[asyncio.Task[object]] = set()
        self._turns, self.health = Turns(_FOR_A_TOKEN, _FOR_AN_ADDRESS), Health(redis)
        self.trouble: str | None = None
        """Why the last query has failed."""

    async def exists(self) -> bool:
        """Whether this server has a database. If not, Redis has every game."""
        return self._database is not None or await ownership.remembered(self._redis) is not None

    async def read(self, kind: str, streams: Sequence[str]) -> dict[str, Copy]:
        copies: dict[str, Copy] = await self.run(lambda sql: sql.run(sql.streams.read, kind, streams))
        if len(copies) < len(set(streams)):
            log.error(
                "the database lacks a game that was moved there; has it been put back to an older state?"
            )
            raise archive_away()
        return copies

    async def run(self, job: Job[T], seconds: float = READ_SECONDS) -> T:
        """The wait for the asker's turn may take half of the time."""
        if self.location is None:
            await self._note("this Redis has a database now; start this node with the same --database")
            raise no_database()
        await self._import()
        loop = asyncio.get_running_loop()
        deadline = loop.time() + seconds
        async with self._turns.taken(seconds / 2) as in_turn:
            if not in_turn:
                raise archive_away()
            # To give up on a silent server a driver takes seconds, which the caller need not wait for.
            task = asyncio.create_task(self._attempt(job))
            self._running.add(task)
            overdue = loop.call_at(deadline, _abandon, task)
            task.add_done_callback(functools.partial(self._finished, overdue))
            await asyncio.wait([task], timeout=deadline - loop.time())
        try:
            if not task.done() or task.cancelled():
                raise self.location.cannot_use("it did not answer in time")
            result = task.result()
        except StoreError as error:
            await self._note(str(error))
            raise archive_away() from None
        self.trouble = None
        return result

    async def is_up(self) -> bool:
        """Asks the database, as an idle node would not notice that it has gone."""
        with contextlib.suppress(Unavailable):
            if self.trouble or await self.exists():
                await self.run(lambda sql: sql.run(sql.migrating.identity))
            return await self.health.is_well()
        return not self.trouble

    async def database(self) -> "Database":
        """Open, migrated, and known to be this server's. Raises StoreError."""
        async with self._opening:
            if self._database is None:
                self._database = await self._open()
            return self._database

    async def check(self) -> None:
        """Raises StoreError if this node must not start."""
        location, where = self.location, await ownership.remembered(self._redis)
        if location is None:
            if where is not None:
                raise ownership.not_given(where)
        elif where is not None or not location.is_default or (location.file and location.file.exists()):
            try:
                await self.database()
            except StoreError as error:
                # Its own database, which is down. Games need not wait for it.
                if not (error.passes_within and where == location.shown):
                    raise
                await self._note(str(error))

    async def aclose(self) -> None:
        for task in self._running:
            _abandon(task)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                await asyncio.gather(*self._running, return_exceptions=True)
                if self._database:
                    await self._database.close()

    async def _import(self) -> None:
        if self._database is None:
            await asyncio.to_thread(importlib.import_module, f"{__package__}.sql.database")

    async def _attempt(self, job: Job[T]) -> T:
        return await job(self._database or await self.database())

    async def _open(self) -> "Database":
        from classique.lobby.archive.sql.database import Database

        location, where = self.location, await ownership.remembered(self._redis)
        assert location
        if where is not None and location.file and not location.file.exists():
            raise ownership.not_its_own(location, where)
        async with contextlib.AsyncExitStack() as unless_adopted:
            database = Database(location)
            unless_adopted.push_async_callback(database.close)
            await ownership.adopt(self._redis, database, location)
            unless_adopted.pop_all()
        return database

    def _finished(self, overdue: asyncio.TimerHandle, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        overdue.cancel()
        if not task.cancelled():
            # Nobody may be waiting for it any more.
            task.exception()

    async def _note(self, trouble: str) -> None:
        self.trouble = trouble
        await self.health.note_failure(trouble)


def _abandon(task: asyncio.Task[object]) -> None:
    """A cancelled driver first tries to stop its query on the server, which may never answer."""
    if task.cancel():
        asyncio.get_running_loop().call_later(_CANCEL_EVERY, _abandon, task)


def archive_away() -> Unavailable:
    return Unavailable("archive.away", "past games cannot be reached just now; try again")


@contextlib.asynccontextmanager
async def open_archive(redis: RedisClient, location: Location | None) -> AsyncIterator[Archive]:
    """From then on, whatever reads a stream by `redis` finds the archived ones too. Raises StoreError."""
    async with contextlib.aclosing(archive := Archive(redis, location)):
        await archive.check()
        redis.archive = archive
        yield archive
