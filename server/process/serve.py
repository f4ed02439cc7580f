"""Runs one node: its port, its Redis and its workers, and takes them down in order."""

import asyncio
import contextlib
import logging
import os
import resource
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import uvloop

from classique.engine.refusals import Unavailable
from classique.lobby.archive.archive import open_archive
from classique.lobby.archive.location import Location
from classique.lobby.metrics import Metrics
from classique.lobby.redis.check import StoreError, open_redis, risks
from classique.lobby.redis.starting import cannot_use, patiently
from classique.lobby.redis.target import without_password
from classique.lobby.services import Policy
from classique.lobby.thinking.compiled import compiled_engines
from classique.lobby.upkeep import mismatch
from classique.lobby.upkeep.backup import unfinished
from classique.lobby.upkeep.migrations import migrate
from classique.server.addresses import Networks
from classique.server.limits import Limits
from classique.server.process.daily_backups import DailyBackups, Plan
from classique.server.process.listener import address_of, listen
from classique.server.process.private_redis import PrivateRedis, private_redis, was_left_running
from classique.server.process.signals import stop_as_on_ctrl_c
from classique.server.process.supervisor import supervise
from classique.server.process.worker import Worker, open_worker

T = TypeVar("T")
_TEND_EVERY, _ORPHAN_CHECK_EVERY = 0.5, 0.25
_MOST_FILES = 1 << 20

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    redis: str | None
    data: Path
    workers: int
    limits: Limits
    policy: Policy
    database: Location | None
    throwaway_redis: bool
    backups: Plan | None
    metrics_from: Networks


def serve(settings: Settings, say: Callable[[str], None]) -> None:
    # Until uvicorn takes over, a request to stop must unwind this stack just as Ctrl-C does.
    stop_as_on_ctrl_c()
    allow_many_connections()
    with contextlib.ExitStack() as stack, contextlib.suppress(KeyboardInterrupt):
        listener = stack.enter_context(listen(settings.host, settings.port))
        may_be_torn = not settings.redis and was_left_running(settings.data)
        private = None if settings.redis else stack.enter_context(private_redis(settings.data, say))
        if may_be_torn:
            mismatch.check_file(settings.database)
        stack.enter_context(compiled_engines(say, *([settings.data] if private else [])))
        server = _Server(settings, listener, private, say)
        uvloop.run(server.check())
        stack.callback(server.stop)
        if settings.workers == 1:
            uvloop.run(server.run_alone())
        else:
            server.announce()
            supervise(settings.workers, server.run_worker, server.tend)


class _Server:
    def __init__(
        self,
        settings: Settings,
        listener: socket.socket,
        private: PrivateRedis | None,
        say: Callable[[str], None],
    ) -> None:
        self._settings, self._listener, self._private, self._say = settings, listener, private, say
        self._url = private.url if private else settings.redis or ""
        self._metrics, self._parent = Metrics(settings.workers), os.getpid()
        self._backups = settings.backups and DailyBackups(settings.backups, self._url, settings.database)

    def tend(self) -> None:
        """Looks after the processes beside the workers."""
        if self._private:
            self._private.keep_running()
        if self._backups:
            self._backups.keep_up()

    def stop(self) -> None:
        if self._backups:
            self._backups.stop()

    async def check(self) -> None:
        async with self._enter(self._checked_stores):
            pass

    def announce(self) -> None:
        where = self._settings.data if self._private else f"Redis at {without_password(self._url)}"
        if (database := self._settings.database) and not database.is_default:
            where = f"{where}, and its past games are in {database.shown}"
        address = address_of(self._settings.host, self._listener, self._settings.limits.root_path)
        self._say(f"Classique is ready at {address}")
        self._say(f"Its data is in {where}")

    async def run_alone(self) -> None:
        async with self._enter(self._open_worker) as worker:
            if self._private or self._backups:
                worker.tasks.every(_TEND_EVERY, lambda: asyncio.to_thread(self.tend))
            self.announce()
            await worker.work(self._listener)

    def run_worker(self, number: int) -> None:
        self._metrics.use_row(number)
        try:
            with contextlib.suppress(KeyboardInterrupt):
                uvloop.run(self._run_supervised())
        except StoreError as error:
            log.warning("a worker cannot start", extra={"cause": str(error)})
            sys.exit(1)

    async def _run_supervised(self) -> None:
        async def leave_with_parent() -> None:
            # The parent was killed. The port and the data folder must be free for the next start.
            if os.getppid() != self._parent:
                os._exit(1)

        # Waiting for Redis, it could outlive its parent. It gives up, and the supervisor starts it again.
        async with self._open_worker() as worker:
            worker.tasks.every(_ORPHAN_CHECK_EVERY, leave_with_parent)
            await worker.work(self._listener)

    @contextlib.asynccontextmanager
    async def _checked_stores(self) -> AsyncIterator[None]:
        """Before any worker: one that cannot start would only be started again."""
        settings, url = self._settings, self._url
        async with open_redis(url, settings.policy.replicas) as redis:
            if not settings.throwaway_redis and (found := await risks(redis, url)):
                way_round = "if its games do not matter, pass --throwaway-redis"
                raise cannot_use(url, "; ".join([*found, way_round]), answered=True)
            try:
                await migrate(redis)
                await unfinished.check(redis)
                async with open_archive(redis, settings.database) as archive:
                    await mismatch.check(redis, archive)
            except Unavailable:
                raise redis.failure(url) from None
        yield

    def _open_worker(self) -> AbstractAsyncContextManager[Worker]:
        settings = self._settings
        return open_worker(
            self._url,
            settings.policy,
            settings.limits,
            self._metrics,
            settings.database,
            settings.metrics_from,
        )

    def _enter(self, opening: Callable[[], AbstractAsyncContextManager[T]]) -> AbstractAsyncContextManager[T]:
        """The private Redis has no failover to wait for."""
        return opening() if self._private else patiently(opening)


def allow_many_connections() -> None:
    """The usual soft limit of 1,024 open files is also one on connections."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with contextlib.suppress(ValueError, OSError):
        wanted = _MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
