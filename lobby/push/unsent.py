"""Messages wait in Redis until a service has them, so a node that stops or dies loses none."""

from collections.abc import Awaitable, Callable, Collection, Sequence

import msgspec
from msgspec import Struct

from classique.lobby.push.keys import UNSENT
from classique.lobby.push.messages import Message
from classique.lobby.redis.client import Argument, RedisClient
from classique.lobby.redis.due import LEASE_MS, TAKE_DUE
from classique.lobby.tasks import Tasks

_SWEEP_EVERY, _RENEW_EVERY = 1.0, 2.0
_AT_A_TIME = 500


class Parcel(Struct, frozen=True, array_like=True):
    id: str
    player: str
    message: Message
    expires: int
    endpoint: str = ""
    """Empty until it is known that the player has no page in sight."""
    tries: int = 0


Sequel = tuple[Parcel, float]
"""What is to be done next, and in how many seconds."""
_read = msgspec.msgpack.Decoder(Parcel).decode


class Unsent:
    def __init__(
        self,
        redis: RedisClient,
        tasks: Tasks,
        now: Callable[[], int],
        work: Callable[[Parcel], Awaitable[Sequence[Sequel]]],
    ) -> None:
        self._redis, self._tasks, self._now, self._work = redis, tasks, now, work
        self._held: set[bytes] = set()

    def start(self) -> None:
        self._tasks.every(_SWEEP_EVERY, self._sweep)
        self._tasks.every(_RENEW_EVERY, self._renew)

    async def add(self, parcel: Parcel, pause: float = 0) -> None:
        """Without a pause, this node begins on it at once."""
        packed, due = msgspec.msgpack.encode(parcel), self._now() + (int(pause * 1000) or LEASE_MS)
        if await self._redis.call("ZADD", UNSENT, "NX", due, packed) and not pause:
            self._hold(packed)

    async def _sweep(self) -> None:
        now = self._now()
        due, _ = await self._redis.script(TAKE_DUE, (UNSENT,), now, _AT_A_TIME, now + LEASE_MS)
        for packed in due:
            self._hold(packed)

    async def _renew(self) -> None:
        until = self._now() + LEASE_MS
        leases: list[Argument] = [part for packed in self._held for part in (until, packed)]
        if leases:
            await self._redis.call("ZADD", UNSENT, "XX", *leases)

    def _hold(self, packed: bytes) -> None:
        if packed not in self._held:
            self._held.add(packed)
            self._tasks.spawn(self._finish(packed))

    async def _finish(self, packed: bytes) -> None:
        try:
            if (parcel := _read(packed)).expires > self._now():
                for sequel in await self._work(parcel):
                    await self.add(*sequel)
            await self._redis.call("ZREM", UNSENT, packed)
        finally:
            self._held.remove(packed)


async def forget(redis: RedisClient, players: Collection[str]) -> None:
    """A message has the id of each player whom it names."""
    for packed in await redis.call("ZRANGE", UNSENT, 0, -1):
        if any(player.encode() in packed for player in players):
            await redis.call("ZREM", UNSENT, packed)
