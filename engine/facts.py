"""What can happen in a room. A fact's fields are public, and go on the wire under these names."""

from typing import ClassVar

from msgspec import UNSET, Struct, UnsetType

from classique.protocol.values import Autoplay, Closed, Offer, Player, Result, What


class Joined(Struct, frozen=True):
    kind: ClassVar[str] = "join"
    seat: int
    player: Player


class Invited(Struct, frozen=True):
    kind: ClassVar[str] = "invite"
    seat: int
    player: Player


class Left(Struct, frozen=True):
    kind: ClassVar[str] = "leave"
    seat: int
    player: Player
    reason: str | None = None
    """Why a game that goes on was left."""


class Started(Struct, frozen=True):
    kind: ClassVar[str] = "start"
    commitment: str | None
    awaited: tuple[int, ...] | UnsetType = UNSET


class Moved(Struct, frozen=True):
    kind: ClassVar[str] = "move"
    seat: int
    action: str
    text: str


class Rolled(Struct, frozen=True):
    kind: ClassVar[str] = "roll"
    seat: int | None
    dice: tuple[int, ...]


class RoundOver(Struct, frozen=True):
    kind: ClassVar[str] = "round"
    winners: tuple[int, ...]
    reason: str
    points: int


class Dealt(Struct, frozen=True):
    kind: ClassVar[str] = "deal"


class ClockSet(Struct, frozen=True):
    kind: ClassVar[str] = "clock"
    awaited: tuple[int, ...] | UnsetType = UNSET
    giver: int | UnsetType = UNSET
    berserk: int | UnsetType = UNSET
    holidays: tuple[int | None, ...] | UnsetType = UNSET


class Paused(Struct, frozen=True):
    kind: ClassVar[str] = "pause"
    resumable: int


class Resumed(Struct, frozen=True):
    kind: ClassVar[str] = "resume"
    seat: int


class AutoplaySet(Autoplay, frozen=True):
    kind: ClassVar[str] = "autoplay"


class Offered(Offer, frozen=True):
    kind: ClassVar[str] = "offer"


class Declined(Struct, frozen=True):
    kind: ClassVar[str] = "decline"
    seat: int
    what: What


class TakenBack(Struct, frozen=True):
    kind: ClassVar[str] = "takeback"
    seat: int
    undone: int
    """How many of the last moves no longer stand."""


class Rematched(Struct, frozen=True):
    kind: ClassVar[str] = "rematch"
    next: str


class Ended(Struct, frozen=True):
    kind: ClassVar[str] = "end"
    result: Result
    secret: str | None
    clocks: tuple[int, ...] | None
    closed: Closed | UnsetType = UNSET


Play = Moved | Rolled | RoundOver | Dealt
"""The facts that come from a game's rules. The others come from the match."""

Timing = ClockSet | Paused | Resumed
"""The facts that change the clocks and not the position, and so are no step."""

_OfSeats = Joined | Invited | Left | AutoplaySet
Fact = _OfSeats | Started | Play | Timing | Offered | Declined | TakenBack | Ended | Rematched
