"""One room's log in Redis: reading its end, and committing to it."""

from collections.abc import Sequence

import msgspec
from msgspec import Raw, Struct

from classique.engine.match import Match
from classique.engine.refusals import NotFound
from classique.lobby.rooms import entries
from classique.lobby.rooms.entries import Entry
from classique.lobby.store import keys, scripts
from classique.lobby.store.link import Link

Head = tuple[int, int]
"""The `seq` and `at` of a log's last event. `seq` alone would fork a game after Redis lost writes."""
EMPTY: Head = (0, 0)
_SEATS_OR_STATUS = frozenset(("join", "leave", "start", "end"))
_PARTS = msgspec.msgpack.Decoder(list[Raw] | str)


class Commit(Struct, frozen=True):
    """What a node publishes as it commits."""

    before: Head
    match: Raw
    entries: list[Raw]


def needs_filing(added: Sequence[Entry]) -> bool:
    return any(entry.kind in _SEATS_OR_STATUS for entry in added)


def parse(message: bytes) -> Commit | str:
    """A commit, or the id of a node whose watchers have changed."""
    parts = _PARTS.decode(message)
    if isinstance(parts, str):
        return parts
    seq, at = (msgspec.msgpack.decode(part, type=int) for part in parts[:2])
    return Commit((seq, at), parts[2], parts[3:])


class Log:
    def __init__(self, link: Link, room: str) -> None:
        self._link, self._room = link, room
        shard = keys.shard_of(room)
        self._keys = (keys.room(room), keys.log(room), keys.deadlines(shard), keys.unfiled(shard))

    async def read(self, head: Head) -> tuple[Match, list[Entry]] | None:
        """The match and the log from the event at `head` or before. None if `head` is the stored one."""
        reply = await self._link.script(scripts.READ, self._keys[:2], *head)
        if reply == 0:
            raise NotFound("there is no such room")
        return None if reply == 1 else (Match.load(reply[0]), entries.expand(reply[1], reply[2]))

    async def commit(self, head: Head, match: Match, added: Sequence[Entry]) -> bool:
        """False if the stored log does not end at `head`."""
        reply = await self._link.script(
            scripts.COMMIT,
            self._keys,
            self._room,
            *head,
            match.seq,
            match.at,
            match.deadline or "",
            int(needs_filing(added)),
            match.dump(),
            *map(entries.encode, added),
        )
        return bool(reply)
