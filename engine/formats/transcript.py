"""What a file says happened in a game. It has a snapshot's field names, so one decodes into it."""

from typing import Any

from msgspec import Struct

from classique.engine.formats.record import Frame


class Transcript(Struct, frozen=True):
    """Only what it states is checked, so a format may leave out what it has no place for."""

    game: str
    variant: str | None = None
    options: dict[str, Any] | None = None
    position: str | None = None
    commitment: str | None = None
    secret: str | None = None
    seat: int | None = None
    """Whose views these are."""
    initial: dict[str, Any] | None = None
    moves: list[Frame] = []
    rounds: list[Frame] = []
    view: dict[str, Any] | None = None
    deals: list[dict[str, Any]] | None = None

    @property
    def events(self) -> list[Frame]:
        if not self.rounds:
            return self.moves
        return sorted(self.moves + self.rounds, key=lambda event: int(event["seq"]))
