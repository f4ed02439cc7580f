"""Turns seeks into pairings, and pairings into rooms.

Any node may choose who meets whom. One script then checks that all are still free and writes the pairing
down, so no seek is used twice. The node that made it opens the room, and should it die first, another does.
"""

import asyncio
import itertools
from collections.abc import Callable, Sequence
from typing import NamedTuple

import msgspec
from msgspec import Raw

from classique.engine.games import GAMES
from classique.engine.referee.commands import Join
from classique.engine.referee.match import Match
from classique.engine.table import Table
from classique.lobby.ids import new_id
from classique.lobby.pairing import keys, seeks
from classique.lobby.pairing.batching import Batched
from classique.lobby.pairing.parties import Seeker, parties
from classique.lobby.pairing.seat_order import in_seat_order
from classique.lobby.pairing.seeks import Seek
from classique.lobby.players.contacts import is_blocked
from classique.lobby.redis.scripts import Script
from classique.lobby.rooms import bookings
from classique.lobby.rooms import keys as room_keys
from classique.lobby.rooms.bookings import Bookings, Obstacle, Terms
from classique.lobby.rooms.cache import Rooms
from classique.lobby.rooms.entries import new_match
from classique.lobby.services import Services
from classique.protocol import encode
from classique.protocol.values import Player

PAIR = Script("rooms/obstacle", "pairing/pair")
_LOOKED_AT = 200
"""Of one queue at a time."""
_MOST_ROUNDS = 5
"""What they leave undone waits for the next renewal."""


class Pairing(NamedTuple):
    room: str
    packed: bytes
    seeks: Sequence[Seek]


