"""The events of a room's stream. All have `t: "event"`, and `kind` tells them apart.

Written by `python -m scripts.frames` from protocol/events.py. Do not edit.
"""

from typing import Literal, NotRequired, TypedDict

from classique.client.generated import values


class Event(TypedDict):
    t: Literal["event"]
    room: str
    seq: int
    step: int
    at: int


class StateEvent(Event):
    """An event that also tells the state which it leaves."""

    turn: int | None
    """Of the events that one action brings, only the last has it."""
    view: values.View
    clocks: list[int] | None
    deadline: int | None
    running: bool


class JoinEvent(Event):
    kind: Literal["join"]
    seat: int
    player: values.Player


class InviteEvent(Event):
    """The seat is kept for this player."""

    kind: Literal["invite"]
    seat: int
    player: values.Player


class LeaveEvent(Event):
    kind: Literal["leave"]
    seat: int
    player: values.Player
    reason: str | None
    """Why a game that goes on was left."""


class StartEvent(StateEvent):
    kind: Literal["start"]
    commitment: str | None
    awaited: NotRequired[list[int]]
    """The seats that have yet to see the game. Until they have, it has no deadline."""


class MoveEvent(StateEvent):
    kind: Literal["move"]
    seat: int
    action: str
    text: str


class RollEvent(StateEvent):
    kind: Literal["roll"]
    seat: int | None
    """Nil in an opening roll, where `dice` has each seat's die in turn."""
    dice: list[int]


class RoundEvent(StateEvent):
    kind: Literal["round"]
    winners: list[int]
    reason: str
    points: int


class DealEvent(StateEvent):
    kind: Literal["deal"]


class ClockEvent(StateEvent):
    """The clocks have changed. Without any of these fields, time has been given back after an outage."""

    kind: Literal["clock"]
    awaited: NotRequired[list[int]]
    """A seat has come, and these are still missing."""
    giver: NotRequired[int]
    """This seat has given time."""
    berserk: NotRequired[int]
    """This seat has halved its own."""
    holidays: NotRequired[list[int | None]]
    """A holiday has begun or been cut short. This is when each seat's ends."""


class PauseEvent(StateEvent):
    kind: Literal["pause"]
    resumable: int
    """From this time on, `resume` no longer needs everybody."""


class ResumeEvent(StateEvent):
    kind: Literal["resume"]
    seat: int


class AutoplayEvent(Event):
    kind: Literal["autoplay"]
    seat: int
    moves: bool
    rolls: bool


class OfferEvent(Event):
    kind: Literal["offer"]
    seat: int
    what: values.What
    level: NotRequired[int]
    """With `concede`."""


class DeclineEvent(Event):
    kind: Literal["decline"]
    seat: int
    what: values.What


class TakebackEvent(StateEvent):
    kind: Literal["takeback"]
    seat: int
    undone: int
    """How many of the last moves no longer stand."""


class EndEvent(Event):
    kind: Literal["end"]
    result: values.Result
    secret: str | None
    clocks: list[int] | None
    closed: NotRequired[values.Closed]


class RematchEvent(Event):
    kind: Literal["rematch"]
    next: str


AnyEvent = (
    JoinEvent
    | InviteEvent
    | LeaveEvent
    | StartEvent
    | MoveEvent
    | RollEvent
    | RoundEvent
    | DealEvent
    | ClockEvent
    | PauseEvent
    | ResumeEvent
    | AutoplayEvent
    | OfferEvent
    | DeclineEvent
    | TakebackEvent
    | EndEvent
    | RematchEvent
)
