"""What an account has for programs: tokens of their own, and the mark of a bot.

Such a token is one more `token:` field of the player, so whatever ends all tokens ends it too.
"""

import secrets

import msgspec

from classique.engine.refusals import BadRequest, Conflict, Unauthorized
from classique.lobby.players import keys
from classique.lobby.players.names import folded, is_blank
from classique.lobby.players.tokens import PROGRAM_FIELD, announce_change, token_field
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.scripts import Script
from classique.protocol import encode
from classique.protocol.answers import ProgramToken
from classique.protocol.values import Player

MAKE_TOKEN = Script("players/make_token")
MARK_BOT = Script("players/mark_bot")
MOST_TOKENS, _LONGEST_NAME = 20, 40


async def make_token(redis: RedisClient, player: str, login: str, name: str, now: int) -> str:
    """`login` is the token that asks. One that has just been ended must not leave another behind."""
    name = " ".join(name.split())
    if is_blank(name) or len(name) > _LONGEST_NAME:
        raise BadRequest("token.bad_name", "name: a token's has 1 to {most} characters", most=_LONGEST_NAME)
    # Some of lichess's clients take only letters, digits and underscores.
    token = f"{player}_{secrets.token_hex(24)}"
    fields = token_field(login), token_field(token)
    made = await redis.script(
        MAKE_TOKEN, (keys.player(player),), *fields, encode((name, now, 0)), MOST_TOKENS
    )
    if made is None:
        raise Unauthorized("token.logged_out", "you have been logged out")
    if not made:
        raise Conflict("token.too_many", "you have {most} tokens; revoke one first", most=MOST_TOKENS)
    return token


async def tokens_of(redis: RedisClient, player: str) -> list[ProgramToken]:
    """Newest first."""
    stored, found = await redis.call("HGETALL", keys.player(player)), []
    for field, value in zip(stored[::2], stored[1::2], strict=True):
        if field.startswith(PROGRAM_FIELD.encode()):
            name, made, used = msgspec.msgpack.decode(value, type=tuple[str, int, int])
            found.append(ProgramToken(field.decode().removeprefix(PROGRAM_FIELD), name, made, used or None))
    return sorted(found, key=lambda each: -each.made)


async def revoke_token(redis: RedisClient, player: str, token_id: str) -> None:
    await redis.call("HDEL", keys.player(player), PROGRAM_FIELD + token_id)
    await announce_change(redis, player)


async def mark_as_bot(redis: RedisClient, player: Player) -> None:
    """The account's key comes first, as every login copies the mark from it."""
    for key in (keys.account(folded(player.name)), keys.player(player.id)):
        await redis.script(MARK_BOT, (key,))
    await announce_change(redis, player.id)
