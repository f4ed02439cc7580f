"""The equities of plays and cube actions at the match score, for the computer and for reviews alike."""

import contextlib
import functools
import math
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from classique.engine.games.backgammon.board import CHECKERS, OFF, Side
from classique.engine.games.backgammon.nets import nets_of
from classique.engine.games.backgammon.outlook import ROLLS, Chances, Sides
from classique.engine.games.backgammon.plays import Dice
from classique.engine.games.backgammon.stakes import Stakes
from classique.engine.games.backgammon.variants import Variant

_OUT_OF_QUESTION = 0.22
"""A double that loses this much equity at a glance needs no second look."""
_CLEARLY_BEST, _STILL_BEST, _CLEARLY_WORSE = 0.04, 0.015, 0.16
"""A review looks no closer at a play with such a lead at a glance, or such a lead or loss after one roll."""
_CLEAR_CUBE = 0.06
SAMPLED = 1.5
"""As plies: two rolls ahead, with a sample of the second."""
_SECONDS_TO_SEARCH, _SECONDS_TO_ROLL = 0.2, 0.05
"""What must be left to start the nets' own search, or a round of the rolls. Neither can be interrupted."""


class TooLate(Exception):
    pass


class CubeEquities(NamedTuple):
    """For the side on roll: if it just rolls, and if its double is taken or dropped."""

    roll: float
    take: float
    drop: float

    @property
    def double(self) -> float:
        return min(self.take, self.drop)

    @property
    def best(self) -> float:
        return max(self.roll, self.double)


