"""A node's subscriptions to Redis. A message is only a hint, since any of them may be lost."""

import asyncio
import contextlib
import time
from typing import Any, Protocol

from classique.lobby.redis.client import store_away
from classique.lobby.redis.connection import TIMEOUT, Connection, pack
from classique.lobby.redis.target import Address
from classique.lobby.redis.topology import Topology
from classique.lobby.tasks import until_tick

_PING_EVERY = 1.0
_RETRY_AFTER = 0.1


class Listener(Protocol):
    def on_message(self, message: bytes) -> None: ...

    def on_resubscribed(self) -> None:
        """The subscription is back after a break, in which messages may have been lost."""


class _Subscription:
    __slots__ = ("confirmed", "connection", "listener", "waiting", "was_confirmed")

    def __init__(self, listener: Listener) -> None:
        self.listener = listener
        self.connection: Connection | None = None
        self.confirmed, self.was_confirmed = False, False
        self.waiting: list[asyncio.Future[bool]] = []

    def settle(self, confirmed: bool) -> None:
        self.confirmed = confirmed
        waiting, self.waiting = self.waiting, []
        for each in waiting:
            if not each.done():
                each.set_result(confirmed)


class _Request:
    """One command on a subscriber's connection. Redis refuses one if its slot has moved, or for a right."""

    def __init__(
        self, subscriber: "Subscriber", connection: Connection, subscription: _Subscription | None = None
    ) -> None:
        self._subscriber, self._connection, self._subscription = subscriber, connection, subscription

    def on_reply(self, reply: Any) -> None:
        if isinstance(reply, Exception):
            self._subscriber.refusal = str(reply)
            self._connection.close()
        elif (subscription := self._subscription) and subscription.connection is self._connection:
            subscription.settle(True)
            if subscription.was_confirmed:
                subscription.listener.on_resubscribed()
            subscription.was_confirmed = True

    def on_failure(self, error: OSError) -> None:
        pass


class Subscriber:
    """Has one connection to each master, and moves a subscription when its connection or its slot goes."""

    def __init__(self, topology: Topology) -> None:
        self._topology = topology
        self._subscriptions: dict[bytes, _Subscription] = {}
        self._connections: dict[Address, Connection] = {}
        self._unplaced: set[bytes] = set()
        self._wake = asyncio.Event()
        self._was_missing = False
        self.refusal: str | None = None
        """What Redis last answered in place of a subscription."""
        topology.watchers.append(self._follow_slots)

    def __len__(self) -> int:
        return len(self._subscriptions)

    def is_subscribed(self, channel: bytes) -> bool:
        return (subscription := self._subscriptions.get(channel)) is not None and subscription.confirmed

    def listen(self, name: bytes, listener: Listener) -> None:
        """Subscribes without waiting."""
        if name not in self._subscriptions:
            self._subscriptions[name] = _Subscription(listener)
            self._place(name)

    async def subscribe(self, name: bytes, listener: Listener) -> None:
        """Returns once Redis has confirmed it, so that a read made afterwards leaves no gap."""
        self.listen(name, listener)
        await self.confirmed(name)

    async def confirmed(self, name: bytes) -> None:
        if (subscription := self._subscriptions.get(name)) is None:
            return
        if not subscription.confirmed:
            subscription.waiting.append(settled := asyncio.get_running_loop().create_future())
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(TIMEOUT):
                    await settled
        if not subscription.confirmed:
            raise store_away()

    def unsubscribe(self, name: bytes) -> None:
        self._unplaced.discard(name)
        if subscription := self._subscriptions.pop(name, None):
            self._leave(name, subscription)

    def follow_master(self, name: bytes, is_heard: bool) -> None:
        """`is_heard` says whether the server that takes the writes has just counted this subscription.

        After a failover behind one address the old master still answers a subscriber, who never writes.
        """
        missing = not is_heard and self.is_subscribed(name)
        # One count proves nothing, as it may have been made before the subscription.
        if missing and self._was_missing and self._topology.kind == "single":
            self._disconnect()
        self._was_missing = missing

    async def run(self) -> None:
        try:
            while True:
                self._wake.clear()
                await asyncio.gather(
                    *map(self._connect, set(self._topology.masters) - set(self._connections))
                )
                for name in list(self._unplaced):
                    self._place(name)
                # An idle connection shows that it is dead only by not answering.
                for connection in list(self._connections.values()):
                    connection.send(pack(("PING",)), _Request(self, connection))
                earliest = time.monotonic() + _RETRY_AFTER
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(0 if self._unplaced else until_tick(_PING_EVERY)):
                        await self._wake.wait()
                await asyncio.sleep(earliest - time.monotonic())
        finally:
            self._disconnect()

    def _disconnect(self) -> None:
        """`run` connects again, to whichever server has the address by then."""
        for connection in list(self._connections.values()):
            connection.close()

    async def _connect(self, address: Address) -> None:
        try:
            connection = self._connections[address] = await self._topology.connect(address)
        except OSError:
            self._topology.refresh_soon()
            for name in self._unplaced:
                if self._topology.address_of(name) == address:
                    self._subscriptions[name].settle(False)
            return
        connection.on_push = self._on_push
        connection.on_end = lambda: self._lost(address, connection)

    def _place(self, name: bytes) -> None:
        subscription = self._subscriptions[name]
        subscription.confirmed = False
        subscription.connection = connection = self._connections.get(self._topology.address_of(name))
        if connection:
            self._unplaced.discard(name)
            connection.send(pack(("SSUBSCRIBE", name)), _Request(self, connection, subscription))
        else:
            self._displace(name)

    def _displace(self, name: bytes) -> None:
        subscription = self._subscriptions[name]
        subscription.connection, subscription.confirmed = None, False
        self._unplaced.add(name)
        self._wake.set()

    def _leave(self, name: bytes, subscription: _Subscription) -> None:
        # Redis also sends `sunsubscribe` unasked, when a slot moves. So the reply is left to `_on_push`.
        if subscription.connection:
            subscription.connection.tell(pack(("SUNSUBSCRIBE", name)))

    def _on_push(self, reply: Any) -> bool:
        match reply:
            case [b"smessage", name, message]:
                if subscription := self._subscriptions.get(name):
                    subscription.listener.on_message(message)
            case [b"sunsubscribe", name, _]:
                if self.is_subscribed(name):
                    self._topology.refresh_soon()
                    self._displace(name)
            case _:
                return False
        return True

    def _lost(self, address: Address, connection: Connection) -> None:
        del self._connections[address]
        self._topology.refresh_soon()
        self._wake.set()
        for name, subscription in self._subscriptions.items():
            if subscription.connection is connection:
                self._displace(name)

    def _follow_slots(self) -> None:
        for address, connection in list(self._connections.items()):
            if address not in self._topology.masters:
                connection.close()
        for name, subscription in self._subscriptions.items():
            if subscription.connection is not self._connections.get(self._topology.address_of(name)):
                self._leave(name, subscription)
                self._displace(name)
