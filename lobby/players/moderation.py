"""What an operator can do to a player. It takes effect on every node at once."""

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
