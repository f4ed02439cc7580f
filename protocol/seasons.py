"""A season: a table over tournaments, which are its *evenings*."""

from msgspec import Struct

from classique.protocol.frames import ListedTournament
from classique.protocol.values import Player


class ListedSeason(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    maker: str
    """A player's id."""
    made: int
    points: list[int | float]
    """Of each place. Everybody lower gets the last."""
    best: int | None
    """How many of a player's evenings count. Nil for all."""
    evenings: int


class SeasonRow(Struct, frozen=True, kw_only=True, omit_defaults=True):
    rank: int
    """Equal points go by more first places, then second, and so on. Those still equal share a rank."""
    player: Player
    points: int | float
    places: list[int | None]
    """One for each of `tournaments`. Nil where they have none, or have neither played nor scored."""
    dropped: list[int] = []
    """The indexes of the `places` that are not among their `best`."""
    also: list[Player] = []
    """The other names under which they have played."""
    merged: bool = False
    """By `merge_rows`. Somebody who was entered by name is one with the account of that name anyway."""


class SeasonInfo(ListedSeason, frozen=True, kw_only=True):
    """`GET /api/seasons/{id}`. It takes `limit` for `standings`. Its file is `/csv`."""

    tournaments: list[ListedTournament]
    """Oldest first, with those that are to come. Only one that has ended counts."""
    players: int
    standings: list[SeasonRow]


class SeasonList(Struct, frozen=True):
    """`GET /api/seasons`: newest first. It takes `maker` (an id), `limit` and `cursor`."""

    seasons: list[ListedSeason]
    cursor: str | None
