"""Puts a backup into stores that have no games or accounts. Running nodes let nobody in meanwhile."""

import asyncio
import itertools
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from classique.lobby.archive.archive import Archive
from classique.lobby.clock import keys as clock_keys
from classique.lobby.clock.heartbeat import Heartbeat
from classique.lobby.players import keys as player_keys
from classique.lobby.redis import keys as redis_keys
from classique.lobby.redis.check import StoreError
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.keys import SHARDS
from classique.lobby.redis.scan import scan
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.rooms.ratings import Counted, Ratings
from classique.lobby.slices import Slices
from classique.lobby.tournaments.keys import TOURNAMENTS
from classique.lobby.upkeep import keys
from classique.lobby.upkeep.backup import plain_keys, records, unfinished
from classique.lobby.upkeep.backup.stream_restorer import StreamRestorer
from classique.lobby.upkeep.erasure import personal
from classique.lobby.upkeep.erasure.queue import Queue
from classique.lobby.upkeep.features import FEATURES

_AT_ONCE = 200


async def restore(
    redis: RedisClient, archive: Archive, path: Path, progress: records.Progress
) -> Counter[str]:
    """How many records of each kind there were. A restore that was interrupted can be run again."""
    header, counts = await _begin(redis, path, progress)
    heartbeat = Heartbeat(redis, "restore", lambda: 0)
    if header.at > (await heartbeat.lobby.moment()).now:
        # This Redis's clock is behind the games', which is as if it had stepped back.
        await redis.call("HSET", clock_keys.HEARTBEAT, "last", header.at)
        await heartbeat.lobby.beat()
    streams = StreamRestorer(redis, archive, heartbeat, header)
    # A tournament follows its rooms, as it would open any that it found missing.
    steps: list[tuple[str, set[str], Callable[[Sequence[Any]], Awaitable[None]]]] = [
        ("rated games", {"rated"}, partial(_replay, redis)),
        ("players and accounts", {"person", "key"}, partial(plain_keys.write, redis)),
        ("rooms", {"room"}, streams.rooms),
        ("tournaments", {"tournament"}, streams.tournaments),
        ("closed accounts", {"closed"}, partial(_keep_closed, redis)),
    ]
    for what, kinds, put in steps:
        done, total = 0, sum(counts[kind] for kind in kinds)
        wanted = (each for each in records.read(path) if records.kind_of(each) in kinds)
        while batch := list(itertools.islice(wanted, min(_AT_ONCE, total - done))):
            await put(batch)
            progress(f"{what} restored", done := done + len(batch), total)
    for feature in FEATURES:
        if feature.after_restore:
            await feature.after_restore(redis)
    await redis.call("DEL", redis_keys.RESTORING)
    return counts + Counter(damaged=streams.damaged)


async def _begin(
    redis: RedisClient, path: Path, progress: records.Progress
) -> tuple[records.Header, Counter[str]]:
    earlier, file = await unfinished.marked(redis), Path.cwd() / path
    if not (half := earlier if earlier and earlier.backup else None):
        await _check_empty(redis)
        # Checking a large file takes long enough to be interrupted too.
        await unfinished.mark(redis, "", file)
    try:
        header, counts = await _check(path, progress)
        backup = f"{header.at} {sorted(counts.items())}"
        if half and half.backup != backup:
            raise StoreError(
                f"this Redis has a part of another backup, {half.file}; restore that, or use an empty Redis"
            )
    except StoreError:
        if not half:
            await redis.call("DEL", redis_keys.RESTORING)
        raise
    await unfinished.mark(redis, backup, file)
    return header, counts


async def _check(path: Path, progress: records.Progress) -> tuple[records.Header, Counter[str]]:
    counts, slices = Counter[str](), Slices()
    for record in records.read(path):
        counts[records.kind_of(record)] += 1
        progress("rooms checked", counts["room"], 0)
        if isinstance(record, records.Header):
            header = record
        # Only then does Ctrl-C take effect.
        await slices.give_way()
    return header, counts


async def _check_empty(redis: RedisClient) -> None:
    archived = await asyncio.gather(*(redis.call("EXISTS", ROOMS.archived(n)) for n in range(SHARDS)))
    for pattern in (ROOMS.pattern, TOURNAMENTS.pattern, player_keys.account.pattern):
        if any(archived) or any([bool(found) async for found in scan(redis, pattern)]):
            raise StoreError("this Redis has games or accounts already; restore into an empty one")


async def _replay(redis: RedisClient, rated: Sequence[records.Rated]) -> None:
    """Games that follow each other and share no player are counted together."""
    ratings, together, busy = Ratings(redis), list[bytes](), set[str]()
    for each in rated:
        players = msgspec.msgpack.decode(each.line, type=Counted).players
        if not busy.isdisjoint(players):
            await asyncio.gather(*map(ratings.replay, together))
            together, busy = [], set()
        together.append(each.line)
        busy.update(players)
    await asyncio.gather(*map(ratings.replay, together))


async def _keep_closed(redis: RedisClient, closed: Sequence[records.Closed]) -> None:
    """The ledger and their opponents' rooms have just given them ratings and lists again."""
    for each in closed:
        await redis.call("ZADD", keys.CLOSED, each.at, each.player)
        await personal.remove_account(redis, each.player)
        await (personal.remove_lists(redis, each.player) if each.erased else Queue(redis).add(each.player))
