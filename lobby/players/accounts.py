"""Accounts: a name that is one player's alone, and a password for it.

The account's key is the truth. The player's key and the index of names are in other slots and are written
after it. Every login writes them again, so a crash in between leaves an account that can be logged in to.
Only the name's looks are claimed before it, so that two names which look alike cannot both get through.
"""

import asyncio
import functools
from typing import NamedTuple

from classique.engine.refusals import (
    Conflict,
    Forbidden,
    NotFound,
    RateLimited,
    Unauthorized,
    Unavailable,
    quoted,
)
from classique.lobby.ids import new_id
from classique.lobby.metrics import REGISTERED
from classique.lobby.players import directory, keys, passwords
from classique.lobby.players.lookalikes import looks
from classique.lobby.players.names import account_name, folded
from classique.lobby.players.reserved import check_unreserved, retire
from classique.lobby.players.tokens import announce_change, banned_refusal, keep_only, new_token, token_field
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.scripts import Script
from classique.lobby.services import Services
from classique.protocol.values import Player

ADD_TOKEN = Script("players/add_token")
CHANGE_PASSWORD = Script("players/change_password")
CLAIM_LOOKS = Script("players/claim_looks")
COUNT_GUESS = Script("players/count_guess")
CREATE_ACCOUNT = Script("players/create_account")
DROP_ACCOUNT = Script("players/drop_account")
_MOST_TOKENS, _MOST_GUESTS = 50, 1000
_GUESSES = (5, 2000, 60_000, 3_600_000)
"""Five are free. Then the wait doubles from 2 s up to a minute, and an hour of quiet forgets them."""


class Account(NamedTuple):
    id: str
    name: str
    since: int
    password: bytes
    bot: bool
    maker: str | None
    unclaimed: bool


async def find_account(redis: RedisClient, name: str) -> Account:
    id, shown, since, password, bot, maker, unclaimed = await redis.call(
        "HMGET", keys.account(folded(name)), *Account._fields
    )
    if id is None:
        raise _no_account(name)
    return Account(
        id.decode(),
        shown.decode(),
        int(since),
        password,
        bool(bot),
        maker and maker.decode(),
        bool(unclaimed),
    )


