"""The limits on plain HTTP: requests for each address, and the time and the size of one."""

import asyncio
import math
from http import HTTPStatus
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from classique.engine.refusals import RateLimited
from classique.server.routes import json
from classique.server.site import Site

_LARGEST_REQUEST = 64 * 1024


def paced(app: ASGIApp, site: Site) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        forwarded = [
            value.decode("latin-1") for name, value in scope["headers"] if name == b"x-forwarded-for"
        ]
        try:
            site.addresses.source((scope["client"] or [""])[0], forwarded).spend("http")
        except RateLimited as refusal:
            site.lobby.metrics.refused(refusal.code)
            response = json(refusal.told(), HTTPStatus.TOO_MANY_REQUESTS)
            response.headers["Retry-After"] = str(math.ceil(refusal.retry_after / 1000))
            await response(scope, receive, send)
        else:
            await app(scope, receive, send)

    return guard


class Impatient(HttpToolsProtocol):
    """Uvicorn waits for ever for a request that has not been sent whole, and keeps all of it."""

    def __init__(self, seconds: float, **given: Any) -> None:
        super().__init__(**given)
        self._patience = seconds
        self._unasked: asyncio.TimerHandle | None = None
        self._received = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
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

    def on_message_complete(self) -> None:
        self._expect(False)
        self._received = 0
        super().on_message_complete()
        # The end of a body that was answered already has stopped uvicorn's timer for an idle connection.
        if self.cycle and self.cycle.response_complete and not self.parser.should_upgrade():
            self._expect(True)

    def connection_lost(self, exc: Exception | None) -> None:
        self._expect(False)
        super().connection_lost(exc)

    def _expect(self, request: bool) -> None:
        if request and self._unasked is None:
            self._unasked = self.loop.call_later(self._patience, self.transport.abort)
        elif not request and self._unasked:
            self._unasked.cancel()
            self._unasked = None
