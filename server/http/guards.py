"""The limits on plain HTTP: requests for each address, and the time and the size of one."""

import asyncio
import contextlib
import math
from typing import Any

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from classique.engine.refusals import RateLimited
from classique.lobby.archive.turns import asker
from classique.server.addresses import Source
from classique.server.http.errors import refused
from classique.server.http.members import token_of
from classique.server.site import Site

UPLOAD = "/api/import"
_LARGEST_REQUEST, _UPLOAD_SECONDS = 64 * 1024, 600
_STALLED_ROUNDS = 6


def source_of(scope: Scope, site: Site) -> Source:
    forwarded = [value.decode("latin-1") for name, value in scope["headers"] if name == b"x-forwarded-for"]
    return site.addresses.source((scope["client"] or [""])[0], forwarded)


def paced(app: ASGIApp, site: Site) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        source = source_of(scope, site)
        try:
            source.spend("http")
        except RateLimited as refusal:
            site.node.metrics.refused(refusal.code)
            await refused(refusal, scope["path"].removeprefix(site.limits.root_path))(scope, receive, send)
        else:
            asker.set((source, token_of(Request(scope))))
            # A worker that stops cancels what is left, and uvicorn would log that as a crash.
            with contextlib.suppress(asyncio.CancelledError):
                await app(scope, receive, send)

    return guard


def take_over(scope: Scope, heir: asyncio.Protocol) -> tuple[asyncio.Transport, set[Any]] | None:
    """Gives a request's connection to `heir`, once the answer's head is sent. None if it has been lost.

    Returns its transport, and the set of connections that uvicorn shuts down and waits for.
    """
    transport = scope["state"]["transport"]
    if transport.is_closing():
        return None
    http: BoundedHttp = transport.get_protocol()
    http.let_go()
    transport.set_protocol(heir)
    return transport, http.connections


class BoundedHttp(HttpToolsProtocol):
    """Bounds a request's time and size. Uvicorn alone waits for ever for its end, and keeps all of it."""

    def __init__(self, seconds: float, **given: Any) -> None:
        super().__init__(**given)
        self._timeout = seconds
        self._timer: asyncio.TimerHandle | None = None
        self._received: float = 0
        self._unsent = self._stalled_rounds = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.app_state = {"transport": transport}
        self._running: RequestResponseCycle | None = None
        self._expect(True)

    def data_received(self, data: bytes) -> None:
        self._expect(True)
        self._received += len(data)
        super().data_received(data)
        if self._received > _LARGEST_REQUEST:
            self.send_400_response("The request is too large.")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._expect(True)

    def on_headers_complete(self) -> None:
        super().on_headers_complete()
        if self.scope["method"] == "POST" and self.scope.get("path", "").endswith(UPLOAD):
            # Its route bounds its size, and names the limit.
            self._received = -math.inf
            self._expect(False)
            self._timer = self.loop.call_later(_UPLOAD_SECONDS, self.transport.abort)

    def on_message_complete(self) -> None:
        self._expect(False)
        self._received = 0
        super().on_message_complete()
        # If the body ends after the answer, uvicorn has cancelled its idle timer, so ours has to run.
        if self.cycle and self.cycle.response_complete and not self.parser.should_upgrade():
            self._expect(True)

    def connection_lost(self, exc: Exception | None) -> None:
        self._expect(False)
        super().connection_lost(exc)

    def let_go(self) -> None:
        """As `connection_lost`, but it leaves the transport open. Requests that wait behind are dropped."""
        assert self._running
        self.cycle = self._running
        self.flow.resume_reading()
        self.connection_lost(ConnectionAbortedError())

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._running = cycle
        super()._start_asgi_task(cycle, app)

    def resume_writing(self) -> None:
        self._stalled_rounds = 0
        super().resume_writing()

    def check_alive(self) -> None:
        """Called every PING_EVERY seconds. Merely closed, a transport waits for ever to send what it has."""
        before, self._unsent = self._unsent, self.transport.get_write_buffer_size()
        self._stalled_rounds = self._stalled_rounds + 1 if 0 < before <= self._unsent else 0
        if self._stalled_rounds >= _STALLED_ROUNDS:
            self.transport.abort()

    def _expect(self, request: bool) -> None:
        if request and self._timer is None:
            self._timer = self.loop.call_later(self._timeout, self.transport.abort)
        elif not request and self._timer:
            self._timer.cancel()
            self._timer = None
