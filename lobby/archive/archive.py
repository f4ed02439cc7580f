"""A node's way to the archive. Every failure is an Unavailable, and none takes long."""

import asyncio
import contextlib
import importlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from classique.engine.refusals import Unavailable
from classique.lobby.archive import ownership
from classique.lobby.archive.location import Location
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

log = logging.getLogger(__name__)


class Archive:
    def __init__(self, redis: RedisClient, location: Location | None) -> None:
        self._redis, self.location = redis, location
        self._database: Database | None = None
        self._opening = asyncio.Lock()
        self._running: set[asyncio.Task[object]] = set()
        self._overdue: set[asyncio.Task[object]] = set()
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
        """While one job is overdue, all others fail at once."""
        if self.location is None:
            self._note("this Redis has a database now; start this node with the same --database")
            raise no_database()
        if self._overdue:
            raise archive_away()
        await self._import()
        # To give up on a silent server a driver takes seconds of its own, which the caller need not wait for.
        task = asyncio.create_task(self._attempt(job))
        self._running.add(task)
        task.add_done_callback(self._finished)
        done, _ = await asyncio.wait([task], timeout=seconds)
        if not done:
            self._overdue.add(task)
            asyncio.get_running_loop().call_later(WRITE_SECONDS, task.cancel)
            self._note("it did not answer in time")
            raise archive_away()
        try:
            result = task.result()
        except StoreError as error:
            self._note(str(error))
            raise archive_away() from None
        self._note(None)
        return result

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
                self._note(str(error))

    async def aclose(self) -> None:
        for task in self._running:
            task.cancel()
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

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        self._overdue.discard(task)
        if not task.cancelled():
            # Nobody may be waiting for it any more.
            task.exception()

    def _note(self, trouble: str | None) -> None:
        if trouble and trouble != self.trouble:
            log.warning("the archive cannot be used", extra={"cause": trouble})
        elif self.trouble and not trouble:
            log.info("the archive answers again")
        self.trouble = trouble


def archive_away() -> Unavailable:
    return Unavailable("archive.away", "past games cannot be reached just now; try again")


@contextlib.asynccontextmanager
async def open_archive(redis: RedisClient, location: Location | None) -> AsyncIterator[Archive]:
    """From then on, whatever reads a stream by `redis` finds the archived ones too. Raises StoreError."""
    async with contextlib.aclosing(archive := Archive(redis, location)):
        await archive.check()
        redis.archive = archive
        yield archive
