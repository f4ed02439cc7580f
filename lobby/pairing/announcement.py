"""The one text that a moderator pins on the lobby."""

import asyncio

import msgspec

from classique.engine.plain_text import paragraphs
from classique.lobby.pairing import keys
from classique.lobby.redis.client import RedisClient
from classique.protocol import encode
from classique.protocol.frames import Announcement

_LONGEST = 500


async def pin(redis: RedisClient, now: int, moderator: str, typed: str) -> str | None:
    """An empty text unpins it. Gives the text as it is kept, or None if it was so already."""
    text, pinned = paragraphs(typed, _LONGEST), await read(redis)
    if text == (pinned.text if pinned else ""):
        return None
    writes = [redis.call("DEL", keys.ANNOUNCEMENT)]
    if text:
        writes.append(redis.call("HSET", keys.ANNOUNCEMENT, moderator, encode(Announcement(text, now))))
    await asyncio.gather(*writes)
    return text


async def read(redis: RedisClient) -> Announcement | None:
    """The later, if two moderators have pinned at once."""
    stored = (await redis.call("HGETALL", keys.ANNOUNCEMENT))[1::2]
    pinned = (msgspec.msgpack.decode(each, type=Announcement) for each in stored)
    return max(pinned, key=lambda each: each.at, default=None)
