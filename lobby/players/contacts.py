"""Whom a player follows and blocks. Both are fields of the player's hash, and last as long as it does."""

import asyncio
from collections.abc import Collection, Iterable
from typing import Literal

from classique.engine.refusals import BadRequest, Conflict, Forbidden
from classique.lobby.players import keys
from classique.lobby.players.notices import note_change
from classique.lobby.players.tokens import announce_change
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.keys import tag_of
from classique.lobby.redis.scan import scan
from classique.lobby.redis.scripts import Script

ADD_CONTACT = Script("players/add_contact")
Relation = Literal["follows", "blocks"]
MOST_CONTACTS = 500
"""In each list."""
_MOST_TOLD = 1000


async def listed(redis: RedisClient, player: str, relation: Relation) -> list[str]:
    fields = (field.decode().partition(":") for field in await redis.call("HKEYS", keys.player(player)))
    return [other for kind, _, other in fields if kind == relation]


async def follow(redis: RedisClient, player: str, other: str) -> None:
    await check_unblocked(redis, player, [other])
    await _add(redis, player, "follows", other)
    await redis.call("ZADD", keys.followers(other), 0, player)


async def followers(redis: RedisClient, player: str) -> list[str]:
    """Of very many, some are drawn."""
    return [each.decode() for each in await redis.call("ZRANDMEMBER", keys.followers(player), _MOST_TOLD)]


async def index_followers(redis: RedisClient) -> None:
    """After a restore or a migration."""
    async for found in scan(redis, keys.player.pattern):
        players = list(map(tag_of, found))
        lists = await asyncio.gather(*(listed(redis, each, "follows") for each in players))
        pairs = ((each, other) for each, others in zip(players, lists, strict=True) for other in others)
        await asyncio.gather(*(redis.call("ZADD", keys.followers(other), 0, each) for each, other in pairs))


async def block(redis: RedisClient, player: str, other: str) -> None:
    """Neither follows the other afterwards."""
    await _add(redis, player, "blocks", other)
    await asyncio.gather(remove(redis, player, "follows", other), remove(redis, other, "follows", player))
    await announce_change(redis, player)


async def remove(redis: RedisClient, player: str, relation: Relation, other: str) -> None:
    if relation == "follows":
        await redis.call("ZREM", keys.followers(other), player)
    if await redis.call("HDEL", keys.player(player), f"{relation}:{other}"):
        await note_change(redis, player)
    if relation == "blocks":
        await announce_change(redis, player)


async def is_blocked(redis: RedisClient, one: str, other: str) -> bool:
    """Whether either has blocked the other."""
    ways = ((one, other), (other, one))
    return any(await asyncio.gather(*(redis.call("HEXISTS", keys.player(a), f"blocks:{b}") for a, b in ways)))


async def blockers_among(redis: RedisClient, players: Collection[str]) -> dict[str, set[str]]:
    """For each whom some of the players have blocked, which of them have."""
    found: dict[str, set[str]] = {}
    lists = await asyncio.gather(*(listed(redis, each, "blocks") for each in players))
    for player, blocked in zip(players, lists, strict=True):
        for other in blocked:
            found.setdefault(other, set()).add(player)
    return found


async def check_unblocked(redis: RedisClient, player: str, others: Iterable[str]) -> None:
    """The refusal does not say who has blocked whom."""
    if any(await asyncio.gather(*(is_blocked(redis, player, other) for other in others))):
        raise Forbidden("contact.blocked", "one of you has blocked the other")


async def _add(redis: RedisClient, player: str, relation: Relation, other: str) -> None:
    if player == other:
        raise BadRequest("contact.self", "player: you cannot follow or block yourself")
    if not await redis.script(ADD_CONTACT, (keys.player(player),), f"{relation}:", other, MOST_CONTACTS):
        raise Conflict(
            "contact.too_many", "this list is full at {most} players; remove one first", most=MOST_CONTACTS
        )
    await note_change(redis, player)


async def forget(redis: RedisClient, players: Collection[str]) -> None:
    """Only the one who follows or blocks has a note of it, so every player is looked at."""
    fields = [f"{relation}:{player}" for player in players for relation in ("follows", "blocks")]
    async for found in scan(redis, keys.player.pattern):
        removed = await asyncio.gather(*(redis.call("HDEL", key, *fields) for key in found))
        for key, count in zip(found, removed, strict=True):
            if count:
                await note_change(redis, tag_of(key))
    async for found in scan(redis, keys.followers.pattern):
        await asyncio.gather(*(redis.call("ZREM", key, *players) for key in found))
