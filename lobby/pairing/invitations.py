"""Who may be invited, and how often."""

import asyncio
import contextlib
from collections.abc import Sequence

from classique.engine.games import GAMES
from classique.engine.referee.commands import Abort, Refuse
from classique.engine.refusals import BadRequest, Conflict, Forbidden, NotFound, RateLimited, quoted
from classique.engine.table import Table
from classique.lobby.pairing import keys
from classique.lobby.players import directory
from classique.lobby.players.contacts import check_unblocked
from classique.lobby.redis.scripts import Script
from classique.lobby.rooms import keys as room_keys
from classique.lobby.rooms.cache import Rooms
from classique.lobby.rooms.listings import Listings
from classique.lobby.rooms.ratings import Ratings
from classique.lobby.services import Services
from classique.protocol.values import Player

COUNT_INVITATIONS = Script("pairing/count_invitations")
_PERIOD_MS, _MOST_TO_ONE, _MOST_IN_ALL = 600_000, 10, 100
_MOST_STANDING = 100


class Invitations:
    def __init__(self, services: Services, rooms: Rooms, listings: Listings) -> None:
        self._redis, self._paced, self._rooms, self._listings = (
            services.redis,
            services.policy.paced,
            rooms,
            listings,
        )

    async def guests(
        self, host: Player, table: Table, names: Sequence[str], plays: bool, computer: bool
    ) -> tuple[Player, ...]:
        """The players named, if the host may invite them. `computer` fills the seats that are left."""
        free = GAMES[table.game].seats(table) - plays
        if len(names) > free - computer or (len(names) < free and not computer) or not names:
            raise BadRequest(
                "invitation.count",
                "invite must name a player for each free seat ({free}) that the computer does not get",
                free=free,
            )
        found = await asyncio.gather(*(directory.find(self._redis, name) for name in names))
        ids = [known.player.id for known in found]
        if host.id in ids:
            raise BadRequest("invitation.self", "invite: you cannot invite yourself")
        if len(set(ids)) < len(ids):
            raise BadRequest("invitation.twice", "invite: a player is named twice")
        for player, _, banned in found:
            if banned:
                raise Forbidden(
                    "invitation.banned", "{text} is banned from this server", text=quoted(player.name)
                )
            if table.rated and not player.account:
                raise Forbidden("table.accounts_only", "a rated game is between players with accounts")
        await asyncio.gather(
            *(check_unblocked(self._redis, each, [host.id, *ids[:n]]) for n, each in enumerate(ids))
        )
        if self._paced:
            await self._pace(host.id, [known.player for known in found])
        ratings = Ratings(self._redis)
        return tuple(await asyncio.gather(*(ratings.with_rating(known.player, table) for known in found)))

    async def end_between(self, blocker: str, other: str) -> None:
        """Ends the waiting tables of invitations at which both have a place."""
        invited, seated = await asyncio.gather(
            self._listings.invitations(blocker), self._listings.unfinished(blocker)
        )
        for room, match in (invited | seated).items():
            if match.inviter and match.status == "waiting" and match.has_place_for(other):
                # A host's abort ends the table. Anybody else's frees the seat, which can then be refused.
                for command in (Abort(blocker), Refuse(blocker)):
                    with contextlib.suppress(Conflict, Forbidden, NotFound):
                        await self._rooms.run(room, command)

    async def _pace(self, host: str, guests: Sequence[Player]) -> None:
        for guest in guests:
            if await self._redis.call("ZCARD", room_keys.invitations(guest.id)) >= _MOST_STANDING:
                raise Conflict(
                    "invitation.inbox_full",
                    "{text} has too many invitations to answer",
                    text=quoted(guest.name),
                )
        # Many quick games pester no bot.
        to_one = _MOST_IN_ALL if all(guest.bot for guest in guests) else _MOST_TO_ONE
        limits, ids = (_PERIOD_MS, to_one, _MOST_IN_ALL), (guest.id for guest in guests)
        if wait := await self._redis.script(COUNT_INVITATIONS, (keys.invitations_sent(host),), *limits, *ids):
            raise RateLimited(
                "invitation.too_many", "you have sent many invitations; wait a few minutes", wait
            )
