"""What differs between the kinds of draughts."""

from dataclasses import dataclass
from functools import cached_property

from classique.engine.games.draughts import draws
from classique.engine.games.draughts.generator import Laws
from classique.engine.games.draughts.grid import Grid

_LETTERED = Grid(8, lettered=True)


@dataclass(frozen=True)
class Variant:
    """The defaults are the international rules."""

    grid: Grid
    game_type: int
    """Its number in PDN."""
    limits: tuple[draws.Limit, ...]
    white_starts: bool = True
    men_capture_backward: bool = True
    kings_fly: bool = True
    most_pieces: bool = True
    crowned_in_passing: bool = False
    """A man that reaches the last row in mid-capture goes on as a king."""

    @cached_property
    def laws(self) -> Laws:
        grid = self.grid
        squares = grid.all, grid.rows[0], grid.rows[-1], grid.long_diagonal
        ways = self.men_capture_backward, self.kings_fly, self.most_pieces, self.crowned_in_passing
        return Laws(len(grid.rows) // 2, *squares, *ways)

    @property
    def home_rows(self) -> int:
        return len(self.grid.rows) // 2 - 1


VARIANTS = {
    "russian": Variant(_LETTERED, 25, draws.SIXTY_FOUR, most_pieces=False, crowned_in_passing=True),
    "international": Variant(Grid(10, lettered=False), 20, draws.INTERNATIONAL),
    "brazilian": Variant(_LETTERED, 26, draws.SIXTY_FOUR),
    "english": Variant(
        Grid(8, lettered=False),
        21,
        draws.ENGLISH,
        white_starts=False,
        men_capture_backward=False,
        kings_fly=False,
        most_pieces=False,
    ),
}
