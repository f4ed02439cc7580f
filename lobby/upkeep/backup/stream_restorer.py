"""Puts a backup's rooms and tournaments into the stores. Doing it twice changes nothing."""

import asyncio
from collections.abc import Sequence

from msgspec.structs import replace

from classique.engine.clocks import Moment
from classique.engine.refusals import Damaged
from classique.lobby.archive import direct
from classique.lobby.archive.archive import Archive
from classique.lobby.archive.played import Sealed
from classique.lobby.clock.heartbeat import Heartbeat
from classique.lobby.puzzles import stored as stored_puzzles
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.copies import Copy
from classique.lobby.redis.keys import shard_of
from classique.lobby.rooms import keys as room_keys
from classique.lobby.rooms import outbox
from classique.lobby.rooms.entries import ROOM
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.streams.archived import set_field
from classique.lobby.streams.log import EMPTY, Change, E, Kind, Log, S
from classique.lobby.streams.outbox import Outbox
from classique.lobby.tournaments import outbox as tournament_outbox
from classique.lobby.tournaments.entries import TOURNAMENT
from classique.lobby.upkeep.backup import records


class StreamRestorer:
    def __init__(
        self, redis: RedisClient, archive: Archive, heartbeat: Heartbeat, header: records.Header
    ) -> None:
        self._redis, self._archive, self._heartbeat, self._header = redis, archive, heartbeat, header
        self.damaged = 0
        """How many were left out, as no node could read them."""

    async def rooms(self, streams: Sequence[records.Stream]) -> None:
        """Those from the database go straight back there, so Redis need not have room for them."""
        sealed = await asyncio.gather(*map(self._for_the_database, streams))
        if rows := [each for each in sealed if each]:
            await direct.write(self._redis, self._archive, ROOMS, rows)
        rest = (stream.copy for stream, row in zip(streams, sealed, strict=True) if not row)
        await asyncio.gather(*(self._open_room(copy) for copy in rest))

    async def tournaments(self, saved: Sequence[records.Stream]) -> None:
        """All go to Redis, as their outbox makes their players' lists. Nodes archive the finished ones."""
        for each in saved:
            if not (loaded := self._load(TOURNAMENT, each.copy)):
                continue
            state, log = loaded
            if state.downtime is not None and not state.ending:
                moment = await self._heartbeat.moment(each.copy.id)
                state = replace(state, downtime=state.downtime + self._shift(each.copy.id, moment))
            if await Log(self._redis, TOURNAMENT, each.copy.id).commit(EMPTY, Change(state, log)):
                await Outbox(self._redis, TOURNAMENT, tournament_outbox.STEPS).deliver(
                    each.copy.id, state, log
                )

    async def _for_the_database(self, stream: records.Stream) -> Sealed | None:
        if stream.archived is None or self._archive.location is None:
            return None
        games, named = stream.archived
        # One that ended after the ledger was read has yet to be rated, which only its outbox does.
        if (
            games
            and games[0].rated
            and not await self._redis.call("HEXISTS", room_keys.RATED, stream.copy.id)
        ):
            return None
        return Sealed(stream.copy, set(named), games)

    async def _open_room(self, copy: Copy) -> None:
        if not (loaded := self._load(ROOM, copy)):
            return
        redis, (match, log) = self._redis, loaded
        outages = self._heartbeat.of(copy.id)
        moment = await outages.moment()
        match = replace(match, downtime=match.downtime + self._shift(copy.id, moment))
        match = match.standing_since(moment.now)
        if match.result is None:
            await redis.call("HSET", outages.key, "back", moment.now)
        for index, key in enumerate(ROOMS.sets(copy.id)):
            if members := copy.members(index):
                await redis.call("ZADD", key, *members[::-1])
                await redis.call("PEXPIRE", key, copy.sets[index].life())
        if await Log(redis, ROOM, copy.id).commit(EMPTY, Change(match, log)):
            await Outbox(redis, ROOM, outbox.STEPS).deliver(copy.id, match, log)
        for field in ("review", stored_puzzles.FIELD):
            if value := copy.fields.get(field):
                await set_field(redis, ROOMS, copy.id, field, value)

    def _shift(self, stream: str, moment: Moment) -> int:
        """For a stream's total of outages. To it, all the time since the backup is one."""
        header, times = self._header, self._header.playing_times
        played = times[shard_of(stream)] if times else header.at - header.downtime
        return moment.downtime - moment.now + played

    def _load(self, kind: Kind[S, E], copy: Copy) -> tuple[S, list[E]] | None:
        try:
            return Log(self._redis, kind, copy.id).load_copy(copy)
        except Damaged:
            self.damaged += 1
            return None
