"""Takes requests for reviews, and works through the queue: one review of each player at a time."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from classique.engine.formats.record import Record
from classique.engine.refusals import Conflict, NotFound, RateLimited, Unavailable
from classique.lobby.reviews.queue import Lease, Queue
from classique.lobby.reviews.run import Run
from classique.lobby.reviews.stored import StoredReviews, is_outdated
from classique.lobby.rooms import frames
from classique.lobby.rooms.cache import Rooms
from classique.lobby.services import Services
from classique.lobby.tasks import until_tick
from classique.lobby.thinking.engines import NOBODY, Engines, NoAnswer
from classique.protocol.reviews import FailedReview, NoReview, WaitingReview

_LOOK_EVERY, _RENEW_EVERY = 1.0, 0.3
_MOST_AT_ONCE = 8
_MOST_LEASES = 5
"""A game whose review takes its node down each time must not go round for ever."""


class Reviewer:
    def __init__(self, services: Services, rooms: Rooms, engines: Engines) -> None:
        self._rooms, self._queue, self._stored = rooms, Queue(services), StoredReviews(services.redis)
        self._engines, self._tasks = engines, services.tasks
        self._asked, self._making = asyncio.Event(), 0
        self.after_review: list[Callable[[str], Awaitable[None]]] = []
        """Each is given the room before its job ends, so at least once."""

    async def ask(self, room_id: str, player: str) -> None:
        async with self._rooms.use(room_id) as room:
            await room.refresh()
            if room.match.result is None:
                raise Conflict("review.not_over", "a game can be reviewed only once it is over")
            room.match.check_has_record()
            game = room.match.table.game
        if not (stored := await self._stored.read(room_id)) or is_outdated(stored, game):
            await self._add(room_id, player)

    async def status(self, room: str, game: str) -> bytes | NoReview | WaitingReview | FailedReview:
        """Of a room that exists. A review that is done comes as it is stored.

        One by a weaker engine is made again, and comes only if that cannot be done just now.
        """
        # A review is stored before its job ends, so the job is read first.
        job = await self._queue.status(room)
        if not (stored := await self._stored.read(room)):
            return job or NoReview()
        if isinstance(job, FailedReview) or not is_outdated(stored, game):
            return stored
        with contextlib.suppress(RateLimited):
            if not job:
                await self._add(room, NOBODY)
            return job or WaitingReview(0.0, 0)
        return stored

    async def stored(self, room: str) -> bytes | None:
        return await self._stored.read(room)

    async def make_unasked(self, record: Record) -> bytes:
        """Outside the queue, so that whoever asks meanwhile does not wait for it. Raises NoAnswer."""
        await self._stored.keep(record.room, made := await Run(self._engines, NOBODY).outcome(record))
        return await self._stored.read(record.room) or made

    async def work(self) -> None:
        while True:
            self._asked.clear()
            with contextlib.suppress(Unavailable):
                while self._making < _MOST_AT_ONCE and (lease := await self._queue.lease()):
                    self._making += 1
                    self._tasks.spawn(self._hold(lease))
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(until_tick(_LOOK_EVERY)):
                    await self._asked.wait()

    async def _add(self, room: str, player: str) -> None:
        await self._queue.add(room, player)
        self._asked.set()

    async def _hold(self, lease: Lease) -> None:
        """Does the job for as long as the lease is ours. One that is dropped comes round again."""
        run = Run(self._engines, lease.player)
        job = asyncio.create_task(self._make(lease, run))
        try:
            while not job.done():
                with contextlib.suppress(Unavailable):
                    if not await self._queue.renew(lease, run.progress, run.marked):
                        return
                await asyncio.wait([job], timeout=_RENEW_EVERY)
            await self._queue.end(lease, job.result())
        finally:
            self._making -= 1
            self._asked.set()
            job.cancel()
            await asyncio.gather(job, return_exceptions=True)

    async def _make(self, lease: Lease, run: Run) -> FailedReview | None:
        if lease.number > _MOST_LEASES:
            return FailedReview("crashed", f"the server was interrupted {_MOST_LEASES} times as it made it")
        stored, record = await self._stored.read(lease.room), await self.record(lease.room)
        if record is None:
            return None
        if not stored or is_outdated(stored, record.table.game):
            try:
                await self._stored.keep(lease.room, await run.outcome(record), stored or b"")
            except NoAnswer as cause:
                return FailedReview(cause.reason, str(cause))
        for step in self.after_review:
            await step(lease.room)
        return None

    async def record(self, room_id: str) -> Record | None:
        """Without its players. None if the room has expired or has no moves, or Redis has lost its end."""
        with contextlib.suppress(NotFound):
            async with self._rooms.use(room_id) as room:
                await room.refresh()
                if room.match.result and room.match.started and not room.match.wooden:
                    return replace(frames.record(room_id, room.match, room.log), players=())
        return None
