"""Holds the seeks of this node's connections, keeps them alive, and tells each how its seek ends."""

import asyncio
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from classique.engine.games import GAMES
from classique.engine.referee.match import Match
from classique.engine.refusals import Refusal, Unavailable
from classique.lobby.clock import keys as clock_keys
from classique.lobby.ids import new_id
from classique.lobby.pairing import seeks
from classique.lobby.pairing.open_tables import OpenTables
from classique.lobby.pairing.pairer import Pairer, Pairing
from classique.lobby.pairing.seeks import Fate, Wish
from classique.lobby.players.notices import note_change, notify
from classique.lobby.rooms.audience import Receiver
from classique.lobby.rooms.cache import Rooms
from classique.lobby.rooms.listings import read_match
from classique.lobby.services import Services
from classique.protocol import encode
from classique.protocol.frames import Matched
from classique.protocol.notices import UnsoughtNotice

RENEW_EVERY = 1.0
"""Each renewal also tries the seek again: with a wider window, and at the tables that have opened since."""
_SEATING_PAUSES = (0.02,) * 100


class Connection(Protocol):
    @property
    def receiver(self) -> Receiver: ...

    @property
    def tag(self) -> str:
        """Tells it from every other connection, on any node."""


@dataclass
class _Held:
    wishes: Sequence[Wish]
    connection: Connection | None = None
    """None once the connection is gone, until Redis has been told."""
    since: int = 0
    id: str = field(default_factory=new_id)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def player(self) -> str:
        return self.wishes[0].player.id


