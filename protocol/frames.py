"""What the server sends unasked, besides a room's events."""

from msgspec import UNSET, Struct, UnsetType

from classique.protocol.events import DealEvent, MoveEvent, RollEvent, RoundEvent
from classique.protocol.values import (
    Offer,
    OptionValue,
    Player,
    RatingChange,
    Result,
    Status,
    TimeControl,
    View,
)


class RoomInfo(Struct, frozen=True, kw_only=True):
    """What a summary and a snapshot both tell."""

    room: str
    game: str
    variant: str
    options: dict[str, OptionValue]
    clock: TimeControl | None
    rated: bool
    status: Status
    players: tuple[Player | None, ...]
    turn: int | None
    view: View | None
    result: Result | None
    at: int


class Summary(RoomInfo, frozen=True, kw_only=True):
    """A room in a list."""

    spectators: int
    ratings: list[RatingChange] | UnsetType | None = UNSET
    """For a finished rated game."""


class Snapshot(RoomInfo, frozen=True, kw_only=True, tag_field="t", tag="snapshot"):
    """Replaces all that the client knew about the room."""

    clocks: tuple[int, ...] | None
    deadline: int | None
    running: bool
    seq: int
    step: int
    seat: int | None
    position: str | None
    private: bool
    host: str | None
    initial: View | None
    moves: list[MoveEvent | RollEvent]
    rounds: list[RoundEvent | DealEvent]
    gone: list[int]
    """The seats that have left a game that went on."""
    offers: tuple[Offer, ...]
    next: str | None
    """The room of the rematch."""
    commitment: str | None
    secret: str | None


class Frame(Struct, frozen=True, tag_field="t"):
    pass


class LegalActions(Frame, frozen=True, tag="legal"):
    room: str
    step: int
    actions: list[str]


class Presence(Frame, frozen=True, tag="presence"):
    room: str
    online: list[bool]
    spectators: int
    claimable: list[int | None]
    """For each seat that is away from a timed game, the time from which it can be claimed against."""


class ChatLine(Frame, frozen=True, tag="chat"):
    room: str
    player: Player
    seat: int | None
    text: str
    at: int
    """No two lines of a room have the same."""


class RatingChanges(Frame, frozen=True, tag="ratings"):
    room: str
    ratings: list[RatingChange]


class LobbyFeed(Frame, frozen=True, tag="lobby"):
    game: str | None
    online: int
    tables: list[Summary]
    games: list[Summary]


class Matched(Frame, frozen=True, tag="matched"):
    room: str
    seat: int


AnyFrame = Snapshot | LegalActions | Presence | ChatLine | RatingChanges | LobbyFeed | Matched
