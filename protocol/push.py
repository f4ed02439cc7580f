"""What a device finds in a Web Push message, as JSON."""

from typing import Literal

from msgspec import Struct

from classique.protocol.values import Player, What

Ending = Literal["won", "lost", "drawn", "aborted", "refused"]


class PushMessage(Struct, frozen=True, kw_only=True):
    kind: Literal["turn", "invited", "started", "hurry", "offered", "ended", "seeking"]
    """That of the notice which it stands for."""
    room: str | None
    """Nil for a seek."""
    game: str
    others: list[Player]
    """The others at the table, or the one who invites or seeks."""
    on_turn: bool
    deadline: int | None
    """When my time runs out, if I am on turn."""
    what: What | None = None
    """An offer that waits for my answer."""
    outcome: Ending | None = None
    """For `ended`."""
