"""Finds some players in what is stored of a room or a tournament, and gives the same without them."""

import re
from collections.abc import Collection
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from classique.engine.anonymous import anonymous
from classique.engine.referee.match import Match
from classique.lobby.redis.copies import Copy, ExpiringSet
from classique.lobby.rooms.entries import Entry
from classique.lobby.slices import aside
from classique.lobby.streams import compaction
from classique.lobby.streams.log import REWRITTEN
from classique.protocol import encode
from classique.protocol.values import Player


class Redactor:
    """A player is any map with an `id` and a `name`, so a field that is added later is covered too."""

    def __init__(self, players: Collection[str]) -> None:
        self.players = frozenset(players)
        self._any_id = re.compile("|".join(map(re.escape, self.players)).encode()).search

    async def are_in(self, copy: Copy) -> bool:
        return any(self.lines(copy)) or await self.are_named_in(copy)

    async def are_named_in(self, copy: Copy) -> bool:
        """In its state or its log. For most streams it says no without decoding anything."""
        return await aside(int(copy.fields["seq"]), self._are_named_in, copy)

    def _are_named_in(self, copy: Copy) -> bool:
        return any(self.without(part) is not part for part in (copy.fields["match"], *copy.log)) or any(
            self._replaced(row) != row
            for row in compaction.rows_of(copy.fields.get("archive", b""), self._any_id)
        )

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

    def awaited_in(self, match: Match) -> list[str]:
        """Those for whom `Settle` has something to end."""
        if match.result:
            offering = {offer.seat for offer in match.offers}
            return [each for each in self.players if match.seat_of(each) in offering]
        return [
            each
            for each in self.players
            if match.is_unfinished_for(each) or match.seat_kept_for(each) is not None
        ]

    async def room_without(self, copy: Copy) -> Copy:
        """Its log gets a REWRITTEN, so that no node can commit from what it had."""
        return await aside(int(copy.fields["seq"]), self._room_without, copy)

    def _room_without(self, copy: Copy) -> Copy:
        match = Match.load(self.without(copy.fields["match"]))
        match = replace(match, seq=match.seq + 1)
        mark = Entry(match.seq, match.step, match.at, REWRITTEN, Raw(encode({})))
        log, seq = [*map(self.without, copy.log), encode(mark)], b"%d" % match.seq
        fields = copy.fields | {"seq": seq, "match": match.dump()}
        if match.result:
            compacted = compaction.changed(fields.get("archive", b""), self._any_id, self._replaced, log)
            fields, log = fields | {"archive": compacted, "archived": seq}, []
        return replace(copy, fields=fields, log=log, sets=list(map(self._unsaid, copy.sets)))

    def _unsaid(self, chat: ExpiringSet) -> ExpiringSet:
        lines = zip(chat.members[::2], chat.members[1::2], strict=True)
        return replace(chat, members=[part for line in lines if not self._is_said(line[0]) for part in line])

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
