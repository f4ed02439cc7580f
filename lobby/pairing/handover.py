"""Hands a guest's unfinished rooms, invitations, news, contacts and wish to their account at a login."""

import asyncio
import contextlib
from collections.abc import Iterable

from classique.engine.referee.commands import Retract, Transfer
from classique.engine.refusals import BadRequest, Conflict, Forbidden, NotFound
from classique.lobby.pairing.callers import set_wish, wish_of
from classique.lobby.players import contacts
from classique.lobby.redis.client import RedisClient
from classique.lobby.rooms import news
from classique.lobby.rooms.cache import Rooms
from classique.lobby.rooms.listings import Listings
from classique.lobby.rooms.ratings import Ratings
from classique.protocol.values import Player


class Handover:
    def __init__(self, redis: RedisClient, rooms: Rooms, listings: Listings, ratings: Ratings) -> None:
        self._redis, self._rooms, self._listings, self._ratings = redis, rooms, listings, ratings

    async def run(self, guest: str, account: Player, warn: bool, watched: Iterable[str]) -> None:
        """A room in which the account has a place too stays the guest's. With `warn`, that refuses it all."""
        unfinished, invitations = await asyncio.gather(
            self._listings.unfinished(guest), self._listings.invitations(guest)
        )
        matches = unfinished | invitations
        if warn and (count := sum(match.has_place_for(account.id) for match in matches.values())):
            raise Conflict(
                "account.games_left_behind",
                "this account has a seat in {count} of your games, which would stay with the guest",
                count=count,
            )
        # Nobody would come to a rematch that the guest has offered.
        for room in {*watched, *await self._listings.lapsing(guest)}:
            with contextlib.suppress(Conflict, Forbidden, NotFound):
                await self._rooms.run(room, Retract(guest, "rematch"))
        for room, match in matches.items():
            with contextlib.suppress(Conflict, NotFound):
                await self._rooms.run(
                    room, Transfer(guest, await self._ratings.with_rating(account, match.table))
                )
        await news.hand_over(self._redis, guest, account.id)
        await self._copy_contacts(guest, account.id)
        if wish := await wish_of(self._redis, guest):
            await set_wish(self._redis, account.id, {*wish, *await wish_of(self._redis, account.id)})
            await set_wish(self._redis, guest, ())

    async def _copy_contacts(self, guest: str, account: str) -> None:
        """As far as the account's own blocks and the length of its lists allow."""
        for other in await contacts.listed(self._redis, guest, "blocks"):
            with contextlib.suppress(BadRequest, Conflict):
                await contacts.block(self._redis, account, other)
        for other in await contacts.listed(self._redis, guest, "follows"):
            with contextlib.suppress(BadRequest, Conflict, Forbidden):
                await contacts.follow(self._redis, account, other)
