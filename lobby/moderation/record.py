"""The record of what moderators and the operator have done."""

import asyncio
from typing import NamedTuple

import msgspec
from msgspec import Struct

from classique.lobby.moderation import keys
from classique.lobby.moderation.files import files_of
from classique.lobby.redis.client import RedisClient
from classique.protocol import encode
from classique.protocol.club import Deed, RecordEntry

_KEPT, _PAGE = 10_000, 50


class Done(Struct, frozen=True, omit_defaults=True):
    at: int
    by: str | None
    what: Deed
    player: str | None = None
    code: str | None = None
    undo: bool = False


class Actor(NamedTuple):
    """Who acts, and when."""

    redis: RedisClient
    at: int
    moderator: str | None = None
    """Their id. None is the operator, at the command line."""

    async def note(
        self, what: Deed, player: str | None = None, code: str | None = None, undo: bool = False
    ) -> None:
        await asyncio.gather(
            self.redis.call(
                "RPUSH", keys.RECORD, encode(Done(self.at, self.moderator, what, player, code, undo))
            ),
            self.redis.call("LTRIM", keys.RECORD, -_KEPT, -1),
        )


async def page(redis: RedisClient, offset: int) -> tuple[list[RecordEntry], bool]:
    """The entries, and whether there are older ones."""
    stored = (await redis.call("LRANGE", keys.RECORD, -offset - _PAGE - 1, -offset - 1))[::-1]
    deeds = [msgspec.msgpack.decode(each, type=Done) for each in stored[:_PAGE]]
    files = await files_of(redis, (each for done in deeds for each in (done.by, done.player)))
    entries = [
        RecordEntry(
            done.at,
            files[done.by].player if done.by else None,
            done.what,
            files[done.player].player if done.player else None,
            done.code,
            done.undo,
        )
        for done in deeds
    ]
    return entries, len(stored) > _PAGE
