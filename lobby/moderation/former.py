"""What the moderators keep of a closed account, so that closing it sheds no report, mute or ban."""

import asyncio
from collections.abc import Collection

from classique.lobby.moderation import keys, reports
from classique.lobby.moderation.files import files_of
from classique.lobby.redis.client import RedisClient
from classique.protocol.club import PlayerFile

_KEPT_MS = 90 * 24 * 3600 * 1000


async def keep(redis: RedisClient, now: int, players: Collection[str]) -> None:
    """Before they are erased."""
    involved = await reports.involved(redis)
    for player, file in (await files_of(redis, players)).items():
        if _is_needed(file, involved):
            marks = {"account": file.player.account, "muted": file.muted, "banned": file.banned}
            fields = (word for mark, stands in marks.items() if stands for word in (mark, 1))
            await asyncio.gather(
                redis.call("ZADD", keys.FORMER, now, player),
                redis.call("HSET", keys.former(player), "name", file.player.name, *fields),
            )


async def unneeded(redis: RedisClient, now: int) -> list[str]:
    """Those whose file has served its purpose, or is too old."""
    if not (found := await redis.call("ZRANGE", keys.FORMER, 0, -1, "WITHSCORES")):
        return []
    since = {player.decode(): int(at) for player, at in zip(found[::2], found[1::2], strict=True)}
    files, involved = await asyncio.gather(files_of(redis, since), reports.involved(redis))
    return [
        each for each, at in since.items() if now - at > _KEPT_MS or not _is_needed(files[each], involved)
    ]


async def drop(redis: RedisClient, players: Collection[str]) -> None:
    await asyncio.gather(*(redis.call("DEL", keys.former(each)) for each in players))


def _is_needed(file: PlayerFile, involved: set[str]) -> bool:
    return bool(file.player.name) and (file.muted or file.banned or file.player.id in involved)
