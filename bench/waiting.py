"""How long a rated seek waits, and for how close an opponent: `python -m bench.waiting`.

Seekers arrive at random, with ratings around 1500 (standard deviation 300), and all want one table. The
choice of pairs is the server's own, and only the time is simulated.
"""

import heapq
import itertools
import random
import statistics

from classique.lobby.pairing.matcher import RENEW_EVERY
from classique.lobby.pairing.parties import Seeker, parties

SEEKERS = 2000


def simulate(per_minute: int) -> tuple[list[float], list[int]]:
    """The seconds that each seeker waited, and the gap of each pair."""
    chooser = random.Random(1)
    arrivals = list(itertools.accumulate(chooser.expovariate(per_minute / 60) for _ in range(SEEKERS)))
    renewals = itertools.takewhile(lambda at: at < arrivals[-1] + 60, itertools.count(0.0, RENEW_EVERY))
    waiting: set[Seeker] = set()
    waits, gaps = [], []
    for at, arrives in heapq.merge(((at, True) for at in arrivals), ((at, False) for at in renewals)):
        now = int(at * 1000)
        if arrives:
            waiting.add(Seeker(str(at), str(at), now, round(chooser.gauss(1500, 300))))
        for one, other in parties(sorted(waiting), 2, now, ()):
            waiting -= {one, other}
            waits += [(now - each.since) / 1000 for each in (one, other)]
            gaps.append(abs(one.rating - other.rating))
    return waits, gaps


if __name__ == "__main__":
    print("seekers a minute   wait, median and p95   gap, median and p95")
    for per_minute in (10, 100, 1000):
        waits, gaps = (statistics.quantiles(each, n=20) for each in simulate(per_minute))
        print(f"{per_minute:16} {waits[9]:12.1f} s {waits[18]:5.1f} s {gaps[9]:14.0f} {gaps[18]:6.0f}")
