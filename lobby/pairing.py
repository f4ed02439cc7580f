"""Seeks, and the rooms that they lead to.

Redis pairs seeks in one script, so none is used twice. The node that holds a seek's connection
keeps it alive, and learns that it was paired from a message or else from the next renewal.
"""

import asyncio
import secrets
from dataclasses import dataclass, field

import msgspec
from msgspec import Raw

from classique.engine.chance import SECRET_BYTES
from classique.engine.commands import Join
from classique.engine.facts import Player
from classique.engine.match import Match
from classique.engine.refusals import Unavailable
from classique.engine.table import Table
from classique.lobby.ids import new_id
from classique.lobby.rooms.audience import Receiver
from classique.lobby.rooms.cache import Rooms
from classique.lobby.rooms.entries import encode
from classique.lobby.seeks import end_seek, place
from classique.lobby.services import Services
from classique.lobby.sides import in_seat_order
from classique.lobby.store import keys

RENEW_EVERY = 1.0
"""Each renewal also tries a rated seek again, with a wider window."""
_ENDED_KEPT_SECONDS = 10
"""Long enough for a renewal that was still on its way to find the seek ended."""


@dataclass
class _Seek:
    player: Player
    table: Table
    receiver: Receiver | None = None
    """None once the connection is gone, until Redis has been told."""
    id: str = field(default_factory=new_id)
    busy: asyncio.Lock = field(default_factory=asyncio.Lock)


class Pairing:
    def __init__(self, services: Services, rooms: Rooms) -> None:
        self._services, self._link, self._rooms = services, services.link, rooms
        self._seeks: dict[str, _Seek] = {}
        self._of: dict[Receiver, list[_Seek]] = {}
        self._doubted: dict[Receiver, _Seek] = {}
        """Seeks that Redis did not confirm, and that it may have paired all the same."""

    async def seek(self, receiver: Receiver, player: Player, table: Table) -> None:
        """`matched` is sent by another task, so it follows whatever the caller sends on return."""
        if receiver in self._doubted and await self._take_up(receiver, table):
            return
        seek = self._hold(_Seek(player, table), receiver)
        async with seek.busy:
            try:
                state, _ = await self._place(seek)
            except Unavailable:
                if seek.receiver is not None:
                    self._doubted[receiver] = seek
                self._withdraw(seek)
                raise
        if state == b"paired":
            self._services.background.spawn(self._check(seek))

    async def unseek(self, receiver: Receiver, player: Player) -> str | None:
        """The room that the player's last seek led to, if it did."""
        room = await end_seek(self._link, player.id)
        self._doubted.pop(receiver, None)
        if room:
            await self._open(room)
        return room

    def hang_up(self, receiver: Receiver) -> None:
        self._doubted.pop(receiver, None)
        for seek in list(self._of.get(receiver, ())):
            self._withdraw(seek)

    async def renew(self) -> None:
        """Also opens the rooms of pairings whose nodes died before they could."""
        for seek in self._seeks.values():
            self._services.background.spawn(self._check(seek))
        for room in await self._link.call("HKEYS", keys.PAIRINGS):
            self._services.background.spawn(self._open(room.decode()))

    def hear(self, message: bytes) -> None:
        if seek := self._seeks.get(message.decode()):
            self._services.background.spawn(self._check(seek))

    def missed(self) -> None:
        self._services.background.spawn(self.renew())

    async def _take_up(self, receiver: Receiver, table: Table) -> bool:
        """Whether the connection's doubted seek was this one, and was paired. Then that is announced."""
        seek = self._doubted[receiver]
        async with seek.busy:
            paired = seek.table == table and await self._end(seek)
            if self._doubted.pop(receiver, None) is not seek or not paired:
                return False
            self._hold(seek, receiver)
        self._services.background.spawn(self._check(seek))
        return True

    def _hold(self, seek: _Seek, receiver: Receiver) -> _Seek:
        seek.receiver, self._seeks[seek.id] = receiver, seek
        self._of.setdefault(receiver, []).append(seek)
        return seek

    async def _end(self, seek: _Seek) -> bool:
        """Whether it was too late, as the seek had been paired."""
        return await end_seek(self._link, seek.player.id, seek.id) is not None

    def _withdraw(self, seek: _Seek) -> None:
        self._release(seek)
        self._services.background.spawn(self._check(seek))

    def _release(self, seek: _Seek) -> None:
        if seek.receiver is not None:
            self._of[seek.receiver].remove(seek)
            if not self._of[seek.receiver]:
                del self._of[seek.receiver]
            seek.receiver = None

    async def _check(self, seek: _Seek) -> None:
        async with seek.busy:
            if seek.id not in self._seeks:
                return
            if seek.receiver is None:
                paired = await self._end(seek)
            else:
                state, room = await self._place(seek)
                if state == b"open":
                    return
                if room:
                    await self._announce(seek, room)
                paired = room is not None
            if not paired:
                await self._link.call("EXPIRE", keys.seek(seek.id), _ENDED_KEPT_SECONDS)
            self._release(seek)
            del self._seeks[seek.id]

    async def _place(self, seek: _Seek) -> tuple[bytes, str | None]:
        services = self._services
        return await place(
            self._link, services.node, seek.id, seek.player, seek.table, services.heartbeat.now()
        )

    async def _announce(self, seek: _Seek, room_id: str) -> None:
        await self._open(room_id)
        async with self._rooms.use(room_id) as room:
            await room.refresh()
            seat = room.match.seat_of(seek.player.id)
        if seek.receiver is not None:
            seek.receiver.send(encode({"t": "matched", "room": room_id, "seat": seat}))

    async def _open(self, room_id: str) -> None:
        """Any number of nodes may do this at once: the first commit makes the room."""
        if (pairing := await self._link.call("HGET", keys.PAIRINGS, room_id)) is None:
            return
        table, *sitters = msgspec.msgpack.decode(pairing, type=list[Raw])
        match = Match.empty(msgspec.msgpack.decode(table, type=Table), secrets.token_bytes(SECRET_BYTES))
        players = [msgspec.msgpack.decode(sitter, type=Player) for sitter in sitters]
        joins = [Join(player) for player in await in_seat_order(self._link, players, match.table.game)]
        async with self._rooms.use(room_id) as room:
            await room.open(match, joins)
        await self._link.call("HDEL", keys.PAIRINGS, room_id)
