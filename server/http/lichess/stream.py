"""An answer that goes on, one line of JSON at a time.

Once its head is sent it takes the connection over from uvicorn, as a websocket does. An idle stream then
needs no task and no parser, and one that is not read can be cut off.
"""

import asyncio
import socket
from typing import Any, Self

import msgspec
from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from classique.engine.refusals import RateLimited
from classique.lobby import metrics
from classique.protocol import requests
from classique.server.http.guards import source_of, take_over
from classique.server.http.lichess.calls import PlainPeer, account_of, call
from classique.server.http.members import bearer_of
from classique.server.site import Site
from classique.server.ws.session import TRY_AGAIN_MS, Session
from classique.server.ws.writer import KERNEL_BUFFER

NDJSON = "application/x-ndjson"
KEEP_ALIVE_EVERY = 7.0
_UNTAKEN_MS = 30_000
"""For so long, the other side may leave bytes unacknowledged or its window shut."""
_HEADERS = [
    (b"content-type", NDJSON.encode()),
    (b"cache-control", b"no-store"),
    (b"connection", b"close"),
    # nginx would otherwise hold lines back.
    (b"x-accel-buffering", b"no"),
]
_LAST_CHUNK = b"0\r\n\r\n"


class Hint(msgspec.Struct, frozen=True):
    """As much of any frame as a stream needs to know what it is about."""

    t: str
    kind: str = ""
    room: str = ""


read_hint = msgspec.msgpack.Decoder(Hint).decode


class Stream(PlainPeer, asyncio.Protocol):
    """A subclass is given its session's frames in `send`, and writes lines."""

    __slots__ = ("_early", "_peers", "_transport", "is_open", "session")

    def __init__(self, site: Site, request: Request) -> None:
        self.session = Session(site, source_of(request.scope, site), self, self)
        self.session.hidden = self.is_open = True
        self._transport: asyncio.Transport | None = None
        self._peers: set[Any] = set()
        self._early = b""
        """What was written before the head."""

    async def begin(self) -> None:
        """A refusal from here is answered like any other."""

    async def opened(self, request: Request) -> Self:
        """Returns the answer to the request."""
        session, most = self.session, self.session.site.limits.connections_per_address
        if session.source.connections >= most:
            raise RateLimited(
                "limit.connections", "an address may have {most} connections", TRY_AGAIN_MS, most=int(most)
            )
        self._count(1)
        try:
            await account_of(session.site, request)
            await call(session, requests.Hello(bearer_of(request)))
            await self.begin()
        except BaseException:
            self.connection_lost(None)
            raise
        return self

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            if taken := take_over(scope, self):
                self._go_on(*taken)
        finally:
            if self._transport is None:
                self.connection_lost(None)

    def write(self, line: object) -> None:
        self._write(msgspec.json.encode(line) + b"\n")

    def finish(self) -> None:
        """Ends it as a whole answer. Any other end is a cut, after which a client knows to reconnect."""
        self._close(_LAST_CHUNK)

    def keep_alive(self) -> None:
        """Called every KEEP_ALIVE_EVERY seconds."""
        if self.is_open:
            self._write(b"\n")
        else:
            self.shutdown()

    def close_for_policy(self, reason: str) -> None:
        self._close(b"")

    def shutdown(self) -> None:
        self.is_open = False
        if self._transport:
            self._transport.abort()

    def pause_writing(self) -> None:
        """More than `max_unsent` waits."""
        self.shutdown()

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_open = False
        self._peers.discard(self)
        self.session.end()
        self._count(-1)

    def _go_on(self, transport: asyncio.Transport, peers: set[Any]) -> None:
        self._transport, self._peers = transport, peers
        peers.add(self)
        plain = transport.get_extra_info("socket")
        plain.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BUFFER)
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNTAKEN_MS)
        transport.set_write_buffer_limits(self.session.site.limits.max_unsent)
        early, self._early = self._early, b""
        transport.write(early)
        if not self.is_open:
            transport.close()

    def _write(self, data: bytes) -> None:
        self._put(b"%x\r\n%b\r\n" % (len(data), data))

    def _put(self, data: bytes) -> None:
        if self.is_open and self._transport is None:
            self._early += data
        elif self.is_open and self._transport and not self._transport.is_closing():
            self._transport.write(data)

    def _close(self, last: bytes) -> None:
        self._put(last)
        self.is_open = False
        if self._transport:
            self._transport.close()

    def _count(self, change: int) -> None:
        self.session.source.connections += change
        self.session.node.metrics.cells[metrics.CONNECTIONS] += change
