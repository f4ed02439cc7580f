"""One node: builds the lobby's parts, and owns their background tasks."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Any

from classique.engine.refusals import Unavailable
from classique.lobby import metrics
from classique.lobby.ids import new_id
from classique.lobby.metrics import Metrics
from classique.lobby.pairing import feed, idle_seats, matcher, seat_order, seeks
from classique.lobby.players.accounts import Accounts
from classique.lobby.players.online import Online
from classique.lobby.players.ratings import Ratings
from classique.lobby.players.tokens import Tokens
from classique.lobby.rooms import listings, outbox
from classique.lobby.rooms.cache import Rooms
from classique.lobby.rooms.entries import ROOM
from classique.lobby.services import Policy, Services
from classique.lobby.store import heartbeat, keys
from classique.lobby.store.channels import Channels
from classique.lobby.store.check import StoreError, open_link
from classique.lobby.store.link import Link
from classique.lobby.store.target import without_password
from classique.lobby.streams.outbox import Outbox
from classique.lobby.tasks import Tasks


class Node:
    def __init__(self, link: Link, tasks: Tasks, policy: Policy, metrics: Metrics) -> None:
        node = new_id()
        self.online: Online[Any] = Online(tasks)
        self.tasks, self.policy, self.metrics = tasks, policy, metrics
        self.heartbeat = heartbeat.Heartbeat(link, node, self.online.__len__)
        self.services = Services(node, link, Channels(link.topology), self.heartbeat, tasks, policy, metrics)
        self.tokens = Tokens(link, tasks)
        self.accounts = Accounts(self.services)
        self.ratings = Ratings(link)
        self.listings = listings.Listings(link)
        self.feed = feed.Feed(self.listings, self.heartbeat)
        steps = (*outbox.STEPS, seeks.end_older_seeks, seat_order.record_seats)
        self.rooms = Rooms(self.services, Outbox(link, ROOM, steps))
        self.matcher = matcher.Matcher(self.services, self.rooms)

    async def check_ready(self) -> None:
        """Raises Unavailable if the node should be sent no players."""
        if self.tasks.keep_failing or self.services.link.tasks.keep_failing:
            raise Unavailable("server.failing", "a part of the server keeps failing; its log says which")
        await self.heartbeat.moment(within_ms=0)

    async def games_in_play(self) -> int:
        """On all nodes."""
        sets = map(keys.ROOMS.active, range(keys.SHARDS))
        return sum(await asyncio.gather(*(self.services.link.call("SCARD", each) for each in sets)))

    async def update_gauges(self) -> None:
        cells = self.metrics.cells
        cells[metrics.CACHED_ROOMS] = len(self.rooms)
        cells[metrics.SUBSCRIPTIONS] = len(self.services.channels)
        cells[metrics.TASKS] = len(asyncio.all_tasks())

    async def _start(self) -> None:
        services, tasks = self.services, self.tasks
        tasks.keep_running(services.channels.run)
        await self.heartbeat.beat()
        await services.channels.subscribe(keys.node(services.node).encode(), self.matcher)
        await services.channels.subscribe(keys.PLAYER_CHANGES.encode(), self.online)
        self.rooms.start()
        tasks.every(heartbeat.BEAT_EVERY, self.heartbeat.beat)
        tasks.every(matcher.RENEW_EVERY, self.matcher.renew)
        tasks.every(feed.UPDATE_EVERY, self.feed.update)
        tasks.every(idle_seats.SWEEP_EVERY, idle_seats.IdleSeats(services, self.rooms, self.online).sweep)
        tasks.every(listings.PRUNE_EVERY, self.listings.prune)
        tasks.every(1, self.update_gauges)


@contextlib.asynccontextmanager
async def open_node(url: str, policy: Policy, counts: Metrics) -> AsyncIterator[Node]:
    """Raises StoreError if the Redis at `url` cannot be used."""
    async with open_link(url, policy.replicas) as link, contextlib.AsyncExitStack() as last, Tasks() as tasks:
        node = Node(link, tasks, policy, counts)
        last.push_async_callback(node.rooms.computer.pool.close)
        try:
            await node._start()
        except Unavailable:
            cause = link.trouble or "it does not take subscriptions"
            raise StoreError(f"cannot use Redis at {without_password(url)}: {cause}") from None
        yield node
