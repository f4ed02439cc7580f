"""A backup file: gzip over msgpack records, from a Header to an End.

Lists, deadlines and leaderboards are not in it. They are rebuilt from what is.
"""

import gzip
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec
from msgspec import Struct, field

from classique.lobby.archive.played import ROOM_KIND, Played
from classique.lobby.moderation.keys import CODES, MARKED, MODERATORS, RECORD, REPORT_QUEUE, REPORTS
from classique.lobby.players import keys as player_keys
from classique.lobby.redis.check import FORMAT, StoreError
from classique.lobby.redis.copies import Copy, ExpiringSet, wall_time
from classique.lobby.redis.keys import Saved
from classique.lobby.rooms import chat_log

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


class PlainKey(_Record, frozen=True):
    key: str
    fields: list[bytes]
    """As Redis gives them."""
    lease: int
    """Milliseconds until it expires, or -1."""
    type: Saved = field(name="holds", default=Saved.HASH)


class Closed(_Record, frozen=True):
    player: str
    at: int
    erased: bool
    """False if the backup may still have their name, which the restored server must then erase."""


class End(_Record, frozen=True):
    pass


Record = Header | Rated | Stream | PlainKey | Closed | End


class _Room(_Record, frozen=True, tag="room"):
    """Format 1 has this in place of a Stream."""

    id: str
    match: bytes
    entries: bytes
    """Compressed, as a finished room keeps them."""
    chats: list[list[bytes]]
    """The players' and the spectators', each as a time, a line, a time and so on."""


class _Person(PlainKey, frozen=True, tag="person"):
    """This and the next two are what formats 1 and 2 have in place of a PlainKey."""


class _Push(PlainKey, frozen=True, tag="push"):
    pass


class _Club(_Record, frozen=True, tag="club"):
    codes: list[bytes]
    reports: list[bytes]
    queue: list[bytes]
    marked: list[bytes]
    moderators: list[bytes]
    record: list[bytes]


_Stored = Record | _Room | _Person | _Push | _Club
_DECODER: msgspec.msgpack.Decoder[_Stored] = msgspec.msgpack.Decoder(_Stored)
_CLUB_KEYS = (CODES, REPORTS, REPORT_QUEUE, MARKED, MODERATORS, RECORD)
_PEOPLE = tuple(each.template.partition("<")[0] for each in (player_keys.player, player_keys.account))


def kind_of(record: Record) -> str:
    """What it is counted as."""
    if isinstance(record, PlainKey):
        return "person" if record.key.startswith(_PEOPLE) else "key"
    return record.kind if isinstance(record, Stream) else str(record.__struct_config__.tag)


def packed(record: Record) -> bytes:
    body = msgspec.msgpack.encode(record)
    return len(body).to_bytes(4) + body


def read(path: Path) -> Iterator[Record]:
    """Raises StoreError at the point where the file turns out to be cut off or damaged."""
    record: _Stored | None = None
    try:
        with gzip.open(path) as file:
            while length := file.read(4):
                first, record = record is None, _DECODER.decode(file.read(int.from_bytes(length)))
                if first != isinstance(record, Header):
                    raise EOFError
                if isinstance(record, Header) and record.format > FORMAT:
                    raise StoreError(f"{path} is the backup of a newer Classique; upgrade")
                yield from _in_todays_form(record)
        if not isinstance(record, End):
            raise EOFError
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError):
        raise StoreError(
            f"{path} is not a whole backup of Classique: it is cut off, damaged or another kind of file"
        ) from None
    except OSError as error:
        raise StoreError(f"cannot read {path}: {error.strerror}") from None


def _in_todays_form(record: _Stored) -> list[Record]:
    match record:
        case _Room(id, match, entries, chats):
            sets = [ExpiringSet(wall_time() + 1000 * chat_log.KEPT_SECONDS, lines[::-1]) for lines in chats]
            return [Stream(ROOM_KIND, Copy(id, 0, {"match": match, "archive": entries}, [], sets))]
        case _Club():
            pairs = zip(_CLUB_KEYS, msgspec.structs.astuple(record), strict=True)
            return [PlainKey(key, fields, -1, key.family.saved) for key, fields in pairs if fields]
    return [record]
