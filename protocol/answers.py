"""The one answer that a request gets: an `ok` of its own shape, or an `error`."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from classique.protocol import requests
from classique.protocol.analysis import BestLine, FreeMove, FreePlay
from classique.protocol.club import InvitationCode, Member, OpenReport, PlayerFile, RecordEntry
from classique.protocol.frames import ListedTournament, OwnRoom, Person, StandingSeek
from classique.protocol.history import PastRoom, Tally
from classique.protocol.news import News
from classique.protocol.values import OptionValue, Player, Result, View

VERSION = 1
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


class Problem(Struct, frozen=True, kw_only=True):
    """Why something was refused. It is also the body of an HTTP error."""

    code: Code
    message: str
    """In English. To translate it, go by `key` and fill in `details`."""
    key: str
    details: dict[str, int | str]
    retry_after: int | UnsetType = UNSET
    """Milliseconds, with `rate_limited`."""


class Error(Problem, frozen=True, kw_only=True, tag_field="t", tag="error"):
    id: int | UnsetType | None = UNSET
    room: str | UnsetType = UNSET
    """Set when it answers no request, and ends this room's stream."""


class Ok(Struct, kw_only=True, tag_field="t", tag="ok"):
    id: int = 0
    """That of the request."""
    ignored: list[str] | UnsetType = UNSET
    """The request's fields that the server does not know, such as `clock.incremnt`."""


class Welcome(Ok, kw_only=True):
    player: Player
    token: str
    rooms: list[str]
    """The player's unfinished rooms, newest first."""
    time: int
    protocol: int = VERSION
    moderator: bool | UnsetType = UNSET


class MadeToken(Ok, kw_only=True):
    token: str
    """It is given only this once."""


class ProgramToken(Struct, frozen=True):
    id: str
    name: str
    made: int
    used: int | None
    """When it last opened a connection or came with an HTTP request, to the minute."""


class TokenList(Ok, kw_only=True):
    tokens: list[ProgramToken]
    """Newest first."""


class Pong(Ok, kw_only=True):
    time: int


class ServerKey(Ok, kw_only=True):
    key: str | None
    """A browser's `applicationServerKey`, in base64url. Nil if the server sends no push messages."""


class Sought(Ok, kw_only=True):
    seek: str
    """Its id."""


class Unsought(Ok, kw_only=True):
    room: str | None
    """Set if the last seek had been paired."""


class Created(Ok, kw_only=True):
    room: str
    seat: int | None
    """Nil for a host who does not play."""


class Seated(Ok, kw_only=True):
    seat: int | None
    """Nil for a spectator."""


class Actions(Ok, kw_only=True):
    step: int
    actions: list[str]


class Analysed(Ok, kw_only=True):
    view: View
    """As the seat on turn sees it."""
    turn: int | None
    actions: list[str]
    """Where only dice are due, the rolls. Empty at the end of a hand, or of one game of a match."""
    result: Result | UnsetType = UNSET
    lines: list[BestLine]
    """The best first."""
    variant: str
    options: dict[str, OptionValue]
    position: str | None
    """As `create` takes it, with that variant and those options. Nil if no game can start from it."""
    played: list[FreeMove] | UnsetType = UNSET
    """With `since`."""


class Hinted(Ok, kw_only=True):
    step: int
    action: str
    text: str


class Own(Ok, kw_only=True):
    rooms: list[OwnRoom]
    """My unfinished games and tables, newest first."""
    invitations: list[OwnRoom]
    seek: StandingSeek | None
    tournaments: list[ListedTournament] = []
    """Unfinished ones that I organise, have entered, or am asked into as a partner."""
    news: list[News] = []
    """What I have yet to mark as `seen`, newest first."""
    wish: list[str] = []
    """The games of which I am told when somebody wants to play."""


class Organised(Ok, kw_only=True):
    tournament: str


class MadeSeason(Ok, kw_only=True):
    season: str


class Entered(Ok, kw_only=True):
    entered: bool
    """False while a pair is not agreed yet."""


class Scored(Ok, kw_only=True):
    changed: bool
    """False if the board had that result already."""


class ListedEntrant(Struct, frozen=True):
    players: list[Player]
    """One, or a pair. For a moderator, a member's name gives their account. Any other is `by_name`."""
    problem: Problem | None
    """Why they cannot be entered."""


class NamesRead(Ok, kw_only=True):
    entrants: list[ListedEntrant]


