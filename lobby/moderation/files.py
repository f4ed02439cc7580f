"""What a moderator may know of a player. The club's keys hold only ids, so names are looked up here."""

import asyncio
from collections.abc import Iterable

from classique.lobby.ids import is_id
from classique.lobby.moderation import keys
from classique.lobby.players import keys as player_keys
from classique.lobby.players.accounts import find_account
from classique.lobby.players.directory import as_typed
from classique.lobby.redis.client import RedisClient
from classique.protocol.club import PlayerFile
from classique.protocol.values import Player

_FIELDS = ("name", "account", "bot", "muted", "banned", "moderator")


async def file_of(redis: RedisClient, player: str) -> PlayerFile:
    stored = await redis.call("HMGET", player_keys.player(player), *_FIELDS)
    if closed := not stored[0]:
        stored = await redis.call("HMGET", keys.former(player), *_FIELDS)
    name, account, bot, muted, banned, moderator = stored
    shown = Player(player, (name or b"").decode(), bool(account), bot=bool(bot))
    return PlayerFile(shown, bool(muted), bool(banned), bool(moderator), closed and bool(name))


async def find_file(redis: RedisClient, who: str) -> PlayerFile:
    """An id comes first, so that nobody draws a ban on themselves or away by registering it as a name."""
    if is_id(who := as_typed(who)) and (file := await file_of(redis, who)).player.name:
        return file
    return await file_of(redis, (await find_account(redis, who)).id)


async def files_of(redis: RedisClient, players: Iterable[str | None]) -> dict[str, PlayerFile]:
    files = await asyncio.gather(*(file_of(redis, each) for each in dict.fromkeys(players) if each))
    return {file.player.id: file for file in files}


async def listed(redis: RedisClient, key: str, most: int) -> list[PlayerFile]:
    """The last ones of a sorted set of players, newest first."""
    players = await redis.call("ZRANGE", key, 0, most - 1, "REV")
    return list((await files_of(redis, (each.decode() for each in players))).values())
