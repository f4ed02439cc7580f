"""One websocket, as an asyncio protocol that uvicorn hands an upgraded connection to.

It is not an ASGI route, so that an event is framed once for all its receivers, an idle connection
needs no task, and a stalled reader can be cut off.
"""

import asyncio
import functools
import socket
import time
from typing import Any, cast

from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from classique.lobby.node import Lobby
from classique.server import handshake
from classique.server.handlers import answer
from classique.server.limits import Limits
from classique.server.session import Session

MAX_MESSAGE = 16 * 1024
PING_EVERY = 10.0
_LAG_EVERY = 5.0
_SILENT_ROUNDS = 3
_MAX_UNSENT = 1024 * 1024
_KERNEL_BUFFER = 128 * 1024
_MAX_WAITING = 64
_CLOSING_SECONDS = 2
_SLOW_CLOSING_SECONDS = 10


@functools.lru_cache(maxsize=1)
def _framed(message: bytes) -> bytes:
    return Frame(Opcode.BINARY, message).serialize(mask=False)


class Socket(asyncio.Protocol):
    __slots__ = (
        "_busy",
        "_closing",
        "_core",
        "_lag",
        "_open",
        "_parts",
        "_peers",
        "_pinged",
        "_session",
        "_silent",
        "_transport",
        "_waiting",
    )

    def __init__(self, lobby: Lobby, limits: Limits, server_state: ServerState, **unused: object) -> None:
        self._peers: set[Any] = server_state.connections
        self._core = ServerProtocol(max_size=MAX_MESSAGE)
        self._session = Session(lobby, limits, self)
        self._parts: bytearray | None = None
        self._waiting: list[bytes | None] = []
        self._open = self._busy = False
        self._closing: asyncio.TimerHandle | None = None
        self._silent = self._lag = 0
        self._pinged = float("-inf")

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER)
        self._peers.add(self)

    def data_received(self, data: bytes) -> None:
        self._silent = 0
        self._core.receive_data(data)
        for event in self._core.events_received():
            if isinstance(event, Request):
                self._core.send_response(handshake.respond(self._core, event))
            elif isinstance(event, Frame) and self._closing is None:
                self._take(event)
        self._flush()
        if len(self._waiting) > _MAX_WAITING:
            self._transport.pause_reading()
        if self._waiting and not self._busy:
            self._busy = True
            self._session.lobby.background.spawn(self._work())

    def connection_lost(self, exc: Exception | None) -> None:
        self._open = False
        if self._closing:
            self._closing.cancel()
        if not self._busy:
            self._leave()

    def send(self, message: bytes) -> None:
        if self._open and self._keeps_up():
            self._transport.write(_framed(message))

    def measure_lag(self) -> int:
        if self._open and (now := time.monotonic()) - self._pinged > _LAG_EVERY:
            self._pinged = now
            self._core.send_ping(repr(now).encode())
            self._flush()
        return self._lag

    def turn_away(self, reason: str) -> None:
        self._waiting.clear()
        self._close(CloseCode.POLICY_VIOLATION, reason, _CLOSING_SECONDS)

    def check_pulse(self) -> None:
        """Called every PING_EVERY seconds."""
        self._silent += 1
        if self._silent > _SILENT_ROUNDS:
            self._transport.abort()
        elif self._silent > 1 and self._open:
            self._core.send_ping(b"")
            self._flush()

    def shutdown(self) -> None:
        """Called by uvicorn, which then waits until this has left its set of connections."""
        self._waiting.clear()
        self._close(CloseCode.SERVICE_RESTART, "the server is restarting", _CLOSING_SECONDS)

    def _take(self, frame: Frame) -> None:
        if frame.opcode is Opcode.PONG and frame.data == repr(self._pinged).encode():
            self._lag = int(min(time.monotonic() - self._pinged, _LAG_EVERY) * 1000)
        elif frame.opcode is Opcode.BINARY:
            if frame.fin:
                self._waiting.append(bytes(frame.data))
            self._parts = None if frame.fin else bytearray(frame.data)
        elif frame.opcode is Opcode.TEXT or frame.opcode is Opcode.CONT:
            # No parts have been kept of a text message, which is refused whatever it says.
            if self._parts is not None:
                self._parts += frame.data
            if frame.fin:
                self._waiting.append(None if self._parts is None else bytes(self._parts))
                self._parts = None

    async def _work(self) -> None:
        """Requests take effect in the order sent, even those that arrived just before a hang-up."""
        try:
            while self._waiting:
                await answer(self._session, self._waiting.pop(0))
                if self._waiting:
                    # A request that needs no Redis never waits, and a run of them must not hold up others.
                    await asyncio.sleep(0)
        finally:
            self._busy = False
            if self._transport.is_closing():
                self._leave()
            else:
                self._transport.resume_reading()

    def _leave(self) -> None:
        self._session.end()
        self._peers.discard(self)

    def _keeps_up(self) -> bool:
        if self._transport.is_closing():
            return False
        if self._transport.get_write_buffer_size() > _MAX_UNSENT:
            self._close(CloseCode.TRY_AGAIN_LATER, "too slow to keep up", _SLOW_CLOSING_SECONDS)
        return self._open

    def _close(self, code: CloseCode, reason: str, seconds: float) -> None:
        if self._open:
            self._open = False
            self._core.send_close(code, reason)
            self._flush(seconds)

    def _flush(self, closing_seconds: float = _CLOSING_SECONDS) -> None:
        """Writes what the websocket core has to say: the handshake, pongs, the close."""
        self._open = self._core.state is State.OPEN
        writes = self._core.data_to_send()
        if not writes or self._transport.is_closing():
            return
        for data in writes:
            if data:
                self._transport.write(data)
            else:
                self._transport.write_eof()
        if self._open:
            self._keeps_up()
        elif self._closing is None:
            self._closing = asyncio.get_running_loop().call_later(closing_seconds, self._transport.abort)
