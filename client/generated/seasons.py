"""A season: a table over tournaments, which are its *evenings*.

Written by `python -m scripts.frames` from protocol/seasons.py. Do not edit.
"""

from typing import NotRequired, TypedDict

from classique.client.generated import frames, values


class ListedSeason(TypedDict):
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


class SeasonRow(TypedDict):
    rank: int
    """Equal points go by more first places, then second, and so on. Those still equal share a rank."""
    player: values.Player
    points: int | float
    places: list[int | None]
    """One for each of `tournaments`. Nil where they have none, or have neither played nor scored."""
    dropped: NotRequired[list[int]]
    """The indexes of the `places` that are not among their `best`."""
    also: NotRequired[list[values.Player]]
    """The other names under which they have played."""
    merged: NotRequired[bool]
    """By `merge_rows`. Somebody who was entered by name is one with the account of that name anyway."""


class SeasonInfo(ListedSeason):
    """`GET /api/seasons/{id}`. It takes `limit` for `standings`. Its file is `/csv`."""

    tournaments: list[frames.ListedTournament]
    """Oldest first, with those that are to come. Only one that has ended counts."""
    players: int
    standings: list[SeasonRow]


class SeasonList(TypedDict):
    """`GET /api/seasons`: newest first. It takes `maker` (an id), `limit` and `cursor`."""

    seasons: list[ListedSeason]
    cursor: str | None
