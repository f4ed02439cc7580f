"""What a device finds in a Web Push message, as JSON.

Written by `python -m scripts.frames` from protocol/push.py. Do not edit.
"""

from typing import Literal, TypedDict

from classique.client.generated import values

Ending = Literal["won", "lost", "drawn", "aborted", "refused"]


class PushMessage(TypedDict):
    kind: Literal["turn", "invited", "started", "hurry", "offered", "ended", "seeking"]
    """That of the notice which it stands for."""
    room: str | None
    """Nil for a seek."""
    game: str
    others: list[values.Player]
    """The others at the table, or the one who invites or seeks."""
    on_turn: bool
    deadline: int | None
    """When my time runs out, if I am on turn."""
    what: values.What | None
    """An offer that waits for my answer."""
    outcome: Ending | None
    """For `ended`."""
