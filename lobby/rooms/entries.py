"""An event as it is stored: encoded once for each audience, so that sending it is only copying bytes."""

import zlib
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict

from classique.engine.events import Event
from classique.lobby.rooms import columns

encode = msgspec.msgpack.Encoder().encode


class Entry(Struct, frozen=True, array_like=True, gc=False):
    """Stored as an array in this order. A new field goes last, with a default."""

    seq: int
    step: int
    at: int
    kind: str
    public: Raw
    by_seat: tuple[Raw, ...] = ()
    """Each seat's own frame, in a game with hidden hands."""
    numbers: tuple[int, ...] = ()
    act: tuple[int, str] | None = None

    @staticmethod
    def of(room: str, event: Event) -> "Entry":
        seq, step, at, kind = event.seq, event.step, event.at, event.fact.kind
        frame = {"t": "event", "room": room, "seq": seq, "step": step, "kind": kind, "at": at}
        frame |= asdict(event.fact)
        by_seat: tuple[Raw, ...] = ()
        if scene := event.scene:
            frame |= asdict(scene)
            by_seat = tuple(Raw(encode(frame | {"view": (scene.view or {}) | own})) for own in event.secrets)
        return Entry(seq, step, at, kind, Raw(encode(frame)), by_seat, event.numbers, event.act)

    def frame(self, seat: int | None) -> Raw:
        return self.by_seat[seat] if self.by_seat and seat is not None else self.public

    def fields(self, seat: int | None = None) -> dict[str, Any]:
        return msgspec.msgpack.decode(self.frame(seat), type=dict[str, Any])


decode = msgspec.msgpack.Decoder(Entry).decode


def compress(entries: Sequence[Entry]) -> bytes:
    """The entries of each kind as one column."""
    kinds: dict[str, list[Entry]] = {}
    for entry in entries:
        kinds.setdefault(entry.kind, []).append(entry)
    return zlib.compress(
        encode([columns.fold(msgspec.msgpack.decode(encode(rows))) for rows in kinds.values()])
    )


def expand(archive: bytes, later: Iterable[bytes]) -> list[Entry]:
    folded = msgspec.msgpack.decode(zlib.decompress(archive)) if archive else []
    archived = sorted(row for column in folded for row in columns.unfold(column))
    return msgspec.msgpack.decode(encode(archived), type=list[Entry]) + [decode(entry) for entry in later]


def standing(log: Sequence[Entry]) -> list[Entry]:
    """The log without the moves that were taken back."""
    kept: list[Entry] = []
    for entry in log:
        if entry.kind == "takeback":
            moves = [index for index, each in enumerate(kept) if each.kind == "move"]
            for index in reversed(moves[-entry.fields()["undone"] :]):
                del kept[index]
        kept.append(entry)
    return kept
