"""The one answer that a request gets: an `ok` of its own shape, or an `error`.

Written by `python -m scripts.frames` from protocol/answers.py. Do not edit.
"""

from typing import Literal, NotRequired, Protocol, TypedDict, overload

from classique.client.generated import analysis, club, frames, history, news, values
from classique.protocol import requests

Code = Literal[
    "bad_request",
    "unauthorized",
    "forbidden",
    "not_found",
    "conflict",
    "illegal",
    "stale",
    "rate_limited",
    "unavailable",
]


class Problem(TypedDict):
    """Why something was refused. It is also the body of an HTTP error."""

    code: Code
    message: str
    """In English. To translate it, go by `key` and fill in `details`."""
    key: str
    details: dict[str, int | str]
    retry_after: NotRequired[int]
    """Milliseconds, with `rate_limited`."""


class Error(Problem):
    t: Literal["error"]
    id: NotRequired[int | None]
    room: NotRequired[str]
    """Set when it answers no request, and ends this room's stream."""


class Ok(TypedDict):
    t: Literal["ok"]
    id: int
    """That of the request."""
    ignored: NotRequired[list[str]]
    """The request's fields that the server does not know, such as `clock.incremnt`."""


class Welcome(Ok):
    player: values.Player
    token: str
    rooms: list[str]
    """The player's unfinished rooms, newest first."""
    time: int
    protocol: int
    moderator: NotRequired[bool]


class MadeToken(Ok):
    token: str
    """It is given only this once."""


class ProgramToken(TypedDict):
    id: str
    name: str
    made: int
    used: int | None
    """When it last opened a connection or came with an HTTP request, to the minute."""


class TokenList(Ok):
    tokens: list[ProgramToken]
    """Newest first."""


class Pong(Ok):
    time: int


class ServerKey(Ok):
    key: str | None
    """A browser's `applicationServerKey`, in base64url. Nil if the server sends no push messages."""


class Sought(Ok):
    seek: str
    """Its id."""


class Unsought(Ok):
    room: str | None
    """Set if the last seek had been paired."""


class Created(Ok):
    room: str
    seat: int | None
    """Nil for a host who does not play."""


class Seated(Ok):
    seat: int | None
    """Nil for a spectator."""


class Actions(Ok):
    step: int
    actions: list[str]


class Analysed(Ok):
    view: values.View
    """As the seat on turn sees it."""
    turn: int | None
    actions: list[str]
    """Where only dice are due, the rolls. Empty at the end of a hand, or of one game of a match."""
    result: NotRequired[values.Result]
    lines: list[analysis.BestLine]
    """The best first."""
    variant: str
    options: dict[str, values.OptionValue]
    position: str | None
    """As `create` takes it, with that variant and those options. Nil if no game can start from it."""
    played: NotRequired[list[analysis.FreeMove]]
    """With `since`."""


class Hinted(Ok):
    step: int
    action: str
    text: str


class Own(Ok):
    rooms: list[frames.OwnRoom]
    """My unfinished games and tables, newest first."""
    invitations: list[frames.OwnRoom]
    seek: frames.StandingSeek | None
    tournaments: list[frames.ListedTournament]
    """Unfinished ones that I organise, have entered, or am asked into as a partner."""
    news: list[news.News]
    """What I have yet to mark as `seen`, newest first."""
    wish: list[str]
    """The games of which I am told when somebody wants to play."""


class Organised(Ok):
    tournament: str


class MadeSeason(Ok):
    season: str


class Entered(Ok):
    entered: bool
    """False while a pair is not agreed yet."""


class Scored(Ok):
    changed: bool
    """False if the board had that result already."""


class ListedEntrant(TypedDict):
    players: list[values.Player]
    """One, or a pair. For a moderator, a member's name gives their account. Any other is `by_name`."""
    problem: Problem | None
    """Why they cannot be entered."""


class NamesRead(Ok):
    entrants: list[ListedEntrant]


class Posed(Ok):
    puzzle: str
    """Its id."""
    game: str
    variant: str
    options: dict[str, values.OptionValue]
    position: str
    """As `create` and `analyse` take it, with that variant and those options."""
    view: values.View
    turn: int
    actions: list[str]
    last: str | None
    """The opponent's action that led here. Nil in backgammon."""
    source: Literal["own", "game", "stock"]
    """It is from my own mistake, from another that was made on this server, or from the computer's games."""
    tried: bool
    """I have solved or failed it before."""
    rating: int
    """Mine, in this game's puzzles."""
    provisional: bool


class Solved(Ok):
    right: bool
    done: bool
    """It is solved."""
    view: values.View
    """After the reply, or before a wrong action."""
    actions: list[str]
    plays: list[analysis.FreePlay]
    """All that has led from the puzzle's position to `view`."""
    reply: NotRequired[str]
    """The opponent's action, if the puzzle goes on."""
    solution: NotRequired[list[str]]
    """The solver's actions and the replies, in turn. This and the rest come once it is solved or failed."""
    solution_plays: NotRequired[list[analysis.FreePlay]]
    rating: NotRequired[int]
    """Mine now, after a `change`."""
    change: NotRequired[int]
    room: NotRequired[str]
    """The game that it came from, with its `players` and the `step` of the mistake."""
    step: NotRequired[int]
    players: NotRequired[list[values.Player]]


