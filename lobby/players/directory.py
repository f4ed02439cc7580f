"""Finds players: one by their id or their account's name, and accounts by the beginning of a name."""

import asyncio
from typing import NamedTuple

from classique.engine.refusals import NotFound, quoted
from classique.lobby.ids import is_id
from classique.lobby.players.lookalikes import looks
from classique.lobby.players.names import folded
from classique.lobby.store import keys, scripts
from classique.lobby.store.link import Link
from classique.lobby.store.scan import scan
from classique.protocol.values import Player


class Known(NamedTuple):
    player: Player
    online: bool
    banned: bool


async def look_up(link: Link, player: str) -> Known | None:
    key = keys.player(player)
    name, account, bot, banned, nodes = await link.script(scripts.LOOK_UP, (key,), link.channel(key))
    if name is None:
        return None
    return Known(Player(player, name.decode(), bool(account), bot=bool(bot)), nodes > 0, bool(banned))


async def find(link: Link, who: str) -> Known:
    """An id comes first, so that nobody gets another's invitations by registering their id as a name."""
    if is_id(who) and (known := await look_up(link, who)):
        return known
    if (owner := await link.call("HGET", keys.account(folded(who)), "id")) and (
        known := await look_up(link, owner.decode())
    ):
        return known
    raise NotFound("player.unknown", "there is no player {text}", text=quoted(who))


async def search(link: Link, prefix: str, limit: int) -> list[Known]:
    """In the order of their names, without the banned."""
    first = folded(prefix).encode()
    members = await link.call(
        "ZRANGE", keys.NAMES, b"[" + first, b"(" + first + b"\xff", "BYLEX", "LIMIT", 0, limit
    )
    named = (member.decode().partition(" ") for member in members)
    ids = (player for name, _, player in named if name.startswith(folded(prefix)))
    return [
        known
        for known in await asyncio.gather(*(look_up(link, each) for each in ids))
        if known and not known.banned
    ]


async def index(link: Link, name: str, player: str) -> None:
    await asyncio.gather(
        link.call("ZADD", keys.NAMES, 0, f"{folded(name)} {player}"),
        *(link.call("HSETNX", keys.LOOKS, look, folded(name)) for look in looks(name)),
    )


async def is_or_resembles_account(link: Link, name: str) -> bool:
    exists, owners = await asyncio.gather(
        link.call("EXISTS", keys.account(folded(name))), link.call("HMGET", keys.LOOKS, *looks(name))
    )
    return bool(exists or any(owners))


async def index_all(link: Link) -> None:
    """After a restore or a migration."""
    async for found in scan(link, keys.ANY_ACCOUNT):
        accounts = await asyncio.gather(*(link.call("HMGET", key, "name", "id") for key in found))
        await asyncio.gather(*(index(link, name.decode(), id.decode()) for name, id in accounts if name))
