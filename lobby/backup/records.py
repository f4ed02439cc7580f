"""A backup file: gzip over msgpack records, from a Header to an End.

It holds only what cannot be worked out again. Lists, deadlines and leaderboards are rebuilt from it.
"""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct

from classique.lobby.store.check import FORMAT, StoreError


class _Record(Struct, frozen=True, tag=str.lower):
    pass


class Header(_Record, frozen=True):
    format: int
    at: int
    """The last moment at which a node was running."""
    downtime: int


class Rated(_Record, frozen=True):
    line: bytes
    """A line of the ratings' ledger."""


class Room(_Record, frozen=True):
    id: str
    match: bytes
    entries: bytes
    """Compressed, as a finished room keeps them."""
    chats: list[list[bytes]]
    """The players' and the spectators', each as a time, a line, a time and so on."""
    review: bytes | None = None


class Person(_Record, frozen=True):
    """The hash of a player or of an account."""

    key: str
    fields: list[bytes]
    lease: int
    """Milliseconds until it expires, or -1."""


class Push(Person, frozen=True):
    """The hash of the server's key for Web Push, or of an endpoint's owner."""


class End(_Record, frozen=True):
    pass


Record = Header | Rated | Room | Person | Push | End
_DECODER: msgspec.msgpack.Decoder[Record] = msgspec.msgpack.Decoder(Record)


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
