"""One websocket, as an asyncio protocol that uvicorn hands an upgraded connection to.

It is not an ASGI route, so that an event is framed once for all its receivers, an idle connection
needs no task, and a stalled reader can be cut off.
"""

import asyncio
import functools
import logging
import time
from typing import Any, cast

from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from classique.lobby import metrics
from classique.server import handshake
from classique.server.handlers import answer
from classique.server.intake import Intake
from classique.server.outlet import Outlet
from classique.server.session import Session
from classique.server.site import Site

PING_EVERY = 10.0
_LAG_EVERY = 5.0
_SILENT_ROUNDS = 3
_MOUTHFUL = 512
"""Bytes that are parsed at a time. A read can bring thousands of frames, which must not hold up others."""
_OVER_LIMIT_PAUSE = 0.001
_CLOSING_SECONDS = 2
_SLOW_CLOSING_SECONDS = 10

log = logging.getLogger(__name__)


class Socket(asyncio.Protocol):
    __slots__ = (
        "_core",
        "_deaf",
        "_intake",
        "_lag",
        "_outlet",
        "_peers",
        "_pinged",
        "_session",
        "_silent",
        "_site",
        "_stopping",
        "_timer",
        "_transport",
        "_unread",
        "_waiting",
    )

    def __init__(self, site: Site, server_state: ServerState, **unused: object) -> None:
        self._site = site
        self._peers: set[Any] = server_state.connections
        self._core = ServerProtocol(max_size=site.limits.max_frame)
        self._intake = Intake(self._core)
        self._session: Session | None = None
        self._unread = b""
        self._waiting: list[bytes | None] = []
        self._deaf = self._stopping = False
        self._timer: asyncio.TimerHandle | None = None
        """While open, the wait for `hello`. After that, the wait for the other side to close too."""
        self._silent = self._lag = 0
        self._pinged = float("-inf")

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._outlet = Outlet(self._site, self._transport, self._give_up)
        self._peers.add(self)

    def data_received(self, data: bytes) -> None:
        self._silent = 0
        if self._session and (self._unread or self._waiting or len(data) > _MOUTHFUL):
            self._unread += data
            self._transport.pause_reading()
        else:
            self._parse(data)
        if not self._outlet.holding and (self._waiting or self._unread):
            self._outlet.holding = True
            self._site.lobby.background.spawn(self._work())

    def connection_lost(self, exc: Exception | None) -> None:
        self._outlet.shut()
        self._set_timer(None)
        if not self._outlet.holding:
            self._leave()

    def eof_received(self) -> None:
        self._outlet.shut()

    def pause_writing(self) -> None:
        self._outlet.backed_up()

    def resume_writing(self) -> None:
        self._outlet.drained()

    def measure_lag(self) -> int:
        if (now := time.monotonic()) - self._pinged > _LAG_EVERY and self._outlet.is_open:
            self._pinged = now
            self._core.send_ping(repr(now).encode())
            self._flush()
        return self._lag

    def expect_hello(self, expected: bool) -> None:
        if self._outlet.is_open:
            late = functools.partial(self.turn_away, "no hello in time")
            self._set_timer(
                self._site.loop.call_later(self._site.limits.hello_timeout, late) if expected else None
            )

    def turn_away(self, reason: str) -> None:
        self._close(CloseCode.POLICY_VIOLATION, reason, _CLOSING_SECONDS)

    def check_pulse(self) -> None:
        """Called every PING_EVERY seconds."""
        self._silent = 0 if self._unread else self._silent + 1
        if self._silent > _SILENT_ROUNDS:
            self._transport.abort()
        elif self._silent > 1 and self._outlet.is_open:
            self._core.send_ping(b"")
            self._flush()

    def shutdown(self) -> None:
        """Called by uvicorn, which then waits until this has left its set of connections.

        A request that is under way is finished and answered first.
        """
        self._stopping = True
        self._stop_hearing()
        if not self._outlet.holding:
            self._close(CloseCode.SERVICE_RESTART, "the server is restarting", _CLOSING_SECONDS)

    def _parse(self, data: bytes) -> None:
        if self._session and not self._deaf and (message := self._intake.short_request(data)) is not None:
            self._waiting.append(message)
            return
        for event in self._intake.parse(data):
            if isinstance(event, Request):
                self._shake_hands(event)
            elif isinstance(event, Frame):
                if event.data == repr(self._pinged).encode():
                    self._lag = int(min(time.monotonic() - self._pinged, _LAG_EVERY) * 1000)
            elif not self._deaf:
                self._waiting.append(event)
        self._flush()

    def _shake_hands(self, request: Request) -> None:
        site, peer = self._site, self._transport.get_extra_info("peername") or [""]
        source = site.addresses.source(peer[0], request.headers.get_all("X-Forwarded-For"))
        self._core.send_response(handshake.respond(self._core, request, source, site.limits))
        if self._core.state is State.OPEN:
            self._session, self._outlet.is_open = Session(site, source, self, self._outlet), True
            source.connections += 1
            site.lobby.metrics.cells[metrics.CONNECTIONS] += 1
            self.expect_hello(True)

    async def _work(self) -> None:
        """Requests take effect in the order sent, even those that arrived just before a hang-up."""
        assert self._session
        try:
            while self._waiting or self._unread:
                if self._waiting:
                    within_limit = await answer(self._session, self._waiting.pop(0))
                else:
                    mouthful, self._unread = self._unread[:_MOUTHFUL], self._unread[_MOUTHFUL:]
                    self._parse(mouthful)
                    # Pings and empty fragments cost time too, though they are no requests.
                    within_limit = bool(self._waiting) or self._session.allows_more()
                if self._waiting or self._unread:
                    # A request that needs no Redis never waits, and a run of them must not hold up others.
                    await asyncio.sleep(0 if within_limit else _OVER_LIMIT_PAUSE)
        finally:
            self._outlet.release()
            self._outlet.holding = False
            if self._transport.is_closing():
                self._outlet.shut()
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
            self._site.lobby.metrics.cells[metrics.CONNECTIONS] -= 1

    def _stop_hearing(self) -> None:
        self._deaf = True
        self._waiting.clear()

    def _give_up(self) -> None:
        log.info("closing a connection that does not keep up")
        self._close(CloseCode.TRY_AGAIN_LATER, "too slow to keep up", _SLOW_CLOSING_SECONDS)

    def _close(self, code: CloseCode, reason: str, seconds: float) -> None:
        self._outlet.release()
        if self._outlet.is_open:
            self._stop_hearing()
            self._core.send_close(code, reason)
            self._flush()
            self._set_timer(self._site.loop.call_later(seconds, self._transport.abort))

    def _flush(self) -> None:
        """Writes what the websocket core has to say: the handshake, pongs, the close."""
        writes = self._core.data_to_send()
        if not writes or self._transport.is_closing():
            return
        if self._core.state is not State.OPEN and (self._outlet.is_open or self._timer is None):
            self._outlet.shut()
            self._set_timer(self._site.loop.call_later(_CLOSING_SECONDS, self._transport.abort))
        for data in writes:
            if data:
                self._transport.write(data)
            else:
                self._transport.write_eof()
        self._outlet.check_backlog()

    def _set_timer(self, timer: asyncio.TimerHandle | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = timer
