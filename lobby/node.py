"""One node's lobby: its parts, put together and kept running."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator

from redis.asyncio import Redis

from classique.engine.chance import SECRET_BYTES
from classique.engine.commands import Command, Fill, Join
from classique.engine.facts import Player
from classique.engine.match import Match
from classique.engine.refusals import Unavailable
from classique.engine.table import Table
from classique.lobby import bulletin, heartbeat, pairing, vacancies
from classique.lobby.accounts import Accounts
from classique.lobby.background import Background
from classique.lobby.ids import new_id
from classique.lobby.listings import Listings
from classique.lobby.players import Players
from classique.lobby.ratings import Ratings
from classique.lobby.rooms import deadlines
from classique.lobby.rooms.cache import Rooms
from classique.lobby.roster import Roster
from classique.lobby.services import Policy, Services
from classique.lobby.store import keys
from classique.lobby.store.channels import Channels
from classique.lobby.store.check import StoreError, checked, without_password
from classique.lobby.store.link import Link


class Lobby:
    def __init__(self, redis: Redis, background: Background, policy: Policy) -> None:
        node, link = new_id(), Link(redis)
        self.roster = Roster(background)
        self.background, self.policy = background, policy
        self.heartbeat = heartbeat.Heartbeat(link, node, self.roster.__len__)
        self._services = Services(node, link, Channels(redis), self.heartbeat, background, policy)
        self.players = Players(link)
        self.accounts = Accounts(self._services)
        self.ratings = Ratings(link)
        self.listings = Listings(link)
        self.bulletin = bulletin.Bulletin(self.listings, self.heartbeat)
        self.rooms = Rooms(self._services)
        self.pairing = pairing.Pairing(self._services, self.rooms)
        self.heartbeat.after_outage = self.rooms.refresh_all

    async def create(self, table: Table, host: Player, seat: int, private: bool, computer: int | None) -> str:
        match = Match.empty(table, secrets.token_bytes(SECRET_BYTES), host.id, private)
        seating: list[Command] = [Join(await self.ratings.sitter(host, table.game), seat)]
        if computer:
            seating.append(Fill(host.id, computer))
        async with self.rooms.use(new_id()) as room:
            await room.open(match, seating)
            return room.id

    async def _start(self) -> None:
        services, background = self._services, self.background
        background.spawn(services.link.run())
        background.spawn(services.channels.run())
        await self.heartbeat.beat()
        await services.channels.subscribe(keys.node(services.node), self.pairing)
        await services.channels.subscribe(keys.PLAYER_CHANGES, self.roster)
        background.spawn(self.rooms.tend())
        background.every(vacancies.SWEEP_EVERY, vacancies.Vacancies(services, self.rooms, self.roster).sweep)
        background.every(heartbeat.BEAT_EVERY, self.heartbeat.beat)
        background.every(deadlines.SWEEP_EVERY, self.rooms.deadlines.sweep)
        background.every(pairing.RENEW_EVERY, self.pairing.renew)
        background.every(bulletin.UPDATE_EVERY, self.bulletin.update)


@contextlib.asynccontextmanager
async def open_lobby(url: str, policy: Policy) -> AsyncIterator[Lobby]:
    """Raises StoreError if the Redis at `url` cannot be used."""
    async with checked(url) as redis, asyncio.TaskGroup() as tasks:
        lobby = Lobby(redis, Background(tasks), policy)
        try:
            try:
                await lobby._start()
            except Unavailable:
                raise StoreError(
                    f"Redis at {without_password(url)} does not run scripts and channels"
                ) from None
            yield lobby
        finally:
            await lobby.background.stop()
            await lobby.rooms.computer.pool.close()
