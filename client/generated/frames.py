"""What the server sends unasked, besides a room's events.

Written by `python -m scripts.frames` from protocol/frames.py. Do not edit.
"""

from typing import Literal, NotRequired, TypedDict

from classique.client.generated import events, values


class RoomInfo(TypedDict):
    """What a summary and a snapshot both tell."""

    room: str
    game: str
    variant: str
    options: dict[str, values.OptionValue]
    clock: values.TimeControl | None
    rated: bool
    status: values.Status
    players: list[values.Player | None]
    turn: int | None
    view: values.View | None
    result: values.Result | None
    at: int


class Summary(RoomInfo):
    """A room in a list."""

    spectators: int
    ratings: NotRequired[list[values.RatingChange] | None]
    """For a finished rated game."""


class Snapshot(RoomInfo):
    """Replaces all that the client knew about the room."""

    t: Literal["snapshot"]
    clocks: list[int] | None
    deadline: int | None
    running: bool
    seq: int
    step: int
    seat: int | None
    position: str | None
    private: bool
    host: str | None
    initial: values.View | None
    moves: list[events.MoveEvent | events.RollEvent]
    rounds: list[events.RoundEvent | events.DealEvent]
    gone: list[int]
    """The seats that have left a game that went on."""
    offers: list[values.Offer]
    next: str | None
    """The room of the rematch."""
    commitment: str | None
    secret: str | None


class Frame(TypedDict):
    pass


class LegalActions(Frame):
    t: Literal["legal"]
    room: str
    step: int
    actions: list[str]


class Presence(Frame):
    t: Literal["presence"]
    room: str
    online: list[bool]
    spectators: int
    claimable: list[int | None]
    """For each seat that is away from a timed game, the time from which it can be claimed against."""


class ChatLine(Frame):
    t: Literal["chat"]
    room: str
    player: values.Player
    seat: int | None
    text: str
    at: int
    """No two lines of a room have the same."""


class RatingChanges(Frame):
    t: Literal["ratings"]
    room: str
    ratings: list[values.RatingChange]


class LobbyFeed(Frame):
    t: Literal["lobby"]
    game: str | None
    online: int
    tables: list[Summary]
    games: list[Summary]


class Matched(Frame):
    t: Literal["matched"]
    room: str
    seat: int


AnyFrame = Snapshot | LegalActions | Presence | ChatLine | RatingChanges | LobbyFeed | Matched
