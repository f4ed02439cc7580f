"""`/metrics`: the counts of all of a node's workers, in Prometheus's text format."""

import contextlib
import itertools
from collections.abc import Iterator, Sequence

from prometheus_client import Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from classique.engine.refusals import Unavailable
from classique.lobby import metrics
from classique.lobby.metrics import Metrics
from classique.lobby.node import Node

MEDIA_TYPE = "text/plain; version=0.0.4"
_GAUGES = {
    "connections": (metrics.CONNECTIONS, "Open websockets and streams."),
    "cached_rooms": (metrics.CACHED_ROOMS, "Rooms in memory, once for each worker that has one."),
    "subscriptions": (metrics.SUBSCRIPTIONS, "Redis channels that are listened to."),
    "tasks": (metrics.TASKS, "Tasks on the event loops."),
}
_COUNTERS = {
    "moves": (metrics.MOVES, "Moves that this node has committed."),
    "games_started": (metrics.STARTED, "Games that this node has started."),
    "games_ended": (metrics.ENDED, "Games that this node has ended, with aborted tables."),
    "registrations": (metrics.REGISTERED, "Accounts that this node has made."),
    "archived": (metrics.ARCHIVED, "Games and tournaments that this node has moved to the archive."),
}


async def scrape(node: Node) -> bytes:
    await node.update_gauges()
    rooms = backlog = None
    with contextlib.suppress(Unavailable):
        rooms, backlog = await node.games_in_play(), await node.archiving.backlog()
    shared = [GaugeMetricFamily("classique_redis_up", "Whether Redis answers.", rooms is not None)]
    if rooms is not None:
        shared.append(GaugeMetricFamily("classique_rooms", "Games in play, on all nodes together.", rooms))
    if backlog is not None:
        meaning = "Games and tournaments that are due to leave Redis, on all nodes together."
        shared.append(GaugeMetricFamily("classique_archive_backlog", meaning, backlog))
    if node.archive.location:
        meaning = "Whether the database answers, and no query has just failed."
        shared.append(GaugeMetricFamily("classique_archive_up", meaning, await node.archive.is_up()))
    return generate_latest(_Collector(node.metrics, shared))


class _Collector(Collector):
    def __init__(self, counts: Metrics, shared: Sequence[Metric]) -> None:
        self._total, self._shared = counts.total, shared

    def collect(self) -> Iterator[Metric]:
        total = self._total
        yield from self._shared
        for name, (cell, meaning) in _GAUGES.items():
            yield GaugeMetricFamily(f"classique_{name}", meaning, total(cell))
        for name, (cell, meaning) in _COUNTERS.items():
            yield CounterMetricFamily(f"classique_{name}", meaning, total(cell))
        refusals = CounterMetricFamily("classique_refusals", "Requests that were refused.", labels=["code"])
        for code, cell in zip(metrics.CODES, metrics.REFUSALS, strict=True):
            refusals.add_metric([code], total(cell))
        yield refusals
        buckets = zip(
            (*map(str, metrics.LATENCIES), "+Inf"),
            itertools.accumulate(map(total, metrics.COMMITS)),
            strict=True,
        )
        meaning = "How long Redis took to answer a commit."
        yield HistogramMetricFamily(
            "classique_commit_seconds", meaning, list(buckets), total(metrics.COMMIT_SECONDS)
        )
