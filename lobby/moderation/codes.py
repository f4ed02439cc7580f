"""Invitation codes, each good for an exact number of accounts.

A code and an account are in different slots. So a registration first holds one use, and then the hold is
decided by whether the account is there. A hold that a crash has left behind is decided by the next to come.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from classique.engine.refusals import Conflict, Forbidden, NotFound, RateLimited, Refusal, Unavailable
from classique.lobby.ids import new_id
from classique.lobby.moderation import keys
from classique.lobby.moderation.files import files_of
from classique.lobby.moderation.record import Actor
from classique.lobby.moderation.spelling import as_stored, new_code
from classique.lobby.players import keys as player_keys
from classique.lobby.players.names import account_name, folded
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.scripts import Script
from classique.protocol import encode
from classique.protocol.club import InvitationCode

SWAP_FIELD = Script("moderation/swap_field")
HOLD_MS = 30_000
_DAY_MS = 24 * 3600 * 1000
_REMEMBERED_MS = 90 * _DAY_MS
"""For so long after it has expired, a code is refused as such and not as an unknown one. One by
which somebody has joined stays, for the list of members."""
_MOST_USABLE, _MOST_KEPT, _SPENT_SHOWN = 500, 5000, 50
_WAITS, _WAIT_SECONDS = 60, 0.05


class Hold(Struct, frozen=True):
    player: str
    account: str
    """The key that the account will have."""
    since: int


class Code(Struct, frozen=True):
    uses: int
    made: int
    expires: int
    by: str | None
    joined: tuple[str, ...] = ()
    revoked: bool = False
    holds: dict[str, Hold] = {}
    """The registrations under way, each under a random id."""

    @property
    def used(self) -> int:
        return len(self.joined)

    def is_usable(self, now: int) -> bool:
        return not self.revoked and self.used < self.uses and now < self.expires


_decode = msgspec.msgpack.Decoder(Code).decode


async def make(actor: Actor, uses: int, days: int) -> InvitationCode:
    stored = await _all(actor.redis)
    if sum(each.is_usable(actor.at) for each in stored.values()) >= _MOST_USABLE:
        raise Conflict("code.too_many", "{most} codes are in use; revoke one first", most=_MOST_USABLE)
    spent = sorted((each.expires, text) for text, each in stored.items() if not each.is_usable(actor.at))
    forgotten = [
        text for expires, text in spent if expires < actor.at - _REMEMBERED_MS and not stored[text].joined
    ]
    if forgotten := forgotten or [text for _, text in spent[:-_MOST_KEPT]]:
        await actor.redis.call("HDEL", keys.CODES, *forgotten)
    text, code = new_code(), Code(uses, actor.at, actor.at + days * _DAY_MS, actor.moderator)
    await actor.note("make_code", code=text)
    await actor.redis.call("HSET", keys.CODES, text, encode(code))
    return (await _described(actor.redis, {text: code}))[0]


async def revoke(actor: Actor, typed: str) -> None:
    if not (text := as_stored(typed)) or not (code := await _read(actor.redis, text)):
        raise NotFound("code.not_found", "there is no such invitation code")
    if not code.revoked:
        await actor.note("revoke_code", code=text)
        await _change(actor.redis, text, lambda code: replace(code, revoked=True))


async def listed(redis: RedisClient, now: int) -> tuple[list[InvitationCode], list[InvitationCode]]:
    """Those that can be used, and the last of the others by which somebody joined. Newest first."""
    codes = sorted((await _all(redis)).items(), key=lambda each: -each[1].made)
    usable = {text: code for text, code in codes if code.is_usable(now)}
    spent = [(text, code) for text, code in codes if code.joined and text not in usable]
    return await _described(redis, usable), await _described(redis, dict(spent[:_SPENT_SHOWN]))


async def joined_by(redis: RedisClient, player: str) -> str | None:
    return (await by_player(redis)).get(player)


async def by_player(redis: RedisClient) -> dict[str, str]:
    """The code by which each has joined."""
    return {player: text for text, code in (await _all(redis)).items() for player in code.joined}


async def uses_left(redis: RedisClient, now: int, text: str) -> int:
    code = await _read(redis, text)
    return code.uses - code.used if code and code.is_usable(now) else 0


async def find(redis: RedisClient, typed: str) -> str:
    """The code as it is stored. This alone tells a guess from a code."""
    if not (text := as_stored(typed)) or not await _read(redis, text):
        raise _unknown()
    return text


@contextlib.asynccontextmanager
async def spending(redis: RedisClient, now: int, text: str, player: str, name: str) -> AsyncIterator[None]:
    """Takes one use of the code, if the player has an account of that name afterwards."""
    attempt, hold = new_id(), Hold(player, player_keys.account(folded(account_name(name))), now)
    await _take_hold(redis, text, attempt, hold)
    try:
        yield
    except Refusal as refusal:
        # Without an answer from Redis, the account may yet be made.
        if not isinstance(refusal, Unavailable):
            await _decide(redis, text, attempt, hold)
        raise
    with contextlib.suppress(Unavailable):
        await _decide(redis, text, attempt, hold)


async def _take_hold(redis: RedisClient, text: str, attempt: str, hold: Hold) -> None:
    def held(code: Code) -> Code:
        if code.revoked:
            raise Forbidden("code.revoked", "code: this invitation has been withdrawn; ask for a new one")
        if len({*code.joined, hold.player}) > code.uses:
            raise Forbidden("code.used", "code: this invitation has been used up; ask for a new one")
        if hold.since >= code.expires:
            raise Forbidden("code.expired", "code: this invitation has expired; ask for a new one")
        holds = code.holds | {attempt: hold}
        fits = len({*code.joined, *(each.player for each in holds.values())}) <= code.uses
        return replace(code, holds=holds) if fits else code

    for _ in range(_WAITS):
        holds = (await _change(redis, text, held)).holds
        for other in holds.items():
            if hold.since - other[1].since > HOLD_MS:
                await _decide(redis, text, *other)
        if attempt in holds:
            return
        # The last uses are held by others, who may yet fail.
        await asyncio.sleep(_WAIT_SECONDS)
    raise RateLimited("code.busy", "code: somebody else is using it just now; wait a little", HOLD_MS)


async def _decide(redis: RedisClient, text: str, attempt: str, hold: Hold) -> None:
    joined = (hold.player,) if await redis.call("HGET", hold.account, "id") == hold.player.encode() else ()

    def decided(code: Code) -> Code:
        holds = {other: each for other, each in code.holds.items() if other != attempt}
        return replace(code, holds=holds, joined=tuple(dict.fromkeys(code.joined + joined)))

    await _change(redis, text, decided)


async def _change(redis: RedisClient, text: str, change: Callable[[Code], Code]) -> Code:
    while stored := await redis.call("HGET", keys.CODES, text):
        after = change(before := _decode(stored))
        if after == before or await redis.script(SWAP_FIELD, (keys.CODES,), text, stored, encode(after)):
            return after
    raise _unknown()


async def _read(redis: RedisClient, text: str) -> Code | None:
    return _decode(stored) if (stored := await redis.call("HGET", keys.CODES, text)) else None


async def _all(redis: RedisClient) -> dict[str, Code]:
    stored = await redis.call("HGETALL", keys.CODES)
    return {text.decode(): _decode(code) for text, code in zip(stored[::2], stored[1::2], strict=True)}


async def _described(redis: RedisClient, codes: dict[str, Code]) -> list[InvitationCode]:
    files = await files_of(redis, (each for code in codes.values() for each in (code.by, *code.joined)))
    return [
        InvitationCode(
            text,
            code.uses,
            code.used,
            code.expires,
            files[code.by].player if code.by else None,
            [files[each].player for each in code.joined],
        )
        for text, code in codes.items()
    ]


def _unknown() -> Forbidden:
    return Forbidden("code.wrong", "code: this is not an invitation to this server; check it for a typo")
