"""Where a finished review is kept: with its room, as zlib over the JSON of a DoneReview."""

import zlib

import msgspec

from classique.engine.games import GAMES
from classique.lobby.redis.client import RedisClient
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.streams import archived
from classique.protocol.reviews import DoneReview


class _Versioned(msgspec.Struct):
    version: int = 0


def is_outdated(packed: bytes, game: str) -> bool:
    return msgspec.json.decode(as_json(packed), type=_Versioned).version < GAMES[game].engine_version


def as_json(packed: bytes) -> bytes:
    return zlib.decompress(packed)


def unpack(packed: bytes) -> DoneReview:
    return msgspec.json.decode(as_json(packed), type=DoneReview)


class StoredReviews:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def read(self, room: str) -> bytes | None:
        return await archived.read_field(self._redis, ROOMS, room, "review")

    async def keep(self, room: str, packed: bytes, replacing: bytes = b"") -> None:
        """A room that is gone gets none."""
        await archived.set_field(self._redis, ROOMS, room, "review", packed, replacing)
