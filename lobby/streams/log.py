"""One stream's log in Redis: reading its end, committing to it, and the messages that a commit publishes."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

import msgspec
from msgspec import Raw, Struct

from classique.engine.refusals import NotFound, Unavailable
from classique.engine.stored import known_format
from classique.lobby.redis.client import Argument, RedisClient
from classique.lobby.redis.copies import Copy
from classique.lobby.redis.keys import shard_of
from classique.lobby.redis.scripts import Script
from classique.lobby.slices import aside
from classique.lobby.streams import archived, compaction
from classique.lobby.streams.keys import StreamKeys
from classique.protocol import encode

COMMIT = Script("streams/append", "streams/commit")
COMMIT_TWO = Script("streams/append", "streams/commit_two")
READ = Script("streams/read")
REWRITE = Script("streams/rewrite")
Head = tuple[int, int]
"""The `seq` and `at` of a log's last event. After lost writes, another event can have the same `seq`."""
EMPTY: Head = (0, 0)
REWRITTEN = "rewritten"
"""The kind of an entry which says that those before it have been changed, and the news of one."""
PAGE = 5000
"""Entries that are read at one go. Redis serves nobody else meanwhile."""
_BYTES_AN_EVENT = 20
"""About, once compacted."""
_FLAGS = b"0", b"1"
_MESSAGES = msgspec.msgpack.Decoder(list[Raw] | str)
_INTEGERS = msgspec.msgpack.Decoder(int)


class Stamped(Protocol):
    @property
    def seq(self) -> int: ...

    @property
    def at(self) -> int: ...


class State(Stamped, Protocol):
    """Its `seq` and `at` are those of the last event."""

    def dump(self) -> bytes: ...


class Logged(Stamped, Protocol):
    """A struct that is stored as an array, with `seq` first."""

    @property
    def kind(self) -> str: ...


S = TypeVar("S", bound=State)
E = TypeVar("E", bound=Logged)


@dataclass(frozen=True)
class Kind(Generic[S, E]):
    """What must be known of one kind of stream in order to store it."""

    keys: StreamKeys
    load_state: Callable[[bytes], S]
    load_entry: Callable[[bytes | Raw], E]
    missing: Callable[[], NotFound]
    due: Callable[[S], int | None]
    """When some node must look at the stream, unless something happens first."""
    needs_outbox: Callable[[Sequence[E]], bool]
    """Whether these entries change anything that is kept outside the stream's own keys."""
    is_active: Callable[[S], bool]
    is_over: Callable[[S], bool]
    kept_for: Callable[[S], int | None]
    """Seconds for which a stream that is over stays readable. None is for good."""
    delivers_all: Callable[[S], bool] = lambda state: False
    """Whether every commit of this stream needs the outbox, whatever its entries."""

    def has_outbox_work(self, state: S, added: Sequence[E]) -> bool:
        return self.needs_outbox(added) or (bool(added) and self.delivers_all(state))


class Change(Struct, Generic[S, E], frozen=True, gc=False):
    """What one commit stores."""

    state: S
    added: Sequence[E]


class Published(Struct, frozen=True, gc=False):
    """A commit, as the nodes that follow its stream are told of it."""

    before: Head
    state: Raw
    entries: list[Raw]


def parse(message: bytes) -> Published | str:
    """A commit, or a word of news that is not in the log."""
    if isinstance(parts := _MESSAGES.decode(message), str):
        return parts
    seq, at, state, *entries = parts
    before = _INTEGERS.decode(seq), _INTEGERS.decode(at)
    return Published(before, state, entries)


def _cut_back(state: State, log: list[E]) -> bool:
    """Drops what was added after the state was read. False if the log was also changed in some other way."""
    while log and log[-1].seq > state.seq:
        if log.pop().kind == REWRITTEN:
            return False
    return bool(log) and (log[-1].seq, log[-1].at) == (state.seq, state.at)


