"""Removes what Redis has about a player outside rooms and tournaments. Each step is safe to repeat."""

import asyncio
from collections.abc import Collection

from classique.lobby.club import reports
from classique.lobby.pairing import seeks
from classique.lobby.players.lookalikes import looks
from classique.lobby.players.names import folded
from classique.lobby.players.notices import note_change
from classique.lobby.players.ratings import Ratings
from classique.lobby.players.tokens import announce_change
from classique.lobby.push.subscriptions import Subscriptions
from classique.lobby.store import keys, scripts
from classique.lobby.store.link import Link
from classique.lobby.store.scan import scan


async def remove_account(link: Link, player: str) -> None:
    """The player's own hash goes last, as the account and the devices are found by it."""
    key = keys.player(player)
    if tokens := [field for field in await link.call("HKEYS", key) if field.startswith(b"token:")]:
        await link.call("HDEL", key, *tokens)
    if name := await link.call("HGET", key, "account"):
        await _free_name(link, name.decode(), player)
    # Reading them drops each subscription whose token is gone.
    await Subscriptions(link).of(player)
    await link.call("DEL", key)
    await announce_change(link, player)


async def remove_lists(link: Link, player: str) -> None:
    """It must follow the player's last results, which would add to them again."""
    lists = (
        *(keys.unfinished, keys.invitations, keys.invitations_sent, keys.discarded, keys.lapsing),
        *(keys.played, keys.involved_in, keys.placed_in, keys.organised),
    )
    await link.call("DEL", *(each(player) for each in lists))
    await Ratings(link).forget(player)


async def leave_contacts(link: Link, players: Collection[str]) -> None:
    """Only the one who follows or blocks has a note of it, so every player is looked at."""
    fields = [f"{relation}:{player}" for player in players for relation in ("follows", "blocks")]
    async for found in scan(link, keys.ANY_PLAYER):
        removed = await asyncio.gather(*(link.call("HDEL", key, *fields) for key in found))
        for key, count in zip(found, removed, strict=True):
            if count:
                await note_change(link, keys.tag_of(key))


async def leave_club(link: Link, players: Collection[str]) -> None:
    """The moderators' record and the codes keep their ids, which no longer lead to a name."""
    await asyncio.gather(*(link.call("ZREM", key, *players) for key in (keys.MARKED, keys.MODERATORS)))
    await reports.forget(link, players)


async def leave_seeks(link: Link, players: Collection[str]) -> None:
    """A seek is kept for some minutes after its end, with its player's name."""
    async for found in scan(link, keys.seek("*")):
        owners = await asyncio.gather(*(link.call("HGET", key, "player") for key in found))
        for key, owner in zip(found, owners, strict=True):
            if owner and owner.decode() in players:
                await seeks.end(link, key.rpartition(":")[2], "cancelled")
                await link.call("HDEL", key, "wishes")


async def _free_name(link: Link, name: str, player: str) -> None:
    """Somebody else may have registered it since an earlier try."""
    plain, shapes = folded(name), list(looks(name))
    await link.call("ZREM", keys.NAMES, f"{plain} {player}")
    if await link.call("HGET", keys.account(plain), "id") in (None, player.encode()):
        owners = await link.call("HMGET", keys.LOOKS, *shapes)
        if own := [look for look, owner in zip(shapes, owners, strict=True) if owner == plain.encode()]:
            await link.call("HDEL", keys.LOOKS, *own)
        await link.script(scripts.DROP_ACCOUNT, (keys.account(plain), keys.attempts(plain)), player)