class Posed(Ok, kw_only=True):
    puzzle: str
    """Its id."""
    game: str
    variant: str
    options: dict[str, OptionValue]
    position: str
    """As `create` and `analyse` take it, with that variant and those options."""
    view: View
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


class Solved(Ok, kw_only=True):
    right: bool
    done: bool
    """It is solved."""
    view: View
    """After the reply, or before a wrong action."""
    actions: list[str]
    plays: list[FreePlay]
    """All that has led from the puzzle's position to `view`."""
    reply: str | UnsetType = UNSET
    """The opponent's action, if the puzzle goes on."""
    solution: list[str] | UnsetType = UNSET
    """The solver's actions and the replies, in turn. This and the rest come once it is solved or failed."""
    solution_plays: list[FreePlay] | UnsetType = UNSET
    rating: int | UnsetType = UNSET
    """Mine now, after a `change`."""
    change: int | UnsetType = UNSET
    room: str | UnsetType = UNSET
    """The game that it came from, with its `players` and the `step` of the mistake."""
    step: int | UnsetType = UNSET
    players: list[Player] | UnsetType = UNSET


class RoomPuzzles(Ok, kw_only=True):
    puzzles: list[str]
    """Their ids, in the order of the game. A private game has none but for its players."""
    pending: bool
    """They are still being made."""


class ContactLists(Ok, kw_only=True):
    following: list[Person]
    blocked: list[Player]


class MemberPage(Ok, kw_only=True):
    members: list[Member]
    """Up to 200, in the order of their names' code points. Only a moderator is shown the banned."""
    next: int | None
    """Nil on the last page."""


class OwnHoliday(Ok, kw_only=True):
    until: int | None
    """Nil unless I am on holiday."""
    left: int
    """How many more days I can take now."""


class PastRooms(Ok, kw_only=True):
    rooms: list[PastRoom]
    """Newest first."""
    cursor: str | None
    """Nil on the last page."""


class OwnResults(Ok, kw_only=True):
    results: list[Tally]


class OwnScore(Ok, kw_only=True):
    won: int
    lost: int
    drawn: int


class Inspected(Ok, kw_only=True):
    file: PlayerFile
    code: str | None = None
    """The invitation by which they joined."""


class Moderated(Inspected, kw_only=True):
    password: str | UnsetType = UNSET
    """The new one, after `reset_password`."""


class DeskView(Ok, kw_only=True):
    reports: list[OpenReport]
    """The oldest 20."""
    waiting: int
    """How many reports are open."""
    codes: list[InvitationCode]
    """Those that can still be used, newest first."""
    spent: list[InvitationCode] = []
    """The newest 50 of the others by which somebody joined."""
    marked: list[PlayerFile]
    """The 200 who were muted or banned last."""
    moderators: list[Player]


class RecordPage(Ok, kw_only=True):
    entries: list[RecordEntry]
    """Up to 50, newest first."""
    more: bool


class MadeCode(Ok, kw_only=True):
    code: InvitationCode


class MadeAccount(Ok, kw_only=True):
    player: Player
    password: str


ANSWERS: dict[type[requests.Request], type[Ok]] = {
    requests.Hello: Welcome,
    requests.Register: Welcome,
    requests.Login: Welcome,
    requests.MakeToken: MadeToken,
    requests.Tokens: TokenList,
    requests.Ping: Pong,
    requests.PushKey: ServerKey,
    requests.Contacts: ContactLists,
    requests.Members: MemberPage,
    requests.Holiday: OwnHoliday,
    requests.Mine: Own,
    requests.Seek: Sought,
    requests.Unseek: Unsought,
    requests.Create: Created,
    requests.Join: Seated,
    requests.Watch: Seated,
    requests.Legal: Actions,
    requests.Analyse: Analysed,
    requests.Hint: Hinted,
    requests.Puzzle: Posed,
    requests.Solve: Solved,
    requests.Puzzles: RoomPuzzles,
    requests.History: PastRooms,
    requests.Results: OwnResults,
    requests.Versus: OwnScore,
    requests.Organise: Organised,
    requests.Again: Organised,
    requests.MakeSeason: MadeSeason,
    requests.Enter: Entered,
    requests.ScoreBoard: Scored,
    requests.ReadNames: NamesRead,
    requests.Inspect: Inspected,
    requests.Moderate: Moderated,
    requests.Desk: DeskView,
    requests.DeskRecord: RecordPage,
    requests.MakeCode: MadeCode,
    requests.MakeAccount: MadeAccount,
}
"""Every other request gets a plain Ok."""
