"""What reaches a player on all their connections. All have `t: "notice"`, and `kind` tells them apart.

Written by `python -m scripts.frames` from protocol/notices.py. Do not edit.
"""

from typing import Literal, NotRequired, TypedDict

from classique.client.generated import frames, values

SeekEnding = Literal["replaced", "cancelled", "started", "disconnected"]


class Notice(TypedDict):
    t: Literal["notice"]


class StartedNotice(Notice):
    kind: Literal["started"]
    room: str
    seat: int
    timed: bool
    """Whether its clocks run in real time, so that the player is needed at once."""
    tournament: NotRequired[str]


class TurnNotice(Notice):
    """In an untimed or per-move game, and in any game that is resumed."""

    kind: Literal["turn"]
    room: str


class HurryNotice(Notice):
    """A turn in a per-move or untimed game is running out."""

    kind: Literal["hurry"]
    room: str
    deadline: int


class OfferedNotice(Notice):
    """An offer waits for my answer."""

    kind: Literal["offered"]
    room: str
    what: values.What


class EndedNotice(Notice):
    kind: Literal["ended"]
    room: str
    reason: str
    cause: NotRequired[Literal["refused", "lapsed", "expired"]]
    """With `by` and `why`, as in the room's `closed`."""
    by: NotRequired[values.Player]
    why: NotRequired[values.Why]


class InvitedNotice(Notice):
    kind: Literal["invited"]
    room: str
    by: values.Player


class UnsoughtNotice(Notice):
    kind: Literal["unsought"]
    seek: str
    reason: SeekEnding


class SeekingNotice(Notice):
    """Somebody wants to play a game that I `wish` for. It has a `seek` to `take`, or a `room` to `join`."""

    kind: Literal["seeking"]
    by: values.Player
    table: frames.TableInfo
    seek: NotRequired[str]
    room: NotRequired[str]


class PlayingNotice(Notice):
    """Somebody whom I follow has begun a public game in real time."""

    kind: Literal["playing"]
    room: str
    player: values.Player
    game: str


class DeskNotice(Notice):
    """To moderators: a report has been made or closed. Also to one who has been promoted or demoted."""

    kind: Literal["desk"]
    waiting: int
    moderator: NotRequired[bool]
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
