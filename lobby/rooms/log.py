"""One room's log in Redis: reading its end, and committing to it."""

from collections.abc import Awaitable, Sequence
from operator import attrgetter
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from classique.engine.match import Match
from classique.engine.refusals import NotFound
from classique.lobby.rooms import entries
from classique.lobby.rooms.entries import Entry
from classique.lobby.store import keys, scripts
from classique.lobby.store.link import Argument, Link

Head = tuple[int, int]
"""The `seq` and `at` of a log's last event. `seq` alone would fork a game after Redis lost writes."""
EMPTY: Head = (0, 0)
_SEATS_OR_STATUS = frozenset(("join", "leave", "start", "end", "rematch"))
_TAKE_OVER_MS = 3000
"""After this long, any node may make the computer's move."""
_KIND = attrgetter("kind")
_PARTS = msgspec.msgpack.Decoder(list[Raw] | str)


class Commit(Struct, frozen=True):
    """What a node publishes as it commits."""

    before: Head
    match: Raw
    entries: list[Raw]


class Sequel(NamedTuple):
    """A new room that is opened in the same commit."""

    room: str
    match: Match
    added: list[Entry]


def due(match: Match) -> int | None:
    """When some node must look at the room, unless something happens first."""
    if match.computer_on_turn:
        return min(match.at + _TAKE_OVER_MS, match.deadline or match.at + _TAKE_OVER_MS)
    return match.deadline


def needs_filing(added: Sequence[Entry]) -> bool:
    return not _SEATS_OR_STATUS.isdisjoint(map(_KIND, added))


def parse(message: bytes) -> Commit | str:
    """A commit, a hint of other news, or the id of a node whose watchers have changed."""
    parts = _PARTS.decode(message)
    if isinstance(parts, str):
        return parts
    seq, at = (msgspec.msgpack.decode(part, type=int) for part in parts[:2])
    return Commit((seq, at), parts[2], parts[3:])


class Log:
    def __init__(self, link: Link, room: str) -> None:
        self._link, self._room = link, room.encode()
        shard = keys.shard_of(room)
        names = (
            keys.room(room),
            keys.log(room),
            keys.deadlines(shard),
            keys.unfiled(shard),
            keys.playing(shard),
        )
        self._keys = tuple(name.encode() for name in names)
        self.channel = self._keys[0]

    async def read(self, head: Head) -> tuple[Match, list[Entry]] | None:
        """The match and the log from the event at `head` or before. None if `head` is the stored one."""
        reply = await self._link.script(scripts.READ, self._keys[:2], *head)
        if reply == 0:
            raise NotFound("room.unknown", "there is no such room")
        return None if reply == 1 else (Match.load(reply[0]), entries.expand(reply[1], reply[2]))

    def commit(
        self,
        head: Head,
        match: Match,
        added: Sequence[Entry],
        sequel: Sequel | None = None,
        subscribed: bool = False,
    ) -> Awaitable[int]:
        """Gives 0 if the stored log does not end at `head`."""
        own = self._arguments(head, match, added, subscribed)
        if sequel is None:
            return self._link.script(
                scripts.COMMIT, self._keys if needs_filing(added) else self._keys[:3], *own
            )
        other = Log(self._link, sequel.room)
        opening = other._arguments(EMPTY, sequel.match, sequel.added, False)
        return self._link.script(scripts.REMATCH, self._keys + other._keys, len(own), *own, *opening)

    def _arguments(
        self, head: Head, match: Match, added: Sequence[Entry], subscribed: bool
    ) -> tuple[Argument, ...]:
        notes = (due(match) or "", match.status, int(subscribed))
        return (self._room, *head, match.seq, match.at, *notes, match.dump(), *map(entries.encode, added))
