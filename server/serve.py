"""Runs one node: its port, its Redis, its lobby and uvicorn, and takes them down in order."""

import asyncio
import contextlib
import errno
import functools
import os
import signal
import socket
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import uvicorn
import uvloop

from classique.lobby.node import open_lobby
from classique.lobby.services import Policy
from classique.lobby.store.check import without_password
from classique.lobby.store.private import PrivateRedis, private_redis
from classique.server.app import application
from classique.server.limits import Limits
from classique.server.socket import PING_EVERY, Socket

_BACKLOG = 4096
_SHUTDOWN_SECONDS = 3
_REVIVE_EVERY = 0.5


class CannotListen(Exception):
    """The message is one line for the operator."""


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    redis: str | None
    data: Path
    limits: Limits
    policy: Policy


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        # Uvicorn's own raises the signal again when it is done, before the lobby and Redis are stopped.
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, self.handle_exit, number, None)
        yield


def serve(settings: Settings, say: Callable[[str], None]) -> None:
    # Until uvicorn takes over, a request to stop must unwind this stack just as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.ExitStack() as stack, contextlib.suppress(KeyboardInterrupt):
        listener = stack.enter_context(_listen(settings.host, settings.port))
        if settings.redis:
            private, url, where = None, settings.redis, f"Redis at {without_password(settings.redis)}"
        else:
            private = stack.enter_context(private_redis(settings.data, say))
            url, where = private.url, str(settings.data)

        def announce() -> None:
            say(f"Classique is ready at {_address(settings.host, listener)}")
            say(f"Its data is in {where}")

        uvloop.run(_run(url, private, listener, settings, announce))


async def _run(
    url: str,
    private: PrivateRedis | None,
    listener: socket.socket,
    settings: Settings,
    announce: Callable[[], None],
) -> None:
    async with open_lobby(url, settings.policy) as lobby:
        config = uvicorn.Config(
            application(lobby),
            http="httptools",
            ws=cast(Any, functools.partial(Socket, lobby, settings.limits)),
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            backlog=_BACKLOG,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        server = _Server(config)

        async def check_pulses() -> None:
            for connection in cast(set[object], server.server_state.connections).copy():
                if isinstance(connection, Socket):
                    connection.check_pulse()

        lobby.background.every(PING_EVERY, check_pulses)
        if private:
            lobby.background.every(_REVIVE_EVERY, private.revive)
        announce()
        await server.serve([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        # Where a name has both kinds of address, IPv4 is the one that every client can reach.
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        both = family == socket.AF_INET6 and host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=_BACKLOG, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        raise CannotListen(f"cannot listen on {host!r}: there is no such host") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(
                f"port {port} on {host} is in use; stop what uses it, or pass another --port"
            ) from None
        raise CannotListen(f"cannot listen on {host}, port {port}: {os.strerror(error.errno or 0)}") from None


def _address(host: str, listener: socket.socket) -> str:
    port = listener.getsockname()[1]
    if host in ("0.0.0.0", "::"):
        return f"http://localhost:{port} (and at this machine's other addresses)"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
