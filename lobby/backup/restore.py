"""Puts a backup into stores that have no games or accounts. Nodes may be running on them."""

import asyncio
import itertools
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from classique.lobby.archive.archive import Archive
from classique.lobby.backup import club, records
from classique.lobby.backup.placing import Placing
from classique.lobby.closing import personal
from classique.lobby.closing.queue import Queue
from classique.lobby.players import directory
from classique.lobby.players.ratings import Counted, Ratings
from classique.lobby.store import keys
from classique.lobby.store.check import StoreError
from classique.lobby.store.heartbeat import Heartbeat
from classique.lobby.store.link import Link
from classique.lobby.store.scan import scan

_AT_ONCE = 200


async def restore(link: Link, archive: Archive, path: Path, progress: records.Progress) -> Counter[str]:
    """How many records of each kind there were. A restore that was interrupted can be run again."""
    header, counts = _check(path, progress)
    backup = f"{header.at} {sorted(counts.items())}"
    if await link.call("GET", keys.RESTORING) != backup.encode():
        await _check_empty(link)
    heartbeat = Heartbeat(link, "restore", lambda: 0)
    await link.call("SET", keys.RESTORING, backup)
    if header.at > (await heartbeat.lobby.moment()).now:
        # This Redis's clock is behind the games', which is as if it had stepped back.
        await link.call("HSET", keys.HEARTBEAT, "last", header.at)
        await heartbeat.lobby.beat()
    placing = Placing(link, archive, heartbeat, header)
    # A tournament follows its rooms, as it would open any that it found missing.
    steps: list[tuple[str, set[str], Callable[[Sequence[Any]], Awaitable[None]]]] = [
        ("rated games", {"rated"}, partial(_replay, link)),
        ("players and accounts", {"person", "push"}, partial(_put_hashes, link)),
        ("moderators' files", {"club"}, lambda only: club.put(link, *only)),
        ("rooms", {"room"}, placing.rooms),
        ("tournaments", {"tournament"}, placing.tournaments),
        ("closed accounts", {"closed"}, partial(_keep_closed, link)),
    ]
    for what, kinds, put in steps:
        done, total = 0, sum(counts[kind] for kind in kinds)
        wanted = (each for each in records.read(path) if records.kind_of(each) in kinds)
        while batch := list(itertools.islice(wanted, min(_AT_ONCE, total - done))):
            await put(batch)
            progress(f"{what} restored", done := done + len(batch), total)
    await directory.index_all(link)
    await link.call("DEL", keys.RESTORING)
    return counts


def _check(path: Path, progress: records.Progress) -> tuple[records.Header, Counter[str]]:
    counts: Counter[str] = Counter()
    for record in records.read(path):
        counts[records.kind_of(record)] += 1
        progress("rooms checked", counts["room"], 0)
        if isinstance(record, records.Header):
            header = record
    return header, counts


async def _check_empty(link: Link) -> None:
    archived = await asyncio.gather(
        *(link.call("EXISTS", keys.ROOMS.archived(n)) for n in range(keys.SHARDS))
    )
    for pattern in (keys.ANY_ROOM, keys.ANY_TOURNAMENT, keys.ANY_ACCOUNT):
        if any(archived) or any([bool(found) async for found in scan(link, pattern)]):
            raise StoreError("this Redis has games or accounts already; restore into an empty one")


async def _replay(link: Link, rated: Sequence[records.Rated]) -> None:
    """Games that follow each other and share no player are counted together."""
    ratings, together, busy = Ratings(link), list[bytes](), set[str]()
    for each in rated:
        players = msgspec.msgpack.decode(each.line, type=Counted).players
        if not busy.isdisjoint(players):
            await asyncio.gather(*map(ratings.replay, together))
            together, busy = [], set()
        together.append(each.line)
        busy.update(players)
    await asyncio.gather(*map(ratings.replay, together))


async def _put_hashes(link: Link, hashes: Sequence[records.Person]) -> None:
    await asyncio.gather(*(link.call("HSET", each.key, *each.fields) for each in hashes))
    await asyncio.gather(*(link.call("PEXPIRE", each.key, each.lease) for each in hashes if each.lease >= 0))


async def _keep_closed(link: Link, closed: Sequence[records.Closed]) -> None:
    """The ledger and their opponents' rooms have just given them ratings and lists again."""
    for each in closed:
        await link.call("ZADD", keys.CLOSED, each.at, each.player)
        await personal.remove_account(link, each.player)
        await (personal.remove_lists(link, each.player) if each.erased else Queue(link).add(each.player))
