"""Holds the seeks of this node's connections, and opens the rooms that they lead to.

Redis pairs seeks in one script, so none is used twice. The node whose call made the pairing opens the room,
and then tells the nodes of the other seeks. Should it die first, the pairing is written down for another.
"""

import asyncio
from dataclasses import dataclass, field

from classique.engine.commands import Join
from classique.engine.match import Match
from classique.engine.refusals import Unavailable
from classique.engine.table import Table
from classique.lobby.ids import new_id
from classique.lobby.pairing.seat_order import in_seat_order
from classique.lobby.pairing.seeks import Placed, end_seek, place, read_pairing
from classique.lobby.rooms.audience import Receiver
from classique.lobby.rooms.cache import Rooms
from classique.lobby.services import Services
from classique.lobby.store import keys
from classique.protocol import encode
from classique.protocol.frames import Matched
from classique.protocol.values import Player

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
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Matcher:
    def __init__(self, services: Services, rooms: Rooms) -> None:
        self._services, self._link, self._tasks, self._rooms = services, services.link, services.tasks, rooms
        self._seeks: dict[str, _Seek] = {}
        self._by_receiver: dict[Receiver, list[_Seek]] = {}
        self._unconfirmed: dict[Receiver, _Seek] = {}
        """Seeks that were answered `unavailable`, and that Redis may have paired all the same."""
        self._unopened: set[bytes] = set()
        """The rooms whose pairing was written down at the last renewal."""

    async def seek(self, receiver: Receiver, player: Player, table: Table) -> None:
        """`matched` is sent by another task, so it follows whatever the caller sends on return."""
        if receiver in self._unconfirmed and await self._resume_unconfirmed(receiver, table):
            return
        seek = self._hold(_Seek(player, table), receiver)
        async with seek.lock:
            try:
                await self._place(seek)
            except Unavailable:
                if seek.receiver is not None:
                    self._unconfirmed[receiver] = seek
                self._withdraw(seek)
                raise

    async def unseek(self, receiver: Receiver, player: Player) -> str | None:
        """The room that the player's last seek led to, if it did."""
        room = await end_seek(self._link, player.id)
        self._unconfirmed.pop(receiver, None)
        if room:
            await self._open_if_waiting(room)
        return room

    def hang_up(self, receiver: Receiver) -> None:
        self._unconfirmed.pop(receiver, None)
        for seek in list(self._by_receiver.get(receiver, ())):
            self._withdraw(seek)

    async def renew(self) -> None:
        """Also opens the rooms that have waited since the last renewal, as their nodes must have died."""
        self._check_all()
        unopened = set(await self._link.call("HKEYS", keys.PAIRINGS))
        for room in unopened & self._unopened:
            self._tasks.spawn(self._open_if_waiting(room.decode()))
        self._unopened = unopened

    def on_message(self, message: bytes) -> None:
        """The id of a paired seek. A node of the first release sends it before the room is open."""
        if seek := self._seeks.get(message.decode()):
            self._tasks.spawn(self._check(seek, may_open=True))

    def on_resubscribed(self) -> None:
        self._check_all()

    def _check_all(self) -> None:
        for seek in self._seeks.values():
            self._tasks.spawn(self._check(seek))

    async def _resume_unconfirmed(self, receiver: Receiver, table: Table) -> bool:
        """Whether its unconfirmed seek was for this table and was paired. `matched` then follows."""
        seek = self._unconfirmed[receiver]
        async with seek.lock:
            paired = seek.table == table and await self._end(seek)
            if self._unconfirmed.pop(receiver, None) is not seek or not paired:
                return False
            self._hold(seek, receiver)
        self._tasks.spawn(self._check(seek, may_open=True))
        return True

    def _hold(self, seek: _Seek, receiver: Receiver) -> _Seek:
        seek.receiver, self._seeks[seek.id] = receiver, seek
        self._by_receiver.setdefault(receiver, []).append(seek)
        return seek

    async def _end(self, seek: _Seek) -> bool:
        """Whether it was too late, as the seek had been paired."""
        return await end_seek(self._link, seek.player.id, seek.id) is not None

    def _withdraw(self, seek: _Seek) -> None:
        self._detach(seek)
        self._tasks.spawn(self._check(seek))

    def _detach(self, seek: _Seek) -> None:
        if seek.receiver is not None:
            self._by_receiver[seek.receiver].remove(seek)
            if not self._by_receiver[seek.receiver]:
                del self._by_receiver[seek.receiver]
            seek.receiver = None

    def _forget(self, seek: _Seek) -> None:
        self._detach(seek)
        self._seeks.pop(seek.id, None)

    async def _check(self, seek: _Seek, may_open: bool = False) -> None:
        """Renews the seek, and acts on what has become of it."""
        async with seek.lock:
            if seek.id not in self._seeks:
                return
            if seek.receiver is None:
                paired = await self._end(seek)
            else:
                placed = await self._place(seek)
                if placed.is_open or placed.party or (placed.pairing and not may_open):
                    return
                if placed.room:
                    self._announce(seek, placed.room, await self._match(placed.room, placed.pairing))
                paired = placed.room is not None
            if not paired:
                await self._link.call("EXPIRE", keys.seek(seek.id), _ENDED_KEPT_SECONDS)
            self._forget(seek)

    async def _place(self, seek: _Seek) -> Placed:
        node, now = self._services.node, self._services.heartbeat.now()
        placed = await place(self._link, node, seek.id, seek.player, seek.table, now)
        if placed.party:
            self._tasks.spawn(self._open_and_announce(placed))
        return placed

    async def _open_and_announce(self, placed: Placed) -> None:
        assert placed.room
        match = await self._match(placed.room, placed.pairing)
        for node, seek_id in placed.party:
            if node != self._services.node:
                await self._link.call("SPUBLISH", keys.node(node), seek_id)
            elif seek := self._seeks.get(seek_id):
                async with seek.lock:
                    self._announce(seek, placed.room, match)
                    self._forget(seek)

    def _announce(self, seek: _Seek, room: str, match: Match) -> None:
        if seek.receiver is not None and (seat := match.seat_of(seek.player.id)) is not None:
            seek.receiver.send(encode(Matched(room, seat)))

    async def _open_if_waiting(self, room: str) -> None:
        if pairing := await self._link.call("HGET", keys.PAIRINGS, room):
            await self._match(room, pairing)

    async def _match(self, room_id: str, pairing: bytes | None) -> Match:
        """Opens the room if its pairing is given. If several nodes do so at once, one commit wins."""
        if pairing is None:
            async with self._rooms.use(room_id) as room:
                await room.refresh()
                return room.match
        table, players = read_pairing(pairing)
        joins = [Join(player) for player in await in_seat_order(self._link, players, table.game)]
        match = await self._rooms.open(room_id, table, joins)
        await self._link.call("HDEL", keys.PAIRINGS, room_id)
        return match