class Pairer:
    def __init__(self, services: Services, rooms: Rooms, paired: Callable[[Pairing], None]) -> None:
        self._services, self._redis, self._rooms, self._paired = services, services.redis, rooms, paired
        self._bookings = Bookings(services)
        self._queues = Batched(services.tasks, self._pair_queue)
        self._unopened: set[bytes] = set()
        """The rooms whose pairing was written down at the last sweep."""

    async def pair_all(self, table: Table) -> None:
        """Makes every pairing at this table that one of this node's seeks is in."""
        await self._queues(encode(table))

    async def take(self, seek: Seek, table: Table, taker: Player) -> Pairing:
        """Pairs a seek for a table of two with a player who has picked it."""
        terms = Terms.asking(taker, self._services.heartbeat.now())
        while isinstance(made := await self._pair(table, [seek], (taker, terms)), Obstacle):
            if made.room is None and await seeks.read_open(self._services, [seek.id]):
                await self._bookings.settle(made.player)
            elif made.room is None or made.player != taker.id:
                raise seeks.seek_gone()
            elif await self._bookings.is_no_surprise(made):
                terms = made.passed()
            else:
                raise bookings.other_game_begun()
        return made

    async def open(self, room_id: str, pairing: bytes | None) -> Match:
        """Opens the room if its pairing is given. If several nodes do so at once, one commit wins."""
        if pairing is None:
            async with self._rooms.use(room_id) as room:
                await room.refresh()
                return room.match
        table, players = _read_pairing(pairing)
        joins = [Join(player) for player in await in_seat_order(self._redis, players, table.game)]
        match = await self._rooms.open(room_id, new_match(table), joins)
        await self._redis.call("HDEL", keys.PAIRINGS, room_id)
        return match

    async def open_if_waiting(self, room: str) -> None:
        if pairing := await self._redis.call("HGET", keys.PAIRINGS, room):
            await self.open(room, pairing)

    async def sweep(self) -> None:
        """Opens the rooms that have waited since the last sweep, as their nodes must have died."""
        unopened = set(await self._redis.call("HKEYS", keys.PAIRINGS))
        for room in unopened & self._unopened:
            self._services.tasks.spawn(self.open_if_waiting(room.decode()))
        self._unopened = unopened

    async def _pair_queue(self, packed: bytes) -> None:
        table, queue = msgspec.msgpack.decode(packed, type=Table), keys.queue(packed)
        unfree: set[str] = set()
        for _ in range(_MOST_ROUNDS):
            ids = [each.decode() for each in await self._redis.call("ZRANGE", queue, 0, _LOOKED_AT - 1)]
            waiting = await seeks.read_open(self._services, ids)
            # If one of these stands after all, its next renewal puts it back.
            if gone := set(ids) - {seek.id for seek in waiting}:
                await self._redis.call("ZREM", queue, *gone)
            chosen = await self._choose(table, [seek for seek in waiting if seek.player.id not in unfree])
            outcomes = await asyncio.gather(*(self._pair_and_open(table, party) for party in chosen))
            unfree.update(each.player for each in outcomes if each)
            if not any(outcomes) and (len(ids) < _LOOKED_AT or not (chosen or gone)):
                return

    async def _choose(self, table: Table, waiting: list[Seek]) -> list[list[Seek]]:
        """Blocks are looked up only for those who would meet."""
        by_id, seats, now = (
            {seek.id: seek for seek in waiting},
            GAMES[table.game].seats(table),
            self._services.heartbeat.now(),
        )
        seekers = [
            Seeker(seek.id, seek.player.id, seek.since, (seek.player_at(table).rating or 0) * table.rated)
            for seek in waiting
        ]
        checked: set[frozenset[str]] = set()
        apart: set[frozenset[str]] = set()
        while True:
            chosen = [[by_id[each.seek] for each in party] for party in parties(seekers, seats, now, apart)]
            ours = [party for party in chosen if any(seek.node == self._services.node for seek in party)]
            meetings = (itertools.combinations([seek.player.id for seek in party], 2) for party in chosen)
            pairs = list({frozenset(pair) for each in meetings for pair in each} - checked)
            blocked = await asyncio.gather(*(is_blocked(self._redis, *pair) for pair in pairs))
            if not any(blocked):
                return ours
            checked.update(pairs)
            apart.update(itertools.compress(pairs, blocked))

    async def _pair_and_open(self, table: Table, party: Sequence[Seek]) -> Obstacle | None:
        made = await self._pair(table, party)
        if isinstance(made, Pairing):
            self._paired(made)
            return None
        if made.room is None:
            self._services.tasks.spawn(self._bookings.settle(made.player))
        else:
            await seeks.end(
                self._redis, next(seek.id for seek in party if seek.player.id == made.player), "started"
            )
        return made

    async def _pair(
        self, table: Table, party: Sequence[Seek], *takers: tuple[Player, Terms]
    ) -> Pairing | Obstacle:
        members = [(seek.player_at(table), Terms.standing(seek.since), seek.id) for seek in party]
        members += [(player, terms, "") for player, terms in takers]
        players = [player for player, _, _ in members]
        own = [seek or await seeks.last_of(self._redis, player.id) or "" for player, _, seek in members]
        room, packed, ids = new_id(), encode((table, *players)), [player.id for player in players]
        booked = self._services.heartbeat.now() if table.is_real_time else ""
        refused = await self._redis.script(
            PAIR,
            (
                keys.PAIRINGS,
                keys.queue(encode(table)),
                *map(room_keys.booking, ids),
                *map(keys.seek, own),
            ),
            *(room, packed, booked, bookings.KEPT_SECONDS),
            self._bookings.new_claim(room),
            *(part for _, terms, seek in members for part in (*terms, seek)),
        )
        return Obstacle.read(refused, ids) if refused else Pairing(room, packed, party)


def _read_pairing(pairing: bytes) -> tuple[Table, list[Player]]:
    packed, *players = msgspec.msgpack.decode(pairing, type=list[Raw])
    table = msgspec.msgpack.decode(packed, type=Table)
    return table, [msgspec.msgpack.decode(player, type=Player) for player in players]