class RoomPuzzles(Ok):
    puzzles: list[str]
    """Their ids, in the order of the game. A private game has none but for its players."""
    pending: bool
    """They are still being made."""


class ContactLists(Ok):
    following: list[frames.Person]
    blocked: list[values.Player]


class MemberPage(Ok):
    members: list[club.Member]
    """Up to 200, in the order of their names' code points. Only a moderator is shown the banned."""
    next: int | None
    """Nil on the last page."""


class OwnHoliday(Ok):
    until: int | None
    """Nil unless I am on holiday."""
    left: int
    """How many more days I can take now."""


class PastRooms(Ok):
    rooms: list[history.PastRoom]
    """Newest first."""
    cursor: str | None
    """Nil on the last page."""


class OwnResults(Ok):
    results: list[history.Tally]


class OwnScore(Ok):
    won: int
    lost: int
    drawn: int


class Inspected(Ok):
    file: club.PlayerFile
    code: str | None
    """The invitation by which they joined."""


class Moderated(Inspected):
    password: NotRequired[str]
    """The new one, after `reset_password`."""


class DeskView(Ok):
    reports: list[club.OpenReport]
    """The oldest 20."""
    waiting: int
    """How many reports are open."""
    codes: list[club.InvitationCode]
    """Those that can still be used, newest first."""
    spent: list[club.InvitationCode]
    """The newest 50 of the others by which somebody joined."""
    marked: list[club.PlayerFile]
    """The 200 who were muted or banned last."""
    moderators: list[values.Player]


class RecordPage(Ok):
    entries: list[club.RecordEntry]
    """Up to 50, newest first."""
    more: bool


class MadeCode(Ok):
    code: club.InvitationCode


class MadeAccount(Ok):
    player: values.Player
    password: str


class Sender(Protocol):
    """A function that sends a request, and returns the `ok` that goes with it."""

    @overload
    async def __call__(self, request: requests.Hello, /) -> Welcome: ...
    @overload
    async def __call__(self, request: requests.Register, /) -> Welcome: ...
    @overload
    async def __call__(self, request: requests.Login, /) -> Welcome: ...
    @overload
    async def __call__(self, request: requests.MakeToken, /) -> MadeToken: ...
    @overload
    async def __call__(self, request: requests.Tokens, /) -> TokenList: ...
    @overload
    async def __call__(self, request: requests.Ping, /) -> Pong: ...
    @overload
    async def __call__(self, request: requests.PushKey, /) -> ServerKey: ...
    @overload
    async def __call__(self, request: requests.Contacts, /) -> ContactLists: ...
    @overload
    async def __call__(self, request: requests.Members, /) -> MemberPage: ...
    @overload
    async def __call__(self, request: requests.Holiday, /) -> OwnHoliday: ...
    @overload
    async def __call__(self, request: requests.Mine, /) -> Own: ...
    @overload
    async def __call__(self, request: requests.Seek, /) -> Sought: ...
    @overload
    async def __call__(self, request: requests.Unseek, /) -> Unsought: ...
    @overload
    async def __call__(self, request: requests.Create, /) -> Created: ...
    @overload
    async def __call__(self, request: requests.Join, /) -> Seated: ...
    @overload
    async def __call__(self, request: requests.Watch, /) -> Seated: ...
    @overload
    async def __call__(self, request: requests.Legal, /) -> Actions: ...
    @overload
    async def __call__(self, request: requests.Analyse, /) -> Analysed: ...
    @overload
    async def __call__(self, request: requests.Hint, /) -> Hinted: ...
    @overload
    async def __call__(self, request: requests.Puzzle, /) -> Posed: ...
    @overload
    async def __call__(self, request: requests.Solve, /) -> Solved: ...
    @overload
    async def __call__(self, request: requests.Puzzles, /) -> RoomPuzzles: ...
    @overload
    async def __call__(self, request: requests.History, /) -> PastRooms: ...
    @overload
    async def __call__(self, request: requests.Results, /) -> OwnResults: ...
    @overload
    async def __call__(self, request: requests.Versus, /) -> OwnScore: ...
    @overload
    async def __call__(self, request: requests.Organise, /) -> Organised: ...
    @overload
    async def __call__(self, request: requests.Again, /) -> Organised: ...
    @overload
    async def __call__(self, request: requests.MakeSeason, /) -> MadeSeason: ...
    @overload
    async def __call__(self, request: requests.Enter, /) -> Entered: ...
    @overload
    async def __call__(self, request: requests.ScoreBoard, /) -> Scored: ...
    @overload
    async def __call__(self, request: requests.ReadNames, /) -> NamesRead: ...
    @overload
    async def __call__(self, request: requests.Inspect, /) -> Inspected: ...
    @overload
    async def __call__(self, request: requests.Moderate, /) -> Moderated: ...
    @overload
    async def __call__(self, request: requests.Desk, /) -> DeskView: ...
    @overload
    async def __call__(self, request: requests.DeskRecord, /) -> RecordPage: ...
    @overload
    async def __call__(self, request: requests.MakeCode, /) -> MadeCode: ...
    @overload
    async def __call__(self, request: requests.MakeAccount, /) -> MadeAccount: ...
    @overload
    async def __call__(self, request: requests.Request, /) -> Ok: ...
