"""What the server sends unasked, besides a room's events."""

from msgspec import UNSET, Struct, UnsetType

from classique.protocol.events import DealEvent, MoveEvent, RollEvent, RoundEvent
from classique.protocol.values import (
    Autoplay,
    Closed,
    Offer,
    OptionValue,
    Player,
    RatingChange,
    Result,
    Status,
    System,
    TimeControl,
    View,
)


class TableInfo(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A table, with its defaults filled in."""

    game: str
    variant: str
    options: dict[str, OptionValue]
    clock: TimeControl | None
    rated: bool


class RoomInfo(TableInfo, frozen=True, kw_only=True):
    """What a summary and a snapshot both tell."""

    room: str
    position: str | None
    status: Status
    players: tuple[Player | None, ...]
    turn: int | None
    view: View | None
    result: Result | None
    at: int
    clocks: tuple[int, ...] | None
    deadline: int | None
    running: bool
    paused: bool = False
    resumable: int | None = None
    """While it is paused: from this time on, `resume` no longer needs everybody."""
    tournament: str | None = None
    berserk: tuple[int, ...] = ()
    """The seats that have halved their time."""
    holidays: tuple[int | None, ...] = ()
    """For each seat, when its holiday ends, which may be past. `deadline` allows for it. Often empty."""
    link: bool = False
    invited: tuple[Player | None, ...] = ()
    """For each seat, whom it is kept for. Empty unless the table was made with invitations."""
    by: Player | None = None
    """Who has made the invitations."""
    rotate: bool = True
    awaited: tuple[int, ...] = ()
    """The seats that have yet to see the game. Until they have, it has no deadline."""
    binding: bool = False
    """A rated game of luck. It shows no hand or roll while a seat is awaited, and then cannot be aborted."""
    wooden: bool = False
    """It was played at a wooden board of its `tournament`, so it has a result, and no moves or `view`."""
    imported: bool = False
    event: str | None = None
    date: str | None = None
    """These two are an imported game's, as its file has them."""


class Summary(RoomInfo, frozen=True, kw_only=True):
    """A room in a list."""

    spectators: int
    ratings: list[RatingChange] | UnsetType | None = UNSET
    """For a finished rated game."""


class OwnRoom(Summary, frozen=True, kw_only=True):
    """A room in the answer to `mine`."""

    seat: int | None
    """Mine, or the one kept for me. Nil if I only host."""
    private: bool
    host: str | None
    preview: View | None = None
    """The board of a waiting table that has a `position`."""
    offers: tuple[Offer, ...] = ()


class ListedSeek(TableInfo, frozen=True, kw_only=True):
    """One table of a seek."""

    id: str
    """For `take`. Each table of a seek has its own."""
    player: Player
    since: int


class ListedTournament(TableInfo, frozen=True, kw_only=True):
    """A tournament in a list."""

    id: str
    name: str
    system: System
    status: Status
    organiser: Player
    private: bool
    pairs: bool
    """An entrant is two players."""
    wooden: bool = False
    """It is played at wooden boards, whose results the organiser enters."""
    entrants: int
    round: int
    """The last that was paired."""
    rounds: int | None
    """Nil in an arena. In a round robin or a knockout it follows from the entrants."""
    duration: int | float | None
    """Of an arena, in seconds."""
    starts: int | None
    """When it began, or is to begin. Nil while it waits for the organiser, unless `again` gave it a day."""
    ends: int | None
    """When it ended, or when a running arena will."""
    winners: list[Player]
    """Those who came first, once it is over: up to 256. A knockout without its final has none."""


class StandingSeek(Struct, frozen=True):
    id: str
    since: int
    tables: list[TableInfo]


class Person(Player, frozen=True, kw_only=True, forbid_unknown_fields=False):
    """A player in a list of people."""

    online: bool
    playing: bool
    """In a game whose clocks run in real time, or in another that has moved in the last ten minutes."""
    room: str | None = None
    """The public game that they are in."""


class Snapshot(RoomInfo, frozen=True, kw_only=True, tag_field="t", tag="snapshot"):
    """Replaces all that the client knew about the room."""

    seq: int
    step: int
    seat: int | None
    private: bool
    host: str | None
    initial: View | None
    moves: list[MoveEvent | RollEvent]
    rounds: list[RoundEvent | DealEvent]
    skipped: int | UnsetType = UNSET
    """How many earlier events these two lack, as `watch` asked only for the `last`."""
    gone: list[int]
    """The seats that have left a game that went on."""
    offers: tuple[Offer, ...]
    next: str | None
    """The room of the rematch."""
    commitment: str | None
    secret: str | None
    preview: View | None = None
    """The board of a waiting table that has a `position`."""
    closed: Closed | None = None
    autoplay: tuple[Autoplay, ...] = ()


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


class TournamentLine(Frame, frozen=True, tag="said"):
    tournament: str
    player: Player
    text: str
    at: int
    """No two lines of a tournament have the same."""


class RatingChanges(Frame, frozen=True, tag="ratings"):
    room: str
    ratings: list[RatingChange]


class Announcement(Struct, frozen=True):
    text: str
    at: int


class LobbyFeed(Frame, frozen=True, tag="lobby"):
    game: str | None
    online: int
    tables: list[Summary]
    games: list[Summary]
    seeks: list[ListedSeek]
    people: list[Person]
    tournaments: list[ListedTournament] = []
    """The public ones that are running, then those to come: at most 20."""
    announcement: Announcement | None = None


class Matched(Frame, frozen=True, tag="matched"):
    room: str
    seat: int


class Changed(Frame, frozen=True, tag="changed"):
    """The answer to `mine` or `contacts` may have changed, in a way that has no notice."""

    room: str | UnsetType = UNSET
    """If it is given, no other of my rooms has changed."""


AnyFrame = (
    Snapshot
    | LegalActions
    | Presence
    | ChatLine
    | TournamentLine
    | RatingChanges
    | LobbyFeed
    | Matched
    | Changed
)
