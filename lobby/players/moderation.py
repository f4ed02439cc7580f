"""What an operator can do to a player. It takes effect on every node at once."""

from typing import Literal

from classique.engine.refusals import NotFound
from classique.lobby.ids import is_id
from classique.lobby.players import passwords
from classique.lobby.players.accounts import find_account
from classique.lobby.players.names import folded
from classique.lobby.players.tokens import announce_change
from classique.lobby.store import keys
from classique.lobby.store.link import Link


async def reset_password(link: Link, name: str, password: str) -> str:
    """Also logs the account out everywhere, since whoever knew the old password may hold a token."""
    account = await find_account(link, name)
    await link.call("HSET", keys.account(folded(name)), "password", await passwords.hashed(password))
    await link.call("DEL", keys.attempts(folded(name)))
    key = keys.player(account.id)
    if tokens := [field for field in await link.call("HKEYS", key) if field.startswith(b"token:")]:
        await link.call("HDEL", key, *tokens)
    await announce_change(link, account.id)
    return account.name


async def mark(link: Link, who: str, flag: Literal["muted", "banned"], on: bool) -> str:
    """`who` is an account's name or any player's id. Returns their name."""
    try:
        player = (await find_account(link, who)).id
    except NotFound:
        if not is_id(who) or not await link.call("EXISTS", keys.player(who)):
            raise
        player = who
    key = keys.player(player)
    await (link.call("HSET", key, flag, 1) if on else link.call("HDEL", key, flag))
    await announce_change(link, player)
    return str((await link.call("HGET", key, "name") or b"").decode())
