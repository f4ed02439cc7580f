"""What `POST /api/import` takes and answers."""

from msgspec import Struct

LARGEST_FILE = 16 * 2**20


class SkippedGame(Struct, frozen=True, omit_defaults=True):
    game: int
    """Its place in the file, from 1."""
    key: str
    message: str
    details: dict[str, int | str]
    move: str | None = None
    """The move at fault, as the file numbers and spells it."""
    part: int | None = None
    """The game of a match that has the fault."""


class ImportedGames(Struct, frozen=True):
    rooms: list[str]
    """In the file's order."""
    skipped: list[SkippedGame]
