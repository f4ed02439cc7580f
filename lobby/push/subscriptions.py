"""Each player's devices. A subscription lasts as long as the token that made it, and has one owner."""

import asyncio
import secrets

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from classique.lobby.players import keys as player_keys
from classique.lobby.players.tokens import token_field
from classique.lobby.push import keys
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.scripts import Script

PUSH_DEVICES = Script("push/push_devices")
MOST_DEVICES = 10
_OWNER_KEPT_SECONDS = 365 * 24 * 3600
_KEY_BYTES = 32


class Subscription(Struct, frozen=True, array_like=True):
    """push_devices.lua reads the first two fields, and can store only text."""

    endpoint: str
    token: str
    """Its field in the player's hash."""
    p256dh: str
    auth: str
    site: str
    """The host name under which the device knows this server."""


_read = msgspec.msgpack.Decoder(Subscription).decode


class Subscriptions:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def of(self, player: str) -> list[Subscription]:
        return await self._change(player)

    async def add(self, player: str, subscription: Subscription) -> None:
        """Whoever had the endpoint loses it first. With too many, the one renewed longest ago goes."""
        owners = keys.push_owners(endpoint := subscription.endpoint)
        _, _, found = await asyncio.gather(
            self._redis.call("HSET", owners, player, 1),
            self._redis.call("EXPIRE", owners, _OWNER_KEPT_SECONDS),
            self._redis.call("HKEYS", owners),
        )
        for owner in {each.decode() for each in found} - {player}:
            await self.remove(owner, endpoint)
        await self._change(player, endpoint, msgspec.msgpack.encode(subscription))

    async def remove(self, player: str, endpoint: str) -> None:
        await self._change(player, endpoint)
        await self._redis.call("HDEL", keys.push_owners(endpoint), player)

    async def hand_over(self, before: str, old_token: str, player: str, token: str) -> None:
        """At a login, the device stays subscribed, for the one who has it now."""
        for subscription in await self.of(before):
            if subscription.token == token_field(old_token):
                await self.remove(before, subscription.endpoint)
                await self.add(player, replace(subscription, token=token_field(token)))

    async def server_secret(self) -> bytes:
        """What the server's key is made from. No node keeps it, as a restore may replace it."""
        while (secret := await self._redis.call("HGET", keys.PUSH_SERVER, "secret")) is None:
            await self._redis.call("HSETNX", keys.PUSH_SERVER, "secret", secrets.token_bytes(_KEY_BYTES))
        return bytes(secret)

    async def _change(self, player: str, removed: str = "", added: bytes = b"") -> list[Subscription]:
        kept, lapsed = await self._redis.script(
            PUSH_DEVICES, (player_keys.player(player),), removed, added, MOST_DEVICES
        )
        for endpoint in lapsed:
            await self._redis.call("HDEL", keys.push_owners(endpoint.decode()), player)
        return [_read(each) for each in kept]
