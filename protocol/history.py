"""Past games: what `history`, `results` and `versus` answer with, and the routes of the same names.

The filters are `game`, `opponent` (an id or a name), `outcome`, `rated`, and `since` and `until`, which are
times in milliseconds and include the games that ended just then. In a query, `rated` is `true` or `false`,
and a time may also be a day in UTC, such as 2026-03-31.

- `/api/players/{name}/rooms` takes them, and gives a RoomPage of the public games.
- `/api/players/{name}/results` takes them, and gives Tallies of the public games.
- `/api/players/{name}/versus/{other}` takes `game`, and gives a Score of the games that are public or rated.
- `/api/players/{name}/export` takes them, and gives the public games as one file.
- `/api/history/export` takes them and `Authorization: Bearer TOKEN`, and gives all of that player's games.

An export is a .pgn with `game=chess`, a .pdn with `game=draughts`, and otherwise a .zip. Its name is in
`Content-Disposition`.
"""

from typing import Literal

from msgspec import Struct

from classique.protocol.frames import Summary

Outcome = Literal["won", "lost", "drawn"]


class PastRoom(Summary, frozen=True, kw_only=True):
    """A room in the answer to `history`."""

    seat: int
    outcome: Outcome
    private: bool
    ended: int
    """The time of its end, by which the list is sorted and filtered."""


class Score(Struct, frozen=True):
    """Between two players it leaves out the games that they played as partners, or that a third one won."""

    won: int
    lost: int
    drawn: int


class Tally(Score, frozen=True):
    """A player's results in one game, from one seat."""

    game: str
    seat: int


class Tallies(Struct, frozen=True):
    results: list[Tally]
    """By game and seat, without those that are empty."""
