"""One node's lobby: its parts, put together and kept running."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator
from typing import Any

from classique.engine.chance import SECRET_BYTES
from classique.engine.commands import Command, Fill, Join
from classique.engine.facts import Player
from classique.engine.match import Match
from classique.engine.refusals import Unavailable
from classique.engine.table import Table
from classique.lobby import bulletin, heartbeat, metrics, pairing, vacancies
from classique.lobby.accounts import Accounts
from classique.lobby.background import Background
from classique.lobby.ids import new_id
from classique.lobby.listings import Listings
from classique.lobby.metrics import Metrics
from classique.lobby.players import Players
from classique.lobby.ratings import Ratings
from classique.lobby.rooms import deadlines
from classique.lobby.rooms.cache import Rooms
from classique.lobby.roster import Roster
from classique.lobby.services import Policy, Services
from classique.lobby.store import keys
from classique.lobby.store.channels import Channels
from classique.lobby.store.check import StoreError, open_link
from classique.lobby.store.link import Link
from classique.lobby.store.target import without_password


class Lobby:
    def __init__(self, link: Link, background: Background, policy: Policy, metrics: Metrics) -> None:
        node = new_id()
        self.roster: Roster[Any] = Roster(background)
        self.background, self.policy, self.metrics = background, policy, metrics
        self.heartbeat = heartbeat.Heartbeat(link, node, self.roster.__len__)
        self._services = Services(
            node, link, Channels(link.topology), self.heartbeat, background, policy, metrics
        )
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

    async def games_in_play(self) -> int:
        """On all nodes."""
        link = self._services.link
        return sum(
            await asyncio.gather(*(link.call("SCARD", keys.playing(shard)) for shard in range(keys.SHARDS)))
        )

    async def take_stock(self) -> None:
        cells = self.metrics.cells
        cells[metrics.CACHED_ROOMS], cells[metrics.SUBSCRIPTIONS] = (
            len(self.rooms),
            len(self._services.channels),
        )
        cells[metrics.TASKS] = len(asyncio.all_tasks())

    async def _start(self) -> None:
        services, background = self._services, self.background
        background.spawn(services.channels.run())
        await self.heartbeat.beat()
        await services.channels.subscribe(keys.node(services.node), self.pairing)
        await services.channels.subscribe(keys.PLAYER_CHANGES, self.roster)
        background.spawn(self.rooms.tend())
        background.every(1, self.take_stock)
        background.every(vacancies.SWEEP_EVERY, vacancies.Vacancies(services, self.rooms, self.roster).sweep)
        background.every(heartbeat.BEAT_EVERY, self.heartbeat.beat)
        background.every(deadlines.SWEEP_EVERY, self.rooms.deadlines.sweep)
        background.every(pairing.RENEW_EVERY, self.pairing.renew)
        background.every(bulletin.UPDATE_EVERY, self.bulletin.update)


@contextlib.asynccontextmanager
async def open_lobby(url: str, policy: Policy, counts: Metrics) -> AsyncIterator[Lobby]:
    """Raises StoreError if the Redis at `url` cannot be used."""
    async with (
        open_link(url, policy.replicas) as link,
        contextlib.AsyncExitStack() as last,
        Background() as background,
    ):
        lobby = Lobby(link, background, policy, counts)
        last.push_async_callback(lobby.rooms.computer.pool.close)
        try:
            await lobby._start()
        except Unavailable:
            cause = link.trouble or "it does not take subscriptions"
            raise StoreError(f"cannot use Redis at {without_password(url)}: {cause}") from None
        yield lobby
