"""Where a game's puzzles are kept: with its room. So they are archived, backed up and deleted with it.

They name nobody. Whose they are is read from the room each time.
"""

from typing import NamedTuple

import msgspec

from classique.engine.judging.puzzle import Draft, Puzzle
from classique.engine.referee.match import Match
from classique.engine.stored import known_format
from classique.lobby.ids import is_id
from classique.lobby.puzzles import stock
from classique.lobby.redis.client import RedisClient
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.streams import archived
from classique.protocol import encode

FIELD = "puzzles"
_DRAFTS = msgspec.msgpack.Decoder(list[Draft])


class Source(NamedTuple):
    """A room, and the puzzles from it."""

    room: str
    match: Match
    made: dict[str, Draft] | None
    """By their ids. None until they have been looked for."""

    def is_open_to(self, player: str) -> bool:
        if self.match.imported:
            return player == self.match.imported.owner
        return not self.match.private or player in self.match.people.values()

    def owners(self, draft: Draft) -> set[str]:
        """Those whose mistake it is. An imported game's are all its owner's."""
        if self.match.imported:
            return {self.match.imported.owner}
        seated = (self.match.players[seat] for seat in draft.seats)
        return {each.id for each in seated if each and not each.computer and not each.erased}


class Found(NamedTuple):
    id: str
    puzzle: Puzzle
    source: Source | None = None
    """None for one of the stock."""

    @property
    def draft(self) -> Draft | None:
        return self.source.made[self.id] if self.source and self.source.made else None

    def is_of(self, player: str) -> bool:
        """Whether it comes from that player's own mistake."""
        return bool(self.source and self.draft and player in self.source.owners(self.draft))


async def read(redis: RedisClient, room: str) -> Source | None:
    if not is_id(room):
        return None
    ((match, packed),) = await archived.read_fields(redis, ROOMS, [room], "match", FIELD)
    if not match:
        return None
    with known_format():
        made = packed and {f"{room}-{number}": each for number, each in enumerate(_DRAFTS.decode(packed), 1)}
    return Source(room, Match.load(match, outline=True), made if isinstance(made, dict) else None)


async def keep(redis: RedisClient, room: str, made: list[Draft]) -> None:
    """Those that are there stay, so an id never comes to mean another puzzle."""
    await archived.set_field(redis, ROOMS, room, FIELD, encode(made))


async def find(redis: RedisClient, name: str, player: str) -> Found | None:
    """None too if it is of a private game of other people."""
    room, is_of_room, _ = name.partition("-")
    if not is_of_room:
        return Found(name, puzzle) if (puzzle := stock.find(name)) else None
    source = await read(redis, room)
    if source and source.made and name in source.made and source.is_open_to(player):
        return Found(name, source.made[name].puzzle, source)
    return None
