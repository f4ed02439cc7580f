"""One worker: a lobby, and uvicorn in front of it."""

import asyncio
import contextlib
import functools
import gc
import logging
import signal
import socket
from collections.abc import AsyncIterator, Iterator
from typing import Any, cast

import uvicorn

from classique.lobby.metrics import Metrics
from classique.lobby.node import open_lobby
from classique.lobby.services import Policy
from classique.server import addresses
from classique.server.app import application
from classique.server.guards import Impatient, paced
from classique.server.limits import Limits
from classique.server.listener import BACKLOG
from classique.server.site import Site
from classique.server.socket import PING_EVERY, Socket

_SHUTDOWN_SECONDS = 3
_COLLECT_AFTER = (50_000, 2, 2)
_PULSE_SLICE = 100

log = logging.getLogger(__name__)


class Worker(uvicorn.Server):
    def __init__(self, site: Site) -> None:
        config = uvicorn.Config(
            paced(application(site.lobby), site),
            http=cast(Any, functools.partial(Impatient, site.limits.hello_timeout)),
            ws=cast(Any, functools.partial(Socket, site)),
            interface="asgi3",
            lifespan="off",
            proxy_headers=False,
            log_config=None,
            access_log=False,
            server_header=False,
            backlog=BACKLOG,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        super().__init__(config)
        self.background = site.lobby.background
        self.background.every(PING_EVERY, self._check_pulses)
        self.background.every(addresses.FORGET_EVERY, site.addresses.forget_idle)

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        # Uvicorn's own raises the signal again when it is done, before the lobby and Redis are stopped.
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, self.stop)
        yield

    def stop(self) -> None:
        self.should_exit = True

    async def work(self, listener: socket.socket) -> None:
        # A move makes many short-lived objects and few cycles, so the collector need not look so often.
        # Up to 6 MiB of garbage waits for it. A lower threshold makes a move dearer among many rooms.
        gc.freeze()
        gc.set_threshold(*_COLLECT_AFTER)
        await self.serve([listener])
        log.info("stopped")

    async def _check_pulses(self) -> None:
        for index, connection in enumerate(cast(set[object], self.server_state.connections).copy()):
            if isinstance(connection, Socket):
                connection.check_pulse()
            if index % _PULSE_SLICE == 0:
                await asyncio.sleep(0)


@contextlib.asynccontextmanager
async def open_worker(url: str, policy: Policy, limits: Limits, metrics: Metrics) -> AsyncIterator[Worker]:
    async with open_lobby(url, policy, metrics) as lobby:
        yield Worker(Site(lobby, limits))
