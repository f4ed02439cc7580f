"""What an operator can do to a player. It takes effect on every node at once."""

from classique.lobby.players import keys, passwords
from classique.lobby.players.accounts import find_account
from classique.lobby.players.names import folded
from classique.lobby.players.tokens import announce_change
from classique.lobby.redis.client import RedisClient


async def reset_password(redis: RedisClient, name: str, password: str) -> str:
    """Also logs the account out everywhere, since whoever knew the old password may hold a token."""
    account = await find_account(redis, name)
    await redis.call("HSET", keys.account(folded(name)), "password", await passwords.hashed(password))
    await redis.call("DEL", keys.attempts(folded(name)))
    key = keys.player(account.id)
    if tokens := [field for field in await redis.call("HKEYS", key) if field.startswith(b"token:")]:
        await redis.call("HDEL", key, *tokens)
    await announce_change(redis, account.id)
    return account.name
