"""One connection to one Redis: commands go out in order, and their replies come back in order.

It is hiredis on a plain transport. A call through redis-py costs as much as all the rest of a move, and
redis-py retries, reconnects and resubscribes without saying so, while here each of those has to be known.
"""

import asyncio
import ssl
from collections import deque
from collections.abc import Callable
from typing import Any, Protocol, cast

import hiredis

from classique.lobby.redis.target import Address, Login
from classique.lobby.tasks import TICK, until_tick

TIMEOUT = 2.0
_WRONG_NAME = (62, 64)
"""OpenSSL's codes for a certificate that is for another host name or IP address."""
Argument = bytes | str | int
Command = tuple[Argument, ...]
pack = cast(Callable[[Command], bytes], hiredis.pack_command)


class Refused(OSError):
    """Redis answered with an error."""


class ReplyHandler(Protocol):
    def on_reply(self, reply: Any) -> None:
        """`reply` may be a hiredis.ReplyError."""

    def on_failure(self, error: OSError) -> None:
        """The command may or may not have been carried out."""


class _Awaited(asyncio.Future[Any]):
    def on_reply(self, reply: Any) -> None:
        if isinstance(reply, Exception):
            self.on_failure(Refused(str(reply)))
        elif not self.done():
            self.set_result(reply)

    def on_failure(self, error: OSError) -> None:
        if not self.done():
            self.set_exception(error)


class Connection(asyncio.Protocol):
    def __init__(self) -> None:
        self._reader = hiredis.Reader()
        self._handlers: deque[ReplyHandler] = deque()
        self._loop = asyncio.get_running_loop()
        self._unsent: list[bytes] = []
        self._silent_ticks = 0
        self.error: OSError | None = None
        """Why it has ended."""
        self.on_end: Callable[[], None] = lambda: None
        self.on_push: Callable[[Any], bool] | None = None
        """Sees each reply first, and returns True for one that answers no command, such as a message."""

    @staticmethod
    async def open(address: Address, login: Login, seconds: float = TIMEOUT) -> "Connection":
        """Raises OSError."""
        names = list(login.other_names)
        name = None
        while True:
            try:
                return await Connection._open(address, login, seconds, name)
            except ssl.SSLCertVerificationError as error:
                if not names or error.verify_code not in _WRONG_NAME:
                    raise
                name = names.pop(0)

    @staticmethod
    async def _open(address: Address, login: Login, seconds: float, tls_name: str | None) -> "Connection":
        loop, connection = asyncio.get_running_loop(), Connection()
        try:
            async with asyncio.timeout(seconds):
                if isinstance(address, str):
                    await loop.create_unix_connection(lambda: connection, address)
                else:
                    await loop.create_connection(
                        lambda: connection, *address, ssl=login.tls, server_hostname=tls_name
                    )
                if login.password is not None:
                    await connection.ask("AUTH", login.username or "default", login.password)
                await (connection.ask("SELECT", login.db) if login.db else connection.ask("PING"))
        except BaseException as error:
            connection.close()
            if isinstance(error, UnicodeError):
                raise OSError("its host name is not valid") from None
            raise
        return connection

    def ask(self, *command: Argument) -> asyncio.Future[Any]:
        """Raises OSError."""
        self.send(pack(command), handler := _Awaited())
        return handler

    def send(self, packed: bytes, handler: ReplyHandler) -> None:
        if self.error:
            handler.on_failure(self.error)
        else:
            self._handlers.append(handler)
            self.tell(packed)

    def tell(self, packed: bytes) -> None:
        """All that is sent in one turn of the event loop leaves in one write."""
        if not self._unsent:
            self._loop.call_soon(self._flush)
        self._unsent.append(packed)

    def close(self, error: OSError | None = None) -> None:
        if self.error is None:
            self.error = error or ConnectionResetError("the connection was closed")
            if hasattr(self, "_transport"):
                self._timer.cancel()
                self._transport.abort()
            self.on_end()
            while self._handlers:
                self._handlers.popleft().on_failure(self.error)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._check_silence()

    def data_received(self, data: bytes) -> None:
        self._silent_ticks = 0
        reader, handlers = self._reader, self._handlers
        reader.feed(data)
        try:
            while self.error is None and (reply := reader.gets()) is not False:
                if not (self.on_push and self.on_push(reply)):
                    if not handlers:
                        raise hiredis.ProtocolError(reply)
                    handlers.popleft().on_reply(reply)
        except hiredis.ProtocolError as error:
            self.close(Refused(f"it does not answer as Redis does ({str(error)[:80]})"))

    def eof_received(self) -> None:
        self.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self.close(exc if isinstance(exc, OSError) else None)

    def _flush(self) -> None:
        unsent, self._unsent = self._unsent, []
        if self.error is None and not self._transport.is_closing():
            self._transport.write(b"".join(unsent))

    def _check_silence(self) -> None:
        """Closes a connection that has stopped answering.

        It counts ticks and not seconds, so that a node that was itself held up does not blame Redis.
        """
        self._timer = self._loop.call_later(until_tick(TICK), self._check_silence)
        self._silent_ticks = self._silent_ticks + 1 if self._handlers else 0
        if self._silent_ticks * TICK > TIMEOUT:
            self.close(TimeoutError("it did not answer in time"))


async def ask_once(address: Address, login: Login, *command: Argument, seconds: float = TIMEOUT) -> Any:
    """Raises OSError."""
    connection = await Connection.open(address, login, seconds)
    try:
        return await connection.ask(*command)
    finally:
        connection.close()
