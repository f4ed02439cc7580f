"""Every request that a client can send. Its `t` is its name in lower case, unless it names another.

The structs forbid unknown fields only so that the server notices one. It then drops it, and says so.
"""

import functools
import operator
from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from classique.protocol.analysis import MOST_LINES, MOST_MOVES
from classique.protocol.club import MOST_DAYS, MOST_USES, Measure
from classique.protocol.history import Outcome
from classique.protocol.levels import LEVELS, LevelName
from classique.protocol.values import CONCESSIONS, System, What, Why

Count = Annotated[int, Meta(ge=0, le=2**53)]
Word = Annotated[str, Meta(max_length=200)]
Line = Annotated[str, Meta(min_length=1, max_length=400)]
Level = Annotated[int, Meta(ge=min(LEVELS), le=max(LEVELS))] | LevelName
Who = Word
"""A player's id, or an account's name."""
PlacePoints = list[float] | Annotated[str, Meta(max_length=1000)]
"""Numbers, or the text in which somebody has typed them."""
Best = Annotated[int, Meta(ge=0, le=200)]
"""Only so many of a player's evenings count. With 0, all do."""


class Request(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="t",
    tag=str.lower,
):
    id: int | None = None
    """Without it, only a failure is answered."""
    resend: ClassVar[Literal["never", "safe", "conflicts"]] = "never"
    """Whether a client may send it again when no answer came.

    With `conflicts` it may, and a `conflict` then means that the first attempt took effect.
    """
    long_limit: ClassVar[bool] = False
    """Its rate limit can last a minute, after which it may no longer be wanted."""


class Hello(Request, frozen=True):
    token: str | None = None
    name: Word | None = None
    resend = "safe"


class Register(Request, frozen=True):
    name: Word
    password: Word
    bot: bool | None = None
    code: str | None = None
    """An invitation code, or the link that has it. Only a server for members looks at it."""
    long_limit = True


class Login(Request, frozen=True):
    name: Word
    password: Word
    warn: bool | None = None
    """Refuse, rather than leave one of the guest's games behind."""
    new: Word | None = None
    """Replaces the password, and ends all other tokens. So a password that was handed out works once."""
    long_limit = True


class Logout(Request, frozen=True):
    pass


class ChangePassword(Request, frozen=True, tag="change_password"):
    """The account's other tokens stop working."""

    old: Word
    new: Word


class CloseAccount(Request, frozen=True, tag="close_account"):
    """For good. The connection is then as after `logout`."""

    password: Word


class MakeToken(Request, frozen=True, tag="make_token"):
    """For a program, which then plays and reads as my account."""

    name: Word
    """1 to 40 characters."""


class Tokens(Request, frozen=True):
    resend = "safe"


class RevokeToken(Request, frozen=True, tag="revoke_token"):
    token: Word
    """Its `id`."""
    resend = "safe"


class BecomeBot(Request, frozen=True, tag="become_bot"):
    """For good, and only before the account's first game."""

    resend = "safe"


class Ping(Request, frozen=True):
    resend = "safe"


class Visibility(Request, frozen=True):
    hidden: bool
    """Nobody is looking, so this connection does not keep push messages from being sent."""


class PushKey(Request, frozen=True):
    pass


class DeviceKeys(Struct, frozen=True, forbid_unknown_fields=True):
    p256dh: Word
    auth: Word


class ForEndpoint(Request, frozen=True):
    endpoint: Annotated[str, Meta(max_length=2048)]


class Subscribe(ForEndpoint, frozen=True):
    keys: DeviceKeys
    site: Annotated[str, Meta(max_length=253, pattern=r"^[A-Za-z0-9._-]+\Z")] | None = None
    """The host name of the page. The push service is given it as the sender's contact."""


class Unsubscribe(ForEndpoint, frozen=True):
    keys: DeviceKeys | None = None


