"""What the top level knows of a draughts position besides its material.

The weights are in hundredths of a man. They are about half of what a logistic fit to the results of shallow
games gave, as good shape there is partly a sign of being ahead.
"""

from classique.engine.games.draughts.board import Board
from classique.engine.games.draughts.tree import EndgameTree
from classique.engine.games.draughts.variants import Variant

_SIDE, _CENTRE, _PAIR, _LOPSIDED, _RUNAWAY = 12, 8, 8, 5, 60
_FREE_STEP, _SCARCE_STEP, _SCARCE = 6, 5, 6
"""Up to `_SCARCE`, a step that is not simply captured is worth both."""
_ROW_AT_FIRST, _ROW_AT_LAST = -9, 6
"""Early on, a row that a man has yet to go is a move to spare."""


class PositionalTree(EndgameTree):
    def __init__(self, variant: Variant, board: Board) -> None:
        super().__init__(variant, board)
        grid, spots = variant.grid, variant.grid.spots.items()
        size = len(grid.rows)
        self._all, self._shifts = grid.all, grid.shifts
        self._left = sum(square for square, (x, _) in spots if x < size // 2)
        self._centre = sum(square for square, spot in spots if all(1 < each < size - 2 for each in spot))
        self._far = {white: sum(rows[-4:]) for white, rows in self._rows.items()}
        self._full = size * variant.home_rows
        self._shapes: dict[tuple[int, bool], tuple[int, int]] = {}

    def value(self) -> int:
        board = self._boards[-1]
        for_white = self._placing(board, True) - self._placing(board, False)
        return super().value() + (for_white if board.white_to_move else -for_white)

    def _placing(self, board: Board, white: bool) -> int:
        own, other = (board.white, board.black) if white else (board.black, board.white)
        men, pieces = own & ~board.kings, own | other
        if (known := self._shapes.get((men, white))) is None:
            known = self._shapes[men, white] = self._shape(men, white)
        if other & board.kings:
            return known[0] // 2
        row = _ROW_AT_LAST + (_ROW_AT_FIRST - _ROW_AT_LAST) * min(1, pieces.bit_count() / self._full)
        free = self._free_steps(men, other, self._all & ~pieces, white)
        worth = known[0] + int(known[1] * row) + _FREE_STEP * free + _SCARCE_STEP * min(free, _SCARCE)
        far = men & self._far[white]
        return worth + _RUNAWAY if far and self._gets_through(far, other, white) else worth

    def _shape(self, men: int, white: bool) -> tuple[int, int]:
        """What they are worth wherever the other side stands, and the rows that they have gone."""
        pairs = sum((men & men >> shift).bit_count() for shift in self._shifts)
        worth = _SIDE * (men & self._sides).bit_count() + _CENTRE * (men & self._centre).bit_count()
        worth += _PAIR * pairs - _LOPSIDED * abs(men.bit_count() - 2 * (men & self._left).bit_count())
        if self._variant.men_capture_backward:
            worth -= _SIDE * (men & self._rows[white][0]).bit_count()
        return worth, sum(far * (men & row).bit_count() for far, row in enumerate(self._rows[white]))

    def _free_steps(self, men: int, other: int, empty: int, white: bool) -> int:
        backward, free = other if self._variant.men_capture_backward else 0, 0
        for along, across in (self._shifts, self._shifts[::-1]):
            if white:
                steps = men >> along & empty & ~(other << along)
                taken = other << across & empty >> across | backward >> across & empty << across
            else:
                steps = men << along & empty & ~(other >> along)
                taken = other >> across & empty << across | backward << across & empty >> across
            free += (steps & ~taken).bit_count()
        return free

    def _gets_through(self, men: int, other: int, white: bool) -> bool:
        """Whether a man has a way to the last row that the other side does not reach in two steps."""
        near = self._onward(other, not white)
        unguarded = self._all & ~(other | near | self._onward(near, not white))
        while men and not men & self._rows[white][-1]:
            men = self._onward(men, white) & unguarded
        return bool(men)

    def _onward(self, men: int, white: bool) -> int:
        one, two = self._shifts
        return (men >> one | men >> two if white else men << one | men << two) & self._all
