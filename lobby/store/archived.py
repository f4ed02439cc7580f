"""A stream that has left Redis for the archive: reading it there, and bringing it back to be written to.

Redis keeps the id of each, so it alone says whether a stream exists, and where it is.
"""

import asyncio
from collections.abc import Iterator, Sequence
from typing import Any

from classique.lobby.store import keys, scripts
from classique.lobby.store.copies import Copy
from classique.lobby.store.link import Argument, Link

_STAYS_MS = 2000
"""Even if finished streams are moved at once, the write that one is brought back for must find it."""


async def has_been_archived(link: Link, names: keys.StreamKeys, stream: str) -> bool:
    """It stays true of a stream that has been brought back."""
    return bool(await link.call("HEXISTS", names.archived(keys.shard_of(stream)), stream))


async def read_fields(
    link: Link, names: keys.StreamKeys, streams: Sequence[str], *fields: str
) -> list[list[bytes | None]]:
    """These fields of each stream's hash, wherever it is. All are None if there is no such stream."""
    replies = await asyncio.gather(*(_ask(link, names, each, *fields) for each in streams))
    gone = [stream for stream, reply in zip(streams, replies, strict=True) if isinstance(reply, bytes)]
    copies = await link.archive.read(names, gone) if gone else {}
    return [
        list(map(copies[stream].fields.get, fields)) if stream in copies else reply
        for stream, reply in zip(streams, replies, strict=True)
    ]


async def read_field(link: Link, names: keys.StreamKeys, stream: str, field: str) -> bytes | None:
    return (await read_fields(link, names, [stream], field))[0][0]


async def read_copy(link: Link, names: keys.StreamKeys, stream: str) -> Copy:
    """Of a stream that Redis says is archived."""
    return (await link.archive.read(names, [stream]))[stream]


async def set_field(
    link: Link, names: keys.StreamKeys, stream: str, field: str, value: Argument, replacing: bytes = b""
) -> bool:
    """A value that is there stays, unless it is `replacing`. False if there is no such stream."""
    while not await link.script(scripts.SET_FIELD, (names.state(stream),), field, value, replacing):
        if not await bring_back(link, names, stream):
            return False
    return True


async def bring_back(link: Link, names: keys.StreamKeys, stream: str) -> bool:
    """Whether there is such a stream. A write that then does not find it in Redis must call this again."""
    version = await _ask(link, names, stream, "seq")
    if not isinstance(version, bytes):
        return version[0] is not None
    copy, shard = await read_copy(link, names, stream), keys.shard_of(stream)
    now = int(await link.call("HGET", keys.HEARTBEAT, "last") or 0)
    own = names.state(stream), names.log(stream), names.finished(shard), names.archived(shard)
    await link.script(
        scripts.BRING_BACK,
        (*own, *names.sets(stream)),
        *(stream, version, now + _STAYS_MS),
        *_parts(copy, len(names.sets(stream))),
    )
    return True


def _ask(link: Link, names: keys.StreamKeys, stream: str, *fields: str) -> asyncio.Future[Any]:
    used = names.state(stream), names.archived(keys.shard_of(stream))
    return link.script(scripts.READ_FIELDS, used, stream, *fields)


def _parts(copy: Copy, sets: int) -> Iterator[Argument]:
    fields: list[Argument] = [part for pair in copy.fields.items() for part in pair]
    yield from [0, len(fields), *fields, 0, len(copy.log), *copy.log]
    for index in range(sets):
        members = copy.members(index)[::-1]
        yield max(1, copy.sets[index].life()) if members else 0
        yield len(members)
        yield from members
