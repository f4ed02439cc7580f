"""Short backgammon, and what long nardy does otherwise."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress

from classique.engine.games.backgammon import board, plays
from classique.engine.games.backgammon.board import BAR, CHECKERS, HOME, OFF, Side, Step, Steps, shifted
from classique.engine.games.backgammon.long import HALF, HEAD, head_leavers, walls_in
from classique.engine.games.backgammon.plays import Dice, Play
from classique.engine.refusals import BadRequest, Illegal

_BITS = [1 << point for point in range(BAR + 1)]


class Variant:
    name = "standard"
    title = "Backgammon"
    """As a match file names it."""
    start = board.START
    plays_opening_throw = True
    dearest = 3
    """The most times the cube that a game is worth."""

    def across(self, point: int) -> int:
        """The other side's number for a point."""
        return BAR - point

    def as_short(self, other: Side) -> Side:
        """The other side as it would stand in short backgammon, to close the same points."""
        return other

    def can_move(self, own: Side, other: Side, dice: Iterable[int]) -> bool:
        return board.can_move(own, other, dice)

    def legal_plays(self, own: Side, other: Side, dice: Dice) -> list[Play]:
        return plays.legal_plays(own, other, dice)

    def is_plainly_legal(self, own: Side, other: Side, dice: Dice, play: Play) -> bool:
        return plays.uses_whole_roll(own, other, dice, play)

    def broken_rule(self, own: Side, other: Side, dice: Dice, legs: Play) -> Illegal | None:
        """For legs that make no legal play: the rule of this variant alone that stops them."""
        return None

    def check_board(self, own: Side, other: Side) -> None:
        """Raises BadRequest for what this variant alone never comes to."""

    def worth(self, loser: Side) -> tuple[str, int]:
        """The name and the multiplier of a game that was borne off against this side."""
        if loser[OFF]:
            return "single", 1
        return ("backgammon", 3) if self.dearest == 3 and any(loser[BAR - HOME :]) else ("gammon", 2)

    def played(self, own: Side, other: Side, play: Play) -> tuple[Side, Side, list[bool]]:
        return board.played(own, other, play)

    def in_contact(self, own: Side, other: Side) -> bool:
        return _rearmost(own) + _rearmost(other) > BAR


class Long(Variant):
    name = "long"
    title = "Long nardy"
    start = tuple(CHECKERS * (point == HEAD) for point in range(BAR + 1))
    plays_opening_throw = False
    dearest = 2

    def across(self, point: int) -> int:
        return point - HALF if point > HALF else point + HALF

    def as_short(self, other: Side) -> Side:
        return (0, *[2 * count for count in other[HALF:OFF:-1] + other[HEAD:HALF:-1]], 0)

    def can_move(self, own: Side, other: Side, dice: Iterable[int]) -> bool:
        steps, short = _steps(0, _held(other)), self.as_short(other)
        return any(any(steps(own, short, die, HEAD)) for die in dice)

    def legal_plays(self, own: Side, other: Side, dice: Dice) -> list[Play]:
        reached, short = _held(own), self.as_short(other)
        free = ~_held(short[::-1])
        for die in dice * 2 if dice[0] == dice[1] else (*dice, dice[0]):
            reached |= reached >> die & free
        may_wall = walls_in(reached, others := _held(other))
        steps = _steps(own[HEAD] - head_leavers(own[HEAD], *dice), others if may_wall else None)
        return plays.legal_plays(own, short, dice, steps, order_matters=may_wall)

    def is_plainly_legal(self, own: Side, other: Side, dice: Dice, play: Play) -> bool:
        touched = _held(own)
        for _, end in play:
            touched |= 1 << end
        return (
            not (_strips_head(own, dice, play) or walls_in(touched, _held(other)))
        ) and plays.uses_whole_roll(own, self.as_short(other), dice, play)

    def broken_rule(self, own: Side, other: Side, dice: Dice, legs: Play) -> Illegal | None:
        if _strips_head(own, dice, legs):
            return Illegal(
                "backgammon.head",
                "only one checker may leave the head in a turn, or two with a first roll of 3-3, 4-4 or 6-6",
            )
        steps = _steps(own[HEAD] - head_leavers(own[HEAD], *dice), None)
        without_walls = plays.legal_plays(own, self.as_short(other), dice, steps)
        if any(plays.unused(play, legs) == () for play in without_walls) or walls_in(
            _held(self.played(own, other, legs)[0]), _held(other)
        ):
            return Illegal(
                "backgammon.six_in_a_row",
                "no step may make six points in a row until one of your opponent's checkers is past them",
            )
        return None

    def check_board(self, own: Side, other: Side) -> None:
        if own[BAR] or other[BAR]:
            raise BadRequest("backgammon.no_bar", "nothing is hit in long nardy, so no checker is on the bar")
        if walls_in(_held(own), _held(other)) or walls_in(_held(other), _held(own)):
            raise BadRequest("backgammon.walled_in", "a side has six points in a row that nobody has passed")

    def played(self, own: Side, other: Side, play: Play) -> tuple[Side, Side, list[bool]]:
        after = list(own)
        for start, end in play:
            after[start] -= 1
            after[end] += 1
        return tuple(after), other, []

    def in_contact(self, own: Side, other: Side) -> bool:
        return any(own[HALF + 1 :]) or any(other[HALF + 1 :])


SHORT, LONG = Variant(), Long()
VARIANTS = {variant.name: variant for variant in (SHORT, LONG)}


def _rearmost(side: Side) -> int:
    return next((point for point in range(BAR, OFF, -1) if side[point]), OFF)


def _held(side: Sequence[int]) -> int:
    return sum(compress(_BITS, side))


def _strips_head(own: Side, dice: Dice, legs: Play) -> bool:
    """The legs are in order, so those from the head come first."""
    most = head_leavers(own[HEAD], *dice)
    return len(legs) > most and legs[most][0] == HEAD


def _steps(stay: int, others: int | None) -> Steps:
    """Those that leave `stay` checkers on the head, and wall in none of `others`."""

    def steps(own: Sequence[int], short: Side, die: int, highest: int) -> Iterator[Step]:
        found = board.steps(own, short, die, highest if own[HEAD] > stay else min(highest, HEAD - 1))
        if others is None:
            return found
        return (step for step in found if own[step[1]] or not walls_in(_held(shifted(own, step)), others))

    return steps
