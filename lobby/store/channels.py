"""Subscriptions to Redis channels. A message is only a hint, since any of them may be lost."""

import asyncio
import contextlib
from collections import deque
from typing import Protocol

from redis.asyncio import Redis
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError

from classique.engine.refusals import Unavailable
from classique.lobby.store.link import TIMEOUT

_PING_EVERY = TIMEOUT / 2
_RECONNECT_AFTER = 0.2


class Listener(Protocol):
    def hear(self, message: bytes) -> None: ...

    def missed(self) -> None:
        """The subscription is back after a break, in which messages may have been lost."""


class _Subscription:
    def __init__(self, listener: Listener) -> None:
        self.listener = listener
        self.confirmed = asyncio.Event()


class Channels:
    """Uses a bare connection, as redis-py's PubSub neither waits for a subscription nor reports a break."""

    def __init__(self, redis: Redis) -> None:
        self._pool = redis.connection_pool
        self._subscriptions: dict[bytes, _Subscription] = {}
        self._outbox: list[tuple[str, bytes]] = []
        self._unconfirmed: deque[_Subscription] = deque()
        self._posted = asyncio.Event()

    async def subscribe(self, channel: str, listener: Listener) -> None:
        """Returns once Redis has confirmed it, so that a read made afterwards leaves no gap."""
        name = channel.encode()
        if (subscription := self._subscriptions.get(name)) is None:
            subscription = self._subscriptions[name] = _Subscription(listener)
            self._request(name)
        if not subscription.confirmed.is_set():
            try:
                async with asyncio.timeout(TIMEOUT):
                    await subscription.confirmed.wait()
            except TimeoutError:
                raise Unavailable("server.store_away", "the store cannot be reached; try again") from None

    def unsubscribe(self, channel: str) -> None:
        if self._subscriptions.pop(name := channel.encode(), None):
            self._outbox.append(("SUNSUBSCRIBE", name))
            self._posted.set()

    async def run(self) -> None:
        while True:
            connection: AbstractConnection = self._pool.make_connection()  # type: ignore[no-untyped-call]
            try:
                async with asyncio.timeout(TIMEOUT):
                    await connection.connect()  # type: ignore[no-untyped-call]
                self._outbox.clear()
                self._unconfirmed.clear()
                for name in self._subscriptions:
                    self._request(name)
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._write(connection))
                    tasks.create_task(self._read(connection))
            except* (RedisError, OSError):
                pass
            finally:
                await connection.disconnect(nowait=True)
            await asyncio.sleep(_RECONNECT_AFTER)

    def _request(self, name: bytes) -> None:
        self._outbox.append(("SSUBSCRIBE", name))
        self._unconfirmed.append(self._subscriptions[name])
        self._posted.set()

    async def _write(self, connection: AbstractConnection) -> None:
        # Sending would quietly open a new connection, which would have no subscriptions.
        while connection.is_connected:
            self._posted.clear()
            # The answers to these pings keep the reader from its timeout, unless Redis is gone.
            commands, self._outbox = self._outbox or [("PING", b"")], []
            await connection.send_packed_command(connection.pack_commands(commands))
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_PING_EVERY):
                    await self._posted.wait()

    async def _read(self, connection: AbstractConnection) -> None:
        while True:
            async with asyncio.timeout(TIMEOUT):
                reply = await connection.read_response()
            match reply:
                case [b"smessage", name, message] if subscription := self._subscriptions.get(name):
                    subscription.listener.hear(message)
                case [b"ssubscribe", name, _]:
                    subscription = self._unconfirmed.popleft()
                    if subscription.confirmed.is_set() and subscription is self._subscriptions.get(name):
                        subscription.listener.missed()
                    subscription.confirmed.set()
