"""Seats a seek, or a player who would make a table, at an open table that is equal to the one wanted."""

import contextlib

from classique.engine.games import GAMES
from classique.engine.referee.commands import Join
from classique.engine.referee.match import Match
from classique.engine.refusals import Conflict, Forbidden, NotFound
from classique.lobby.pairing import keys, seeks
from classique.lobby.pairing.parties import window
from classique.lobby.pairing.seeks import Wish
from classique.lobby.players import directory
from classique.lobby.players.contacts import is_blocked
from classique.lobby.redis.scripts import Script
from classique.lobby.rooms import keys as room_keys
from classique.lobby.rooms.bookings import booked_at
from classique.lobby.rooms.cache import Rooms
from classique.lobby.rooms.listings import read_match
from classique.lobby.services import Services
from classique.protocol import encode

SEAT_SEEK = Script("pairing/seat_seek")
_LOOKED_AT = 20


class OpenTables:
    def __init__(self, services: Services, rooms: Rooms) -> None:
        self._redis, self._heartbeat, self._rooms = services.redis, services.heartbeat, rooms

    async def seat(self, seek: str, wish: Wish, since: int, most_free: float) -> bool:
        """Whether it has got a seat, and is now `paired`. It skips tables with over `most_free` seats."""
        for room, match in await self._equal_to(wish):
            if match.players.count(None) <= most_free and await self._suits(match, wish, since):
                if not await self._redis.script(SEAT_SEEK, (keys.seek(seek),), room):
                    return False
                if await self.finish(seek, wish, since, room):
                    return True
        return False

    async def reuse(self, wish: Wish) -> tuple[str, int] | None:
        """The room and the seat, if the player waits at such a table already or has now sat down at one."""
        me, tables = wish.player, await self._equal_to(wish)
        for room, match in tables:
            if (seat := match.seat_of(me.id)) is not None:
                return room, seat
        for room, match in tables:
            if await self._suits(match, wish, match.at):
                with contextlib.suppress(Conflict, Forbidden, NotFound):
                    async with self._rooms.use(room) as joined:
                        await joined.run(Join(me))
                        if (seat := joined.match.seat_of(me.id)) is not None:
                            return room, seat
        return None

    async def finish(self, seek: str, wish: Wish, since: int, room: str) -> bool:
        """For a seek that is set aside for this room. Whether it has got the seat. It is safe to repeat."""
        # At a table of two the game starts at once, so no seat is left standing.
        stands = GAMES[wish.table.game].seats(wish.table) > 2 and not wish.table.is_per_move
        try:
            await self._rooms.run(room, Join(wish.player, sought=since, lapse=stands))
        except (Conflict, Forbidden, NotFound):
            await self._redis.script(SEAT_SEEK, (keys.seek(seek),), "")
            # A start that came meanwhile has left this seek alone.
            if await booked_at(self._redis, wish.player.id) >= since:
                await seeks.end(self._redis, seek, "started")
            return False
        await self._redis.call("HSET", keys.seek(seek), "state", "paired", "room", room)
        return True

    async def _equal_to(self, wish: Wish) -> list[tuple[str, Match]]:
        """Oldest first."""
        key, tables = room_keys.open_tables(encode(wish.table)), []
        for room in map(bytes.decode, await self._redis.call("ZRANGE", key, 0, _LOOKED_AT - 1)):
            match = await read_match(self._redis, room)
            if match is None or match.status != "waiting":
                await self._redis.call("ZREM", key, room)
            else:
                tables.append((room, match))
        return tables

    async def _suits(self, match: Match, wish: Wish, since: int) -> bool:
        """A table whose players have left is of no use, unless it is for a per-move game."""
        largest_gap, me = window(self._heartbeat.now() - since), wish.player
        for other in (each for each in match.players if each and not each.computer):
            if other.id == me.id or (
                wish.table.rated and abs((other.rating or 0) - (me.rating or 0)) > largest_gap
            ):
                return False
            known = await directory.look_up(self._redis, other.id)
            will_play = known and not known.banned and (known.online or wish.table.is_per_move)
            if not will_play or await is_blocked(self._redis, me.id, other.id):
                return False
        return True
