"""The queue of reviews in Redis. A job stays in it until it is done, and a lease says who works on it."""

import asyncio
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

import msgspec
from msgspec import Struct

from classique.engine.refusals import RateLimited
from classique.lobby.ids import new_id
from classique.lobby.redis.client import Argument
from classique.lobby.redis.scripts import Script
from classique.lobby.reviews import keys
from classique.lobby.services import Services
from classique.protocol import encode
from classique.protocol.reviews import FailedReview, JudgedMove, WaitingReview

ASK_REVIEW = Script("reviews/ask_review")
HOLD_REVIEW = Script("reviews/hold_review")
LEASE_REVIEW = Script("reviews/lease_review")
MOST_IN_ALL, MOST_EACH = 100, 5
LEASE_MS = 5000
_TYPICAL_MS = 5000
_FAILURE_KEPT_SECONDS = 24 * 3600
_KEYS = (keys.REVIEW_QUEUE, keys.REVIEW_JOBS)


class Lease(NamedTuple):
    room: str
    player: str
    holder: str
    number: int
    """1 unless earlier leases of this job have lapsed."""


class _Job(Struct):
    player: str
    lapses: int
    progress: float


_JOBS, _MARKS = msgspec.msgpack.Decoder(_Job), msgspec.msgpack.Decoder(list[JudgedMove])


class Queue:
    def __init__(self, services: Services) -> None:
        self._redis, self._now = services.redis, services.heartbeat.now

    async def add(self, room: str, player: str) -> None:
        named = (*_KEYS, keys.review_failure(room))
        arguments = (room, player, self._now(), MOST_IN_ALL, MOST_EACH)
        match await self._redis.script(ASK_REVIEW, named, *arguments):
            case [b"share"]:
                raise RateLimited(
                    "review.share_full",
                    "you are waiting for {most} reviews already; try again in {seconds} s",
                    _TYPICAL_MS,
                    most=MOST_EACH,
                    seconds=_TYPICAL_MS // 1000,
                )
            case [b"full"]:
                raise RateLimited(
                    "review.queue_full",
                    "too many games are waiting for a review; try again in {seconds} s",
                    _TYPICAL_MS,
                    seconds=_TYPICAL_MS // 1000,
                )

    async def status(self, room: str) -> WaitingReview | FailedReview | None:
        # In this order, a job that ends between two reads shows as waiting, or else with its failure.
        rooms, packed, marks, failure = await asyncio.gather(
            self._redis.call("ZRANGE", keys.REVIEW_QUEUE, 0, -1),
            self._redis.call("HGETALL", keys.REVIEW_JOBS),
            self._redis.call("GET", keys.review_marks(room)),
            self._redis.call("GET", keys.review_failure(room)),
        )
        jobs = dict(zip(packed[::2], map(_JOBS.decode, packed[1::2]), strict=True))
        if not (job := jobs.get(room.encode())):
            return msgspec.msgpack.decode(failure, type=FailedReview) if failure else None
        if job.lapses > (now := self._now()):
            return WaitingReview(job.progress, 0, _MARKS.decode(marks) if marks else [])
        earlier = (jobs[each] for each in takewhile(room.encode().__ne__, rooms) if each in jobs)
        # Another player's reviews hold it up only while the first of them waits too.
        served = {each.player for each in jobs.values() if each.lapses > now}
        players = [each.player for each in earlier]
        return WaitingReview(0.0, players.count(job.player) + len(set(players) - served - {job.player}))

    async def lease(self) -> Lease | None:
        holder, now = new_id(), self._now()
        found = await self._redis.script(LEASE_REVIEW, _KEYS, holder, now, now + LEASE_MS)
        return Lease(found[0].decode(), found[1].decode(), holder, found[2]) if found else None

    async def renew(self, lease: Lease, progress: float, marked: Sequence[JudgedMove]) -> bool:
        """False if the job has gone to somebody else."""
        return await self._hold(
            lease, "renew", self._now() + LEASE_MS, f"{progress:.3f}", encode(marked), LEASE_MS
        )

    async def end(self, lease: Lease, failure: FailedReview | None) -> None:
        await self._hold(lease, "end", encode(failure) if failure else "", _FAILURE_KEPT_SECONDS)

    async def _hold(self, lease: Lease, *arguments: Argument) -> bool:
        named = (*_KEYS, keys.review_failure(lease.room), keys.review_marks(lease.room))
        return bool(await self._redis.script(HOLD_REVIEW, named, lease.room, lease.holder, *arguments))
