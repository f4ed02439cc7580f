"""Seeks as Redis holds them. A player has one, for one or more tables."""

import asyncio
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import msgspec
from msgspec import Struct

from classique.engine.refusals import Conflict
from classique.engine.table import Table
from classique.lobby.clock import keys as clock_keys
from classique.lobby.pairing import keys
from classique.lobby.redis.client import Argument, RedisClient
from classique.lobby.redis.scan import scan
from classique.lobby.redis.scripts import Script
from classique.lobby.rooms import keys as room_keys
from classique.lobby.services import Services
from classique.protocol import encode
from classique.protocol.notices import SeekEnding
from classique.protocol.values import Player

END_SEEK = Script("pairing/finish_seek", "pairing/end_seek")
RENEW_SEEK = Script("pairing/renew_seek")
START_SEEK = Script("pairing/finish_seek", "pairing/start_seek")
MOST_TABLES = 12
_KEPT_SECONDS = 600
_LISTED_MS = 3000
"""After its last renewal."""


class Wish(Struct, frozen=True, array_like=True):
    table: Table
    player: Player
    """With their rating in the table's game."""


class Seek(NamedTuple):
    id: str
    node: str
    since: int
    wishes: list[Wish]

    @property
    def player(self) -> Player:
        return self.wishes[0].player

    def player_at(self, table: Table) -> Player:
        return next((wish.player for wish in self.wishes if wish.table == table), self.player)


class Fate(NamedTuple):
    """What has become of a seek. Its `state` is None if Redis has lost it."""

    state: str | None
    room: str | None = None
    pairing: bytes | None = None
    """The room's table and players, for as long as it has not been opened."""
    why: SeekEnding = "cancelled"
    by: str = ""
    """The connection that has ended it."""
    prospects: Sequence[tuple[int, int]] = ()
    """For each table of an open seek, at most how many seeks and how many open tables there are."""


def seek_gone() -> Conflict:
    return Conflict("seek.gone", "that seek has ended")


async def start(
    services: Services, seek: str, wishes: Sequence[Wish], connection: str, replaces: str | None
) -> int:
    """Returns the time from which it counts, which is that of the seek that it `replaces`."""
    redis, player = services.redis, wishes[0].player.id
    fields = ("player", player, "node", services.node, "wishes", encode(wishes))
    while True:
        last = await last_of(redis, player) or ""
        since = await redis.script(
            START_SEEK,
            (keys.seek(seek), keys.seeker(player), keys.seek(last), room_keys.booking(player)),
            *(
                seek,
                last,
                replaces or "",
                services.heartbeat.now(),
                _KEPT_SECONDS,
                connection,
                clock_keys.node(""),
            ),
            *fields,
        )
        if since == b"late":
            raise seek_gone()
        if since != b"again":
            return int(since)


async def renew(redis: RedisClient, seek: str, wishes: Sequence[Wish], since: int, now: int) -> Fate:
    tables = [encode(wish.table) for wish in wishes]
    queues = (key(table) for table in tables for key in (keys.queue, room_keys.open_tables))
    state, *rest = await redis.script(
        RENEW_SEEK,
        (keys.seek(seek), keys.seeker(wishes[0].player.id), keys.SEEKS, keys.PAIRINGS, *queues),
        *(seek, now, _KEPT_SECONDS, _LISTED_MS),
        *((wish.player.rating or 0) if wish.table.rated else since for wish in wishes),
    )
    if state == b"open":
        return Fate("open", prospects=list(zip(rest[::2], rest[1::2], strict=True)))
    pairing = rest.pop(1)
    state, room, why, by = (each and each.decode() for each in (state, *rest))
    return Fate(state, room, pairing, why or "cancelled", by or "")


async def end(
    redis: RedisClient,
    seek: str,
    why: SeekEnding,
    by: str = "",
    placed_by: Argument = "",
    spare_seating: bool = False,
) -> Fate:
    """Its fate as it was before. A seek that has been paired stays so."""
    state, room = await redis.script(
        END_SEEK, (keys.seek(seek),), seek, why, by, clock_keys.node(""), placed_by, int(spare_seating)
    )
    return Fate(state and state.decode(), room and room.decode())


async def last_of(redis: RedisClient, player: str) -> str | None:
    seek = await redis.call("GET", keys.seeker(player))
    return seek.decode() if seek else None


async def read_open(services: Services, ids: Iterable[str]) -> list[Seek]:
    """Those that still stand, on a node that is running."""
    if not (wanted := list(ids)):
        return []
    fields = ("state", "node", "at", "wishes")
    live, stored = await asyncio.gather(
        services.heartbeat.live_nodes(),
        asyncio.gather(*(services.redis.call("HMGET", keys.seek(each), *fields) for each in wanted)),
    )
    seeks = []
    for seek, (state, node, since, wishes) in zip(wanted, stored, strict=True):
        if state == b"open" and node.decode() in live:
            seeks.append(
                Seek(seek, node.decode(), int(since), msgspec.msgpack.decode(wishes, type=list[Wish]))
            )
    return seeks


async def listed(services: Services, most: int) -> list[Seek]:
    """Those of the last renewed that still stand, oldest first."""
    ids = await services.redis.call("ZRANGE", keys.SEEKS, 0, most - 1, "REV")
    seeks = await read_open(services, (each.decode() for each in ids))
    return sorted(seeks, key=lambda seek: (seek.since, seek.id))


async def forget(redis: RedisClient, players: Collection[str]) -> None:
    """A seek is kept for some minutes after its end, with its player's name."""
    async for found in scan(redis, keys.seek.pattern):
        owners = await asyncio.gather(*(redis.call("HGET", key, "player") for key in found))
        for key, owner in zip(found, owners, strict=True):
            if owner and owner.decode() in players:
                await end(redis, key.rpartition(":")[2], "cancelled")
                await redis.call("HDEL", key, "wishes")
