"""What a moderator may know of a player. The club's keys hold only ids, so names are looked up here."""

import asyncio
from collections.abc import Iterable

from classique.lobby.ids import is_id
from classique.lobby.players.accounts import find_account
from classique.lobby.store import keys
from classique.lobby.store.link import Link
from classique.protocol.club import PlayerFile
from classique.protocol.values import Player


async def file_of(link: Link, player: str) -> PlayerFile:
    name, account, bot, *marks = await link.call(
        "HMGET", keys.player(player), "name", "account", "bot", "muted", "banned", "moderator"
    )
    return PlayerFile(Player(player, (name or b"").decode(), bool(account), bot=bool(bot)), *map(bool, marks))


async def find_file(link: Link, who: str) -> PlayerFile:
    """An id comes first, so that nobody draws a ban on themselves or away by registering it as a name."""
    if is_id(who := who.strip()) and (file := await file_of(link, who)).player.name:
        return file
    return await file_of(link, (await find_account(link, who.removeprefix("@"))).id)


async def files_of(link: Link, players: Iterable[str | None]) -> dict[str, PlayerFile]:
    files = await asyncio.gather(*(file_of(link, each) for each in dict.fromkeys(players) if each))
    return {file.player.id: file for file in files}


async def listed(link: Link, key: str, most: int) -> list[PlayerFile]:
    """The last ones of a sorted set of players, newest first."""
    players = await link.call("ZRANGE", key, 0, most - 1, "REV")
    return list((await files_of(link, (each.decode() for each in players))).values())
