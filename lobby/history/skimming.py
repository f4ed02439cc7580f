"""Reads no more of a stored room's log than an export needs, as unfolding the rest would take as long."""

from collections.abc import Collection
from operator import attrgetter
from typing import Any

from classique.engine.formats.record import Frame
from classique.lobby.redis.copies import Copy
from classique.lobby.rooms.entries import ROOM, Entry
from classique.lobby.streams.compaction import columns_of, values_of


class _Skimmed(Entry, frozen=True):
    """It has only the public frame, which is decoded already."""

    public: Any

    def fields(self, seat: int | None = None) -> Frame:
        frame: Frame = self.public
        return frame


def skimmed(copy: Copy, of_a_move: Collection[str] | None) -> list[Entry]:
    """`of_a_move` names the fields that a move must have. None is all."""
    entries = list(map(ROOM.load_entry, copy.log))
    for columns in columns_of(copy.fields.get("archive", b"")):
        seqs, steps, times, kinds = map(values_of, columns[:4])
        frames = values_of(columns[4], of_a_move if kinds[0] == "move" else None)
        entries += map(_Skimmed, seqs, steps, times, kinds, frames)
    return sorted(entries, key=attrgetter("seq"))
