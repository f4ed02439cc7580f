"""Guests, and the tokens by which any player is known again."""

import asyncio
import functools
import hashlib
import re
import secrets

from classique.engine.refusals import Conflict, Forbidden, Unauthorized, Unavailable
from classique.lobby.ids import is_id, new_id
from classique.lobby.players import directory, keys
from classique.lobby.players.names import account_name, folded, guest_name
from classique.lobby.players.reserved import check_unreserved, is_reserved
from classique.lobby.redis.channels import publish
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.scripts import Script
from classique.lobby.tasks import Tasks
from classique.protocol.values import Player

CHECK_TOKEN = Script("players/check_token")
KEEP_TOKEN = Script("players/keep_token")
GUEST_LEASE = 30 * 24 * 3600
"""Seconds for which a guest who has never played is kept after their last visit."""
PROGRAM_FIELD = "token:program:"
_MADE_UP = re.compile(r"Guest \d+")


class Tokens:
    def __init__(self, redis: RedisClient, tasks: Tasks) -> None:
        self._redis, self._tasks = redis, tasks

    async def new_guest(self, name: str | None) -> tuple[Player, str]:
        """The guest and their token."""
        player = Player(new_id(), _made_up_name() if name is None else await self._free(name))
        token, key = new_token(player.id), keys.player(player.id)
        await asyncio.gather(
            self._redis.call("HSET", key, "name", player.name, token_field(token), 0),
            self._redis.call("EXPIRE", key, GUEST_LEASE),
        )
        return player, token

    async def owner(self, token: str, name: str | None = None) -> Player:
        """The token's owner, under a new name if one is given."""
        player_id, known = _holder(token), None
        key = keys.player(player_id)
        if is_id(player_id):
            known = await self._redis.script(CHECK_TOKEN, (key,), token_field(token), GUEST_LEASE)
        if known is None:
            raise Unauthorized(
                "account.unknown_token",
                "this token is not known here; say hello without one to become a new guest",
            )
        current, account, banned = known[0].decode(), known[1], known[2]
        if banned:
            raise banned_refusal()
        if account:
            if name is not None and folded(account_name(name)) != folded(current):
                raise Forbidden("name.fixed", "name: an account keeps its name")
            return Player(player_id, account.decode(), account=True, bot=bool(known[3]))
        if name is not None:
            name = await self._free(name)
        elif not _MADE_UP.fullmatch(current) and (is_reserved(current) or await self._is_registered(current)):
            # Somebody has registered it since, or an earlier release allowed it.
            name = _made_up_name()
        if name is not None:
            await self._redis.call("HSET", key, "name", name)
        return Player(player_id, name or current)

    async def is_of_member(self, token: str) -> bool:
        """Whether it is that of an account which is not banned."""
        if not is_id(player := _holder(token)):
            return False
        known, account, banned = await self._redis.call(
            "HMGET", keys.player(player), token_field(token), "account", "banned"
        )
        return bool(known is not None and account and not banned)

    async def revoke(self, player: str, token: str) -> None:
        try:
            await self._revoke(player, token)
        except Unavailable:
            # The connection has been logged out already, so it cannot ask again.
            self._tasks.retry(functools.partial(self._revoke, player, token))
            raise

    async def _revoke(self, player: str, token: str) -> None:
        await self._redis.call("HDEL", keys.player(player), token_field(token))
        await announce_change(self._redis, player)

    async def check_unmuted(self, player: str) -> None:
        if await self._redis.call("HEXISTS", keys.player(player), "muted"):
            raise Forbidden("chat.muted", "you have been muted on this server")

    async def _free(self, wish: str) -> str:
        await check_unreserved(self._redis, name := guest_name(wish))
        if await self._is_registered(name):
            raise Conflict("name.registered", "name: it belongs to an account")
        return name

    async def _is_registered(self, name: str) -> bool:
        return await directory.is_or_resembles_account(self._redis, name)


def banned_refusal() -> Forbidden:
    return Forbidden("account.banned", "you are banned from this server")


def new_token(player: str) -> str:
    # It starts with the id, so that one key holds all of a player and expires as one.
    return f"{player}.{secrets.token_urlsafe(24)}"


def is_for_program(token: str) -> bool:
    """Such a token has an underscore after the id, and no dot."""
    return "_" in token and "." not in token


def token_field(token: str) -> str:
    return (PROGRAM_FIELD if is_for_program(token) else "token:") + hashlib.sha256(token.encode()).hexdigest()


async def keep_only(redis: RedisClient, player: str, token: str) -> bool:
    """Ends the player's other tokens and their connections. False, and it ends none, if `token` has ended."""
    kept = await redis.script(KEEP_TOKEN, (keys.player(player),), token_field(token))
    await announce_change(redis, player)
    return bool(kept)


async def announce_change(redis: RedisClient, player: str) -> None:
    """Has every node check the player's connections again."""
    await publish(redis, keys.PLAYER_CHANGES, player)


def _holder(token: str) -> str:
    return token.partition("_" if is_for_program(token) else ".")[0]


def _made_up_name() -> str:
    return f"Guest {secrets.randbelow(9000) + 1000}"
