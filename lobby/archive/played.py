"""A finished game as one of its players had it, and the filters that choose among such games."""

from typing import NamedTuple

from msgspec import Struct

from classique.lobby.redis.copies import Copy
from classique.protocol.history import Outcome

ROOM_KIND = "room"
"""The kind of stream that has games."""
Place = tuple[int, str]
"""A game's end and its room, by which every list of past games is sorted."""


def shelf_of(owner: str) -> str:
    """The `player` of imported games. Under this other name they are in no list or score of the owner's."""
    return f"{owner}:imported"


class Played(NamedTuple):
    """A row of the table `played`. Redis has it as an array in this order."""

    player: str
    ended: int
    room: str
    game: str
    seat: int
    outcome: Outcome
    rated: bool
    private: bool
    opponents: str
    """Their ids, with spaces between."""
    rivals: str
    """The opponents whom the player has beaten, lost to or drawn with."""

    @property
    def place(self) -> Place:
        return self.ended, self.room


class Filter(Struct, frozen=True, kw_only=True):
    """`sql/games.py` says the same in SQL."""

    player: str
    game: str | None = None
    opponent: str | None = None
    rival: str | None = None
    outcome: Outcome | None = None
    rated: bool | None = None
    since: int | None = None
    until: int | None = None
    public: bool = False
    public_or_rated: bool = False

    def passes(self, played: Played) -> bool:
        return (
            self.game in (None, played.game)
            and self.outcome in (None, played.outcome)
            and self.rated in (None, played.rated)
            and (self.opponent is None or self.opponent in played.opponents)
            and (self.rival is None or self.rival in played.rivals)
            and (self.since is None or played.ended >= self.since)
            and (self.until is None or played.ended <= self.until)
            and not (self.public and played.private)
            and not (self.public_or_rated and played.private and not played.rated)
        )


class Sealed(NamedTuple):
    """A stream on its way to the archive, with what it is found by."""

    copy: Copy
    named: set[str]
    """Everybody whose name is anywhere in it."""
    played: list[Played]
