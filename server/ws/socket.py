"""One websocket, as an asyncio protocol that uvicorn hands an upgraded connection to.

It is not an ASGI route, so that an event is framed once for all its receivers, an idle connection
needs no task, and a stalled reader can be cut off.
"""

import asyncio
import functools
import logging
import struct
import time
from collections.abc import Callable
from typing import Any, cast

from uvicorn.server import ServerState
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from classique.lobby import metrics
from classique.lobby.archive.turns import asker
from classique.server.site import Site
from classique.server.ws import handshake
from classique.server.ws.dispatch import answer, answer_at_once
from classique.server.ws.reader import Reader
from classique.server.ws.session import Session
from classique.server.ws.writer import Writer

PING_EVERY = 10.0
_LAG_EVERY = 5.0
_STAMP = struct.Struct("d")
_PING_HEAD = bytes((0x80 | Opcode.PING, _STAMP.size))
_SILENT_ROUNDS = 3
_CHUNK = 512
"""Bytes that are parsed at a time. A read can bring thousands of frames, which must not hold up others."""
_OVER_LIMIT_PAUSE = 0.001
_CLOSING_SECONDS = 2
_DEFLATE = [ServerPerMessageDeflateFactory(True, True)]
"""Each message is compressed by itself, so that a connection keeps no zlib state."""
_SLOW_CLOSING_SECONDS = 10

log = logging.getLogger(__name__)