class Clock(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """In seconds."""

    base: Annotated[float, Meta(ge=1)]
    """At most 10,800, or with `per_move` from 5 to 1,209,600."""
    increment: Annotated[float, Meta(ge=0, le=180)] | None = None
    delay: Annotated[float, Meta(ge=0, le=180)] | None = None
    per_move: bool | None = None
    bases: list[Annotated[float, Meta(ge=1, le=10_800)]] | None = None


class TableWish(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    game: Word
    variant: Word | None = None
    options: dict[Word, bool | int | float | str | None] | None = None
    clock: Clock | None = None
    rated: bool | None = None


class ForTable(Request, frozen=True):
    variant: Word | None = None
    options: dict[Word, bool | int | float | str | None] | None = None
    clock: Clock | None = None
    rated: bool | None = None


class Seek(ForTable, frozen=True):
    """For one table, given by `game` and the fields beside it, or for any one of `tables`."""

    game: Word | None = None
    tables: list[TableWish] | None = None
    replaces: Word | None = None
    """The id of my last seek. If that has been paired, ended or replaced meanwhile, this one is refused."""


class Take(Request, frozen=True):
    seek: Word


class Unseek(Request, frozen=True):
    resend = "safe"


class Create(ForTable, frozen=True, kw_only=True):
    game: Word
    seat: Count | None = None
    position: str | None = None
    private: bool | None = None
    computer: Level | None = None
    invite: Annotated[list[Who], Meta(max_length=8)] | None = None
    play: bool | None = None
    link: bool | None = None
    lapse: bool | None = None
    rotate: bool | None = None
    reuse: bool | None = None
    """Sit down at an equal open table if there is one, or stay at my own."""
    long_limit = True


class Wish(Request, frozen=True):
    """Replaces the games of which I am told when somebody wants to play."""

    games: Annotated[list[Word], Meta(max_length=20)]
    resend = "safe"


class Mine(Request, frozen=True):
    rooms: Annotated[list[Word], Meta(max_length=100)] | None = None
    """The answer's `rooms` then has only those of these that are my unfinished ones, in this order."""
    resend = "safe"


class Lobby(Request, frozen=True):
    game: Word | None = None
    resend = "safe"


class Unlobby(Request, frozen=True):
    resend = "safe"


class ForPlayer(Request, frozen=True):
    player: Who


class Follow(ForPlayer, frozen=True):
    resend = "safe"


class Unfollow(ForPlayer, frozen=True):
    resend = "safe"


class Block(ForPlayer, frozen=True):
    resend = "safe"


class Unblock(ForPlayer, frozen=True):
    resend = "safe"


class Contacts(Request, frozen=True):
    resend = "safe"


class Members(Request, frozen=True):
    """Every account, a page at a time."""

    offset: Count | None = None
    """The `next` of the page before."""
    resend = "safe"


class Holiday(Request, frozen=True):
    """Stops my clocks in per-move and untimed games. Without `days` it only tells how things stand."""

    days: Count | None = None
    """From now. 0 ends the holiday that is under way."""
    resend = "safe"


class ForRoom(Request, frozen=True):
    room: str


class Join(ForRoom, frozen=True):
    resend = "safe"


class Seen(ForRoom, frozen=True):
    """Drops the room's news from `mine`."""

    resend = "safe"


class Refuse(ForRoom, frozen=True):
    why: Why | None = None


class Watch(ForRoom, frozen=True):
    after: Count | None = None
    at: Count | None = None
    legal: bool | None = None
    hidden: bool | None = None
    """Nobody is looking, so a game that waits for this player goes on waiting."""
    last: Count | None = None
    """The most events in the `moves` and `rounds` of a snapshot that opens the stream."""
    resend = "safe"


class Unwatch(ForRoom, frozen=True):
    resend = "safe"


class Act(ForRoom, frozen=True):
    step: Count
    action: Word
    resend = "safe"


class Legal(ForRoom, frozen=True):
    resend = "safe"


class Resign(ForRoom, frozen=True):
    resend = "conflicts"


class Abort(ForRoom, frozen=True):
    resend = "conflicts"


class Fill(ForRoom, frozen=True):
    computer: Level


class ForOffer(ForRoom, frozen=True):
    what: What


class Offer(ForOffer, frozen=True):
    lapse: bool | None = None
    level: Annotated[int, Meta(ge=CONCESSIONS[0], le=CONCESSIONS[-1])] | None = None
    """With `concede`: how many times the cube this game is given up for."""
    long_limit = True


class Retract(ForOffer, frozen=True):
    resend = "conflicts"


class Accept(ForOffer, frozen=True):
    pass


class Decline(ForOffer, frozen=True):
    pass


class Claim(ForRoom, frozen=True):
    pass


class Resume(ForRoom, frozen=True):
    pass


class GiveTime(ForRoom, frozen=True, tag="give_time"):
    pass


class Berserk(ForRoom, frozen=True):
    resend = "safe"


class Autoplay(ForRoom, frozen=True):
    moves: bool | None = None
    rolls: bool | None = None
    resend = "safe"


class Chat(ForRoom, frozen=True):
    text: Line
    aside: bool | None = None
    """From a player, to the spectators' chat."""
    long_limit = True


class Review(ForRoom, frozen=True):
    """Asks for a finished game's review, and is safe to repeat. `GET /api/rooms/{id}/review` follows it."""

    resend = "safe"


class Analyse(Request, frozen=True):
    """Of a game's start or `position`, or of a finished `room`. A newer one ends this one's search."""

    game: Word | None = None
    variant: Word | None = None
    options: dict[Word, bool | int | float | str | None] | None = None
    position: str | None = None
    room: Word | None = None
    step: Count | None = None
    """The position is the one after that step. By default it is the last."""
    moves: Annotated[list[Word], Meta(max_length=MOST_MOVES)] | None = None
    """Played from there, by any seat. Where dice are due, a roll is named, as in `3-1`."""
    lines: Annotated[int, Meta(ge=0, le=MOST_LINES)] | None = None
    """3 by default. With 0 no engine runs."""
    deep: bool | None = None
    """Search for about two seconds, and not for a tenth."""
    since: Count | None = None
    """Tell what each of the moves did, from this index on."""
    resend = "safe"


class Hint(ForRoom, frozen=True):
    """On my turn, in a casual game whose other seats are all the computer's."""

    resend = "safe"


class Puzzle(Request, frozen=True):
    """My next one in a `game`. Or else the one with the id `puzzle`, or the `daily` one."""

    game: Word | None = None
    variant: Word | None = None
    """Without it, my own mistakes come from every variant, and other puzzles from the first."""
    own: bool | None = None
    """Only from my own mistakes."""
    puzzle: Word | None = None
    daily: bool | None = None
    resend = "safe"


class Solve(Request, frozen=True):
    """Only the first that solves or fails a puzzle moves my rating."""

    puzzle: Word
    moves: Annotated[list[Word], Meta(max_length=50)]
    """All my actions in it so far, without the replies."""
    give_up: bool | None = None
    resend = "safe"


class Puzzles(ForRoom, frozen=True):
    """Those from a reviewed game."""

    resend = "safe"


class Organise(ForTable, frozen=True, kw_only=True):
    """Accounts only. The table needs two sides, and in an arena a clock in real time."""

    name: Word
    """1 to 60 characters."""
    system: System
    game: Word
    rounds: Count | None = None
    """Swiss: 1 to 30, and 5 by default."""
    duration: float | None = None
    """Arena: 20 to 43,200 seconds, and 3,600 by default."""
    rest: float | UnsetType | None = UNSET
    """Seconds between rounds: 0 to 604,800, and 30 by default. With nil, the organiser begins each round."""
    starts: Count | None = None
    """A time within a year. Without it, the organiser begins."""
    private: bool | None = None
    double: bool | None = None
    """Round robin: everybody meets twice."""
    wooden: bool | None = None
    """At wooden boards, in any system but an arena. Rated, it needs a moderator."""
    streaks: bool | None = None
    """Arena, like the next two. All three are on by default."""
    berserk: bool | None = None
    short_draws: bool | None = None
    """A draw in under 20 plies scores nothing."""
    season: Word | None = None
    """The id of one that I have made. A moderator may name any."""
    description: str | None = None
    """Plain text of up to 2,000 characters."""
    long_limit = True


class ForTournament(Request, frozen=True):
    tournament: Word


class Enter(ForTournament, frozen=True):
    """Also brings back an entrant who is absent."""

    partner: Who | None = None
    """A pair is entered once each has named the other. Without it, I am listed as looking for a partner."""
    name: Word | None = None
    """The organiser's, at wooden boards: enters somebody without an account."""
    player: Who | None = None
    """The same for a player of this server. Unless they have entered before, it needs a moderator."""
    partner_name: Word | None = None
    """With `name` or `player`, this or `partner` makes the pair at once."""
    instead: Word | None = None
    """With `name` or `player`: the id of somebody entered by name, whose place and results they take."""


class Withdraw(ForTournament, frozen=True):
    """A game in play goes on. In an arena or a Swiss, this is also how to sit out for a while."""

    partner: Who | None = None
    """Only declines this player's request to be my partner."""
    player: Who | None = None
    """The organiser's, at wooden boards: withdraws this entrant."""


class Attend(ForTournament, frozen=True):
    """An arena pairs only entrants who attend. A connection attends at most 8 tournaments."""

    resend = "safe"


class Unattend(ForTournament, frozen=True):
    resend = "safe"


class Say(ForTournament, frozen=True):
    """In its chat, which goes to all who attend."""

    text: Line
    long_limit = True


class Describe(ForTournament, frozen=True):
    """The organiser replaces the `description` of `organise`. A moderator may also empty it."""

    description: str
    resend = "safe"


class Begin(ForTournament, frozen=True):
    """Begins the tournament or its next round, without waiting for `starts` or the end of the rest.

    At wooden boards, a rest also follows the last round, and this then ends the tournament.
    """

    round: Count | None = None
    """The round that is meant. With it, a second click cannot begin the round after."""
    rounds: Count | None = None
    """Another number of rounds for a Swiss: at its start, or at wooden boards also between rounds."""


class Cancel(ForTournament, frozen=True):
    """Ends it with the standings as they are. Games in play are played out, and do not count."""


class Expel(ForTournament, frozen=True):
    player: Who
    resend = "safe"


class Overrule(ForTournament, frozen=True):
    """Sets the result of a board, whether or not its game is over. The room and the ratings stay."""

    room: Word
    winners: Annotated[list[Count], Meta(max_length=4)]
    """Seats of one side, or none for a draw."""
    resend = "safe"


class ScoreBoard(ForTournament, frozen=True, tag="score"):
    """The organiser's: sets or corrects the result of a wooden board."""

    round: Count
    board: Count
    winners: Annotated[list[Count], Meta(max_length=4)] | None
    """Seats of one side, or none for a draw. Nil takes back a result of the current round."""
    forfeit: bool | None = None
    """The others did not play, or with no `winners` nobody did."""
    game: Count | None = None
    """In a knockout, 2 or 3 for a replay."""
    first: bool | None = None
    """Refuse, rather than correct another result."""
    resend = "safe"


class ReadNames(ForTournament, frozen=True, tag="read_names"):
    """The organiser's, at wooden boards: whom a pasted list names. It enters nobody."""

    text: Annotated[str, Meta(max_length=50_000)]
    resend = "safe"


class SetSeason(ForTournament, frozen=True, tag="set_season"):
    """Puts my tournament into my season, or with nil takes it out. A moderator may do so with any."""

    season: Word | None
    resend = "safe"


class Again(ForTournament, frozen=True):
    """The same tournament on the next such weekday that is to come. Asked twice, it gives the same one."""

    zone: Word
    """Whose clocks keep its hour, such as `Europe/Kyiv`. A series keeps its first."""
    resend = "safe"
    long_limit = True


class Weekly(ForTournament, frozen=True):
    """Its end makes the next as `again` does, and that is weekly in turn."""

    zone: Word | None
    """Nil stops it."""
    resend = "safe"


class MakeSeason(Request, frozen=True, tag="make_season"):
    """Accounts only."""

    name: Word
    points: PlacePoints | None = None
    """Of each place: 10, 8, 6, 5, 4, 3, 2, 1 by default."""
    best: Best | None = None


class ForSeason(Request, frozen=True):
    """For its maker, or a moderator."""

    season: Word


class EditSeason(ForSeason, frozen=True, tag="edit_season"):
    """What is left out stays."""

    name: Word | None = None
    points: PlacePoints | None = None
    best: Best | None = None
    resend = "safe"


class DeleteSeason(ForSeason, frozen=True, tag="delete_season"):
    """Its tournaments stay."""


class MergeRows(ForSeason, frozen=True, tag="merge_rows"):
    """Counts two rows of its table as one person. Without `into`, it undoes that for the row."""

    player: Word
    into: Word | None = None
    resend = "safe"


class Filtered(Request, frozen=True):
    """About all my own finished games, or those that pass the filters of protocol/history.py."""

    game: Word | None = None
    opponent: Who | None = None
    outcome: Outcome | None = None
    rated: bool | None = None
    since: Count | None = None
    until: Count | None = None
    imported: bool = False
    """The games that I have imported, in place of those that I have played."""


class History(Filtered, frozen=True):
    limit: Annotated[int, Meta(ge=1, le=200)] | None = None
    cursor: Word | None = None
    resend = "safe"


class Results(Filtered, frozen=True):
    resend = "safe"


class Forget(ForRoom, frozen=True):
    """Deletes a game that I have imported."""


class Versus(ForPlayer, frozen=True):
    """My score against the player, private games included."""

    game: Word | None = None
    resend = "safe"


class Report(ForPlayer, frozen=True):
    """It names a `room` or a `tournament`. Said again about the same player there, it adds to the first."""

    room: str | None = None
    tournament: Word | None = None
    text: Annotated[str, Meta(max_length=1000)] | None = None
    resend = "safe"
    long_limit = True


class Moderate(ForPlayer, frozen=True):
    what: Measure
    undo: bool | None = None


class Inspect(ForPlayer, frozen=True):
    resend = "safe"


class Desk(Request, frozen=True):
    resend = "safe"


class DeskRecord(Request, frozen=True, tag="desk_record"):
    offset: Count | None = None
    resend = "safe"


class CloseReport(Request, frozen=True, tag="close_report"):
    report: Word
    resend = "safe"


class MakeCode(Request, frozen=True, tag="make_code"):
    uses: Annotated[int, Meta(ge=1, le=MOST_USES)] | None = None
    days: Annotated[int, Meta(ge=1, le=MOST_DAYS)] | None = None


class RevokeCode(Request, frozen=True, tag="revoke_code"):
    code: Word
    resend = "safe"


class MakeAccount(Request, frozen=True, tag="make_account"):
    """For somebody else, who takes it over by `login` with `new`."""

    name: Word


class Announce(Request, frozen=True):
    """Pins plain text of up to 500 characters on the lobby, in place of the last. An empty one unpins it."""

    text: str
    resend = "safe"


def _leaves(base: type[Request]) -> Iterator[type[Request]]:
    for each in base.__subclasses__():
        yield from _leaves(each) if each.__subclasses__() else [each]


BY_TAG = {str(each.__struct_config__.tag): each for each in _leaves(Request)}
AnyRequest = functools.reduce(operator.or_, BY_TAG.values())
