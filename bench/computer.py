"""How strong the computer is: `python -m bench.computer`, from the top of the checkout."""

import argparse
import random
import sys
from collections import Counter

from classique.engine.games import GAMES
from classique.lobby.rooms.computer.turns import situation_of
from classique.lobby.rooms.computer.worker import Thinker
from classique.lobby.rooms.entries import Entry
from tests.engine.sitting import Sitting

RANDOM = 0
OPTIONS = {"dominoes": {"points": 100}}


def duel(
    game: str, variant: str, levels: tuple[int, int], games: int, seconds: float, thinker: Thinker
) -> Counter[str]:
    """The results of the first level, which changes seats after each game."""
    chooser, results = random.Random(1), Counter()
    for number in range(games):
        sitting = Sitting(game, variant=variant, options=OPTIONS.get(game), secret=chooser.randbytes(32))
        seat, log = number % 2, []
        while (turn := sitting.match.turn) is not None:
            log += [Entry.of("room", event) for event in sitting.events[len(log) :]]
            level = levels[turn != seat]
            if level == RANDOM or len(sitting.legal) == 1:
                sitting.play(chooser.choice(sitting.legal))
            else:
                sitting.play(thinker.choose(situation_of(sitting.match, log, level), seconds))
        winners = sitting.match.result.winners
        results["won" if seat in winners else "lost" if winners else "drew"] += 1
    return results


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.03, help="for each move; a server gives up to 0.9")
    parser.add_argument("--only", choices=list(GAMES))
    parser.add_argument("--alone", action="store_true", help="without Stockfish and GNU Backgammon's nets")
    wish = parser.parse_args()
    if wish.alone:
        sys.modules["gnubg_nn"] = None
    mind = Thinker(programs=not wish.alone, seed=1)
    for name, rules in GAMES.items():
        if wish.only in (None, name):
            for opponent in (RANDOM, 1):
                scored = duel(name, rules.variants[0], (3, opponent), wish.games, wish.seconds, mind)
                against = f"level {opponent}" if opponent else "random play"
                print(f"{name}: level 3 against {against}: {dict(scored)}", flush=True)
