"""Finds some players in what is stored of a room or a tournament, and gives the same without them."""

import re
import zlib
from collections.abc import Collection, Sequence
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from classique.engine.anonymous import anonymous
from classique.lobby.redis.copies import Copy
from classique.lobby.rooms.entries import Entry
from classique.lobby.streams import compaction
from classique.protocol import encode
from classique.protocol.values import Player


class Redactor:
    """A player is any map with an `id` and a `name`, so a field that is added later is covered too."""

    def __init__(self, players: Collection[str]) -> None:
        self.players = frozenset(players)
        self._any_id = re.compile("|".join(map(re.escape, self.players)).encode()).search

    def are_in(self, copy: Copy) -> bool:
        return any(self.lines(copy)) or self.are_named_in(copy)

    def are_named_in(self, copy: Copy) -> bool:
        """In its state or its log. For most streams it says no without decoding anything."""
        parts, compacted = [copy.fields["match"], *copy.log], copy.fields.get("archive")
        if compacted and self._any_id(zlib.decompress(compacted)):
            parts += compaction.expand(compacted)
        return any(self.without(part) is not part for part in parts)

    def lines(self, copy: Copy) -> list[list[bytes]]:
        """What the players have said in each chat."""
        return [[line for line in chat.members[::2] if self._is_said(line)] for chat in copy.sets]

    def without(self, packed: bytes) -> bytes:
        """The same object, if it names none of them."""
        if not self._any_id(packed):
            return packed
        before = msgspec.msgpack.decode(packed)
        after = self._replaced(before)
        return packed if after == before else encode(after)

    def log_without(self, log: Sequence[Entry]) -> list[Entry]:
        def frame(raw: Raw) -> Raw:
            return Raw(self.without(bytes(raw)))

        return [
            replace(entry, public=frame(entry.public), by_seat=tuple(map(frame, entry.by_seat)))
            for entry in log
        ]

    def _is_said(self, line: bytes) -> bool:
        return bool(self._any_id(line)) and msgspec.msgpack.decode(line)[0]["id"] in self.players

    def _replaced(self, value: Any) -> Any:
        match value:
            case {"id": str(player), "name": _} if player in self.players:
                known = {name: value[name] for name in Player.__struct_fields__ if name in value}
                return value if value.get("erased") else msgspec.to_builtins(anonymous(Player(**known)))
            case dict():
                return {key: self._replaced(each) for key, each in value.items()}
            case list():
                return [self._replaced(each) for each in value]
        return value
