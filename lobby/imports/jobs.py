"""What a node asks of the process that reads files."""

from msgspec import Raw, Struct

from classique.lobby.archive.played import Sealed
from classique.protocol.answers import Problem
from classique.protocol.imports import SkippedGame


class Cut(Struct, frozen=True, tag=True):
    """Answered with Pieces."""

    path: str
    variant: str | None


class Pieces(Struct, frozen=True):
    pieces: list[Raw] = []
    """One for each game."""
    variant: str | None = None
    """The one that was given, or else that which the file's games show."""
    problem: Problem | None = None


class Read(Struct, frozen=True, tag=True):
    """Answered with a Made for each of the first pieces, as many as fit into a short turn."""

    pieces: list[Raw]
    first: int
    """How many games of the file come before them."""
    variant: str | None
    owner: str
    salt: str
    at: int


Made = Sealed | SkippedGame
