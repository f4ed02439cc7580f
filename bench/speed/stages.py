"""Where a move's microseconds go, on nodes that `stopwatch.py` has started."""

import json
import signal
from collections import Counter

from bench.speed.browsers import gather_a_crowd
from bench.speed.load import Game, Meter, scripts, seat
from bench.speed.targets import Target
from bench.speed.workloads import RATE, ROOMS
from tests.rig.waiting import eventually


async def stages(target: Target, seconds: float) -> dict:
    timed = await target.twin("stopwatch")
    return await _divided(timed, await seat(timed, scripts(ROOMS)))


async def browsers_stages(target: Target, seconds: float) -> dict:
    timed = await target.twin("stopwatch")
    return await _divided(timed, await gather_a_crowd(timed))


async def _divided(target: Target, games: list[Game]) -> dict:
    await Meter(target).run(games, plies=4)
    figures = {}
    for name, rate, plies in ("paced", RATE, 30), ("flat", None, 46):
        before = await _spent(target)
        await (meter := Meter(target)).run(games, rate=rate, plies=plies)
        spent = await _spent(target) - before
        spent["loop"] = meter.cpu - meter.redis - spent.total()
        spent["redis"], spent["all"] = meter.redis, meter.cpu
        figures |= {f"{name}_{stage}": round(cpu / len(meter.delays) * 1e6) for stage, cpu in spent.items()}
    return figures


async def _spent(target: Target) -> Counter[str]:
    spent: Counter[str] = Counter()
    for server in target.servers:
        report = target.folder / f"{server.child.pid}.json"
        server.child.send_signal(signal.SIGUSR1)
        await eventually(report.exists)
        spent.update(json.loads(report.read_text()))
        report.unlink()
    return spent
