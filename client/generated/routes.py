"""The JSON bodies of the HTTP routes, apart from a Snapshot and an error's Problem.

Written by `python -m scripts.frames` from protocol/routes.py. Do not edit.
"""

from typing import NotRequired, TypedDict

from classique.client.generated import frames, values


class Health(TypedDict):
    status: str


class ChoiceOption(TypedDict):
    default: values.OptionValue
    values: list[values.OptionValue]


class RangeOption(TypedDict):
    default: values.OptionValue
    min: int
    max: int


class GameInfo(TypedDict):
    game: str
    variants: list[str]
    options: dict[str, ChoiceOption | RangeOption]
    position: str | None
    """An example, if the game can start from a position."""
    odds: dict[str, dict[str, list[str]]]
    """By variant and name, the `position` in which each seat gives these material odds."""
    variant_options: dict[str, dict[str, ChoiceOption | RangeOption]]
    """In place of `options`, for each variant that has its own."""


class GameList(TypedDict):
    games: list[GameInfo]
    levels: list[int]
    """Of the computer, the weakest first."""


class RoomPage(TypedDict):
    rooms: list[frames.Summary]
    cursor: str | None
    """Nil on the last page."""


class Standing(TypedDict):
    rating: int
    deviation: int
    games: int
    provisional: bool


class Profile(TypedDict):
    id: str
    name: str
    since: int | None
    """Nil for a guest."""
    ratings: dict[str, Standing]
    bot: NotRequired[bool]


class Found(TypedDict):
    players: list[frames.Person]


class RatingHistory(TypedDict):
    history: list[list[int]]
    """The time and the rating after each game, oldest first."""


class Leader(Standing):
    id: str
    name: str


class LeaderPage(TypedDict):
    players: list[Leader]
    cursor: str | None
