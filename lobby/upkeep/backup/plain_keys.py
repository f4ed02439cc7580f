"""Saves and restores the keys that their features have declared to be copied as they are."""

import asyncio
from collections.abc import AsyncIterator, Sequence

from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.keys import Keys, Saved
from classique.lobby.redis.scan import scan
from classique.lobby.upkeep.backup.records import PlainKey
from classique.lobby.upkeep.features import declared_keys

_READ = {
    Saved.HASH: ("HGETALL",),
    Saved.SORTED_SET: ("ZRANGE", "0", "-1", "WITHSCORES"),
    Saved.LIST: ("LRANGE", "0", "-1"),
}
_WRITE = {Saved.HASH: "HSET", Saved.SORTED_SET: "ZADD", Saved.LIST: "RPUSH"}


async def read(redis: RedisClient) -> AsyncIterator[list[PlainKey]]:
    for family in (each for each in declared_keys() if each.saved in _READ):
        if family.pattern == family.template:
            yield await _read(redis, family, [family.template])
        else:
            async for found in scan(redis, family.pattern):
                yield await _read(redis, family, found)


async def write(redis: RedisClient, saved: Sequence[PlainKey]) -> None:
    """Safe to repeat."""
    await asyncio.gather(*(redis.call("DEL", each.key) for each in saved if each.type is Saved.LIST))
    await asyncio.gather(
        *(
            redis.call(
                _WRITE[each.type], each.key, *each.fields[:: -1 if each.type is Saved.SORTED_SET else 1]
            )
            for each in saved
        )
    )
    await asyncio.gather(*(redis.call("PEXPIRE", each.key, each.lease) for each in saved if each.lease >= 0))


async def _read(redis: RedisClient, family: Keys, names: list[str]) -> list[PlainKey]:
    command, *rest = _READ[family.saved]
    found = await asyncio.gather(
        *(asyncio.gather(redis.call(command, key, *rest), redis.call("PTTL", key)) for key in names)
    )
    return [
        PlainKey(key, fields, lease, family.saved)
        for key, (fields, lease) in zip(names, found, strict=True)
        if fields
    ]
