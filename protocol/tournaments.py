"""A tournament, as its route and its frame show it.

An *entrant* is one player, or a pair in dominoes for four. Each has a `number`, by which the other rows refer
to it. Numbers follow the order of entry until the tournament begins, then the ratings, and then never change.
"""

from typing import Literal

from msgspec import Struct

from classique.protocol.frames import ListedTournament
from classique.protocol.values import Player

Ending = Literal["finished", "cancelled", "no_organiser", "too_few", "no_pairing", "never_begun"]
"""Why it is over: as planned, by the organiser, as the organiser was banned or erased, with fewer than two
present, with no legal pairing left (only before 0.3.0), or because nobody began it, or its next round, in 30
days."""
Awaited = Literal["organiser", "start", "pairing", "games", "rest", "finish"]
"""The organiser's `begin`, the time `starts`, the pairing of a round, the `unfinished` games, or the time
`next_round`. A running arena always awaits `games`. After the last round at wooden boards, the `finish` comes
by `begin` or at `next_round`."""
Caution = Literal["many_rounds", "few_entrants"]
"""A Swiss has more rounds than its entrants less two, so some may meet twice. Or fewer than two are here."""
Attendance = Literal["present", "absent", "expelled", "out"]
"""`absent` has withdrawn or forfeited, and may `enter` again. `out` has been knocked out."""
MarkKind = Literal["playing", "won", "drawn", "lost", "bye", "absent", "void"]
"""`void` was cut off by the end of the tournament, or was against somebody who has been struck off."""


class Mark(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """One cell of a cross-table, or of an arena's sheet."""

    round: int
    kind: MarkKind
    points: int | float
    opponent: int | None = None
    """The opponent's `number`."""
    side: int | None = None
    """0 for the side that has seat 0."""
    room: str | None = None
    forfeit: bool = False
    overruled: bool = False
    doubled: bool = False
    """By a streak, in an arena."""
    berserk: bool = False


class Row(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An entrant in the standings."""

    rank: int
    """Those whom nothing separates share one."""
    number: int
    player: Player
    partner: Player | None = None
    points: int | float
    tiebreaks: dict[str, int | float]
    """In the order in which they apply. Swiss: `buchholz_cut1`, `buchholz`, `sonneborn_berger`. Round robin:
    `direct`, then `direct_2` and so on if it parts some who are still tied, and `sonneborn_berger`. Arena:
    `performance`. Knockout: `reached`, the last round that they have come to, and one more for the winner; it
    alone ranks them."""
    attendance: Attendance
    played: int
    """Finished games that count."""
    sheet: list[Mark]
    """Oldest first. In an arena it is the last 30, or 10 among over 256 rows, or all for one `player`."""
    unplaced: bool = False
    """Expelled or struck off. They come last, and their `rank` is no place."""
    streak: bool = False
    """In an arena: the next result counts double."""


class BoardRow(Struct, frozen=True, kw_only=True, omit_defaults=True):
    round: int
    """In an arena, each wave of pairings is a round."""
    board: int
    """From 1. In a knockout it is the place in the bracket: the winners of 1 and 2 meet on the next round's
    board 1. A replay has the same `round` and `board`, and a higher `game`."""
    game: int = 1
    room: str | None
    """Nil for a bye, for a forfeit that needed no game, and at wooden boards."""
    players: list[Player]
    """In seat order. Partners sit in seats 0 and 2, or 1 and 3."""
    entrants: list[int]
    """The `number` of each side, that of seat 0 first. A bye has one."""
    winners: list[int] | None
    """Seats. Nil until it is over, and empty for a draw and for a board that scores nothing."""
    forfeit: bool = False
    overruled: bool = False
    void: bool = False
    held: bool = False
    """Its room is not open yet, as a player is in a timed game elsewhere."""
    decider: bool = False
    """In a knockout: a draw is enough for the second side."""


class Unpaired(Struct, frozen=True):
    """Somebody who wants to enter a tournament of pairs, and whose pair is not agreed yet."""

    player: Player
    asked: Player | None
    """Nil while they are looking for a partner."""


class OwnEntry(Struct, frozen=True, kw_only=True):
    """What concerns the one who attends."""

    row: Row | None
    """Nil unless I have entered. It is here even if `standings` is cut short of it, or has struck me off."""
    room: str | None
    """My unfinished game. If I have several, the oldest."""
    unpaired: Unpaired | None
    """Set while I wait for a partner, or for a partner's consent."""
    asked_by: list[Player]
    """`enter` with one of them as `partner` agrees, and `withdraw` with them as `partner` declines."""


class TournamentInfo(ListedTournament, frozen=True, kw_only=True):
    """`GET /api/tournaments/{id}`.

    It takes `round` (a number, or `all` outside an arena) for `boards`, and `offset` and `limit`, or `player`
    (an id), for `standings`. Without them it has every row. With `room` it has only that board, and no row.
    Its files are `/export`, `/trf` and `/csv`.
    """

    seq: int
    """Grows with every change."""
    season: str | None
    weekly: bool
    """Its end makes next week's."""
    description: str
    """Plain text, which may have several lines or be empty."""
    rest: int | float | None
    """Seconds between rounds. Nil if the organiser begins each."""
    streaks: bool
    berserk: bool
    short_draws: bool
    """Arena: a draw in under 20 plies scores nothing."""
    double: bool
    """Round robin: everybody meets twice."""
    on_profiles: bool
    """Its games and places go on its players' profiles. At wooden boards, a moderator must enter them all."""
    max_entrants: int
    open: bool
    """Somebody new can still enter."""
    awaited: Awaited | None
    """Nil once it has ended."""
    next_round: int | None
    """The time at which the rest is over."""
    pairing_ends: int | None
    """Arena: no game starts after this time."""
    unfinished: int
    """How many games are in play."""
    held_up_by: list[Player]
    """Up to 12 players whose board waits until they have finished a timed game elsewhere."""
    ending: Ending | None
    podium: list[int]
    """How many entrants have the places 1, 2 and 3. Empty unless it has `winners`."""
    irregular: list[int]
    """The rounds of a Swiss for which FIDE's rules had no pairing, and that have the least bad one."""
    warnings: list[Caution]
    unpaired: list[Unpaired]
    standings: list[Row]
    """Best first. Before the start, by rating. A round robin leaves out those who are struck off."""
    boards: list[BoardRow]
    """Those of the current round. In an arena, the games in play, the leaders' first."""


class TournamentFrame(TournamentInfo, frozen=True, kw_only=True, tag_field="t", tag="tournament"):
    """Follows the `ok` of `attend`, and then each change, at most once a second."""

    whole: bool
    """If not, there are over 40 entrants, and this has only the first 12 rows, with their last 10 marks, and
    the first 12 boards. The route has the rest."""
    me: OwnEntry


class TournamentList(Struct, frozen=True):
    """`GET /api/tournaments`: the public ones.

    Those that are running come first, then those to come, and then the 20 that ended last.
    """

    tournaments: list[ListedTournament]


class Place(Struct, frozen=True):
    tournament: ListedTournament
    rank: int
    points: int | float


class PlaceList(Struct, frozen=True):
    """`GET /api/players/{name}/tournaments`: places in finished public tournaments, newest first.

    It takes `limit` and `cursor`.
    """

    places: list[Place]
    cursor: str | None
