"""What `POST /api/import` takes and answers.

Written by `python -m scripts.frames` from protocol/imports.py. Do not edit.
"""

from typing import NotRequired, TypedDict


class SkippedGame(TypedDict):
    game: int
    """Its place in the file, from 1."""
    key: str
    message: str
    details: dict[str, int | str]
    move: NotRequired[str | None]
    """The move at fault, as the file numbers and spells it."""
    part: NotRequired[int | None]
    """The game of a match that has the fault."""


class ImportedGames(TypedDict):
    rooms: list[str]
    """In the file's order."""
    skipped: list[SkippedGame]