class Matcher:
    def __init__(self, services: Services, rooms: Rooms) -> None:
        self._services, self._redis, self._tasks = services, services.redis, services.tasks
        self.pairer = Pairer(
            services, rooms, lambda pairing: self._tasks.spawn(self.open_and_announce(pairing))
        )
        self.open_tables = OpenTables(services, rooms)
        self._seeks: dict[str, _Held] = {}
        self._by_connection: dict[Connection, list[_Held]] = {}
        self._unconfirmed: dict[Connection, _Held] = {}
        """Seeks that were answered `unavailable`, and that Redis may have paired all the same."""

    async def seek(self, connection: Connection, wishes: Sequence[Wish], replaces: str | None = None) -> str:
        """Returns its id. `matched` is sent by another task, so it follows the caller's answer."""
        if connection in self._unconfirmed and (
            resumed := await self._resume_unconfirmed(connection, wishes)
        ):
            return resumed.id
        seek = self._hold(_Held(wishes), connection)
        async with seek.lock:
            try:
                seek.since = await seeks.start(self._services, seek.id, wishes, connection.tag, replaces)
                fate, _ = await asyncio.gather(self._renew(seek), note_change(self._redis, seek.player))
            except Unavailable:
                if seek.connection is not None:
                    self._unconfirmed[connection] = seek
                self._withdraw(seek)
                raise
            except Refusal:
                self._forget(seek)
                raise
        if any(tables for _, tables in fate.prospects):
            self._tasks.spawn(self._check(seek))
        return seek.id

    async def unseek(self, connection: Connection, player: str) -> str | None:
        """The room that the player's last seek led to, if it did."""
        room = None
        if seek := await seeks.last_of(self._redis, player):
            room = await self._cancel(seek, player, connection.tag)
        self._unconfirmed.pop(connection, None)
        return room

    def hang_up(self, connection: Connection) -> None:
        self._unconfirmed.pop(connection, None)
        for seek in list(self._by_connection.get(connection, ())):
            self._withdraw(seek)

    async def renew(self) -> None:
        self._check_all()
        await self.pairer.sweep()

    async def open_and_announce(self, pairing: Pairing) -> Match:
        match = await self.pairer.open(pairing.room, pairing.packed)
        for seek in pairing.seeks:
            if seek.node != self._services.node:
                await self._redis.call("SPUBLISH", clock_keys.node(seek.node), seek.id)
            elif held := self._seeks.get(seek.id):
                async with held.lock:
                    self._announce(held, pairing.room, match)
        return match

    def on_message(self, message: bytes) -> None:
        """The id of a seek that is paired or ended."""
        if seek := self._seeks.get(message.decode()):
            self._tasks.spawn(self._check(seek, may_open=True))

    def on_resubscribed(self) -> None:
        self._check_all()

    def _check_all(self) -> None:
        for seek in self._seeks.values():
            if not seek.lock.locked():
                self._tasks.spawn(self._check(seek))

    async def _cancel(self, seek: str, player: str, by: str) -> str | None:
        """A seek that is taking a seat gets time to do so. If that is not enough, its node has died."""
        for pause in (*_SEATING_PAUSES, None):
            fate = await seeks.end(self._redis, seek, "cancelled", by, spare_seating=pause is not None)
            if fate.state != "seating" or pause is None:
                break
            await asyncio.sleep(pause)
        if fate.room is None:
            return None
        await self.pairer.open_if_waiting(fate.room)
        if fate.state == "seating":
            match = await read_match(self._redis, fate.room)
            return fate.room if match and match.seat_of(player) is not None else None
        return fate.room

    async def _resume_unconfirmed(self, connection: Connection, wishes: Sequence[Wish]) -> _Held | None:
        """Its unconfirmed seek, if that was for these tables and was paired. `matched` then follows."""
        seek = self._unconfirmed[connection]
        async with seek.lock:
            same = [wish.table for wish in seek.wishes] == [wish.table for wish in wishes]
            paired = same and (await seeks.end(self._redis, seek.id, "disconnected")).state == "paired"
            if self._unconfirmed.pop(connection, None) is not seek or not paired:
                return None
            self._hold(seek, connection)
        self._tasks.spawn(self._check(seek, may_open=True))
        return seek

    def _hold(self, seek: _Held, connection: Connection) -> _Held:
        seek.connection, self._seeks[seek.id] = connection, seek
        self._by_connection.setdefault(connection, []).append(seek)
        return seek

    def _withdraw(self, seek: _Held) -> None:
        self._detach(seek)
        self._tasks.spawn(self._check(seek))

    def _detach(self, seek: _Held) -> None:
        if seek.connection is not None:
            self._by_connection[seek.connection].remove(seek)
            if not self._by_connection[seek.connection]:
                del self._by_connection[seek.connection]
            seek.connection = None

    def _forget(self, seek: _Held) -> None:
        self._detach(seek)
        self._seeks.pop(seek.id, None)

    async def _check(self, seek: _Held, may_open: bool = False) -> None:
        """Renews the seek, and acts on what has become of it."""
        async with seek.lock:
            if seek.id not in self._seeks:
                return
            if seek.connection is None:
                await seeks.end(self._redis, seek.id, "disconnected")
            fate = await self._renew(seek)
            if await self._try_tables(seek, fate):
                fate = await self._renew(seek)
            if fate.state == "paired" and fate.room:
                if may_open or not fate.pairing:
                    self._announce(seek, fate.room, await self.pairer.open(fate.room, fate.pairing))
            elif fate.state in ("ended", None):
                reason = fate.why if fate.state else "disconnected"
                await notify(self._redis, seek.player, UnsoughtNotice(seek=seek.id, reason=reason), fate.by)
                self._forget(seek)

    async def _renew(self, seek: _Held) -> Fate:
        now = self._services.heartbeat.now()
        fate = await seeks.renew(self._redis, seek.id, seek.wishes, seek.since, now)
        if fate.state is None and seek.connection and not await seeks.last_of(self._redis, seek.player):
            # Redis has lost it.
            seek.since = await seeks.start(self._services, seek.id, seek.wishes, "", None)
            return Fate("open")
        for wish, (waiting, _) in zip(seek.wishes, fate.prospects, strict=False):
            if waiting >= GAMES[wish.table.game].seats(wish.table):
                await self.pairer.pair_all(wish.table)
        return fate

    async def _try_tables(self, seek: _Held, fate: Fate) -> bool:
        """Whether the seek's fate may have changed."""
        if fate.state == "seating" and fate.room:
            # Redis was away when it last tried.
            match = await read_match(self._redis, fate.room)
            wish = next((each for each in seek.wishes if match and each.table == match.table), seek.wishes[0])
            return await self.open_tables.finish(seek.id, wish, seek.since, fate.room)
        for wish, (waiting, tables) in zip(seek.wishes, fate.prospects, strict=False):
            # A seek gives up its other tables only for one that those who wait can fill.
            most_free = waiting if len(seek.wishes) > 1 else math.inf
            if tables and await self.open_tables.seat(seek.id, wish, seek.since, most_free):
                return True
        return False

    def _announce(self, seek: _Held, room: str, match: Match) -> None:
        if seek.connection is not None and (seat := match.seat_of(seek.player)) is not None:
            seek.connection.receiver.send(encode(Matched(room, seat)))
        self._forget(seek)
