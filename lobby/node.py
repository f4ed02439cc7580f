"""One node's lobby: its parts, put together and kept running."""

import asyncio
import contextlib
import secrets
from collections import Counter
from collections.abc import AsyncIterator

from redis.asyncio import Redis

from classique.engine.chance import SECRET_BYTES
from classique.engine.commands import Join
from classique.engine.facts import Player
from classique.engine.match import Match
from classique.engine.refusals import Unavailable
from classique.engine.table import Table
from classique.lobby import bulletin, heartbeat, pairing
from classique.lobby.background import Background
from classique.lobby.ids import new_id
from classique.lobby.listings import Listings
from classique.lobby.players import Players
from classique.lobby.rooms import deadlines
from classique.lobby.rooms.cache import Rooms
from classique.lobby.services import Services
from classique.lobby.store import keys
from classique.lobby.store.channels import Channels
from classique.lobby.store.check import StoreError, check, without_password
from classique.lobby.store.link import Link, connect


class Lobby:
    def __init__(self, redis: Redis, background: Background) -> None:
        node, link = new_id(), Link(redis)
        self.connections: Counter[str] = Counter()
        """How many connections each player has on this node."""
        self.background = background
        self.heartbeat = heartbeat.Heartbeat(link, node, lambda: len(self.connections))
        self._services = Services(node, link, Channels(redis), self.heartbeat, background)
        self.players = Players(link)
        self.listings = Listings(link)
        self.bulletin = bulletin.Bulletin(self.listings, self.heartbeat)
        self.rooms = Rooms(self._services)
        self.pairing = pairing.Pairing(self._services, self.rooms)
        self.heartbeat.after_outage = self.rooms.refresh_all

    async def create(self, table: Table, host: Player, seat: int, private: bool) -> str:
        match = Match.empty(table, secrets.token_bytes(SECRET_BYTES), host.id, private)
        async with self.rooms.use(new_id()) as room:
            await room.open(match, [Join(host, seat)])
            return room.id

    async def _start(self) -> None:
        services, background = self._services, self.background
        background.spawn(services.link.run())
        background.spawn(services.channels.run())
        await self.heartbeat.beat()
        await services.channels.subscribe(keys.node(services.node), self.pairing)
        background.spawn(self.rooms.tend())
        background.every(heartbeat.BEAT_EVERY, self.heartbeat.beat)
        background.every(deadlines.SWEEP_EVERY, self.rooms.deadlines.sweep)
        background.every(pairing.RENEW_EVERY, self.pairing.renew)
        background.every(bulletin.UPDATE_EVERY, self.bulletin.update)


@contextlib.asynccontextmanager
async def open_lobby(url: str) -> AsyncIterator[Lobby]:
    """Raises StoreError if the Redis at `url` cannot be used."""
    try:
        redis = connect(url)
    except ValueError as error:
        raise StoreError(f"{without_password(url)} is not a Redis URL: {error}") from None
    async with redis:
        await check(redis, url)
        async with asyncio.TaskGroup() as tasks:
            lobby = Lobby(redis, Background(tasks))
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
