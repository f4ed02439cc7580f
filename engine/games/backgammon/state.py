"""Where a backgammon match stands."""

from typing import Literal

from msgspec import Struct

from classique.engine.games.backgammon.board import START, Side
from classique.engine.games.backgammon.plays import Dice
from classique.engine.games.backgammon.variants import VARIANTS, Variant

LONGEST_MATCH = 25
Phase = Literal[
    "opening",  # each side throws one die
    "cube",  # the side on roll chooses to roll or to double
    "doubled",  # the other side chooses to take or to drop
    "roll",
    "move",
    "pass",
    "won",  # the side on roll has borne off, or has had its double dropped
    "scored",
]


class State(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    points: int
    with_cube: bool
    phase: Phase = "opening"
    board: tuple[Side, Side] = (START, START)
    on_roll: int = 0
    dice: Dice | None = None
    cube: int = 1
    owner: int | None = None
    score: tuple[int, int] = (0, 0)
    crawford: bool = False
    crawford_played: bool = False
    variant: str = "standard"

    @property
    def laws(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def own(self) -> Side:
        return self.board[self.on_roll]

    @property
    def other(self) -> Side:
        return self.board[1 - self.on_roll]

    def may_double(self, seat: int) -> bool:
        alive = self.with_cube and not self.crawford and self.score[seat] + self.cube < self.points
        return alive and self.owner in (None, seat)
