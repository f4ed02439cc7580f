"""What differs between the kinds of draughts."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from classique.engine.formats.pasted import in_latin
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
    gives_away: bool = False
    """The side that has no move wins. PDN has no number for that, so a `Variant` tag says it."""

    @cached_property
    def laws(self) -> Laws:
        grid = self.grid
        squares = grid.all, grid.rows[0], grid.rows[-1], grid.long_diagonal
        ways = self.men_capture_backward, self.kings_fly, self.most_pieces, self.crowned_in_passing
        return Laws(len(grid.rows) // 2, *squares, *ways)

    @property
    def home_rows(self) -> int:
        return len(self.grid.rows) // 2 - 1


_RUSSIAN = Variant(_LETTERED, 25, draws.SIXTY_FOUR, most_pieces=False, crowned_in_passing=True)
VARIANTS = {
    "russian": _RUSSIAN,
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
    "giveaway": replace(_RUSSIAN, limits=draws.GIVEAWAY, gives_away=True),
}
_GIVES_AWAY = re.compile(in_latin("give.?away|anti|losing|suicide|poddav|піддав|поддав"), re.IGNORECASE)


def variant_tagged(game_type: str | None, variant: str | None) -> str | None:
    """What a PDN's tags of these names say. For a game that is not played here, it gives their words."""
    gives_away = bool(_GIVES_AWAY.search(in_latin(variant or "")))
    if not game_type:
        return "giveaway" if gives_away else None
    number = game_type.partition(",")[0].strip()
    for name, each in VARIANTS.items():
        if (str(each.game_type), each.gives_away) == (number, gives_away):
            return name
    return f"GameType {number}" + f", {variant}" * gives_away
