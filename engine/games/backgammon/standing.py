"""What a position's code says, whichever program wrote it, and the checks that it must pass."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from classique.engine.games.backgammon.board import BAR, CHECKERS, OFF, Side
from classique.engine.games.backgammon.plays import Dice
from classique.engine.games.backgammon.variants import SHORT, Variant
from classique.engine.refusals import BadRequest


class Standing(Struct, frozen=True):
    """The side on roll comes first, and takes seat 0."""

    board: tuple[Side, Side]
    dice: Dice | None = None
    doubled: bool = False
    cube: int = 1
    owner: int | None = None
    score: tuple[int, int] = (0, 0)
    crawford: bool = False
    length: int = 0
    """Of the match. 0 where the code names none, as in a game for money."""
    variant: Variant = SHORT

    @property
    def is_opening(self) -> bool:
        """Whether each side is yet to throw one die."""
        return (
            self.board == (self.variant.start,) * 2
            and not self.dice
            and not self.doubled
            and self.owner is None
        )

    def turned(self) -> "Standing":
        """With the two sides swapped."""
        owner = None if self.owner is None else 1 - self.owner
        return replace(self, board=self.board[::-1], owner=owner, score=self.score[::-1])


def side_of(counts: Sequence[int]) -> Side:
    """From the checkers on the points 1 to 24 and the bar. The rest have been borne off."""
    if sum(counts) > CHECKERS:
        raise BadRequest(
            "backgammon.too_many_checkers", "a side has more than {most} checkers", most=CHECKERS
        )
    return (CHECKERS - sum(counts), *counts[:BAR])


def check_board(variant: Variant, own: Side, other: Side) -> None:
    if CHECKERS in (own[OFF], other[OFF]):
        raise BadRequest("position.over", "the game is already over")
    for point in range(1, BAR):
        if own[point] and other[variant.across(point)]:
            raise BadRequest(
                "backgammon.shared_point", "both sides have checkers on the {point} point", point=point
            )
    variant.check_board(own, other)
    if not variant.can_move(own, other, range(1, 7)) and not variant.can_move(other, own, range(1, 7)):
        raise BadRequest("backgammon.deadlock", "neither side can ever move")
