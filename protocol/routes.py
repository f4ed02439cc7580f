"""The JSON bodies of the HTTP routes, apart from a Snapshot and an error's Problem."""

from msgspec import Struct

from classique.protocol.frames import Person, Summary
from classique.protocol.values import OptionValue


class Health(Struct, frozen=True):
    status: str


class ChoiceOption(Struct, frozen=True):
    default: OptionValue
    values: tuple[OptionValue, ...]


class RangeOption(Struct, frozen=True):
    default: OptionValue
    min: int
    max: int


class GameInfo(Struct, frozen=True):
    game: str
    variants: tuple[str, ...]
    options: dict[str, ChoiceOption | RangeOption]
    position: str | None
    """An example, if the game can start from a position."""
    odds: dict[str, dict[str, list[str]]]
    """By variant and name, the `position` in which each seat gives these material odds."""
    variant_options: dict[str, dict[str, ChoiceOption | RangeOption]]
    """In place of `options`, for each variant that has its own."""


class GameList(Struct, frozen=True):
    games: list[GameInfo]
    levels: tuple[int, ...]
    """Of the computer, the weakest first."""


class RoomPage(Struct, frozen=True):
    rooms: list[Summary]
    cursor: str | None
    """Nil on the last page."""


class Standing(Struct, frozen=True):
    rating: int
    deviation: int
    games: int
    provisional: bool


class Profile(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    since: int | None
    """Nil for a guest."""
    ratings: dict[str, Standing]
    bot: bool = False


class Found(Struct, frozen=True):
    players: list[Person]


class RatingHistory(Struct, frozen=True):
    history: list[tuple[int, int]]
    """The time and the rating after each game, oldest first."""


class Leader(Standing, frozen=True):
    id: str
    name: str


class LeaderPage(Struct, frozen=True):
    players: list[Leader]
    cursor: str | None
