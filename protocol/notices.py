"""What reaches a player on all their connections. All have `t: "notice"`, and `kind` tells them apart.

A notice is a hint, which can be lost or come twice. The answer to `mine` is the truth.
"""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from classique.protocol.frames import TableInfo
from classique.protocol.values import Player, What, Why

SeekEnding = Literal["replaced", "cancelled", "started", "disconnected"]


class Notice(Struct, frozen=True, kw_only=True, tag_field="kind"):
    t: Literal["notice"] = "notice"


class StartedNotice(Notice, frozen=True, kw_only=True, tag="started"):
    room: str
    seat: int
    timed: bool
    """Whether its clocks run in real time, so that the player is needed at once."""
    tournament: str | UnsetType = UNSET


class TurnNotice(Notice, frozen=True, kw_only=True, tag="turn"):
    """In an untimed or per-move game, and in any game that is resumed."""

    room: str


class HurryNotice(Notice, frozen=True, kw_only=True, tag="hurry"):
    """A turn in a per-move or untimed game is running out."""

    room: str
    deadline: int


class OfferedNotice(Notice, frozen=True, kw_only=True, tag="offered"):
    """An offer waits for my answer."""

    room: str
    what: What


class EndedNotice(Notice, frozen=True, kw_only=True, tag="ended"):
    room: str
    reason: str
    cause: Literal["refused", "lapsed", "expired"] | UnsetType = UNSET
    """With `by` and `why`, as in the room's `closed`."""
    by: Player | UnsetType = UNSET
    why: Why | UnsetType = UNSET


class InvitedNotice(Notice, frozen=True, kw_only=True, tag="invited"):
    room: str
    by: Player


class UnsoughtNotice(Notice, frozen=True, kw_only=True, tag="unsought"):
    seek: str
    reason: SeekEnding


class SeekingNotice(Notice, frozen=True, kw_only=True, tag="seeking"):
    """Somebody wants to play a game that I `wish` for. It has a `seek` to `take`, or a `room` to `join`."""

    by: Player
    table: TableInfo
    seek: str | UnsetType = UNSET
    room: str | UnsetType = UNSET


class PlayingNotice(Notice, frozen=True, kw_only=True, tag="playing"):
    """Somebody whom I follow has begun a public game in real time."""

    room: str
    player: Player
    game: str


class DeskNotice(Notice, frozen=True, kw_only=True, tag="desk"):
    """To moderators: a report has been made or closed. Also to one who has been promoted or demoted."""

    waiting: int
    moderator: bool | UnsetType = UNSET
    """Only on a promotion or its undoing."""


AnyNotice = (
    StartedNotice
    | TurnNotice
    | HurryNotice
    | OfferedNotice
    | EndedNotice
    | InvitedNotice
    | UnsoughtNotice
    | SeekingNotice
    | PlayingNotice
    | DeskNotice
)