class Socket(asyncio.Protocol):
    __slots__ = (
        "_ignoring",
        "_lag",
        "_lag_is_old",
        "_on_pong",
        "_parser",
        "_peers",
        "_pinged",
        "_reader",
        "_session",
        "_silent_rounds",
        "_site",
        "_stopping",
        "_timer",
        "_transport",
        "_unread",
        "_waiting",
        "_writer",
    )

    def __init__(self, site: Site, server_state: ServerState, **unused: object) -> None:
        self._site = site
        self._peers: set[Any] = server_state.connections
        self._parser = ServerProtocol(extensions=_DEFLATE, max_size=site.limits.max_frame)
        self._reader = Reader(self._parser)
        self._session: Session | None = None
        self._unread = b""
        self._waiting: list[bytes | None] = []
        self._ignoring = self._stopping = self._lag_is_old = False
        self._timer: asyncio.TimerHandle | None = None
        """While open, the wait for `hello`. After that, the wait for the other side to close too."""
        self._silent_rounds = self._lag = 0
        self._pinged = float("-inf")
        self._on_pong: Callable[[], None] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._writer = Writer(self._site, self._transport, self._close_too_slow)
        self._peers.add(self)

    def data_received(self, data: bytes) -> None:
        self._silent_rounds = 0
        if self._session and (self._unread or self._waiting or len(data) > _CHUNK):
            self._unread += data
            self._transport.pause_reading()
        else:
            self._parse(data)
        if not self._writer.holding and (self._waiting or self._unread):
            self._writer.holding = True
            if (
                self._session
                and self._waiting
                and answer_at_once(self._session, self._waiting[0], self._go_on)
            ):
                del self._waiting[0]
            else:
                self._site.node.tasks.spawn(self._work())

    def connection_lost(self, exc: Exception | None) -> None:
        self._writer.shut()
        self._set_timer(None)
        if not self._writer.holding:
            self._leave()

    def eof_received(self) -> None:
        self._writer.shut()

    def pause_writing(self) -> None:
        self._writer.backed_up()

    def resume_writing(self) -> None:
        self._writer.drained()

    def measure_lag(self) -> int:
        self._lag_is_old = time.monotonic() - self._pinged > _LAG_EVERY
        return self._lag

    def ping(self, on_pong: Callable[[], None]) -> None:
        if self._writer.is_open:
            self._on_pong = on_pong
            self._parser.send_ping(b"")
            self._flush()

    async def until_drained(self) -> None:
        await self._writer.until_drained()

    async def prepare(self, message: bytes) -> None:
        await self._writer.prepare(message)

    def expect_hello(self, expected: bool) -> None:
        if self._writer.is_open:
            late = functools.partial(self.close_for_policy, "no hello in time")
            self._set_timer(
                self._site.loop.call_later(self._site.limits.hello_timeout, late) if expected else None
            )

    def close_for_policy(self, reason: str) -> None:
        self._close(CloseCode.POLICY_VIOLATION, reason, _CLOSING_SECONDS)

    def check_alive(self) -> None:
        """Called every PING_EVERY seconds."""
        self._silent_rounds = 0 if self._unread else self._silent_rounds + 1
        if self._silent_rounds > _SILENT_ROUNDS:
            self._transport.abort()
        elif self._silent_rounds > 1 and self._writer.is_open:
            self._parser.send_ping(b"")
            self._flush()

    def shutdown(self) -> None:
        """Called by uvicorn, which then waits until this has left its set of connections.

        A request that is under way is finished and answered first.
        """
        self._stopping = True
        self._ignore_requests()
        if not self._writer.holding:
            self._close(CloseCode.SERVICE_RESTART, "the server is restarting", _CLOSING_SECONDS)

    def _parse(self, data: bytes) -> None:
        if self._session and not self._ignoring and (message := self._reader.short_request(data)) is not None:
            self._waiting.append(message)
            return
        for event in self._reader.parse(data):
            if isinstance(event, Request):
                self._shake_hands(event)
            elif isinstance(event, Frame):
                self._take_pong(bytes(event.data))
            elif not self._ignoring:
                self._waiting.append(event)
        self._flush()

    def _take_pong(self, data: bytes) -> None:
        if data == _STAMP.pack(self._pinged):
            self._lag = int(min(time.monotonic() - self._pinged, _LAG_EVERY) * 1000)
        if on_pong := self._on_pong:
            self._on_pong = None
            on_pong()

    def _shake_hands(self, request: Request) -> None:
        site, peer = self._site, self._transport.get_extra_info("peername") or [""]
        source = site.addresses.source(peer[0], request.headers.get_all("X-Forwarded-For"))
        self._parser.send_response(handshake.respond(self._parser, request, source, site.limits))
        # The parser keeps the request for as long as the connection lasts.
        request.headers.clear()
        if self._parser.state is State.OPEN:
            self._session, self._writer.is_open = Session(site, source, self, self._writer), True
            if self._parser.extensions:
                (deflate,) = cast(list[PerMessageDeflate], self._parser.extensions)
                self._writer.window_bits = deflate.local_max_window_bits
                self._reader.expect_compression()
            source.connections += 1
            site.node.metrics.cells[metrics.CONNECTIONS] += 1
            self.expect_hello(True)

    async def _work(self) -> None:
        """Requests take effect in the order sent, even those that arrived just before a hang-up."""
        assert self._session
        try:
            while self._waiting or self._unread:
                if self._waiting:
                    asker.set((self._session.source, self._session.token))
                    within_limit = await answer(self._session, self._waiting.pop(0))
                else:
                    chunk, self._unread = self._unread[:_CHUNK], self._unread[_CHUNK:]
                    self._parse(chunk)
                    # Pings and empty fragments cost time too, though they are no requests.
                    within_limit = bool(self._waiting) or self._session.allows_more()
                if self._waiting or self._unread:
                    # A request that needs no Redis never waits, and a run of them must not hold up others.
                    await asyncio.sleep(0 if within_limit else _OVER_LIMIT_PAUSE)
        finally:
            self._rest()

    def _go_on(self, unanswered: bytes | None) -> None:
        if unanswered is not None:
            self._waiting.insert(0, unanswered)
        if self._waiting or self._unread:
            self._site.node.tasks.spawn(self._work())
        else:
            self._rest()

    def _rest(self) -> None:
        if self._lag_is_old:
            # It shares a write with the answer.
            self._lag_is_old, self._pinged = False, time.monotonic()
            self._writer.write(_PING_HEAD + _STAMP.pack(self._pinged))
        self._writer.release()
        self._writer.holding = False
        if self._transport.is_closing():
            self._writer.shut()
            self._leave()
        elif self._stopping:
            self.shutdown()
        self._transport.resume_reading()

    def _leave(self) -> None:
        self._peers.discard(self)
        if session := self._session:
            self._session = None
            session.end()
            session.source.connections -= 1
            self._site.node.metrics.cells[metrics.CONNECTIONS] -= 1

    def _ignore_requests(self) -> None:
        self._ignoring = True
        self._waiting.clear()

    def _close_too_slow(self) -> None:
        log.info("closing a connection that does not keep up")
        self._close(CloseCode.TRY_AGAIN_LATER, "too slow to keep up", _SLOW_CLOSING_SECONDS)

    def _close(self, code: CloseCode, reason: str, seconds: float) -> None:
        self._writer.release()
        if self._writer.is_open:
            self._ignore_requests()
            self._parser.send_close(code, reason)
            self._flush()
            self._set_timer(self._site.loop.call_later(seconds, self._transport.abort))

    def _flush(self) -> None:
        """Writes what the websockets library has queued: the handshake, pongs, the close."""
        writes = self._parser.data_to_send()
        if not writes or self._transport.is_closing():
            return
        if self._parser.state is not State.OPEN and (self._writer.is_open or self._timer is None):
            self._writer.shut()
            self._set_timer(self._site.loop.call_later(_CLOSING_SECONDS, self._transport.abort))
        for data in writes:
            if data:
                self._transport.write(data)
            else:
                self._transport.write_eof()
        self._writer.check_backlog()

    def _set_timer(self, timer: asyncio.TimerHandle | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = timer
