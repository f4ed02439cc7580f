"""A backup file: gzip over msgpack records, from a Header to an End.

Lists, deadlines and leaderboards are not in it. They are rebuilt from what is.
"""

import gzip
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec
from msgspec import Struct

from classique.lobby.archive.played import Played
from classique.lobby.store.check import FORMAT, StoreError
from classique.lobby.store.copies import Copy

Progress = Callable[[str, int, int], None]
"""It is told what is being counted, how many are done, and of about how many, or else 0."""


class _Record(Struct, frozen=True, tag=str.lower):
    pass


class Header(_Record, frozen=True):
    format: int
    at: int
    """The last moment at which a node was running."""
    downtime: int
    playing_times: list[int] = []
    """On a cluster, each shard's own `at` less its `downtime`."""


class Rated(_Record, frozen=True):
    line: bytes
    """A line of the ratings' ledger."""


class Stream(_Record, frozen=True):
    """A room or a tournament, as it was stored."""

    kind: str
    copy: Copy
    archived: tuple[list[Played], list[str]] | None = None
    """If it was in the database, the games and the other players that it was found by there."""


class Room(_Record, frozen=True):
    """Format 1 has this in place of a Stream."""

    id: str
    match: bytes
    entries: bytes
    """Compressed, as a finished room keeps them."""
    chats: list[list[bytes]]
    """The players' and the spectators', each as a time, a line, a time and so on."""


class Person(_Record, frozen=True):
    """The hash of a player or of an account."""

    key: str
    fields: list[bytes]
    lease: int
    """Milliseconds until it expires, or -1."""


class Push(Person, frozen=True):
    """The hash of the server's key for Web Push, or of an endpoint's owner."""


class Club(_Record, frozen=True):
    """Each key as Redis gives it."""

    codes: list[bytes]
    reports: list[bytes]
    queue: list[bytes]
    marked: list[bytes]
    moderators: list[bytes]
    record: list[bytes]


class Closed(_Record, frozen=True):
    player: str
    at: int
    erased: bool
    """False if the backup may still have their name, which the restored server must then erase."""


class End(_Record, frozen=True):
    pass


Record = Header | Rated | Stream | Room | Person | Push | Club | Closed | End
_DECODER: msgspec.msgpack.Decoder[Record] = msgspec.msgpack.Decoder(Record)


def kind_of(record: Record) -> str:
    """A stream's kind, or else the record's tag."""
    return record.kind if isinstance(record, Stream) else str(record.__struct_config__.tag)


def packed(record: Record) -> bytes:
    body = msgspec.msgpack.encode(record)
    return len(body).to_bytes(4) + body


def read(path: Path) -> Iterator[Record]:
    """Raises StoreError at the point where the file turns out to be cut off or damaged."""
    record: Record | None = None
    try:
        with gzip.open(path) as file:
            while length := file.read(4):
                first, record = record is None, _DECODER.decode(file.read(int.from_bytes(length)))
                if first != isinstance(record, Header):
                    raise EOFError
                if isinstance(record, Header) and record.format > FORMAT:
                    raise StoreError(f"{path} is the backup of a newer Classique; upgrade")
                yield record
        if not isinstance(record, End):
            raise EOFError
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError):
        raise StoreError(
            f"{path} is not a whole backup of Classique: it is cut off, damaged or another kind of file"
        ) from None
    except OSError as error:
        raise StoreError(f"cannot read {path}: {error.strerror}") from None
