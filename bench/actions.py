"""What one action costs in each game: `python -m bench.actions`, from the top of the checkout."""

import argparse
import random
import statistics
from time import perf_counter_ns

from classique.engine import referee
from classique.engine.clocks import Moment
from classique.engine.games import GAMES
from classique.engine.referee.commands import Act
from classique.engine.referee.match import Match
from classique.protocol.values import TimeControl
from tests.engine.sitting import Sitting

OPTIONS = {"backgammon": {"points": 5}, "dominoes": {"players": 4, "points": 100}}


def measure(game: str, variant: str, actions: int) -> tuple[list[int], list[int]]:
    """Nanoseconds for each action of seeded random games: in the rules alone, and in the whole match."""
    chooser, rules, in_rules, in_match = random.Random(1), GAMES[game], [], []
    while len(in_rules) < actions:
        table = {"variant": variant, "options": OPTIONS.get(game), "clock": TimeControl(600, 2)}
        match = Sitting(game, secret=chooser.randbytes(32), **table).match
        while match.turn is not None:
            act, moment = (
                Act(str(match.turn), match.step, chooser.choice(match.legal(match.turn))),
                Moment(match.at + 1),
            )
            # Listing the actions may have left work cached on the state, so each run gets a fresh copy.
            state, match = rules.load(rules.dump(match.state)), Match.load(match.dump())
            began = perf_counter_ns()
            state, _ = rules.apply(state, act.action)
            rules.wanted(state)
            rules.view(state)
            between = perf_counter_ns()
            match, _ = referee.run(match, act, moment)
            in_match.append(perf_counter_ns() - between)
            in_rules.append(between - began)
    return in_rules, in_match


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=20_000)
    count = parser.parse_args().actions
    print(f"{'microseconds':26}{'rules p50':>10}{'p99':>6}{'match p50':>11}{'p99':>6}")
    for name, each in GAMES.items():
        for kind in each.variants:
            alone, whole = (statistics.quantiles(times, n=100) for times in measure(name, kind, count))
            figures = [nanoseconds / 1000 for nanoseconds in (alone[49], alone[98], whole[49], whole[98])]
            print("{:26}{:10.0f}{:6.0f}{:11.0f}{:6.0f}".format(f"{name} {kind}", *figures))
