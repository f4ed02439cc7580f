"""Reaches a player on all their connections. Each node that has one subscribes to the player's channel."""

from collections.abc import Awaitable

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

from classique.lobby.players import keys
from classique.lobby.redis.client import RedisClient
from classique.protocol import encode
from classique.protocol.frames import Changed
from classique.protocol.notices import Notice


class Letter(Struct, frozen=True, array_like=True):
    frame: Raw
    skipped: str = ""
    """The connection that is not to get it."""
    is_change: bool = False
    """It is no notice, and only for connections that have asked for `mine` or `contacts`."""


read_letter = msgspec.msgpack.Decoder(Letter).decode


def notify(redis: RedisClient, player: str, notice: Notice, skipped: str = "") -> Awaitable[object]:
    letter = encode(Letter(Raw(encode(notice)), skipped))
    return redis.call("SPUBLISH", redis.channel(keys.player(player)), letter)


def note_change(redis: RedisClient, player: str, room: str | UnsetType = UNSET) -> Awaitable[object]:
    letter = encode(Letter(Raw(encode(Changed(room))), is_change=True))
    return redis.call("SPUBLISH", redis.channel(keys.player(player)), letter)
