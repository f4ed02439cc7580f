"""Judges the moves of a game of two seats without luck, by our own search."""

import math
from abc import abstractmethod
from collections import Counter
from collections.abc import Hashable, Mapping
from typing import Generic

from classique.engine.deep_search import DeepSearch
from classique.engine.evaluation import Decision, Evaluator, S, Verdict
from classique.engine.record import Frame
from classique.engine.search import M, Tree

_SETTLED = 0.03


def expected(value: float, slope: float) -> float:
    """The expected score of a side whose position is worth `value`."""
    return (1 + math.tanh(slope * value / 2)) / 2


def verdict_of(decision: Decision[S], scores: Mapping[str, float]) -> Verdict:
    """`scores` are the mover's expected scores after some actions, the best and the played among them."""
    best, played = max(scores.values()), scores[decision.action]
    # Where the game is won or lost whatever is played, a move shows no skill.
    open_game = best > _SETTLED and played < 1 - _SETTLED
    chance = 1 - played if decision.situation.seat else played
    return Verdict({action: best - score for action, score in scores.items()}, chance, counts=open_game)


class SearchEvaluator(Evaluator[S], Generic[S, M]):
    nodes: int
    """For each move."""
    slope: float
    """How steeply the expected score rises with the tree's values."""

    @abstractmethod
    def tree(self, view: Frame) -> Tree[M]: ...

    @abstractmethod
    def moves(self, state: S) -> Mapping[str, M]:
        """The tree's move for each legal action."""

    @abstractmethod
    def is_drawn(self, state: S) -> bool:
        """The tree knows few of the rules that draw a game."""

    def judge(self, decision: Decision[S]) -> Verdict:
        return verdict_of(decision, self._scores(decision, 0))

    def alternatives(self, decision: Decision[S], verdict: Verdict) -> Mapping[str, float]:
        # The curve is flatter away from an even game, so twice the margin that a mark needs there.
        scores = self._scores(decision, round(8 * self.thresholds[0] / self.slope))
        return verdict_of(decision, scores).losses

    def _scores(self, decision: Decision[S], within: int) -> dict[str, float]:
        situation, moves = decision.situation, self.moves(decision.before)
        times = Counter(self.tree(event["view"]).key() for event in situation.past)
        drawing: set[Hashable] = {key for key, count in times.items() if count > 1}
        search = DeepSearch(self.tree(situation.view), self.mind, drawing)
        values = search.appraise([moves[decision.action]], self.nodes, within)
        scores = {
            action: expected(values[move], self.slope) for action, move in moves.items() if move in values
        }
        return scores | {decision.action: 0.5} if self.is_drawn(decision.after) else scores
