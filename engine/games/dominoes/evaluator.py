"""Judges a move of dominoes by what its player could know. It never looks at the game's state."""

import math
from statistics import fmean

from classique.engine.evaluation import Decision, Evaluator, Tally, Verdict
from classique.engine.games.dominoes.chances import TYPICAL_HAND, chances
from classique.engine.games.dominoes.sampling import Outcome, Sampler, hand_of, shrewdly
from classique.engine.games.dominoes.state import State
from classique.engine.table import Table
from classique.engine.thinking import Mind, Situation

_FIRST_DEALS, _MORE_DEALS, _CHART_DEALS = 200, 800, 100
_STANDARD_ERRORS = 3
"""More than the usual two, as the best of several actions is partly the luckiest."""


class BySampling(Evaluator[State]):
    def __init__(self, table: Table, mind: Mind) -> None:
        super().__init__(table, mind)
        self._points = int(table.options["points"])
        self._sides = 2 if table.options["teams"] else int(table.options["players"])
        # In a long match no move shifts the chances much, so a loss is weighed against what a hand is worth.
        won, lost = (chances([0] * self._sides, self._points, (side, 2 * TYPICAL_HAND))[0] for side in (0, 1))
        self._stake = won - lost
        least, middle, most = (self._stake * each for each in self.thresholds)
        self.thresholds = least, middle, most
        self._chance = 1 / self._sides

    def judge(self, decision: Decision[State]) -> Verdict:
        return self._judge(decision.situation, decision.action)

    def figures(self, tally: Tally) -> dict[str, float]:
        return dict(super().figures(Tally([loss / self._stake for loss in tally.losses])))

    def _judge(self, situation: Situation, action: str) -> Verdict:
        sampler = Sampler(situation, self.mind)
        if action != "draw":
            # The chart is a spectator's, or it would jump to and fro between what the seats know.
            deals = (sampler.deal(hand_of([action])) for _ in range(_CHART_DEALS))
            outcomes = (sampler.play_out(deal, action, shrewdly) for deal in deals)
            self._chance = fmean(self._worth(situation, outcome, 0) for outcome in outcomes)
        if len(situation.legal) == 1:
            return Verdict({action: 0.0}, self._chance)
        samples: dict[str, list[float]] = {each: [] for each in situation.legal}
        self._sample(situation, sampler, samples, _FIRST_DEALS)
        if self._verdict(samples, action).losses[action] > self.thresholds[0] / 2:
            self._sample(situation, sampler, samples, _MORE_DEALS)
        return self._verdict(samples, action)

    def _sample(
        self, situation: Situation, sampler: Sampler, samples: dict[str, list[float]], deals: int
    ) -> None:
        """Every action is tried on the same deals, so that their luck cancels."""
        own = hand_of(situation.view["hand"])
        for _ in range(deals):
            deal = sampler.deal(own)
            for action, worths in samples.items():
                worths.append(
                    self._worth(situation, sampler.play_out(deal, action, shrewdly), situation.seat)
                )

    def _worth(self, situation: Situation, outcome: Outcome, seat: int) -> float:
        return chances(situation.view["score"][: self._sides], self._points, outcome)[seat % self._sides]

    def _verdict(self, samples: dict[str, list[float]], action: str) -> Verdict:
        means = {each: fmean(worths) for each, worths in samples.items()}
        best = max(means, key=means.__getitem__)
        losses = {each: means[best] - mean for each, mean in means.items()}
        gaps = [
            one - other - losses[action] for one, other in zip(samples[best], samples[action], strict=True)
        ]
        return Verdict(losses, self._chance, noise=_STANDARD_ERRORS * math.hypot(*gaps) / len(gaps))
