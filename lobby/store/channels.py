"""The channels of one database. Each is named after a key, and lies in that key's slot.

Redis shares its channels among all databases, so a channel's name ends with the database's number. A node
of format 1 uses the key's plain name instead, where any database may be speaking. What is heard there is
therefore only a reason to read, and nothing is said there but that.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from classique.lobby.store import keys
from classique.lobby.store.link import Argument, Link
from classique.lobby.store.subscriber import Listener, Subscriber

OnHint = Callable[[bytes], None]


class _PlainListener(NamedTuple):
    on_message: OnHint
    on_resubscribed: Callable[[], None]


class Channels:
    def __init__(self, subscriber: Subscriber, db: int) -> None:
        self._subscriber, self._suffix = subscriber, keys.channel("", db).encode()
        self._plain: dict[bytes, _PlainListener] = {}
        self._hears_plain = False

    def __len__(self) -> int:
        return len(self._subscriber)

    def is_subscribed(self, key: bytes) -> bool:
        return self._subscriber.is_subscribed(key + self._suffix)

    def listen(self, key: bytes, listener: Listener, on_hint: OnHint | None = None) -> None:
        """Subscribes without waiting. `on_hint` gets the messages on the plain name, and must show none."""
        self._subscriber.listen(key + self._suffix, listener)
        if on_hint and key not in self._plain:
            self._plain[key] = _PlainListener(on_hint, listener.on_resubscribed)
            if self._hears_plain:
                self._subscriber.listen(key, self._plain[key])

    async def subscribe(self, key: bytes, listener: Listener, on_hint: OnHint | None = None) -> None:
        """Returns once Redis has confirmed it, so that a read made afterwards leaves no gap."""
        self.listen(key, listener, on_hint)
        await self.confirmed(key)

    async def confirmed(self, key: bytes) -> None:
        await self._subscriber.confirmed(key + self._suffix)
        await self._subscriber.confirmed(key)

    def unsubscribe(self, key: bytes) -> None:
        self._subscriber.unsubscribe(key + self._suffix)
        if self._plain.pop(key, None):
            self._subscriber.unsubscribe(key)

    def hear_plain_names(self, wanted: bool) -> None:
        """They are wanted for as long as a node of format 1 runs on this database."""
        if wanted != self._hears_plain:
            self._hears_plain = wanted
            for key, listener in self._plain.items():
                if wanted:
                    self._subscriber.listen(key, listener, late=True)
                else:
                    # That node's last words may still be on their way.
                    self._subscriber.unsubscribe(key)
                    listener.on_resubscribed()


def publish_hint(link: Link, key: str, hint: Argument) -> Awaitable[object]:
    """Also reaches the nodes of format 1, of any database, so it must say no more than what to read."""
    return asyncio.gather(link.call("SPUBLISH", link.channel(key), hint), link.call("SPUBLISH", key, hint))
