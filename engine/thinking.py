"""What the computer is given to choose an action with."""

from collections.abc import Sequence
from typing import Any, Protocol

from msgspec import Struct

from classique.engine.record import Frame
from classique.engine.table import Table

REMEMBERED = 60
"""How many events a Situation looks back."""


class Situation(Struct, frozen=True):
    """It holds only what a person in that seat would have been sent."""

    table: Table
    level: int
    seat: int
    view: dict[str, Any]
    legal: list[str]
    past: list[Frame]
    """The latest public events that show a position, since the start or the last deal."""


class Mind(Protocol):
    """What the engine lacks by itself: the time, random numbers and outside programs."""

    def seconds_left(self) -> float: ...

    def whim(self) -> float:
        """A random number from 0 up to 1."""

    def has(self, program: str) -> bool:
        """Whether it is installed."""

    def consult(self, program: str, lines: Sequence[str], answer: str) -> list[str] | None:
        """The program's lines, up to the first that starts with `answer`. None if it is missing, or fails."""
