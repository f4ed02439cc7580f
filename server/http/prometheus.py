"""`/metrics`: the counts of all of a node's workers, in Prometheus's text format."""

import contextlib
import itertools
from collections.abc import Iterator

from prometheus_client import Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from classique.engine.refusals import Unavailable
from classique.lobby import metrics
from classique.lobby.metrics import Metrics
from classique.lobby.node import Node

MEDIA_TYPE = "text/plain; version=0.0.4"
_GAUGES = {
    "connections": (metrics.CONNECTIONS, "Open websockets."),
    "cached_rooms": (metrics.CACHED_ROOMS, "Rooms in memory, once for each worker that has one."),
    "subscriptions": (metrics.SUBSCRIPTIONS, "Redis channels that are listened to."),
    "tasks": (metrics.TASKS, "Tasks on the event loops."),
}


async def scrape(node: Node) -> bytes:
    await node.update_gauges()
    rooms = None
    with contextlib.suppress(Unavailable):
        rooms = await node.games_in_play()
    return generate_latest(_Collector(node.metrics, rooms))


class _Collector(Collector):
    def __init__(self, counts: Metrics, rooms: int | None) -> None:
        self._total, self._rooms = counts.total, rooms

    def collect(self) -> Iterator[Metric]:
        total = self._total
        yield GaugeMetricFamily("classique_redis_up", "Whether Redis answers.", self._rooms is not None)
        if self._rooms is not None:
            yield GaugeMetricFamily("classique_rooms", "Games in play, on all nodes together.", self._rooms)
        for name, (cell, meaning) in _GAUGES.items():
            yield GaugeMetricFamily(f"classique_{name}", meaning, total(cell))
        yield CounterMetricFamily(
            "classique_moves", "Moves that this node has committed.", total(metrics.MOVES)
        )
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
