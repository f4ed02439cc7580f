"""What a moderator or the operator can do to a player. It takes effect on every node at once."""

import secrets
from typing import Literal

from classique.engine.refusals import BadRequest, Conflict, Forbidden
from classique.lobby.moderation import keys, reports
from classique.lobby.moderation.files import file_of, find_file
from classique.lobby.moderation.record import Actor
from classique.lobby.players import keys as player_keys
from classique.lobby.players import moderation
from classique.lobby.players.accounts import Accounts
from classique.lobby.players.tokens import announce_change
from classique.lobby.redis.client import RedisClient
from classique.protocol.club import PlayerFile
from classique.protocol.values import Player

_FLAGS = {"mute": "muted", "ban": "banned", "promote": "moderator"}


async def is_moderator(redis: RedisClient, player: str) -> bool:
    file = await file_of(redis, player)
    return file.moderator and not file.banned


async def mark(actor: Actor, who: str, what: Literal["mute", "ban", "promote"], undo: bool) -> PlayerFile:
    """Safe to repeat. It is recorded only if it changes something."""
    redis, file = actor.redis, await _target(actor, who)
    player, flag = file.player.id, _FLAGS[what]
    if what == "promote":
        _check_account(file)
    if file.closed and not undo:
        raise _closed(file)
    index = keys.MODERATORS if what == "promote" else keys.MARKED
    if getattr(file, flag) == undo:
        await actor.note(what, player, undo=undo)
    if undo:
        await redis.call("HDEL", keys.former(player) if file.closed else player_keys.player(player), flag)
    else:
        await redis.call("ZADD", index, actor.at, player)
        if what == "ban":
            await redis.call("ZADD", keys.NEW_BANS, actor.at, player)
        await redis.call("HSET", player_keys.player(player), flag, 1)
    await announce_change(redis, player)
    file = await file_of(redis, player)
    if not (file.moderator if what == "promote" else file.muted or file.banned):
        await redis.call("ZREM", index, player)
    if what == "promote":
        await reports.tell_of_promotion(redis, file)
    return file


async def reset_password(actor: Actor, who: str) -> tuple[PlayerFile, str]:
    """The account and its new password."""
    file, password = await _target(actor, who), _new_password()
    _check_account(file)
    await actor.note("reset_password", file.player.id)
    await moderation.reset_password(actor.redis, file.player.name, password)
    return file, password


async def make_account(actor: Actor, accounts: Accounts, name: str) -> tuple[Player, str]:
    """The account and its password."""
    player = await accounts.make(actor.moderator or "", name, password := _new_password())
    await actor.note("make_account", player.id)
    return player, password


def _new_password() -> str:
    return secrets.token_urlsafe(9)


async def _target(actor: Actor, who: str) -> PlayerFile:
    file = await find_file(actor.redis, who)
    if actor.moderator and file.moderator:
        raise Forbidden("club.fellow_moderator", "only the operator can act on a moderator")
    return file


def _closed(file: PlayerFile) -> Conflict:
    return Conflict("club.closed", "{name} has closed their account", name=file.player.name)


def _check_account(file: PlayerFile) -> None:
    if file.closed:
        raise _closed(file)
    if not file.player.account:
        raise BadRequest("club.guest", "that needs an account, and {name} is a guest", name=file.player.name)


async def renew_bans(redis: RedisClient) -> None:
    """A backup may have a game from before its player's ban, which must then be settled again."""
    if marked := await redis.call("ZRANGE", keys.MARKED, 0, -1, "WITHSCORES"):
        await redis.call("ZADD", keys.NEW_BANS, *marked[::-1])
