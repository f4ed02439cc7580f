"""Events: facts in their place in a room's log, with the state that they left behind."""

from collections.abc import Sequence

from msgspec import Struct

from classique.engine.facts import Fact
from classique.protocol.values import View


class Scene(Struct, frozen=True, gc=False):
    """What the protocol calls an event's state."""

    turn: int | None
    view: View | None
    clocks: tuple[int, ...] | None
    deadline: int | None
    running: bool


class Event(Struct, gc=False):
    """Only the ruling that makes it may change it."""

    seq: int
    step: int
    at: int
    fact: Fact
    scene: Scene | None = None
    secrets: Sequence[View] = ()
    """What each seat sees on top of the scene's view."""
    numbers: tuple[int, ...] = ()
    """The luck behind the fact, so that a log replays without the secret. Never sent."""
    act: tuple[int, str] | None = None
    """The seat and the action, as it was spelled, that this event is the first answer to. Never sent."""
