"""Takes requests for reviews, and works through the queue, one review at a time on each node."""

import asyncio
import contextlib
import logging

from msgspec.structs import replace

from classique.engine.record import Record
from classique.engine.refusals import Conflict, NotFound, Unavailable
from classique.lobby.reviews.queue import Lease, Queue
from classique.lobby.reviews.run import Run
from classique.lobby.reviews.stored import StoredReviews
from classique.lobby.rooms import frames
from classique.lobby.rooms.cache import Rooms
from classique.lobby.services import Services
from classique.lobby.tasks import until_tick
from classique.protocol.reviews import FailedReview, NoReview, WaitingReview

_LOOK_EVERY, _RENEW_EVERY = 1.0, 0.5
_MOST_LEASES = 5
"""A game whose review takes its node down each time must not go round for ever."""

log = logging.getLogger(__name__)


class Reviewer:
    def __init__(self, services: Services, rooms: Rooms) -> None:
        self._rooms, self._queue, self._stored = rooms, Queue(services), StoredReviews(services.link)
        self._asked = asyncio.Event()

    async def ask(self, room_id: str, player: str) -> None:
        async with self._rooms.use(room_id) as room:
            await room.refresh()
            if room.match.result is None:
                raise Conflict("review.not_over", "a game can be reviewed only once it is over")
            if room.match.started is None:
                raise Conflict("room.not_started", "the game has not started")
        if not await self._stored.read(room_id):
            await self._queue.add(room_id, player)
            self._asked.set()

    async def status(self, room: str) -> bytes | NoReview | WaitingReview | FailedReview:
        """Of a room that exists. A review that is done comes as it is stored."""
        # A review is stored before its job ends, so the job is read first.
        job = await self._queue.status(room)
        return await self._stored.read(room) or job or NoReview()

    async def work(self) -> None:
        while True:
            self._asked.clear()
            # A job that is dropped here comes round again when its lease lapses.
            with contextlib.suppress(Unavailable):
                while lease := await self._queue.lease():
                    await self._hold(lease)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(until_tick(_LOOK_EVERY)):
                    await self._asked.wait()

    async def _hold(self, lease: Lease) -> None:
        """Does the job for as long as the lease is ours."""
        run = Run()
        job = asyncio.create_task(self._make(lease, run))
        try:
            while not job.done():
                with contextlib.suppress(Unavailable):
                    if not await self._queue.renew(lease, run.progress):
                        return
                await asyncio.wait([job], timeout=_RENEW_EVERY)
            if failure := job.result():
                log.warning("a review has failed", extra={"cause": failure.reason})
            await self._queue.end(lease, failure)
        finally:
            job.cancel()
            await asyncio.gather(job, return_exceptions=True)

    async def _make(self, lease: Lease, run: Run) -> FailedReview | None:
        if await self._stored.read(lease.room):
            return None
        if lease.number > _MOST_LEASES:
            return FailedReview("crashed", f"the server was interrupted {_MOST_LEASES} times as it made it")
        if (record := await self._record(lease.room)) is None:
            return None
        if isinstance(outcome := await run.outcome(record), FailedReview):
            return outcome
        await self._stored.keep(lease.room, outcome)
        return None

    async def _record(self, room_id: str) -> Record | None:
        """Without its players. None if the room has expired, or Redis has lost its end."""
        with contextlib.suppress(NotFound):
            async with self._rooms.use(room_id) as room:
                await room.refresh()
                if room.match.result and room.match.started:
                    return replace(frames.record(room_id, room.match, room.log), players=())
        return None
