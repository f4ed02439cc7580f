"""Takes subscriptions, and sends them messages from background tasks, so that nothing waits for a service."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING

from classique.engine.referee.match import Match
from classique.engine.refusals import BadRequest
from classique.lobby.players import roll_call
from classique.lobby.players.tokens import token_field
from classique.lobby.push import keys
from classique.lobby.push.hosts import Service, service_of
from classique.lobby.push.messages import Message, message_for
from classique.lobby.push.subscriptions import Subscription, Subscriptions
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.scripts import Script
from classique.lobby.tasks import Tasks
from classique.protocol import requests
from classique.protocol.notices import Notice

MARK_PUSHED = Script("push/mark_pushed")

if TYPE_CHECKING:
    from classique.lobby.push.sender import Sender

MOST_WAITING = 2000
"""Messages for one service, in one node."""
_PAUSES = (1, 10, 60, 300)
"""Seconds between tries."""
_LONGEST_PAUSE = 600
_REMEMBERED_MS = 3_600_000


class Pusher:
    def __init__(
        self, redis: RedisClient, tasks: Tasks, now: Callable[[], int], hosts: tuple[str, ...]
    ) -> None:
        self._redis, self._tasks, self._now, self._hosts = redis, tasks, now, hosts
        self.subscriptions = Subscriptions(redis)
        self._sender: Sender | None = None
        self._loading = asyncio.Lock()
        self._waiting: Counter[str] = Counter()

    async def close(self) -> None:
        if self._sender:
            await self._sender.close()

    async def public_key(self) -> str | None:
        if not self._hosts:
            return None
        return (await self._loaded()).public_key(await self.subscriptions.server_secret())

    async def subscribe(self, player: str, token: str, request: requests.Subscribe) -> None:
        service_of(request.endpoint, self._hosts)
        p256dh, auth, site = request.keys.p256dh, request.keys.auth, request.site or "localhost"
        (await self._loaded()).check_keys(p256dh, auth)
        await self.subscriptions.add(
            player, Subscription(request.endpoint, token_field(token), p256dh, auth, site)
        )

    def tell(self, player: str, notice: Notice, match: Match) -> None:
        """Returns at once."""
        if self._hosts and (message := message_for(player, notice, match, self._now())):
            self._tasks.spawn(self._tell(player, message))

    async def _tell(self, player: str, message: Message) -> None:
        redis, pushed = self._redis, keys.pushed(player, message.room)
        if (
            (devices := await self.subscriptions.of(player))
            and await redis.script(MARK_PUSHED, (pushed,), message.seq, message.about, _REMEMBERED_MS)
            and not await roll_call.is_present(redis, player)
        ):
            for device in devices:
                self._tasks.spawn(self._queue(player, device.endpoint, message))

    async def _queue(self, player: str, endpoint: str, message: Message) -> None:
        try:
            service = service_of(endpoint, self._hosts)
        except BadRequest:
            # It was allowed when it was stored, and may be again.
            return
        sender = await self._loaded()
        if self._waiting[service.host] >= MOST_WAITING:
            sender.complain(service, "too many messages are waiting for it")
            return
        self._waiting[service.host] += 1
        try:
            for pause in (*_PAUSES, None):
                async with sender.turns[service.host]:
                    asked = await self._try(sender, service, player, endpoint, message)
                if asked is None or pause is None:
                    return
                await asyncio.sleep(min(max(pause, asked), _LONGEST_PAUSE))
        finally:
            self._waiting[service.host] -= 1

    async def _try(
        self, sender: "Sender", service: Service, player: str, endpoint: str, message: Message
    ) -> int | None:
        """Returns `Outcome.retry_after`. Its turn may come after a logout, or after a newer message."""
        devices, latest, secret = await asyncio.gather(
            self.subscriptions.of(player),
            self._redis.call("HGET", keys.pushed(player, message.room), "about"),
            self.subscriptions.server_secret(),
        )
        device = next((each for each in devices if each.endpoint == endpoint), None)
        if device is None or latest != message.about.encode():
            return None
        outcome = await sender.send(service, device, message, secret)
        if outcome.is_gone:
            await self.subscriptions.remove(player, endpoint)
        return outcome.retry_after

    async def _loaded(self) -> "Sender":
        """In a thread, since importing the libraries and reading the certificates would hold up moves."""
        async with self._loading:
            self._sender = self._sender or await asyncio.to_thread(_new_sender)
        return self._sender


def _new_sender() -> "Sender":
    from classique.lobby.push.sender import Sender

    return Sender()
