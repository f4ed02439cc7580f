"""A table: which game is played, under which options and clock, from which position."""

from msgspec import Struct

from classique.protocol.values import OptionValue, TimeControl


class Option(Struct, frozen=True):
    """One setting of a game. Without `usual`, the first of its values is the default."""

    values: tuple[OptionValue, ...] | range
    usual: OptionValue | None = None

    @property
    def default(self) -> OptionValue:
        return self.values[0] if self.usual is None else self.usual

    def allows(self, value: object) -> bool:
        # True equals 1, so the types are compared too.
        return type(value) is type(self.default) and value in self.values

    def __str__(self) -> str:
        if isinstance(self.values, range):
            return f"a whole number from {self.values[0]} to {self.values[-1]}"
        return "one of " + ", ".join(str(value).lower() for value in self.values)


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """Made by `games.set_table`, with every default filled in, so that equal wishes are equal tables."""

    game: str
    variant: str
    options: dict[str, OptionValue]
    clock: TimeControl | None = None
    rated: bool = False
    position: str | None = None

    @property
    def is_real_time(self) -> bool:
        """Whether its players must stay at the board."""
        return self.clock is not None and not self.clock.per_move

    @property
    def is_per_move(self) -> bool:
        return self.clock is not None and self.clock.per_move is True
