"""Reaches a player on all their connections. Each node that has one subscribes to the player's channel."""

from collections.abc import Awaitable

import msgspec
from msgspec import Raw, Struct

from classique.lobby.players import keys
from classique.lobby.redis.client import RedisClient
from classique.protocol import encode
from classique.protocol.notices import Notice


class Letter(Struct, frozen=True, array_like=True):
    frame: Raw
    skipped: str = ""
    """The connection that is not to get it."""


CHANGED = b""
"""In place of a letter: what the player's `mine` or `contacts` would say may have changed."""
read_letter = msgspec.msgpack.Decoder(Letter).decode


def notify(redis: RedisClient, player: str, notice: Notice, skipped: str = "") -> Awaitable[object]:
    letter = encode(Letter(Raw(encode(notice)), skipped))
    return redis.call("SPUBLISH", redis.channel(keys.player(player)), letter)


def note_change(redis: RedisClient, player: str) -> Awaitable[object]:
    return redis.call("SPUBLISH", redis.channel(keys.player(player)), CHANGED)
