"""What a game is played for: turns its chances into the chance of the match, given the score and the cube.

The cube follows Rick Janowski's model. A position's worth lies between its worth if nobody could ever double,
and its worth if each side could double at the very moment when the other can just take.
"""

import functools
from itertools import pairwise
from typing import NamedTuple

from classique.engine.games.backgammon.match_equity import match_chance
from classique.engine.games.backgammon.outlook import Chances
from classique.engine.games.backgammon.state import State


class Stakes(NamedTuple):
    """As one side sees them."""

    needs: int
    other_needs: int
    cube: int = 1
    has_cube: bool = True
    other_has_cube: bool = True
    """Both have it while it is in the middle, and neither in the Crawford game."""
    with_cube: bool = True
    """Whether the match has a cube at all."""

    @staticmethod
    def of(state: State) -> "Stakes":
        """For the side on roll."""
        seat, alive = state.on_roll, state.with_cube and not state.crawford
        return Stakes(
            state.points - state.score[seat],
            state.points - state.score[1 - seat],
            state.cube,
            alive and state.owner != 1 - seat,
            alive and state.owner != seat,
            state.with_cube,
        )

    @property
    def may_double(self) -> bool:
        return self.has_cube and self.cube < self.needs

    def turned(self) -> "Stakes":
        return Stakes(
            self.other_needs, self.needs, self.cube, self.other_has_cube, self.has_cube, self.with_cube
        )

    def taken(self) -> "Stakes":
        """Once the other side has taken this side's double."""
        return Stakes(self.needs, self.other_needs, 2 * self.cube, False, True, self.with_cube)

    def won(self, multiple: int = 1) -> float:
        """The chance of the match after winning so many times the cube."""
        return _wins(self)[multiple - 1]

    def lost(self) -> float:
        return 1 - self.turned().won()

    def equity(self, chance: float) -> float:
        """A chance of the match, on the scale where winning the cube's value is 1 and losing it is -1."""
        return 2 * (chance - self.lost()) / (self.won() - self.lost()) - 1

    def chance(self, equity: float) -> float:
        return min(1.0, max(0.0, self.lost() + (equity + 1) / 2 * (self.won() - self.lost())))

    def worth(self, chances: Chances, efficiency: float) -> float:
        """The chance of the match if nobody doubles now. `efficiency` is how well later doubles are timed."""
        worth, theirs = self._mixed(chances, efficiency), self.turned()
        if theirs.may_double and self.needs <= self.cube:
            # The other side has nothing more to lose, so it doubles next turn rather than wait for a moment.
            return min(worth, max(self.lost(), theirs.taken().turned()._mixed(chances, 0)))
        return worth

    def _mixed(self, chances: Chances, efficiency: float) -> float:
        theirs, turned = self.turned(), chances.turned()
        lose, win = 1 - _mean_win(theirs, turned), _mean_win(self, chances)
        dead = lose + chances.win * (win - lose)
        corners = [(0.0, lose)]
        if theirs.may_double:
            corners.append((1 - _cash_point(theirs, turned, chances), 1 - theirs.won()))
        if self.may_double:
            corners.append((_cash_point(self, chances, turned), self.won()))
        for (left, low), (right, high) in pairwise([*corners, (1.0, win)]):
            if left <= chances.win < right:
                live = low + (high - low) * (chances.win - left) / (right - left)
                return dead + efficiency * (live - dead)
        return dead


@functools.lru_cache(4096)
def _wins(stakes: Stakes) -> tuple[float, ...]:
    after_crawford = 1 in (stakes.needs, stakes.other_needs)
    return tuple(
        match_chance(stakes.needs - times * stakes.cube, stakes.other_needs, stakes.with_cube, after_crawford)
        for times in (1, 2, 3)
    )


def _mean_win(stakes: Stakes, chances: Chances) -> float:
    """The chance of the match, given that this game is played out and won."""
    single, gammon, backgammon = _wins(stakes)
    if chances.win <= 0:
        return single
    extra = chances.gammon * (gammon - single) + chances.backgammon * (backgammon - gammon)
    return min(backgammon, single + extra / chances.win)


def _cash_point(stakes: Stakes, chances: Chances, turned: Chances) -> float:
    """The chance of winning the game from which the other side must drop."""
    taken = stakes.taken()
    theirs = taken.turned()
    if theirs.may_double:
        start, low = 1 - _cash_point(theirs, turned, chances), 1 - theirs.won()
    else:
        start, low = 0.0, 1 - _mean_win(theirs, turned)
    return start + (1 - start) * (stakes.won() - low) / (_mean_win(taken, chances) - low)
