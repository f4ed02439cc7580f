"""Classique beside Colyseus and boardgame.io, under one load on loopback: `python -m bench.speed`.

CPU and memory cover every process of a server, Redis included. Each figure is the median of the runs.
`storing` is Colyseus with one write to Redis before each move is shown.
`floor` relays frames on bare sockets with no rules and no store, to show what the kernel alone costs.
`release` is Classique's last release, from git history. The peers need Node and npm.
"""

import argparse
import asyncio
import signal
import statistics
import sys
from pathlib import Path

import uvloop

from bench.speed import browsers, chart, growth, ours, pairs, stages, workloads
from bench.speed.targets import CLIENTS, OURS, Target
from bench.speed.wire import Failed
from classique.server.process.serve import allow_many_connections

FOR_ALL = {
    each.__name__: each for each in (workloads.play, workloads.spectators, workloads.idle, workloads.kill)
}
FOR_OURS = {
    each.__name__: each
    for each in (
        *(ours.games, ours.crowd, ours.comings, growth.many_rooms, growth.long_history),
        *(growth.long_games, growth.lobby_viewers, growth.two_nodes),
        *(browsers.browsers, pairs.to_release, pairs.to_storing, pairs.browsers_to_release),
        *(pairs.always, pairs.browsers_always, pairs.replica, pairs.short_cuts, pairs.spectators_in_turns),
        *(growth.waiting_games, stages.stages, stages.browsers_stages),
    )
}
_PATIENCE = 600


async def measure(name: str, workload: str, wish: argparse.Namespace) -> dict:
    target, task = Target(name, wish.appendfsync, wish.replica), None
    try:
        await target.start()
        task = asyncio.create_task((FOR_ALL | FOR_OURS)[workload](target, wish.seconds))
        await asyncio.wait([task, target.fault], timeout=_PATIENCE, return_when=asyncio.FIRST_COMPLETED)
        if target.fault.done() or not task.done():
            raise Failed(target.fault.result() if target.fault.done() else "it did not finish")
        return task.result()
    finally:
        if task:
            task.cancel()
        target.close()


async def main(wish: argparse.Namespace) -> None:
    # The servers are in sessions of their own, and would outlive a run that is told to stop.
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
    medians: dict[str, dict[str, dict]] = {}
    for workload in wish.workloads:
        runs: dict[str, list[dict]] = {
            name: [] for name in wish.targets if workload in FOR_ALL or name in OURS
        }
        # The servers take turns, so that a slow minute of the machine falls on all of them.
        # The order is reversed in every other run, so that a steady drift favours none.
        for run in range(wish.runs):
            for name in reversed(runs) if run % 2 else runs:
                runs[name].append(await measure(name, workload, wish))
        for name, figures in runs.items():
            median = {key: statistics.median_low(run[key] for run in figures) for key in figures[0]}
            medians.setdefault(workload, {})[name] = median
            print(f"{workload:20}{name:12}", *(f"{key}={value}" for key, value in median.items()), flush=True)
    for line in (*chart.ratios_to_release(medians), *chart.ratios(medians)):
        print(line)
    if wish.chart:
        wish.chart.write_text(chart.svg(medians))


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--targets", nargs="+", choices=list(CLIENTS), default=list(CLIENTS))
parser.add_argument("--workloads", nargs="+", choices=[*FOR_ALL, *FOR_OURS], default=[*FOR_ALL, *FOR_OURS])
parser.add_argument("--runs", type=int, default=3)
parser.add_argument("--seconds", type=float, default=5, help="the length of a phase that is timed")
parser.add_argument("--appendfsync", choices=["everysec", "always"], default="everysec")
parser.add_argument("--replica", action="store_true", help="every write waits for a replica")
parser.add_argument("--chart", type=Path, metavar="FILE.svg")
allow_many_connections()
try:
    uvloop.run(main(parser.parse_args()))
except (Failed, OSError) as error:
    sys.exit(f"the run failed: {error}")
except asyncio.CancelledError:
    sys.exit("the run was stopped")
