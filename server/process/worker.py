"""One worker: a Node, and uvicorn in front of it."""

import asyncio
import contextlib
import functools
import gc
import logging
import signal
import socket
import sys
from collections.abc import AsyncIterator, Iterator
from typing import Any, cast

import uvicorn
from starlette.concurrency import run_in_threadpool

from classique.lobby.archive.location import Location
from classique.lobby.metrics import Metrics
from classique.lobby.node import open_node
from classique.lobby.players.lookalikes import looks
from classique.lobby.services import Policy
from classique.lobby.upkeep.backup import unfinished
from classique.server import addresses
from classique.server.http.app import application
from classique.server.http.guards import BoundedHttp
from classique.server.http.lichess import stream
from classique.server.limits import Limits
from classique.server.process.listener import BACKLOG
from classique.server.site import Site
from classique.server.ws.socket import PING_EVERY, Socket

_REQUEST_SECONDS, _SHUTDOWN_SECONDS = 2, 3
_COLLECT_AFTER = (50_000, 2, 2)
_CHECKED_AT_ONCE = 100
_SWITCH_SECONDS = 0.0005
"""While a thread computes, the loop waits this long for the interpreter after each of its system calls."""

log = logging.getLogger(__name__)


class Worker(uvicorn.Server):
    def __init__(self, site: Site) -> None:
        config = uvicorn.Config(
            application(site),
            http=cast(Any, functools.partial(BoundedHttp, site.limits.hello_timeout)),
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
        self.tasks = site.node.tasks
        self.tasks.every(PING_EVERY, self._check_connections)
        self.tasks.every(stream.KEEP_ALIVE_EVERY, self._keep_streams_alive)
        self.tasks.every(addresses.FORGET_EVERY, site.addresses.forget_idle)
        self.tasks.every(unfinished.LOOK_EVERY, site.restore.look)

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        # Uvicorn's version raises the signal again when it is done, before the node and Redis are stopped.
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, self.stop)
        yield

    def stop(self) -> None:
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        late = asyncio.get_running_loop().call_later(_REQUEST_SECONDS, self._cut_requests)
        await super().shutdown(sockets)
        late.cancel()

    def _cut_requests(self) -> None:
        """A download can last for minutes. Its reader sees that it is not whole."""
        for connection in list(self.server_state.connections):
            if isinstance(connection, BoundedHttp):
                connection.transport.abort()
        for request in self.server_state.tasks:
            asyncio.get_running_loop().call_soon(request.cancel)

    async def work(self, listener: socket.socket) -> None:
        # Starlette's first thread and the first new name each load something, which would hold up the loop.
        await run_in_threadpool(looks, "")
        # A move makes many short-lived objects and few cycles, so the collector need not look so often.
        # Up to 6 MiB of garbage waits for it. A lower threshold makes a move dearer among many rooms.
        gc.freeze()
        gc.set_threshold(*_COLLECT_AFTER)
        sys.setswitchinterval(_SWITCH_SECONDS)
        await self.serve([listener])
        log.info("stopped")

    async def _check_connections(self) -> None:
        async for connection in self._connections():
            if isinstance(connection, Socket | BoundedHttp):
                connection.check_alive()

    async def _keep_streams_alive(self) -> None:
        async for connection in self._connections():
            if isinstance(connection, stream.Stream):
                connection.keep_alive()

    async def _connections(self) -> AsyncIterator[object]:
        for index, connection in enumerate(cast(set[object], self.server_state.connections).copy()):
            yield connection
            if index % _CHECKED_AT_ONCE == 0:
                await asyncio.sleep(0)


@contextlib.asynccontextmanager
async def open_worker(
    url: str,
    policy: Policy,
    limits: Limits,
    metrics: Metrics,
    database: Location | None,
    metrics_from: addresses.Networks,
) -> AsyncIterator[Worker]:
    async with open_node(url, policy, metrics, database) as node:
        yield Worker(Site(node, limits, metrics_from))
