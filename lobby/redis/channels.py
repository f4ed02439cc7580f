"""The channels of one database. Each is named after a key, and lies in that key's slot.

Redis shares its channels among all databases, so a channel's name ends with the database's number.
"""

from collections.abc import Awaitable

from classique.lobby.redis import keys
from classique.lobby.redis.client import Argument, RedisClient
from classique.lobby.redis.subscriber import Listener, Subscriber


class Channels:
    def __init__(self, subscriber: Subscriber, db: int) -> None:
        self._subscriber, self._suffix = subscriber, keys.channel("", db).encode()

    def __len__(self) -> int:
        return len(self._subscriber)

    def is_subscribed(self, key: bytes) -> bool:
        return self._subscriber.is_subscribed(key + self._suffix)

    def listen(self, key: bytes, listener: Listener) -> None:
        """Subscribes without waiting."""
        self._subscriber.listen(key + self._suffix, listener)

    async def subscribe(self, key: bytes, listener: Listener) -> None:
        """Returns once Redis has confirmed it, so that a read made afterwards leaves no gap."""
        await self._subscriber.subscribe(key + self._suffix, listener)

    async def confirmed(self, key: bytes) -> None:
        await self._subscriber.confirmed(key + self._suffix)

    def unsubscribe(self, key: bytes) -> None:
        self._subscriber.unsubscribe(key + self._suffix)


def publish(redis: RedisClient, key: str, message: Argument) -> Awaitable[object]:
    return redis.call("SPUBLISH", redis.channel(key), message)
