"""A game's public record, which its rules turn into a file for other programs."""

import re
from datetime import UTC, datetime
from typing import Any

from msgspec import Struct

from classique.engine.table import Table
from classique.protocol import USUAL_NAME
from classique.protocol.reviews import DoneReview
from classique.protocol.values import Player, Result

Frame = dict[str, Any]
"""An event as it goes on the wire."""
_DAY = re.compile(r"([0-9]{4})(?:[-./]([0-9]{1,2})(?:[-./]([0-9]{1,2}))?)?")


class Origin(Struct, frozen=True, forbid_unknown_fields=True):
    """What an imported game's file said of it, in its own words."""

    event: str | None
    site: str | None
    date: str | None
    round: str | None

    @property
    def day(self) -> str:
        """As PGN writes it. Of a date such as 01/02/2024 only the year is sure."""
        found = _DAY.search(self.date or "")
        year, month, day = found.groups("??") if found else ("????", "??", "??")
        return f"{year}.{month:0>2}.{day:0>2}"

    @property
    def tags(self) -> dict[str, str]:
        tags = {"Event": self.event, "Site": self.site, "Date": self.day, "Round": self.round}
        return {name: value or "?" for name, value in tags.items()}


class Occasion(Struct, frozen=True):
    """A game's place in its tournament, and what the tournament has made of it."""

    name: str
    round: int
    board: int
    game: int
    """Which game of a knockout's tie it is."""
    decider: bool
    """A draw puts the side of seat 0 out."""
    ruling: tuple[int, ...] | None
    """The winning seats, if the organiser has set the result."""
    counts: bool
    """Whether it is in the standings."""


class Record(Struct, frozen=True):
    room: str
    table: Table
    players: tuple[Player, ...]
    events: list[Frame]
    """The frames that a spectator got, from `start` on."""
    result: Result | None
    commitment: str | None = None
    secret: str | None = None
    review: DoneReview | None = None
    """Its marks go into an export that has a place for them."""
    occasion: Occasion | None = None
    site: str = USUAL_NAME
    origin: Origin | None = None
    """Of an imported game."""
    numbers: tuple[int, ...] = ()
    """The luck of an imported game, which follows from no secret."""

    @property
    def date(self) -> str:
        """The day of the start, in UTC, as PGN and its relatives write it."""
        return f"{self.time_of(0):%Y.%m.%d}"

    @property
    def kind(self) -> str:
        """What stands for the event of a game that is in none."""
        return "Rated game" if self.table.rated else "Casual game"

    def time_of(self, event: int) -> datetime:
        return datetime.fromtimestamp(self.events[event]["at"] / 1000, UTC)

    @property
    def berserk(self) -> tuple[int, ...]:
        """The seats that have halved their time."""
        return tuple(sorted(event["berserk"] for event in self.events if "berserk" in event))

    @property
    def moves(self) -> list[Frame]:
        return [event for event in self.events if event["kind"] == "move"]

    @property
    def proof(self) -> dict[str, str]:
        """The tags by which a game's luck can be checked."""
        tags = {"Commitment": self.commitment, "Secret": self.secret}
        return {name: value for name, value in tags.items() if value}


class Export(Struct, frozen=True):
    extension: str
    media_type: str
    text: str
