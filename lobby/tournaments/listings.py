"""Lists of tournaments: the public ones, and a player's own. Each is checked as it is read."""

import asyncio
import contextlib

from classique.engine.refusals import Damaged, RateLimited, Unavailable
from classique.engine.tournaments.state import Tournament
from classique.lobby.services import Services
from classique.lobby.streams.archived import read_fields
from classique.lobby.tournaments import keys
from classique.lobby.tournaments.keys import TOURNAMENTS
from classique.lobby.tournaments.outbox import ENDED_LISTED, ORGANISED_COUNTS_MS
from classique.lobby.tournaments.views import listed
from classique.protocol.frames import ListedTournament
from classique.protocol.tournaments import Place, PlaceList
from classique.protocol.values import Status

MOST_UNFINISHED, MOST_A_DAY, MOST_ENTERED = 20, 50, 100
_IN_THE_LOBBY, _ON_THE_ROUTE = 20, 200
_TRY_AGAIN_MS = 60_000


class Listings:
    def __init__(self, services: Services) -> None:
        self._services, self._redis = services, services.redis

    async def for_lobby(self, game: str | None) -> list[ListedTournament]:
        most = _ON_THE_ROUTE if game else _IN_THE_LOBBY
        running, coming = await asyncio.gather(self._public("playing", most), self._public("waiting", most))
        return [each for each in running + coming if game in (None, each.game)][:_IN_THE_LOBBY]

    async def public(self) -> list[ListedTournament]:
        lists = await asyncio.gather(
            self._public("playing", _ON_THE_ROUTE),
            self._public("waiting", _ON_THE_ROUTE),
            self._ended(),
        )
        return [each for one in lists for each in one]

    async def own(self, player: str) -> list[ListedTournament]:
        """Newest first."""
        return [listed(id, state) for id, state in (await self._involving(player)).items()]

    async def places(self, player: str, limit: int, first: int) -> PlaceList:
        """Its cursor is the next page's `first`."""
        ids = await self._ids(keys.placed_in(player), first, first + limit, "REV")
        states = await self.read(ids[:limit])
        places = [
            Place(listed(id, each), *each.awarded[player])
            for id, each in states.items()
            if player in each.awarded
        ]
        return PlaceList(places, str(first + limit) if len(ids) > limit else None)

    async def unfinished_ids(self, player: str) -> list[str]:
        return await self._ids(keys.involved_in(player), 0, -1, "REV")

    async def check_may_organise(self, player: str) -> None:
        if not self._services.policy.paced:
            return
        place = MOST_A_DAY - 1
        found = await self._redis.call("ZRANGE", keys.organised(player), place, place, "REV", "WITHSCORES")
        if (
            found
            and (wait := int(float(found[1])) + ORGANISED_COUNTS_MS - self._services.heartbeat.now()) > 0
        ):
            raise RateLimited(
                "limit.tournaments_a_day",
                "an account may organise {most} tournaments a day",
                wait,
                most=MOST_A_DAY,
            )
        if (
            sum(each.organiser == player for each in (await self._involving(player)).values())
            >= MOST_UNFINISHED
        ):
            raise RateLimited(
                "limit.open_tournaments",
                "you organise {most} unfinished tournaments; end one first",
                _TRY_AGAIN_MS,
                most=MOST_UNFINISHED,
            )

    async def has_room_for(self, player: str, tournament: str) -> bool:
        ids = await self.unfinished_ids(player) if self._services.policy.paced else []
        return tournament in ids or len(ids) < MOST_ENTERED

    async def _involving(self, player: str) -> dict[str, Tournament]:
        states = await self.read(await self.unfinished_ids(player))
        return {id: state for id, state in states.items() if player in state.people and not state.ending}

    async def _public(self, status: Status, most: int) -> list[ListedTournament]:
        states = await self.read(await self._ids(keys.tournaments(status), 0, most - 1))
        return [listed(id, state) for id, state in states.items() if state.status == status]

    async def _ended(self) -> list[ListedTournament]:
        # Those that are to come must be found even while the archive is away.
        with contextlib.suppress(Unavailable):
            return await self._public("ended", ENDED_LISTED)
        return []

    async def _ids(self, key: str, *extent: int | str) -> list[str]:
        return [id.decode() for id in await self._redis.call("ZRANGE", key, *extent)]

    async def read(self, ids: list[str]) -> dict[str, Tournament]:
        """Without those that are gone or damaged."""
        stored = await read_fields(self._redis, TOURNAMENTS, ids, "match")
        states = {}
        for id, (packed,) in zip(ids, stored, strict=True):
            with contextlib.suppress(Damaged):
                if packed:
                    states[id] = Tournament.load(packed)
        return states