class Log(Generic[S, E]):
    def __init__(self, redis: RedisClient, kind: Kind[S, E], stream: str) -> None:
        self._redis, self._kind, self._id = redis, kind, stream.encode()
        shard, names = shard_of(stream), kind.keys
        self._keys = tuple(
            name.encode()
            for name in (
                names.state(stream),
                names.log(stream),
                names.deadlines(shard),
                names.outbox(shard),
                names.active(shard),
                names.archived(shard),
            )
        )
        self._archived: tuple[bytes, Head] | None = None
        self.key, self._channel = self._keys[0], redis.channel(names.state(stream)).encode()

    async def read(self, head: Head = EMPTY, page: int = PAGE) -> tuple[S, list[E]] | None:
        """The state, and the log from the event at `head` or earlier. None if the log ends at `head`."""
        reply = await self._redis.script(READ, (*self._keys[:2], self._keys[5]), *head, self._id, page)
        if reply == 0:
            raise self._kind.missing()
        if reply == 1 or (reply, head) == self._archived:
            return None
        if isinstance(reply, bytes):
            copy = await archived.read_copy(self._redis, self._kind.keys, self._id.decode())
            whole = await aside(int(copy.fields["seq"]), self.load_copy, copy)
            self._archived = reply, (whole[0].seq, whole[0].at)
            return None if self._archived[1] == head else whole
        state, compacted, later = reply
        entries = later if isinstance(later, list) else await self._read_pages(later, page)
        events = len(compacted) // _BYTES_AN_EVENT + len(entries)
        found = await aside(events, lambda: self.load(state, compaction.expand(compacted) + entries))
        return found if entries is later or _cut_back(*found) else await self.read(head, page=0)

    async def _read_pages(self, first: int, page: int) -> list[bytes]:
        entries: list[bytes] = []
        while True:
            start = first + len(entries)
            entries += (some := await self._redis.call("LRANGE", self._keys[1], start, start + page - 1))
            if len(some) < page:
                return entries

    def load_copy(self, copy: Copy) -> tuple[S, list[E]]:
        return self.load(copy.fields["match"], compaction.expand(copy.fields.get("archive", b"")) + copy.log)

    def load(self, state: bytes, entries: Sequence[bytes | Raw]) -> tuple[S, list[E]]:
        """Raises Damaged."""
        with known_format():
            return self._kind.load_state(state), [self._kind.load_entry(each) for each in entries]

    def commit(
        self,
        head: Head,
        change: Change[S, E],
        subscribed: bool = False,
        follow_up: tuple[str, Change[S, E]] | None = None,
    ) -> Awaitable[int]:
        """Gives 0 if the stored log does not end at `head`.

        `follow_up` is the id and the beginning of a new stream of the same shard, opened by the same commit.
        """
        own = self._arguments(head, change, subscribed)
        if follow_up is None:
            named = self._keys if self._kind.has_outbox_work(change.state, change.added) else self._keys[:3]
            return self._redis.script(COMMIT, named, *own)
        other = Log(self._redis, self._kind, follow_up[0])
        opening = other._arguments(EMPTY, follow_up[1], False)
        return self._redis.script(COMMIT_TWO, self._keys + other._keys, len(own), *own, *opening)

    def commit_then(
        self, head: Head, change: Change[S, E], subscribed: bool, then: Callable[[int | Unavailable], None]
    ) -> None:
        """As `commit`, for a change that leaves the outbox nothing to do."""
        self._redis.script_then(COMMIT, self._keys[:3], self._arguments(head, change, subscribed), then)

    def rewrite(self, head: Head, copy: Copy) -> Awaitable[int]:
        """Gives 0 as `commit` does, and while the outbox has work. `copy` adds a REWRITTEN at head's time."""
        whole = [b"", *copy.log] if copy.log else [copy.fields["archive"]]
        told = copy.fields["seq"], copy.fields["match"], self._channel, encode(REWRITTEN)
        return self._redis.script(REWRITE, (*self._keys[:2], self._keys[3]), self._id, *head, *told, *whole)

    def _arguments(self, head: Head, change: Change[S, E], subscribed: bool) -> tuple[Argument, ...]:
        state, kind = change.state, self._kind
        notes = (kind.due(state) or b"", _FLAGS[kind.is_active(state)], _FLAGS[subscribed], self._channel)
        return (self._id, *head, state.seq, state.at, *notes, state.dump(), *map(encode, change.added))
