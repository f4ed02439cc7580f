"""A node's counts, in memory that its workers share, so that any of them can add them all up."""

import bisect
import logging
import mmap
from collections import Counter
from typing import get_args

from classique.protocol.answers import Code

CODES: tuple[Code, ...] = get_args(Code)
LATENCIES = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.0)
"""The upper ends of the buckets, in seconds. One more bucket holds the rest."""

CONNECTIONS, CACHED_ROOMS, SUBSCRIPTIONS, TASKS = GAUGES = range(4)
MOVES, COMMIT_SECONDS, STARTED, ENDED, REGISTERED, ARCHIVED = _COUNTERS = range(GAUGES.stop, GAUGES.stop + 6)
REFUSALS = range(_COUNTERS.stop, _COUNTERS.stop + len(CODES))
COMMITS = range(REFUSALS.stop, REFUSALS.stop + len(LATENCIES) + 1)
_CELLS = COMMITS.stop
LOG_EVERY = 60.0
_LOGGED = {"games_started": STARTED, "games_ended": ENDED, "registrations": REGISTERED, "archived": ARCHIVED}

log = logging.getLogger(__name__)


class Metrics:
    """Make it before the workers are forked. Each then writes to its own row only, so none needs a lock."""

    def __init__(self, workers: int = 1) -> None:
        shared = memoryview(mmap.mmap(-1, workers * _CELLS * 8)).cast("d")
        self._rows = [shared[worker * _CELLS : (worker + 1) * _CELLS] for worker in range(workers)]
        self.cells = self._rows[0]
        self._logged = self._counts()

    def use_row(self, worker: int) -> None:
        """A worker that replaces another goes on with its counters, and starts its gauges afresh."""
        self.cells = self._rows[worker]
        for gauge in GAUGES:
            self.cells[gauge] = 0
        self._logged = self._counts()

    def committed(self, seconds: float, kinds: list[str]) -> None:
        """`kinds` are those of the commit's events."""
        cells = self.cells
        cells[MOVES] += kinds.count("move")
        if "start" in kinds or "rematch" in kinds:
            cells[STARTED] += 1
        if "end" in kinds:
            cells[ENDED] += 1
        cells[COMMIT_SECONDS] += seconds
        cells[COMMITS.start + bisect.bisect_left(LATENCIES, seconds)] += 1

    def refused(self, code: Code) -> None:
        self.cells[REFUSALS[CODES.index(code)]] += 1

    def total(self, cell: int) -> float:
        return sum(row[cell] for row in self._rows)

    async def log_news(self) -> None:
        """One line with this worker's counts since the last, unless nothing has happened."""
        before, self._logged = self._logged, self._counts()
        if news := self._logged - before:
            log.info("activity", extra={name: news[name] for name in _LOGGED})

    def _counts(self) -> Counter[str]:
        return Counter({name: int(self.cells[cell]) for name, cell in _LOGGED.items()})
