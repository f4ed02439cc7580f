"""Finds players: one by their id or their account's name, and accounts by how a word of a name begins."""

import asyncio
import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from classique.engine.refusals import NotFound, quoted
from classique.lobby.ids import is_id
from classique.lobby.players import keys
from classique.lobby.players.lookalikes import looks
from classique.lobby.players.names import folded
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.scan import scan
from classique.lobby.redis.scripts import Script
from classique.protocol.values import Player

LOOK_UP = Script("players/look_up")
_COMPUTER = re.compile(r"computer-\d")


class Known(NamedTuple):
    player: Player
    online: bool
    banned: bool


async def look_up(redis: RedisClient, player: str) -> Known | None:
    key = keys.player(player)
    name, account, bot, banned, nodes = await redis.script(LOOK_UP, (key,), redis.channel(key))
    if name is None:
        return None
    return Known(Player(player, name.decode(), bool(account), bot=bool(bot)), nodes > 0, bool(banned))


async def find(redis: RedisClient, who: str) -> Known:
    """An id comes first, so that nobody gets another's invitations by registering their id as a name."""
    if is_id(who := as_typed(who)) and (known := await look_up(redis, who)):
        return known
    if (owner := await redis.call("HGET", keys.account(folded(who)), "id")) and (
        known := await look_up(redis, owner.decode())
    ):
        return known
    if _COMPUTER.fullmatch(who):
        raise NotFound(
            "player.computer", "{text} is a seat of the computer's, and no person", text=quoted(who)
        )
    raise NotFound("player.unknown", "there is no player {text}", text=quoted(who))


async def find_id(redis: RedisClient, who: str) -> str:
    """An id is taken even if its player is gone, since lists and games still show it."""
    try:
        return (await find(redis, who)).player.id
    except NotFound:
        if not is_id(as_typed(who)):
            raise
        return as_typed(who)


def as_typed(who: str) -> str:
    """Without the spaces and the @ that come with a pasted name."""
    return who.strip().removeprefix("@")


async def search(redis: RedisClient, prefix: str, limit: int) -> list[Known]:
    """Without the banned. Names that begin so come first, and then those with a later word that does."""
    found = await asyncio.gather(
        *(_search(redis, key, folded(prefix), limit) for key in (keys.NAMES, keys.LATER_WORDS))
    )
    return list({each.player.id: each for each in itertools.chain(*found)}.values())[:limit]


async def _search(redis: RedisClient, key: str, prefix: str, limit: int) -> list[Known]:
    first, found = prefix.encode(), list[Known]()
    start, end = b"[" + first, b"(" + first + b"\xff"
    while len(found) < limit and (
        rows := await redis.call("ZRANGE", key, start, end, "BYLEX", "LIMIT", 0, limit)
    ):
        ids = (player for name, player in map(_parts, rows) if name.startswith(prefix))
        known = await asyncio.gather(*(look_up(redis, each) for each in ids))
        found += [each for each in known if each and not each.banned]
        start = b"(" + rows[-1]
    return found


async def accounts(redis: RedisClient, offset: int, count: int) -> list[str]:
    """Their ids, in the order of their names."""
    return [_parts(row)[1] for row in await redis.call("ZRANGE", keys.NAMES, offset, offset + count - 1)]


async def index(redis: RedisClient, name: str, player: str) -> None:
    await asyncio.gather(
        *(redis.call("ZADD", key, 0, row) for key, row in _rows(name, player)),
        *(redis.call("HSETNX", keys.LOOKS, look, folded(name)) for look in looks(name)),
    )


async def unindex(redis: RedisClient, name: str, player: str) -> None:
    await asyncio.gather(*(redis.call("ZREM", key, row) for key, row in _rows(name, player)))


def _rows(name: str, player: str) -> Iterator[tuple[str, str]]:
    words = folded(name).split(" ")
    for first in range(len(words)):
        yield keys.LATER_WORDS if first else keys.NAMES, " ".join([*words[first:], player])


def _parts(row: bytes) -> tuple[str, str]:
    name, _, player = row.decode().rpartition(" ")
    return name, player


async def is_or_resembles_account(redis: RedisClient, name: str) -> bool:
    exists, owners = await asyncio.gather(
        redis.call("EXISTS", keys.account(folded(name))), redis.call("HMGET", keys.LOOKS, *looks(name))
    )
    return bool(exists or any(owners))


async def index_all(redis: RedisClient) -> None:
    """After a restore or a migration."""
    async for found in scan(redis, keys.account.pattern):
        accounts = await asyncio.gather(*(redis.call("HMGET", key, "name", "id") for key in found))
        await asyncio.gather(*(index(redis, name.decode(), id.decode()) for name, id in accounts if name))
