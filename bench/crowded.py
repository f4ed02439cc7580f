"""The draughts positions that cost the most: `python -m bench.crowded`, from the top of the checkout.

It times the worst ones known. With `--search SECONDS` it also anneals towards worse ones.
"""

import argparse
import math
import random
import time

from classique.engine.games import GAMES, set_table
from classique.engine.games.draughts import fen
from classique.engine.games.draughts.board import Board
from classique.engine.games.draughts.state import State
from classique.engine.games.draughts.variants import VARIANTS

RULES = GAMES["draughts"]
WORST = {
    "russian": "W:WK22:B7,8,9,10,16,17,18,19,25,26,27",
    "international": "W:WK1,K3,K5,K6,K14,K25,K37,K45,K48,K50:B9-12,19-21,28,31,34,41-44",
}


def cost(variant: str, board: Board, repeats: int = 1) -> tuple[float, int]:
    """The milliseconds that listing the actions takes, and their number."""
    times = []
    for _ in range(repeats):
        began = time.process_time()
        actions = RULES.legal(State.of(variant, board))
        times.append(time.process_time() - began)
    return min(times) * 1000, len(actions)


def nudged(variant: str, board: Board, chooser: random.Random) -> Board:
    """White's kings face Black's, who may stand anywhere."""
    rules, white, black = VARIANTS[variant], board.white, board.black
    for square in chooser.sample(rules.grid.numbered, chooser.choice((1, 1, 2, 2, 3))):
        if (white | black) & square:
            white, black = white & ~square, black & ~square
        elif chooser.random() < 0.3:
            white |= square
        else:
            black |= square
    most = fen.opening(rules).white.bit_count()
    allowed = all(0 < side.bit_count() <= most for side in (white, black))
    return Board(white, black, white | black, True) if allowed else board


def search(variant: str, board: Board, seconds: float) -> Board:
    chooser, end = random.Random(1), time.monotonic() + seconds
    worst, (worst_cost, _) = board, cost(variant, board, 3)
    current_cost = worst_cost
    while time.monotonic() < end:
        candidate = nudged(variant, board, chooser)
        candidate_cost = cost(variant, candidate)[0] + 1e-3
        if math.log(candidate_cost / current_cost) > 0.2 * math.log(chooser.random()):
            board, current_cost = candidate, candidate_cost
        if candidate_cost > worst_cost and (checked := cost(variant, candidate, 3)[0]) > worst_cost:
            worst, worst_cost = candidate, checked
    return worst


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--search", type=float, default=0, metavar="SECONDS")
    seconds = parser.parse_args().search
    for name, position in WORST.items():
        found = search(name, RULES.start(set_table("draughts", name, position=position), ()).board, seconds)
        milliseconds, count = cost(name, found, 5)
        print(f"{name}: {milliseconds:.1f} ms for {count} actions in {fen.write(VARIANTS[name].grid, found)}")
