"""One node: builds the lobby's parts, and owns their background tasks."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Any

from classique.engine.refusals import Unavailable
from classique.lobby import metrics
from classique.lobby.archive.archive import Archive, open_archive
from classique.lobby.archive.location import Location
from classique.lobby.clock import heartbeat
from classique.lobby.clock import keys as clock_keys
from classique.lobby.clock.stalls import try_write
from classique.lobby.history import archive_plan
from classique.lobby.history.archiving import Archiving
from classique.lobby.history.history import History
from classique.lobby.ids import new_id
from classique.lobby.imports.importer import Importer
from classique.lobby.imports.shelves import Shelves
from classique.lobby.metrics import Metrics
from classique.lobby.pairing import feed, idle_seats, matcher, people, seat_order
from classique.lobby.pairing.callers import Callers
from classique.lobby.pairing.handover import Handover
from classique.lobby.pairing.invitations import Invitations
from classique.lobby.pairing.starts import Starts
from classique.lobby.players import keys as player_keys
from classique.lobby.players.accounts import Accounts
from classique.lobby.players.online import Online
from classique.lobby.players.tokens import Tokens
from classique.lobby.push.pusher import Pusher
from classique.lobby.puzzles import maker
from classique.lobby.puzzles.trainer import Trainer
from classique.lobby.redis.channels import Channels
from classique.lobby.redis.check import open_redis
from classique.lobby.redis.client import RedisClient, store_away
from classique.lobby.redis.keys import SHARDS
from classique.lobby.redis.starting import cannot_use
from classique.lobby.redis.subscriber import Subscriber
from classique.lobby.reviews.analyst import Analyst
from classique.lobby.reviews.reviewer import Reviewer
from classique.lobby.rooms import holidays, listings, notices, outbox, reminders
from classique.lobby.rooms.cache import Rooms
from classique.lobby.rooms.entries import ROOM, RoomDelivery
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.rooms.ratings import RERANK_EVERY, Ratings
from classique.lobby.services import Policy, Services
from classique.lobby.streams.outbox import Outbox
from classique.lobby.tasks import Tasks
from classique.lobby.thinking.engines import Engines
from classique.lobby.tournaments.archive_plan import OF_TOURNAMENTS
from classique.lobby.tournaments.cache import Tournaments
from classique.lobby.upkeep.erasure import closer
from classique.lobby.upkeep.erasure.withdrawal import Withdrawal
from classique.lobby.upkeep.migrations import migrate


class Node:
    def __init__(
        self, redis: RedisClient, tasks: Tasks, policy: Policy, metrics: Metrics, archive: Archive
    ) -> None:
        node, self._subscriber = new_id(), Subscriber(redis.topology)
        self._own_channel = clock_keys.node(node).encode()
        channels = Channels(self._subscriber, redis.topology.target.login.db)
        self.online: Online[Any] = Online(tasks, channels)
        self.tasks, self.policy, self.metrics = tasks, policy, metrics
        self.heartbeat = heartbeat.Heartbeat(redis, node, self.online.__len__)
        self.pusher = Pusher(redis, tasks, self.heartbeat.now, policy.push_hosts)
        self.services = Services(
            node,
            redis,
            channels,
            self.heartbeat,
            tasks,
            policy,
            metrics,
            self.online.watches,
            self.pusher.tell,
        )
        self.redis = redis
        self.tokens = Tokens(redis, tasks)
        self.accounts = Accounts(self.services)
        self.ratings = Ratings(redis)
        self.listings = listings.Listings(redis, self.heartbeat.now)
        self.people = people.People(self.services, self.online, self.listings)
        self.callers = Callers(self.services, self.people, self.pusher)
        steps = (
            self._list_and_tell,
            outbox.update_ratings,
            seat_order.record_seats,
            self._end_the_rest,
            self._take_result,
            self._note_end,
            self.callers.note_room,
        )
        self.engines = Engines()
        self.rooms = Rooms(self.services, Outbox(redis, ROOM, steps), self.engines)
        self.holidays = holidays.Holidays(self.services, self.rooms, self.listings)
        self.tournaments = Tournaments(self.services, self.rooms, self.listings)
        self.online.after_change.append(self.tournaments.entrants.note_change)
        self.feed = feed.Feed(self.services, self.listings, self.people, self.tournaments.listings.for_lobby)
        self._starts = Starts(redis, self.listings, self.rooms.run)
        self.matcher = matcher.Matcher(self.services, self.rooms)
        self.invitations = Invitations(self.services, self.rooms, self.listings)
        self.reviewer = Reviewer(self.services, self.rooms, self.engines)
        self.analyst = Analyst(tasks, self.rooms, self.listings, self.engines)
        self.puzzle_maker = maker.Maker(self.services, self.reviewer, self.engines)
        self.reviewer.after_review.append(self.puzzle_maker.note_review)
        self.trainer = Trainer(self.services)
        self.handover = Handover(redis, self.rooms, self.listings, self.ratings)
        plans = archive_plan.of_rooms(redis), OF_TOURNAMENTS
        self.archive, self.archiving = archive, Archiving(self.services, archive, *plans)
        self.withdrawal = Withdrawal(redis, self.rooms, self.listings, self.tournaments)
        self.history, self.shelves = History(redis, archive), Shelves(redis, archive)
        self.closer = closer.AccountCloser(
            self.services, self.withdrawal, self.rooms, self.tournaments, archive, self.shelves, plans
        )
        self.importer = Importer(self.shelves, self.tokens, self.heartbeat.now)

    async def check_ready(self) -> None:
        """Raises Unavailable if the node should be sent no players."""
        if self.tasks.keep_failing or self.redis.tasks.keep_failing:
            raise Unavailable("server.failing", "a part of the server keeps failing; its log says which")
        if self.heartbeat.has_shards and any(each.current() for each in self.heartbeat.shards):
            return
        await self.heartbeat.lobby.moment(within_ms=0)
        # While a cluster moves the lobby's slot, the keys go before the subscriptions.
        heard = self.heartbeat.is_heard or self.redis.topology.kind == "cluster"
        if not heard or not self._subscriber.is_subscribed(self._own_channel):
            raise store_away()

    async def games_in_play(self) -> int:
        """On all nodes."""
        sets = map(ROOMS.active, range(SHARDS))
        return sum(await asyncio.gather(*(self.redis.call("SCARD", each) for each in sets)))

    async def update_gauges(self) -> None:
        cells = self.metrics.cells
        cells[metrics.CACHED_ROOMS] = len(self.rooms)
        cells[metrics.SUBSCRIPTIONS] = len(self.services.channels)
        cells[metrics.TASKS] = len(asyncio.all_tasks())

    async def _list_and_tell(self, delivery: RoomDelivery) -> None:
        await asyncio.gather(outbox.update_lists(delivery), reminders.schedule(delivery))
        await asyncio.gather(notices.tell_news(self.services, delivery), self._starts.lapse_if_late(delivery))
        await self.holidays.tell_new_game(delivery)

    async def _end_the_rest(self, delivery: RoomDelivery) -> None:
        await self._starts.end_the_rest(delivery)

    async def _take_result(self, delivery: RoomDelivery) -> None:
        await self.tournaments.take_result(delivery)

    async def _note_end(self, delivery: RoomDelivery) -> None:
        await self.puzzle_maker.note_end(delivery)

    def _tend_subscriptions(self) -> None:
        """After each beat."""
        self._subscriber.follow_master(self._own_channel, self.heartbeat.is_heard)

    async def _start(self) -> None:
        services, tasks = self.services, self.tasks
        tasks.keep_running(self._subscriber.run)
        self.heartbeat.after_beat.append(self._tend_subscriptions)
        await try_write(self.redis, clock_keys.HEARTBEAT)
        await self.heartbeat.lobby.beat()
        await self._subscriber.subscribe(self._own_channel, self.matcher)
        await services.channels.subscribe(player_keys.PLAYER_CHANGES.encode(), self.online)
        self.rooms.start()
        self.tournaments.start()
        self.archiving.start()
        self.pusher.start()
        tasks.every(heartbeat.BEAT_EVERY, self.heartbeat.beat_everywhere)
        tasks.every(matcher.RENEW_EVERY, self.matcher.renew)
        tasks.every(feed.UPDATE_EVERY, self.feed.update)
        tasks.every(idle_seats.SWEEP_EVERY, idle_seats.IdleSeats(services, self.rooms, self.online).sweep)
        tasks.every(listings.PRUNE_EVERY, self.listings.prune)
        tasks.every(reminders.SEND_EVERY, reminders.Reminders(services).send)
        tasks.every(holidays.FINISH_EVERY, self.holidays.finish)
        tasks.every(RERANK_EVERY, self.ratings.rerank)
        tasks.every(people.SHARE_EVERY, self.people.share)
        tasks.every(closer.WORK_EVERY, lambda: self.withdrawal.settle_banned(self.heartbeat.now()))
        tasks.every(closer.WORK_EVERY, self.closer.work)
        tasks.keep_running(self.reviewer.work)
        tasks.every(maker.LOOK_EVERY, self.puzzle_maker.look)
        tasks.every(1, self.update_gauges)
        tasks.every(metrics.LOG_EVERY, self.metrics.log_news)


@contextlib.asynccontextmanager
async def idle_node(
    redis: RedisClient, archive: Archive, policy: Policy, counts: Metrics
) -> AsyncIterator[Node]:
    """One that runs commands, and has no background jobs yet."""
    async with contextlib.AsyncExitStack() as last, Tasks() as tasks:
        node = Node(redis, tasks, policy, counts, archive)
        last.push_async_callback(node.engines.close)
        last.push_async_callback(node.importer.close)
        last.push_async_callback(node.tournaments.close)
        last.push_async_callback(counts.log_news)
        last.push_async_callback(node.pusher.close)
        yield node


@contextlib.asynccontextmanager
async def open_node(
    url: str, policy: Policy, counts: Metrics, database: Location | None = None
) -> AsyncIterator[Node]:
    """Raises StoreError if the Redis at `url` or the database cannot be used."""
    async with (
        open_redis(url, policy.replicas) as redis,
        open_archive(redis, database) as archive,
        idle_node(redis, archive, policy, counts) as node,
    ):
        try:
            await migrate(redis)
            await node._start()
        except Unavailable:
            if (refusal := node._subscriber.refusal) and not redis.has_trouble:
                raise cannot_use(url, refusal, answered=True) from None
            raise redis.failure(url, "it does not take subscriptions") from None
        # A cluster's shards have had no beat yet, and one that stops before its first must be logged too.
        redis.note_success()
        yield node
