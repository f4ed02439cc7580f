"""Makes puzzles of the games that are reviewed, and reviews members' games while the node is idle.

Each step is safe to repeat, and a room leaves its queue last.
"""

import asyncio
import contextlib
import time
from collections.abc import Mapping

from classique.engine.formats.record import Record
from classique.engine.judging.puzzle import VARIANTS, Draft, Puzzle
from classique.engine.refusals import Damaged, Unavailable
from classique.lobby.puzzles import keys, stored
from classique.lobby.redis import keys as redis_keys
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.leases import lease
from classique.lobby.reviews.reviewer import Reviewer
from classique.lobby.reviews.stored import unpack
from classique.lobby.rooms import played
from classique.lobby.rooms.entries import RoomDelivery
from classique.lobby.services import Services
from classique.lobby.thinking import jobs
from classique.lobby.thinking.engines import NOBODY, Engines, NoAnswer

LOOK_EVERY = 2.0
MOST_WAITING, MOST_OWN, MOST_IN_POOL = 10_000, 500, 1000
_BUSY = 0.2
"""The share of a core above which a node is not idle."""


class Maker:
    def __init__(self, services: Services, reviewer: Reviewer, engines: Engines) -> None:
        self._redis, self._tasks, self._now = services.redis, services.tasks, services.heartbeat.now
        self._reviewer, self._engines, self._after_ms = reviewer, engines, services.policy.review_after_ms
        self._looked = time.monotonic(), time.process_time()

    async def note_end(self, delivery: RoomDelivery) -> None:
        """A step of a room's outbox."""
        match = delivery.state
        has_moves = match.result and not match.wooden
        if has_moves and any(each and each.account and not each.bot for each in match.players):
            games = played.played_in(delivery.stream, match, delivery.recent)
            await self.review_when_idle({each.room: each.ended for each in games})

    async def review_when_idle(self, ends: Mapping[str, int]) -> None:
        if ends and self._after_ms:
            await add_latest(self._redis, keys.UNREVIEWED, ends, MOST_WAITING)

    async def note_review(self, room: str) -> None:
        await add_latest(self._redis, keys.REVIEWED, {room: self._now()}, MOST_WAITING)
        self._tasks.spawn(self.work_reviewed())

    async def is_pending(self, source: stored.Source) -> bool:
        """Whether a room's puzzles are on their way. A review that is older than puzzles gets them now."""
        if await self._redis.call("ZSCORE", keys.REVIEWED, source.room) is not None:
            return True
        if is_due := source.made is None and await self._reviewer.stored(source.room) is not None:
            await self.note_review(source.room)
        return is_due

    async def look(self) -> None:
        self._tasks.spawn(self.work_reviewed())
        if self._after_ms and self._is_idle():
            self._tasks.spawn(self._work(keys.UNREVIEWED, self._after_ms))

    def _is_idle(self) -> bool:
        (then, spent), self._looked = self._looked, (time.monotonic(), time.process_time())
        is_quiet = self._looked[1] - spent < _BUSY * (self._looked[0] - then)
        return is_quiet and self._engines.unwanted_for() * 1000 > self._after_ms

    async def work_reviewed(self) -> None:
        while await self._work(keys.REVIEWED, 0):
            pass

    async def _work(self, queue: str, age_ms: int) -> bool:
        """Does the newest room that has that age, unless another is under way. False if it did none."""
        redis = self._redis
        due = await redis.call("ZRANGE", queue, self._now() - age_ms, 0, "BYSCORE", "REV", "LIMIT", 0, 1)
        # A restore brings the queues before their rooms.
        if not due or await redis.call("EXISTS", redis_keys.RESTORING):
            return False
        async with lease(redis, keys.making(queue.rpartition(":")[2])) as held:
            if held:
                try:
                    with contextlib.suppress(Damaged):
                        await self._take(due[0].decode())
                except Unavailable:
                    raise
                except Exception:
                    # It would fail again, and hold up all the others.
                    await redis.call("ZREM", queue, due[0])
                    raise
                await redis.call("ZREM", queue, due[0])
        return held

    async def _take(self, room: str) -> None:
        source = await stored.read(self._redis, room)
        if source and source.made is None and (record := await self._reviewer.record(room)):
            try:
                review = await self._reviewer.stored(room) or await self._reviewer.make_unasked(record)
            except NoAnswer:
                return
            await stored.keep(self._redis, room, await self._puzzles_of(record, review))
            # Read again, as a player may have been erased meanwhile.
            source = await stored.read(self._redis, room)
        if source:
            await self._list(source)

    async def _puzzles_of(self, record: Record, review: bytes) -> list[Draft]:
        """If the engine fails, those that it has made so far."""
        do, game, made = self._engines.do, record.table.game, list[Draft]()
        if game not in VARIANTS:
            return made
        with contextlib.suppress(NoAnswer):
            for draft in await do(NOBODY, game, jobs.FindDrafts(record, unpack(review)), list[Draft]):
                grown = [draft.puzzle]
                while grown and not grown[0].rating:
                    grown = await do(NOBODY, game, jobs.Grow(grown[0]), list[Puzzle])
                made += [Draft(each, draft.step, draft.seats) for each in grown]
        return made

    async def _list(self, source: stored.Source) -> None:
        redis, match = self._redis, source.match
        kind = keys.kind_of(match.table.game, match.table.variant)
        for name, draft in (source.made or {}).items():
            for owner in source.owners(draft):
                await add_latest(redis, keys.own(owner, kind), {name: match.started or 0}, MOST_OWN)
            if not match.private:
                if await redis.call("ZCARD", pool := keys.pool(kind)) >= MOST_IN_POOL:
                    await redis.call("ZREM", pool, await redis.call("ZRANDMEMBER", pool))
                await redis.call("ZADD", pool, "NX", draft.puzzle.rating, name)


async def add_latest(redis: RedisClient, key: str, times: Mapping[str, int], most: int) -> None:
    """To a sorted set that keeps only its latest."""
    await asyncio.gather(
        redis.call("ZADD", key, *(part for name, at in times.items() for part in (at, name))),
        redis.call("ZREMRANGEBYRANK", key, 0, -most - 1),
    )
