"""Takes subscriptions, and sends them messages from background tasks, so that nothing waits for a service."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from classique.engine.referee.match import Match
from classique.engine.refusals import BadRequest
from classique.lobby.ids import new_id
from classique.lobby.players import roll_call
from classique.lobby.players.tokens import token_field
from classique.lobby.push import keys
from classique.lobby.push.hosts import Service, service_of
from classique.lobby.push.messages import Message, call_to_play, message_for
from classique.lobby.push.subscriptions import Subscription, Subscriptions
from classique.lobby.push.unsent import Parcel, Sequel, Unsent
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.scripts import Script
from classique.lobby.tasks import Tasks
from classique.protocol import requests
from classique.protocol.notices import Notice, SeekingNotice

MARK_PUSHED = Script("push/mark_pushed")

if TYPE_CHECKING:
    from classique.lobby.push.sender import Sender

MOST_WAITING = 2000
"""Messages for one service, in one worker. A further one counts as tried."""
_PAUSES = (1, 10, 60, 300)
"""Seconds between tries."""
_LONGEST_PAUSE = 600
_REMEMBERED_MS = 3_600_000


class Pusher:
    def __init__(
        self, redis: RedisClient, tasks: Tasks, now: Callable[[], int], hosts: tuple[str, ...]
    ) -> None:
        self._redis, self._now, self._hosts = redis, now, hosts
        self._unsent = Unsent(redis, tasks, now, self._work)
        self.subscriptions = Subscriptions(redis)
        self._sender: Sender | None = None
        self._loading = asyncio.Lock()
        self._waiting: Counter[str] = Counter()

    def start(self) -> None:
        if self._hosts:
            self._unsent.start()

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

    async def tell(self, player: str, notice: Notice, match: Match) -> None:
        """Returns once Redis has the message."""
        if self._hosts and (message := message_for(player, notice, match, self._now())):
            await self._post(player, message)

    async def call(self, player: str, notice: SeekingNotice) -> None:
        if self._hosts:
            await self._post(player, call_to_play(notice))

    async def _post(self, player: str, message: Message) -> None:
        if await self.subscriptions.of(player):
            await self._unsent.add(Parcel(new_id(), player, message, self._now() + message.seconds * 1000))

    async def _work(self, parcel: Parcel) -> list[Sequel]:
        if not parcel.endpoint:
            return [(replace(parcel, endpoint=each.endpoint), 0) for each in await self._devices_for(parcel)]
        if (asked := await self._try_in_turn(parcel)) is None or parcel.tries == len(_PAUSES):
            return []
        pause = min(max(_PAUSES[parcel.tries], asked), _LONGEST_PAUSE)
        return [(replace(parcel, tries=parcel.tries + 1), pause)]

    async def _devices_for(self, parcel: Parcel) -> list[Subscription]:
        """None if the player has been told already, or has a page in sight."""
        redis, player, message = self._redis, parcel.player, parcel.message
        mark = message.seq, message.about, parcel.id, _REMEMBERED_MS
        is_news = await redis.script(MARK_PUSHED, (keys.pushed(player, message.room),), *mark)
        if not is_news or await roll_call.is_present(redis, player):
            return []
        return await self.subscriptions.of(player)

    async def _try_in_turn(self, parcel: Parcel) -> int | None:
        """Returns `Outcome.retry_after`."""
        try:
            service = service_of(parcel.endpoint, self._hosts)
        except BadRequest:
            # It was allowed when it was stored, and may be again.
            return None
        sender = await self._loaded()
        if self._waiting[service.host] >= MOST_WAITING:
            sender.complain(service, "too many messages are waiting for it")
            return 0
        self._waiting[service.host] += 1
        try:
            async with sender.turns[service.host]:
                return await self._try(sender, service, parcel)
        finally:
            self._waiting[service.host] -= 1

    async def _try(self, sender: "Sender", service: Service, parcel: Parcel) -> int | None:
        """Its turn may come after a logout, or after a newer message."""
        player, message = parcel.player, parcel.message
        devices, latest, secret = await asyncio.gather(
            self.subscriptions.of(player),
            self._redis.call("HGET", keys.pushed(player, message.room), "about"),
            self.subscriptions.server_secret(),
        )
        device = next((each for each in devices if each.endpoint == parcel.endpoint), None)
        if device is None or latest not in (None, message.about.encode()):
            return None
        left = message._replace(seconds=max(0, parcel.expires - self._now()) // 1000)
        outcome = await sender.send(service, device, left, secret)
        if outcome.is_gone:
            await self.subscriptions.remove(player, parcel.endpoint)
        return outcome.retry_after

    async def _loaded(self) -> "Sender":
        """In a thread, since importing the libraries and reading the certificates would hold up moves."""
        async with self._loading:
            self._sender = self._sender or await asyncio.to_thread(_new_sender)
        return self._sender


def _new_sender() -> "Sender":
    from classique.lobby.push.sender import Sender

    return Sender()
