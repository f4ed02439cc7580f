"""The tournaments that a node has in memory, and the ways in which work on them is set off."""

import contextlib
import secrets

from classique.engine.formats.record import Occasion
from classique.engine.referee.match import Match
from classique.engine.refusals import NotFound
from classique.engine.tournaments import arbiter
from classique.engine.tournaments.commands import Command, Score
from classique.engine.tournaments.facts import Outcome
from classique.engine.tournaments.occasions import occasion
from classique.engine.tournaments.settings import Settings
from classique.engine.tournaments.state import Series
from classique.lobby.ids import new_id
from classique.lobby.pairing.batching import Batched
from classique.lobby.redis.leases import take_turn
from classique.lobby.rooms.cache import Rooms
from classique.lobby.rooms.entries import RoomDelivery
from classique.lobby.rooms.listings import Listings as RoomListings
from classique.lobby.services import Services
from classique.lobby.streams.cache import Cache
from classique.lobby.streams.outbox import Outbox
from classique.lobby.tournaments import keys, outbox
from classique.lobby.tournaments.boards import Boards
from classique.lobby.tournaments.competition import Competition
from classique.lobby.tournaments.director import Director
from classique.lobby.tournaments.entrants import Entrants
from classique.lobby.tournaments.entries import TOURNAMENT, change_of
from classique.lobby.tournaments.listings import Listings
from classique.lobby.tournaments.season_tables import Tables
from classique.lobby.tournaments.seasons import Seasons
from classique.lobby.tournaments.series import Repeater
from classique.protocol.values import Player

_SECRET_BYTES = 32
_AUDIT_MS, _SLOW_AUDIT_MS = 10_000, 600_000


class Tournaments(Cache[Competition, Command]):
    def __init__(self, services: Services, rooms: Rooms, room_listings: RoomListings) -> None:
        super().__init__(services, Outbox(services.redis, TOURNAMENT, outbox.STEPS))
        self.listings = Listings(services)
        self.entrants = Entrants(services, self.listings, self.run)
        self.seasons, self.tables = Seasons(services, self.run), Tables(services.redis, self.listings)
        self.repeater = Repeater(services, self)
        self._boards = Boards(services, rooms, room_listings)
        self._director = Director(services, rooms, self._boards)
        self._outcomes: dict[str, dict[str, Outcome]] = {}
        self._score = Batched(services.tasks, self._score_waiting)
        self.work = Batched(services.tasks, self._work)
        """Does what a tournament has to do, unless another node is at it."""

    def start(self) -> None:
        super().start()
        self._services.tasks.every(1, self._renew_audiences)
        self._services.tasks.every(_AUDIT_MS / 2000, self._start_audits)

    async def close(self) -> None:
        await self._director.dutch.workers.close()

    async def organise(self, settings: Settings, organiser: Player, season: str | None) -> str:
        await self.listings.check_may_organise(organiser.id)
        await self.open(id := new_id(), settings, organiser, season)
        return id

    async def open(
        self, id: str, settings: Settings, organiser: Player, season: str | None, series: Series | None = None
    ) -> None:
        """Unless it is there already."""
        secret = secrets.token_bytes(_SECRET_BYTES)
        async with self.use(id) as competition:
            await competition.open(
                lambda moment: change_of(
                    *arbiter.organise(settings, organiser, secret, moment, season, series), (organiser.id,)
                )
            )

    async def take_result(self, delivery: RoomDelivery) -> None:
        """A step of a room's outbox. Results that come together share a commit."""
        room, match = delivery.stream, delivery.state
        if match.board and match.result:
            outcome = await self._boards.outcome(room, match)
            self._outcomes.setdefault(match.board.tournament, {})[room] = outcome
            await self._score(match.board.tournament)

    async def occasion(self, room: str, match: Match) -> Occasion | None:
        """For the file of a game, if it is a tournament's."""
        if match.board:
            with contextlib.suppress(NotFound):
                async with self.use(match.board.tournament) as competition:
                    await competition.catch_up()
                    if game := competition.book.game_in(room):
                        return occasion(competition.book, game, match.was_played)
        return None

    def _new(self, stream: str) -> Competition:
        return Competition(self._services, stream, self._committed)

    def _visited(self, stream: Competition) -> None:
        state = stream.book.state
        if state.has_work:
            self._services.tasks.spawn(self._await_work(stream.id))
        if state.ending and state.is_weekly:
            self._services.tasks.spawn(self.repeater.hand_over(stream.id, state))

    async def _await_work(self, id: str) -> None:
        await self.work(id)

    async def _work(self, id: str) -> None:
        async with self.use(id) as competition:
            if competition.state and competition.state.has_work:
                await self._director.work(competition)

    async def _score_waiting(self, id: str) -> None:
        outcomes = dict(self._outcomes.get(id, {}))
        with contextlib.suppress(NotFound):
            await self.run(id, Score(outcomes))
        waiting = self._outcomes.pop(id, {})
        if later := {room: each for room, each in waiting.items() if room not in outcomes}:
            self._outcomes[id] = later

    async def _renew_audiences(self) -> None:
        for competition in self._streams.values():
            if competition.state and competition.state.closes and not competition.state.ending:
                competition.audience.renew()

    async def _start_audits(self) -> None:
        for id in await self._services.redis.call("ZRANGE", keys.RUNNING_TOURNAMENTS, 0, -1):
            self._services.tasks.spawn(self._audit(id.decode()))

    async def _audit(self, id: str) -> None:
        redis, key = self._services.redis, keys.audit_lease(id)
        if await take_turn(redis, key, _AUDIT_MS):
            async with self.use(id) as competition:
                await competition.refresh()
                if not competition.book.settings.table.is_real_time:
                    await redis.call("PEXPIRE", key, _SLOW_AUDIT_MS)
                await self.entrants.audit(id, competition.book)
                await self._director.audit(competition)
