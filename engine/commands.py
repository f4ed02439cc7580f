"""What can be asked of a match."""

from msgspec import Struct

from classique.engine.facts import Player


class Join(Struct, frozen=True):
    player: Player
    seat: int | None = None


class Act(Struct, frozen=True):
    player: str
    step: int
    action: str


class Resign(Struct, frozen=True):
    player: str


class Abort(Struct, frozen=True):
    player: str


class Tick(Struct, frozen=True):
    """Lets time take effect: an outage is given back, and a deadline that has passed ends the match."""


Command = Join | Act | Resign | Abort | Tick
