"""A game's public record, which its rules turn into a file for other programs."""

from datetime import UTC, datetime
from typing import Any

from msgspec import Struct

from classique.engine.table import Table
from classique.protocol import USUAL_NAME
from classique.protocol.reviews import DoneReview
from classique.protocol.values import Player, Result

Frame = dict[str, Any]
"""An event as it goes on the wire."""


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
    event: str | None = None
    """The name of its tournament."""
    round: int | None = None
    site: str = USUAL_NAME

    @property
    def date(self) -> str:
        """The day of the start, in UTC, as PGN and its relatives write it."""
        return f"{datetime.fromtimestamp(self.events[0]['at'] / 1000, UTC):%Y.%m.%d}"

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
