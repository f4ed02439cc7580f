"""The one text that a moderator pins on the lobby."""

import msgspec

from classique.engine.plain_text import paragraphs
from classique.lobby.pairing import keys
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.scripts import Script
from classique.protocol import encode
from classique.protocol.frames import Announcement

PIN = Script("pairing/pin")
_LONGEST = 500


async def pin(redis: RedisClient, now: int, moderator: str, typed: str) -> str | None:
    """An empty text unpins it. Gives the text as it is kept, or None if it was so already."""
    text, pinned = paragraphs(typed, _LONGEST), await read(redis)
    if text == (pinned.text if pinned else ""):
        return None
    if text:
        await redis.script(PIN, (keys.ANNOUNCEMENT,), moderator, encode(Announcement(text, now)))
    else:
        await redis.call("DEL", keys.ANNOUNCEMENT)
    return text


async def read(redis: RedisClient) -> Announcement | None:
    stored = await redis.call("HGETALL", keys.ANNOUNCEMENT)
    return msgspec.msgpack.decode(stored[1], type=Announcement) if stored else None
