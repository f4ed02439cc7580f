"""Whom a player follows and blocks. Both are fields of the player's hash, and last as long as it does."""

import asyncio
from collections.abc import Iterable
from typing import Literal

from classique.engine.refusals import BadRequest, Conflict, Forbidden
from classique.lobby.players.notices import note_change
from classique.lobby.players.tokens import announce_change
from classique.lobby.store import keys, scripts
from classique.lobby.store.link import Link

Relation = Literal["follows", "blocks"]
MOST_CONTACTS = 500
"""In each list."""


async def listed(link: Link, player: str, relation: Relation) -> list[str]:
    fields = (field.decode().partition(":") for field in await link.call("HKEYS", keys.player(player)))
    return [other for kind, _, other in fields if kind == relation]


async def follow(link: Link, player: str, other: str) -> None:
    await check_unblocked(link, player, [other])
    await _add(link, player, "follows", other)


async def block(link: Link, player: str, other: str) -> None:
    """Neither follows the other afterwards."""
    await _add(link, player, "blocks", other)
    await asyncio.gather(remove(link, player, "follows", other), remove(link, other, "follows", player))
    await announce_change(link, player)


async def remove(link: Link, player: str, relation: Relation, other: str) -> None:
    if await link.call("HDEL", keys.player(player), f"{relation}:{other}"):
        await note_change(link, player)
    if relation == "blocks":
        await announce_change(link, player)


async def is_blocked(link: Link, one: str, other: str) -> bool:
    """Whether either has blocked the other."""
    ways = ((one, other), (other, one))
    return any(await asyncio.gather(*(link.call("HEXISTS", keys.player(a), f"blocks:{b}") for a, b in ways)))


async def check_unblocked(link: Link, player: str, others: Iterable[str]) -> None:
    """The refusal does not say who has blocked whom."""
    if any(await asyncio.gather(*(is_blocked(link, player, other) for other in others))):
        raise Forbidden("contact.blocked", "one of you has blocked the other")


async def _add(link: Link, player: str, relation: Relation, other: str) -> None:
    if player == other:
        raise BadRequest("contact.self", "player: you cannot follow or block yourself")
    if not await link.script(
        scripts.ADD_CONTACT, (keys.player(player),), f"{relation}:", other, MOST_CONTACTS
    ):
        raise Conflict(
            "contact.too_many", "this list is full at {most} players; remove one first", most=MOST_CONTACTS
        )
    await note_change(link, player)
