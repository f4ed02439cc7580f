"""Names that nobody may take: those that the page itself gives, in any language, and closed accounts'."""

import asyncio
import functools

from classique.engine.refusals import Conflict
from classique.lobby.players import keys
from classique.lobby.players.lookalikes import looks
from classique.lobby.redis.client import RedisClient

_BEGINNINGS = (
    *("Computer", "The computer", "Комп'ютер", "Компьютер", *(f"ПК {seat}" for seat in range(1, 5))),
    *("Anonymous", "Анонім"),
)
_WHOLE = ("You", "Ви", "The operator", "Адміністратор", "A former player", "Колишній гравець")
_RETIRED_SECONDS = 365 * 24 * 3600


def is_reserved(name: str) -> bool:
    return any(each.startswith(_shapes(*_BEGINNINGS)) or each in _shapes(*_WHOLE) for each in _bare(name))


def _passes_for_guest(name: str) -> bool:
    first, _, rest = name.partition(" ")
    return bool(rest) and not _bare(first).isdisjoint(_shapes("Guest", "Гість"))


async def check_unreserved(redis: RedisClient, name: str, account: bool = False) -> None:
    if is_reserved(name) or (account and _passes_for_guest(name)):
        raise Conflict("name.reserved", "name: it looks like one that the site itself uses; choose another")
    if any(await asyncio.gather(*(redis.call("EXISTS", keys.retired(each)) for each in looks(name)))):
        raise Conflict("name.retired", "name: it was that of an account that is closed; choose another")


async def retire(redis: RedisClient, name: str) -> None:
    """Only hashes of the name are kept."""
    for key in map(keys.retired, looks(name)):
        await asyncio.gather(
            redis.call("HSET", key, "closed", 1), redis.call("EXPIRE", key, _RETIRED_SECONDS)
        )


@functools.cache
def _shapes(*names: str) -> tuple[str, ...]:
    return tuple(shape for name in names for written in (name, name.upper()) for shape in _bare(written))


def _bare(name: str) -> set[str]:
    """Its looks, without spaces, dashes, apostrophes and accents."""
    return {"".join(filter(str.isalnum, look)) for look in looks(name)}
