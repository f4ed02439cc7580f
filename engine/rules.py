"""The one interface that every game implements."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

import msgspec
from msgspec import Struct

from classique.engine.facts import Play, RoundOver
from classique.engine.formats.pasted import Setup
from classique.engine.formats.record import Export, Record
from classique.engine.formats.transcript import Transcript
from classique.engine.table import Option, Table
from classique.protocol.values import OptionValue, Result, View

S = TypeVar("S")


class Choice(Struct, frozen=True):
    """The game waits for this seat."""

    seat: int


class Chance(Struct, frozen=True):
    """The game goes on by itself, given one random number below each bound."""

    bounds: tuple[int, ...]


FORCED = Chance(())
"""The game goes on by itself and needs no luck: a pass, or the scoring of a round."""

Wanted = Choice | Chance | Result


class Throws(Struct, frozen=True):
    """The ways in which the dice that are due can fall."""

    seat: int | None
    """None if every seat throws."""
    numbers: Mapping[str, tuple[int, ...]]
    """The answer to the Chance, by a name such as `3-1`."""


class Rules(ABC, Generic[S]):
    """A game, as pure functions over its own immutable state `S`."""

    name: ClassVar[str]
    variants: ClassVar[tuple[str, ...]] = ("standard",)
    rated_apart: ClassVar[tuple[str, ...]] = ()
    """The variants that have a rating and a leaderboard of their own, under the variant's name."""
    options: ClassVar[Mapping[str, Option]] = {}
    variant_options: ClassVar[Mapping[str, Mapping[str, Option]]] = {}
    """In place of `options`, for a variant that has other options or other defaults."""
    position_example: ClassVar[str | None] = None
    """What a table's `position` looks like. None if the game cannot start from one."""
    negotiable: ClassVar[bool] = False
    """Whether draws and takebacks can be agreed. Only for two seats that alternate, with no luck to come."""
    concedable: ClassVar[bool] = False
    """Whether one game of a match can be given up. Only for two seats."""
    repeats_start: ClassVar[bool] = False
    """Whether a rematch plays a shuffled start again from the other side. Only where no luck follows it."""
    exported_of_a_move: ClassVar[tuple[str, ...] | None] = None
    """The fields of a `move` event that `export` reads, if not all. Exporting many games is then quicker."""
    collection: ClassVar[Export | None] = None
    """An empty export, if exports may follow each other in one file."""
    engine_version: ClassVar[int] = 1
    """It rises when the game's reviews get better, so that the stored ones are made again."""
    state_type: type[S]

    def options_of(self, variant: str) -> Mapping[str, Option]:
        return self.variant_options.get(variant, self.options)

    def defaults(self, variant: str, chosen: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
        """Of every option. One may depend on those that were chosen."""
        return {name: option.default for name, option in self.options_of(variant).items()}

    def seats(self, table: Table) -> int:
        """Raises BadRequest if the table's options do not go together."""
        return 2

    def shuffle(self, table: Table) -> Chance:
        """The luck that is needed to set the game up."""
        return FORCED

    def has_chance(self, table: Table) -> bool:
        return bool(self.shuffle(table).bounds)

    def read_position(self, text: str, table: Table) -> Setup:
        """Finds a position in what a person pasted, or raises BadRequest. It runs once, as a table is made.

        What it gives is stored, and `start` must go on reading whatever any release has stored.
        """
        return Setup(text)

    def write_position(self, state: S) -> str:
        """As a table stores it, for a state that waits for a Choice. In backgammon the seats may swap."""
        raise TypeError(f"{self.name} cannot start from a position")

    def odds(self, variant: str) -> dict[str, list[str]]:
        """Material odds by name, least first: for each seat, the position in which it gives them."""
        return {}

    @abstractmethod
    def start(self, table: Table, numbers: Sequence[int]) -> S:
        """`numbers` answer `shuffle`. Raises BadRequest for a position that cannot be played."""

    @abstractmethod
    def wanted(self, state: S) -> Wanted: ...

    @abstractmethod
    def legal(self, state: S) -> list[str]:
        """The answers to a Choice, each in its one canonical spelling."""

    @abstractmethod
    def apply(self, state: S, action: str) -> tuple[S, Play | None]:
        """Answers a Choice, or raises Illegal. An action that only calls for Chance has no fact."""

    def advance(self, state: S, numbers: Sequence[int]) -> tuple[S, Play]:
        """Answers a Chance."""
        raise TypeError(f"{self.name} never goes on by itself")

    def forfeit(self, state: S, seat: int, reason: str) -> S | Result:
        """A seat resigns, is absent or flags: how the game ends, or the state in which it goes on."""
        return Result((1 - seat,), reason)

    def check_concession(self, state: S, level: int) -> None:
        """Raises BadRequest if no game is worth so many times the stake."""

    def concede(self, state: S, seat: int, level: int) -> tuple[S, RoundOver]:
        """A seat gives up this game of the match, for `level` times the stake."""
        raise TypeError(f"{self.name} has no games to concede")

    def is_enough(self, state: S, seat: int, level: int) -> bool:
        """Whether the computer accepts that seat's concession."""
        return True

    def side(self, state: S, seat: int) -> tuple[int, ...]:
        """The seat and its partners."""
        return (seat,)

    def score(self, state: S, seat: int) -> int:
        """Ranks the seats that did not win, at a table of more than two."""
        return 0

    def check_engine_takes(self, state: S) -> None:
        """Raises BadRequest for a start that the game's engine can neither play from nor judge."""

    def stand_in(self, state: S) -> str:
        """The action of a seat that has left a game that goes on. It may use only what that seat sees."""
        return self.legal(state)[0]

    def forced(self, state: S) -> str | None:
        """The only answer to this Choice, if giving it at once tells the others nothing."""
        return legal[0] if len(legal := self.legal(state)) == 1 else None

    def plain_roll(self, state: S) -> str | None:
        """The answer to this Choice that only throws the dice, if there is one."""
        return None

    def throws(self, state: S) -> Throws | None:
        """If the game waits for dice. On an analysis board they are chosen."""
        return None

    def likeness(self, state: S) -> object:
        """Equal for two states that a player would call one position, however each came about."""
        return state

    @abstractmethod
    def view(self, state: S) -> View:
        """What everybody may see."""

    def secrets(self, state: S) -> Sequence[View]:
        """What each seat sees on top of `view`. Empty in a game without hidden hands."""
        return ()

    def seen_by(self, state: S, seat: int | None) -> View:
        view = self.view(state)
        return view | secrets[seat] if seat is not None and (secrets := self.secrets(state)) else view

    def dealt(self, state: S) -> View:
        """All that a deal has hidden, as the export of a finished game lists it under `deals`."""
        return {}

    @abstractmethod
    def export(self, record: Record) -> Export:
        """The game in the format that other programs read."""

    def read_export(self, text: str) -> Transcript | None:
        """As much of an export as shows its luck. None for another game's. JSON needs no reader."""
        return None

    def dump(self, state: S) -> bytes:
        """Stored with each running game, so `load` must go on reading what any release wrote."""
        return msgspec.msgpack.encode(state)

    def load(self, data: bytes) -> S:
        return msgspec.msgpack.decode(data, type=self.state_type)
