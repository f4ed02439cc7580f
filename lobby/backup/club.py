"""The club's own keys in a backup. Each has a limit, so they make one record."""

import asyncio

from classique.lobby.backup.records import Club
from classique.lobby.store import keys
from classique.lobby.store.link import Link

_HASHES = {"codes": keys.CODES, "reports": keys.REPORTS}
_SORTED_SETS = {"queue": keys.REPORT_QUEUE, "marked": keys.MARKED, "moderators": keys.MODERATORS}


async def read(link: Link) -> Club:
    parts = {
        **{name: link.call("HGETALL", key) for name, key in _HASHES.items()},
        **{name: link.call("ZRANGE", key, 0, -1, "WITHSCORES") for name, key in _SORTED_SETS.items()},
        "record": link.call("LRANGE", keys.RECORD, 0, -1),
    }
    return Club(**dict(zip(parts, await asyncio.gather(*parts.values()), strict=True)))


async def put(link: Link, club: Club) -> None:
    await link.call("DEL", keys.RECORD)
    writes = [
        *(("HSET", key, getattr(club, name)) for name, key in _HASHES.items()),
        *(("ZADD", key, getattr(club, name)[::-1]) for name, key in _SORTED_SETS.items()),
        ("RPUSH", keys.RECORD, club.record),
        # The backup may have a game from before its player's ban.
        ("ZADD", keys.NEW_BANS, club.marked[::-1]),
    ]
    await asyncio.gather(*(link.call(command, key, *items) for command, key, items in writes if items))
