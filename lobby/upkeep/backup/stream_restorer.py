"""Puts a backup's rooms and tournaments into the stores. Doing it twice changes nothing."""

import asyncio
import contextlib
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
from classique.lobby.rooms import outbox, played
from classique.lobby.rooms.entries import ROOM
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.streams import compaction
from classique.lobby.streams.archived import set_field
from classique.lobby.streams.keys import StreamKeys
from classique.lobby.streams.log import EMPTY, Change, E, Kind, Log, S
from classique.lobby.streams.outbox import Outbox, Step
from classique.lobby.tournaments import outbox as tournament_outbox
from classique.lobby.tournaments.entries import TOURNAMENT
from classique.lobby.upkeep.backup import records
from classique.protocol import encode

_END = encode("end")


class StreamRestorer:
    def __init__(
        self, redis: RedisClient, archive: Archive, heartbeat: Heartbeat, header: records.Header
    ) -> None:
        self._redis, self._archive, self._heartbeat, self._header = redis, archive, heartbeat, header
        self.damaged = 0
        """How many were left out, as no node could read them."""

    async def rooms(self, streams: Sequence[records.Stream]) -> None:
        """Those from the database go straight back there, so Redis need not have room for them."""
        rated = await self._redis.call("HMGET", room_keys.RATED, *(each.copy.id for each in streams))
        rows, settled, rest = list[Sealed](), list[Sealed](), list[Copy]()
        for stream, counted in zip(streams, rated, strict=True):
            if stream.archived and self._archive.location:
                room: Sealed | None
                place, room = rows, Sealed(stream.copy, set(stream.archived[1]), stream.archived[0])
            else:
                place, room = settled, self._settled(stream.copy)
            # One that ended after the ledger was read has yet to be rated, which only its outbox does.
            if room and (counted or not any(each.rated for each in room.played)):
                place.append(room)
            else:
                rest.append(stream.copy)
        if rows:
            await direct.write(self._redis, self._archive, ROOMS, rows)
        await played.put_in_redis(self._redis, settled)
        await asyncio.gather(*map(self._open_room, rest))

    async def tournaments(self, saved: Sequence[records.Stream]) -> None:
        """All go to Redis, as their outbox makes their players' lists. Nodes archive the finished ones."""
        for each in saved:
            if not (loaded := self._load(TOURNAMENT, each.copy)):
                continue
            state, log = loaded
            if state.downtime is not None and not state.ending:
                moment = await self._heartbeat.moment(each.copy.id)
                state = replace(state, downtime=state.downtime + self._shift(each.copy.id, moment))
            await self._put_chat(TOURNAMENT.keys, each.copy)
            await self._open(TOURNAMENT, tournament_outbox.STEPS, each.copy.id, Change(state, log))

    def _settled(self, copy: Copy) -> Sealed | None:
        """A past game that can be stored as it is, which saves unpacking all of its log."""
        if copy.log or any(each.members for each in copy.sets) or "delivered" not in copy.fields:
            return None
        with contextlib.suppress(Damaged):
            ends = compaction.expand(copy.fields["archive"], lambda column: _END in column)
            match, log = Log(self._redis, ROOM, copy.id).load(copy.fields["match"], ends)
            if not match.offers and (games := played.played_in(copy.id, match, log)):
                return Sealed(copy, set(), games)
        return None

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
        await self._put_chat(ROOMS, copy)
        await self._open(ROOM, outbox.STEPS, copy.id, Change(match, log))
        for field in ("review", stored_puzzles.FIELD):
            if value := copy.fields.get(field):
                await set_field(redis, ROOMS, copy.id, field, value)

    async def _put_chat(self, names: StreamKeys, copy: Copy) -> None:
        for index, key in enumerate(names.sets(copy.id)):
            if members := copy.members(index):
                await self._redis.call("ZADD", key, *members[::-1])
                await self._redis.call("PEXPIRE", key, copy.sets[index].life())

    async def _open(
        self, kind: Kind[S, E], steps: Sequence[Step[S, E]], id: str, whole: Change[S, E]
    ) -> None:
        redis = self._redis
        is_new = await Log(redis, kind, id).commit(EMPTY, whole)
        # An earlier restore may have been cut off just after its commit.
        if is_new or await redis.call("ZSCORE", kind.keys.outbox(shard_of(id)), id):
            await Outbox(redis, kind, steps).deliver(id, whole.state, whole.added)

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