class Accounts:
    def __init__(self, services: Services) -> None:
        self._services, self._redis = services, services.redis

    async def register(self, guest: Player, token: str, wish: str, password: str, bot: bool) -> Player:
        """The guest as the account's owner. Their token stays the only one, so a logout leaves none."""
        name = account_name(wish)
        if guest.account:
            raise _has_account()
        if not await self._create(guest.id, name, password, *(("bot", 1) if bot else ())):
            raise _taken()
        if player := await self._add_token(await self.find(name), token):
            self._services.metrics.cells[REGISTERED] += 1
            await announce_change(self._redis, guest.id)
            return player
        # Another connection of the same guest has just registered another name.
        await self._redis.call("DEL", keys.account(folded(name)))
        await self._redis.call("HDEL", keys.LOOKS, *looks(name))
        raise _has_account()

    async def make(self, maker: str, wish: str, password: str) -> Player:
        """For somebody else."""
        name = account_name(wish)
        made = await self._create(new_id(), name, password, "maker", maker, "unclaimed", 1)
        # Also for a name that is taken, as a crash just here leaves an account to which nobody can log in.
        if (account := await self.find(name)).unclaimed:
            await self._redis.call(
                "HSET", keys.player(account.id), "account", account.name, "name", account.name
            )
            await directory.index(self._redis, account.name, account.id)
        if not made:
            raise _taken()
        self._services.metrics.cells[REGISTERED] += 1
        return Player(account.id, name, account=True)

    async def login(self, name: str, password: str) -> tuple[Player, str]:
        if account := await self._opened_by(name, password):
            if await self._redis.call("HEXISTS", keys.player(account.id), "banned"):
                raise banned_refusal()
            if player := await self._add_token(account, token := new_token(account.id)):
                # The password may have been reset, and the tokens wiped, while it was being checked.
                if (await self.find(name)).password == account.password:
                    return player, token
                await self._redis.call("HDEL", keys.player(account.id), token_field(token))
        raise Unauthorized("account.wrong_password", "the name or the password is wrong")

    async def note_guest(self, account: str, guest: str) -> None:
        """The guest has logged in. What they said and played before stays under their own id."""
        await self._redis.call("ZADD", keys.guests(account), self._now(), guest)
        await self._redis.call("ZREMRANGEBYRANK", keys.guests(account), 0, -_MOST_GUESTS - 1)

    async def confirm(self, player: Player, password: str) -> Account:
        """The player's account, for a step that a token alone must not be able to take."""
        if not player.account:
            raise Forbidden("account.none", "a guest has no account")
        account = await self._opened_by(player.name, password)
        if account is None or account.id != player.id:
            raise _not_the_password()
        return account

    async def change_password(self, player: Player, token: str, old: str, new: str) -> None:
        """The other tokens end first, so that no crash leaves them working under the new password."""
        account = await self.confirm(player, old)
        key, secret = keys.account(folded(account.name)), await passwords.hashed(new)
        end_others = functools.partial(keep_only, self._redis, player.id, token)
        try:
            if not await end_others() or not await self._redis.script(
                CHANGE_PASSWORD, (key,), account.password, secret
            ):
                raise _not_the_password()
            # The old password may have let somebody in between those two.
            await end_others()
        except Unavailable:
            self._services.tasks.retry(end_others)
            raise

    async def find(self, name: str) -> Account:
        return await find_account(self._redis, name)

    async def named(self, who: str) -> Player:
        """Whose page a route asks for: an account by its name, or anybody by their id."""
        try:
            return (await directory.find(self._redis, who)).player
        except NotFound:
            raise _no_account(who) from None

    async def _opened_by(self, name: str, password: str) -> Account | None:
        """Every check of a password counts as a guess at it, whichever request it comes with."""
        attempts = keys.attempts(folded(name))
        if self._services.policy.paced and (
            wait := await self._redis.script(COUNT_GUESS, (attempts,), self._now(), *_GUESSES)
        ):
            raise RateLimited(
                "account.too_many_guesses", "too many wrong passwords for this name; wait a little", wait
            )
        try:
            account = await self.find(name)
        except NotFound:
            await passwords.spend_the_time()
            return None
        if not await passwords.matches(account.password, password):
            return None
        await self._redis.call("DEL", attempts)
        return account

    async def _create(self, player: str, name: str, password: str, *fields: str | int) -> bool:
        """False if the name is another's."""
        key, secret = keys.account(folded(name)), await passwords.hashed(password)
        await check_unreserved(self._redis, name, account=True)
        await self._claim_looks(name)
        owner = await self._redis.script(CREATE_ACCOUNT, (key,), player, name, secret, self._now(), *fields)
        return bool(owner == player.encode())

    async def _claim_looks(self, name: str) -> None:
        if await self._redis.call("EXISTS", keys.account(folded(name))):
            return
        if not await self._redis.script(CLAIM_LOOKS, (keys.LOOKS,), folded(name), *looks(name)):
            raise Conflict("name.lookalike", "name: it looks too much like that of another account")

    async def _add_token(self, account: Account, token: str) -> Player | None:
        key = keys.player(account.id)
        done = await self._redis.script(
            ADD_TOKEN,
            (key,),
            account.name,
            token_field(token),
            self._now(),
            _MOST_TOKENS,
            int(account.bot),
        )
        if not done:
            return None
        await directory.index(self._redis, account.name, account.id)
        return Player(account.id, account.name, account=True, bot=account.bot)

    def _now(self) -> int:
        return self._services.heartbeat.now()


def _no_account(name: str) -> NotFound:
    return NotFound("account.unknown", "there is no account {text}", text=quoted(name))


def _taken() -> Conflict:
    return Conflict("name.taken", "name: it is taken")


def _has_account() -> Conflict:
    return Conflict("account.exists", "you have an account already; log out to make another")


def _not_the_password() -> Unauthorized:
    return Unauthorized("account.not_the_password", "that is not your current password")


async def guests_of(redis: RedisClient, account: str) -> list[str]:
    """Without any who has gone on, by the guest's token, to register an account of their own."""
    guests = [each.decode() for each in await redis.call("ZRANGE", keys.guests(account), 0, -1)]
    own = await asyncio.gather(*(redis.call("HEXISTS", keys.player(each), "account") for each in guests))
    return [guest for guest, registered in zip(guests, own, strict=True) if not registered]


async def retire_name(redis: RedisClient, name: str, player: str) -> None:
    """Of an account that is closed."""
    await retire(redis, name)
    plain, shapes = folded(name), list(looks(name))
    await directory.unindex(redis, name, player)
    if await redis.call("HGET", keys.account(plain), "id") in (None, player.encode()):
        owners = await redis.call("HMGET", keys.LOOKS, *shapes)
        if own := [look for look, owner in zip(shapes, owners, strict=True) if owner == plain.encode()]:
            await redis.call("HDEL", keys.LOOKS, *own)
        await redis.script(DROP_ACCOUNT, (keys.account(plain), keys.attempts(plain)), player)