class Analysis:
    """One serves one decision."""

    def __init__(self, variant: Variant, seconds_left: Callable[[], float] = lambda: math.inf) -> None:
        self._variant, self._nets, self._seconds_left = variant, nets_of(variant), seconds_left
        self._glance = functools.cache(self._outlook)
        self._best_play = functools.cache(self._nets.best_play)

    def plays(self, choices: Iterable[Sides], stakes: Stakes) -> dict[Sides, float]:
        """At a glance, the best first. Where nothing is left to decide, that is the quickest way off."""
        equities = {sides: stakes.equity(self._after_play(*sides, stakes, 0)) for sides in choices}
        ranked = sorted(equities, key=lambda sides: (-equities[sides], -sides[0][OFF]))
        return {sides: equities[sides] for sides in ranked}

    def looked_into(
        self,
        glanced: Mapping[Sides, float],
        stakes: Stakes,
        most: int,
        within: float,
        *also: Sides,
        plies: float,
    ) -> dict[Sides, float]:
        """Corrects `plays` by looking some rolls past the leading ones, for as long as there is time."""
        first = next(iter(glanced))
        leading = [sides for sides in glanced if glanced[sides] >= glanced[first] - within][:most]
        candidates = dict.fromkeys([*leading, *also])
        found = {}
        with contextlib.suppress(TooLate):
            for sides in candidates if len(candidates) > 1 else ():
                found[sides] = stakes.equity(self._rolls_on(*sides, stakes, plies))
        shift = found.get(first, glanced[first]) - glanced[first]
        return {sides: found.get(sides, equity + shift) for sides, equity in glanced.items()}

    def judged_plays(self, choices: Iterable[Sides], stakes: Stakes, played: Sides) -> dict[Sides, float]:
        """Two rolls ahead cost ten times what one does, so that is kept for plays that stay in doubt."""
        glanced = self.plays(choices, stakes)
        if _lead(glanced, played) > _CLEARLY_BEST:
            return glanced
        closer = self.looked_into(glanced, stakes, 4, 0.08, played, plies=1)
        # The nets err in opposite directions at odd and even depths.
        both = dict(
            sorted(
                ((each, (glanced[each] + closer[each]) / 2) for each in glanced), key=lambda each: -each[1]
            )
        )
        if not -_CLEARLY_WORSE < _lead(both, played) < _STILL_BEST:
            return both
        return self.looked_into(both, stakes, 2, 0.02, played, plies=SAMPLED)

    def cube(self, own: Side, other: Side, stakes: Stakes, plies: int = 0) -> CubeEquities:
        roll, take = (self._rolling(own, other, each, plies) for each in (stakes, stakes.taken()))
        return CubeEquities(stakes.equity(roll), stakes.equity(take), 1.0)

    def careful_cube(self, own: Side, other: Side, stakes: Stakes, plies: int) -> CubeEquities:
        """Looks ahead while there is time, to see how often the chance to double would be gone."""
        glanced = self.cube(own, other, stakes)
        if plies and glanced.best - glanced.double <= _OUT_OF_QUESTION:
            with contextlib.suppress(TooLate):
                return self.cube(own, other, stakes, plies)
        return glanced

    def judged_cube(self, own: Side, other: Side, stakes: Stakes, action: str) -> CubeEquities:
        """Most are rolls that are plainly right, and one roll ahead shows that."""
        if (
            action == "roll"
            and (cube := self.careful_cube(own, other, stakes, 1)).roll - cube.double > _CLEAR_CUBE
        ):
            return cube
        return self.careful_cube(own, other, stakes, 2)

    def rolls(self, own: Side, other: Side, stakes: Stakes) -> dict[Dice, float]:
        """The equity of each roll, at a glance."""
        return {dice: stakes.equity(self._after_roll(own, other, dice, stakes, 0)) for dice in ROLLS}

    def on_roll(self, own: Side, other: Side, stakes: Stakes, plies: int = 0) -> float:
        """The chance of the match for a side that may yet double."""
        return _with_cube(stakes, lambda each: self._rolling(own, other, each, plies))

    def _rolling(self, own: Side, other: Side, stakes: Stakes, plies: int) -> float:
        if not plies:
            return stakes.worth(*self._glance(own, other))
        self._need(_SECONDS_TO_ROLL)
        return sum(
            share * self._after_roll(own, other, dice, stakes, plies - 1) for dice, share in ROLLS.items()
        )

    def _after_roll(self, own: Side, other: Side, dice: Dice, stakes: Stakes, plies: int) -> float:
        mover, waiting = self._best_play(own, other, dice)
        return self._after_play(mover, waiting, stakes, plies)

    def _after_play(self, mover: Side, other: Side, stakes: Stakes, plies: int) -> float:
        if mover[OFF] == CHECKERS:
            return stakes.won(self._variant.worth(other)[1])
        return 1 - self.on_roll(other, mover, stakes.turned(), plies)

    def _rolls_on(self, mover: Side, other: Side, stakes: Stakes, plies: float) -> float:
        """The nets' own search takes a third of the time of `_after_play`, and brings in the cube last."""
        if mover[OFF] == CHECKERS:
            return self._after_play(mover, other, stakes, 0)
        self._need(_SECONDS_TO_SEARCH if plies > 1 else 0)
        outlook, theirs = self._outlook(other, mover, plies), stakes.turned()
        return 1 - _with_cube(theirs, lambda each: each.worth(*outlook))

    def _outlook(self, own: Side, other: Side, plies: float = 0) -> tuple[Chances, float]:
        nets, efficiency = self._nets, _efficiency(own, self._variant.in_contact(own, other))
        chances = (
            nets.sampled_chances(own, other) if plies == SAMPLED else nets.chances(own, other, int(plies))
        )
        return chances, efficiency

    def _need(self, seconds: float) -> None:
        if self._seconds_left() < seconds:
            raise TooLate


def _lead(equities: Mapping[Sides, float], played: Sides) -> float:
    """Over the best of the others."""
    return equities[played] - max((equities[each] for each in equities if each != played), default=-math.inf)


def _with_cube(stakes: Stakes, rolling: Callable[[Stakes], float]) -> float:
    """The better of rolling and doubling, given the chance of the match on rolling for any stakes."""
    roll = rolling(stakes)
    if not stakes.may_double or roll >= stakes.won():
        return roll
    return max(roll, min(stakes.won(), rolling(stakes.taken())))


def _efficiency(own: Side, in_contact: bool) -> float:
    """GNU Backgammon's figures. The shorter a race, the further one roll swings it past the best double."""
    if in_contact:
        return 0.68
    return min(0.7, max(0.6, 0.55 + 0.00125 * sum(point * count for point, count in enumerate(own))))
