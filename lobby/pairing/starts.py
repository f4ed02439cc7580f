"""The steps of a room's outbox that end whatever else a player had left standing when their game started."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

from classique.engine.referee.commands import Command, Lapse, Offer
from classique.engine.refusals import Conflict, NotFound
from classique.lobby.pairing import seeks
from classique.lobby.redis.client import RedisClient
from classique.lobby.rooms import bookings
from classique.lobby.rooms import keys as room_keys
from classique.lobby.rooms.entries import RoomDelivery
from classique.lobby.rooms.listings import Listings


class Starts:
    def __init__(
        self, redis: RedisClient, listings: Listings, run: Callable[[str, Command], Awaitable[None]]
    ) -> None:
        self._redis, self._listings, self._run = redis, listings, run

    async def end_the_rest(self, delivery: RoomDelivery) -> None:
        """A game that starts or resumes ends its players' older seeks, and pauses their games that give way.

        One in real time also ends their offers with `lapse`. One that is per-move or gives way does nothing.
        """
        match = delivery.state
        began = [entry.at for entry in delivery.news if entry.kind in ("start", "resume")]
        if began and not (match.table.is_per_move or match.gives_way):
            people = [player for seat, player in match.people.items() if seat not in match.gone]
            await asyncio.gather(
                *(self._end_seek(player, began[-1]) for player in people),
                *(self._book(player, delivery.stream, began[-1]) for player in people if match.clocks),
                *(self._set_aside(player) for player in people if not match.result),
            )

    async def lapse_if_late(self, delivery: RoomDelivery) -> None:
        """A start that crossed with this offer did not find it in the index. It must follow the lists."""
        for player, since in delivery.state.lapses.items():
            if (started := await bookings.booked_at(self._redis, player)) >= since:
                await self._run(delivery.stream, Lapse(player, started))

    async def _end_seek(self, player: str, started: int) -> None:
        # A seek that is taking a seat may be what has started the game.
        if seek := await seeks.last_of(self._redis, player):
            await seeks.end(self._redis, seek, "started", placed_by=started, spare_seating=True)

    async def _set_aside(self, player: str) -> None:
        """The computer agrees to any pause. An untimed game waits without one."""
        for room, match in (await self._listings.alone(player)).items():
            if match.is_live and match.gives_way:
                with contextlib.suppress(Conflict, NotFound):
                    await self._run(room, Offer(player, "pause", paced=False))

    async def _book(self, player: str, room: str, started: int) -> None:
        await bookings.book(self._redis, player, room, started)
        key = room_keys.lapsing(player)
        if others := await self._redis.call("ZRANGE", key, "-inf", started, "BYSCORE"):
            await asyncio.gather(*(self._lapse(other.decode(), player, started) for other in others))
            await self._redis.call("ZREMRANGEBYSCORE", key, "-inf", started)

    async def _lapse(self, room: str, player: str, started: int) -> None:
        with contextlib.suppress(NotFound):
            await self._run(room, Lapse(player, started))
