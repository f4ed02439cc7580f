"""Each level against the one below it, in single games."""

import math
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import fmean, stdev

from bench.backgammon.matches import NAMES, Fixture, kept
from classique.engine.audit import Replay
from classique.engine.facts import Rolled
from classique.lobby.rooms import frames
from classique.lobby.rooms.computer.worker import Thinker
from classique.protocol.levels import LEVELS


def climb(folder: Path, games: int) -> bool:
    """Whether each level is ahead by two standard errors, once the dice are taken out.

    Between good players the dice drown the difference in a few hundred games. The luck of a roll is 0 on
    average whoever judges it, so taking it off a result leaves the expected score as it is.
    """
    ahead = []
    for below, level in pairwise(LEVELS):
        fixtures = [Fixture((below, level) if seed % 2 else (level, below), 1, seed) for seed in range(games)]
        results = [
            kept(folder / f"{each.name}.game.json", partial(_result, each, level)) for each in fixtures
        ]
        scores = [won - luck for won, luck in results]
        score, error = fmean(scores), stdev(scores) / math.sqrt(games)
        wins = f"{sum(won for won, _ in results)} of {games}"
        print(f"{NAMES[level]} against {NAMES[below]}: won {wins}; without luck {score:.1%} ± {error:.1%}")
        ahead.append(score - 2 * error > 0.5)
    return all(ahead)


def _result(fixture: Fixture, level: int) -> tuple[bool, float]:
    """Whether that level won, and how much of a win the dice gave it."""
    sitting, seat = fixture.replay(fixture.play()["actions"]), fixture.levels.index(level)
    record = frames.record("room", sitting.match, sitting.log)
    replay = Replay(record.table, bytes.fromhex(record.secret))
    evaluator, total = sitting.match.rules.evaluator(record.table, Thinker()), 0.0
    for event in record.events:
        for before, fact, after in replay.step(event) if event["kind"] in ("move", "roll") else ():
            if isinstance(fact, Rolled) and (luck := evaluator.luck(before, after)):
                # Equity runs from -1 to 1, and a score from 0 to 1.
                total += luck[1] / 2 if luck[0] == seat else -luck[1] / 2
    return seat in sitting.match.result.winners, total
