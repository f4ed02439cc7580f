"""Where the pieces stand, and what a move does to them."""

from msgspec import Struct


class Move(Struct, frozen=True):
    """What an action does. Captures by different paths may do the same."""

    start: int
    end: int
    taken: int
    king: bool
    """Whether the piece ends the move as a king."""


class Board(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    white: int
    black: int
    kings: int
    white_to_move: bool

    @property
    def own(self) -> int:
        return self.white if self.white_to_move else self.black

    @property
    def other(self) -> int:
        return self.black if self.white_to_move else self.white

    def after(self, move: Move) -> "Board":
        start, end = move.start, move.end
        own, other = self.own & ~start | end, self.other & ~move.taken
        kings = self.kings & ~start & ~move.taken | (end if move.king else 0)
        return Board(own, other, kings, False) if self.white_to_move else Board(other, own, kings, True)
