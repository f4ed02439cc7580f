"""Tells the player on turn in a per-move game that their time is running low."""

import asyncio

from classique.engine.controls import PerMove
from classique.engine.referee.match import Match
from classique.engine.referee.play import outage
from classique.lobby.redis.due import LEASE_MS, SETTLE_DUE, TAKE_DUE
from classique.lobby.rooms import keys, notices
from classique.lobby.rooms.entries import RoomDelivery
from classique.lobby.rooms.listings import read_match
from classique.lobby.services import Services

SEND_EVERY = 1.0
_AT_A_TIME, _LEAST_PAUSE = 100, 0.1


async def schedule(delivery: RoomDelivery) -> None:
    """A step of a room's outbox. An event late in a turn leaves its reminder as it is, sent or not."""
    match = delivery.state
    if not match.table.is_per_move:
        return
    if (due := _due(match)) is None:
        await delivery.redis.call("ZREM", keys.REMINDERS, delivery.stream)
    elif due > match.at:
        await delivery.redis.call("ZADD", keys.REMINDERS, due, delivery.stream)


def _due(match: Match) -> int | None:
    control, deadline = match.control, match.flag_falls
    return deadline - control.reminder if deadline and isinstance(control, PerMove) else None


class Reminders:
    def __init__(self, services: Services) -> None:
        self._services, self._redis, self._heartbeat = services, services.redis, services.heartbeat

    async def send(self) -> None:
        while True:
            now = self._heartbeat.now()
            lease = now + LEASE_MS
            rooms, coming = await self._redis.script(TAKE_DUE, (keys.REMINDERS,), now, _AT_A_TIME, lease)
            await asyncio.gather(*(self._settle(room.decode(), lease) for room in rooms))
            # One that falls due before the next round is waited for, as a short turn has no time to spare.
            if coming is None or (wait := (coming - self._heartbeat.now()) / 1000) > SEND_EVERY:
                return
            await asyncio.sleep(max(wait, _LEAST_PAUSE))

    async def _settle(self, room: str, lease: int) -> None:
        later = await self._send(room)
        await self._redis.script(SETTLE_DUE, (keys.REMINDERS,), room, lease, later or "")

    async def _send(self, room: str) -> int | None:
        """Returns when it is due, if that is later after all."""
        match = await read_match(self._redis, room)
        if match is None or (due := _due(match)) is None or match.flag_falls is None:
            return None
        moment = await self._heartbeat.moment(room)
        owed = outage(match, moment)
        if due + owed > moment.now:
            return due + owed
        await notices.tell_to_hurry(self._services, room, match, match.flag_falls + owed)
        return None
