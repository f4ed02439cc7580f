"""A game's public record, which its rules turn into a file for other programs."""

from datetime import UTC, datetime
from typing import Any

from msgspec import Struct

from classique.engine.facts import Player, Result
from classique.engine.table import Table


class Record(Struct, frozen=True):
    room: str
    table: Table
    players: tuple[Player, ...]
    events: list[dict[str, Any]]
    """The frames that a spectator got, from `start` on."""
    result: Result | None

    @property
    def date(self) -> str:
        """The day of the start, in UTC, as PGN and its relatives write it."""
        return f"{datetime.fromtimestamp(self.events[0]['at'] / 1000, UTC):%Y.%m.%d}"


class Export(Struct, frozen=True):
    extension: str
    media_type: str
    text: str
