"""What the server sends unasked, besides a room's events.

Written by `python -m scripts.frames` from protocol/frames.py. Do not edit.
"""

from typing import Literal, NotRequired, TypedDict

from classique.client.generated import events, values


class TableInfo(TypedDict):
    """A table, with its defaults filled in."""

    game: str
    variant: str
    options: dict[str, values.OptionValue]
    clock: values.TimeControl | None
    rated: bool


class RoomInfo(TableInfo):
    """What a summary and a snapshot both tell."""

    room: str
    position: str | None
    status: values.Status
    players: list[values.Player | None]
    turn: int | None
    view: values.View | None
    result: values.Result | None
    at: int
    clocks: list[int] | None
    deadline: int | None
    running: bool
    paused: NotRequired[bool]
    resumable: NotRequired[int | None]
    """While it is paused: from this time on, `resume` no longer needs everybody."""
    tournament: NotRequired[str | None]
    berserk: NotRequired[list[int]]
    """The seats that have halved their time."""
    holidays: NotRequired[list[int | None]]
    """For each seat, when its holiday ends, which may be past. `deadline` allows for it. Often empty."""
    link: NotRequired[bool]
    invited: NotRequired[list[values.Player | None]]
    """For each seat, whom it is kept for. Empty unless the table was made with invitations."""
    by: NotRequired[values.Player | None]
    """Who has made the invitations."""
    rotate: NotRequired[bool]
    awaited: NotRequired[list[int]]
    """The seats that have yet to see the game. Until they have, it has no deadline."""
    binding: NotRequired[bool]
    """A rated game of luck. It shows no hand or roll while a seat is awaited, and then cannot be aborted."""
    wooden: NotRequired[bool]
    """It was played at a wooden board of its `tournament`, so it has a result, and no moves or `view`."""
    imported: NotRequired[bool]
    event: NotRequired[str | None]
    date: NotRequired[str | None]
    """These two are an imported game's, as its file has them."""


class Summary(RoomInfo):
    """A room in a list."""

    spectators: int
    ratings: NotRequired[list[values.RatingChange] | None]
    """For a finished rated game."""


class OwnRoom(Summary):
    """A room in the answer to `mine`."""

    seat: int | None
    """Mine, or the one kept for me. Nil if I only host."""
    private: bool
    host: str | None
    preview: NotRequired[values.View | None]
    """The board of a waiting table that has a `position`."""
    offers: NotRequired[list[values.Offer]]


class ListedSeek(TableInfo):
    """One table of a seek."""

    id: str
    """For `take`. Each table of a seek has its own."""
    player: values.Player
    since: int


class ListedTournament(TableInfo):
    """A tournament in a list."""

    id: str
    name: str
    system: values.System
    status: values.Status
    organiser: values.Player
    private: bool
    pairs: bool
    """An entrant is two players."""
    wooden: NotRequired[bool]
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
    winners: list[values.Player]
    """Those who came first, once it is over: up to 256. A knockout without its final has none."""


class StandingSeek(TypedDict):
    id: str
    since: int
    tables: list[TableInfo]


class Person(values.Player):
    """A player in a list of people."""

    online: bool
    playing: bool
    """In a game whose clocks run in real time, or in another that has moved in the last ten minutes."""
    room: NotRequired[str | None]
    """The public game that they are in."""


class Snapshot(RoomInfo):
    """Replaces all that the client knew about the room."""

    t: Literal["snapshot"]
    seq: int
    step: int
    seat: int | None
    private: bool
    host: str | None
    initial: values.View | None
    moves: list[events.MoveEvent | events.RollEvent]
    rounds: list[events.RoundEvent | events.DealEvent]
    skipped: NotRequired[int]
    """How many earlier events these two lack, as `watch` asked only for the `last`."""
    gone: list[int]
    """The seats that have left a game that went on."""
    offers: list[values.Offer]
    next: str | None
    """The room of the rematch."""
    commitment: str | None
    secret: str | None
    preview: NotRequired[values.View | None]
    """The board of a waiting table that has a `position`."""
    closed: NotRequired[values.Closed | None]
    autoplay: NotRequired[list[values.Autoplay]]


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


class TournamentLine(Frame):
    t: Literal["said"]
    tournament: str
    player: values.Player
    text: str
    at: int
    """No two lines of a tournament have the same."""


class RatingChanges(Frame):
    t: Literal["ratings"]
    room: str
    ratings: list[values.RatingChange]


class Announcement(TypedDict):
    text: str
    at: int


class LobbyFeed(Frame):
    t: Literal["lobby"]
    game: str | None
    online: int
    tables: list[Summary]
    games: list[Summary]
    seeks: list[ListedSeek]
    people: list[Person]
    tournaments: list[ListedTournament]
    """The public ones that are running, then those to come: at most 20."""
    announcement: Announcement | None


class Matched(Frame):
    t: Literal["matched"]
    room: str
    seat: int


class Changed(Frame):
    """The answer to `mine` or `contacts` may have changed, in a way that has no notice."""

    t: Literal["changed"]
    room: NotRequired[str]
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
