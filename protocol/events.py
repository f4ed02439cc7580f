"""The events of a room's stream. All have `t: "event"`, and `kind` tells them apart."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from classique.protocol.values import Closed, Player, Result, View, What


class Event(Struct, frozen=True, kw_only=True, tag_field="kind", gc=False):
    t: Literal["event"] = "event"
    room: str
    seq: int
    step: int
    at: int


class StateEvent(Event, frozen=True, kw_only=True):
    """An event that also tells the state which it leaves."""

    turn: int | None
    """Of the events that one action brings, only the last has it."""
    view: View
    clocks: tuple[int, ...] | None
    deadline: int | None
    running: bool


class JoinEvent(Event, frozen=True, kw_only=True, tag="join"):
    seat: int
    player: Player


class InviteEvent(Event, frozen=True, kw_only=True, tag="invite"):
    """The seat is kept for this player."""

    seat: int
    player: Player


class LeaveEvent(Event, frozen=True, kw_only=True, tag="leave"):
    seat: int
    player: Player
    reason: str | None
    """Why a game that goes on was left."""


class StartEvent(StateEvent, frozen=True, kw_only=True, tag="start"):
    commitment: str | None
    awaited: tuple[int, ...] | UnsetType = UNSET
    """The seats that have yet to see the game. Until they have, it has no deadline."""


class MoveEvent(StateEvent, frozen=True, kw_only=True, tag="move"):
    seat: int
    action: str
    text: str


class RollEvent(StateEvent, frozen=True, kw_only=True, tag="roll"):
    seat: int | None
    """Nil in an opening roll, where `dice` has each seat's die in turn."""
    dice: tuple[int, ...]


class RoundEvent(StateEvent, frozen=True, kw_only=True, tag="round"):
    winners: tuple[int, ...]
    reason: str
    points: int


class DealEvent(StateEvent, frozen=True, kw_only=True, tag="deal"):
    pass


class ClockEvent(StateEvent, frozen=True, kw_only=True, tag="clock"):
    """The clocks have changed. Without any of these fields, time has been given back after an outage."""

    awaited: tuple[int, ...] | UnsetType = UNSET
    """A seat has come, and these are still missing."""
    giver: int | UnsetType = UNSET
    """This seat has given time."""
    berserk: int | UnsetType = UNSET
    """This seat has halved its own."""
    holidays: tuple[int | None, ...] | UnsetType = UNSET
    """A holiday has begun or been cut short. This is when each seat's ends."""


class PauseEvent(StateEvent, frozen=True, kw_only=True, tag="pause"):
    resumable: int
    """From this time on, `resume` no longer needs everybody."""


class ResumeEvent(StateEvent, frozen=True, kw_only=True, tag="resume"):
    seat: int


class AutoplayEvent(Event, frozen=True, kw_only=True, tag="autoplay"):
    seat: int
    moves: bool
    rolls: bool


class OfferEvent(Event, frozen=True, kw_only=True, tag="offer"):
    seat: int
    what: What
    level: int | UnsetType = UNSET
    """With `concede`."""


class DeclineEvent(Event, frozen=True, kw_only=True, tag="decline"):
    seat: int
    what: What


class TakebackEvent(StateEvent, frozen=True, kw_only=True, tag="takeback"):
    seat: int
    undone: int
    """How many of the last moves no longer stand."""


class EndEvent(Event, frozen=True, kw_only=True, tag="end"):
    result: Result
    secret: str | None
    clocks: tuple[int, ...] | None
    closed: Closed | UnsetType = UNSET


class RematchEvent(Event, frozen=True, kw_only=True, tag="rematch"):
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
