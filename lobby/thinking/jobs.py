"""What a node asks of an engine's process. Each job stands alone, so any process can take it over."""

from msgspec import Raw, Struct

from classique.engine.formats.record import Record
from classique.engine.judging.findings import Finding
from classique.engine.judging.puzzle import Puzzle
from classique.engine.judging.situation import Situation
from classique.engine.table import Table
from classique.protocol.reviews import DoneReview
from classique.protocol.values import Result


class Choose(Struct, frozen=True, tag=True):
    """Answered with the action."""

    situation: Situation
    level: int
    seconds: float


class Analyse(Struct, frozen=True, tag=True):
    """Answered with a Study."""

    situation: Situation
    state: bytes
    lines: int
    look: int
    """How many came before it."""
    crowding: float = 1
    """How many must be done in the time of one."""


class Plan(Struct, frozen=True, tag=True):
    """Answered with Planned."""

    record: Record


class Planned(Struct, frozen=True):
    parts: list[Raw]
    result: Result | None


class Judge(Struct, frozen=True, tag=True):
    """Answered with a Finding for each of the first parts, as many as fit into a short turn."""

    table: Table
    parts: list[Raw]
    later: float | None
    """The `value` of the last finding so far."""


class Finish(Struct, frozen=True, tag=True):
    """Answered with the review as it is stored."""

    table: Table
    findings: list[Finding]
    result: Result | None


class FindDrafts(Struct, frozen=True, tag=True):
    """Answered with the Drafts of the game's puzzles."""

    record: Record
    review: DoneReview


class Grow(Struct, frozen=True, tag=True):
    """Answered with a list of the puzzle one step further on, which is empty if it is none."""

    draft: Puzzle


Job = Choose | Analyse | Plan | Judge | Finish | FindDrafts | Grow


class Answer(Struct, frozen=True, omit_defaults=True):
    value: Raw = Raw(b"null")
    unsupported: str | None = None
    """Why the engine cannot take the position."""
    unreadable: str | None = None
    """How the game departs from today's rules."""
