"""Where a finished review is kept: with its room, as zlib over the JSON of a DoneReview."""

import zlib

import msgspec

from classique.lobby.store import archived, keys
from classique.lobby.store.link import Link
from classique.protocol.reviews import DoneReview


def pack(review: DoneReview) -> bytes:
    return zlib.compress(msgspec.json.encode(review))


def as_json(packed: bytes) -> bytes:
    return zlib.decompress(packed)


def unpack(packed: bytes) -> DoneReview:
    return msgspec.json.decode(as_json(packed), type=DoneReview)


class StoredReviews:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def read(self, room: str) -> bytes | None:
        return await archived.read_field(self._link, keys.ROOMS, room, "review")

    async def keep(self, room: str, packed: bytes) -> None:
        """A room that is gone gets none."""
        await archived.set_field(self._link, keys.ROOMS, room, "review", packed)
