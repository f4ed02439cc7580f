"""Bots play all four games while nodes and Redis are harmed: `python -m bench.chaos`.

A checker then reads the store, and exits with 1 if anything was lost, repeated or miscounted.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import uvloop

from bench.chaos.run import Plan, run
from bench.chaos.sabotage import SABOTAGES
from tests.rig.stores import STORES

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--redis", choices=list(STORES), default="managed")
parser.add_argument("--database", choices=("sqlite", "postgresql"), help="games go to it 2 s after their end")
parser.add_argument(
    "--club",
    action="store_true",
    help="add every variant, and the rest of what a club stores",
)
parser.add_argument("--rooms", type=int, default=200, help="in play at any time")
parser.add_argument("--nodes", type=int, default=3)
parser.add_argument("--faults", type=int, default=100)
parser.add_argument("--pause", type=float, default=0.5, help="the seconds that a bot thinks, at the mean")
parser.add_argument(
    "--seed", type=int, default=1, help="fixes the faults and the bots' choices, but not their timing"
)
parser.add_argument(
    "--sabotage", choices=list(SABOTAGES), help="break the nodes on purpose, to see the checker fail"
)

with tempfile.TemporaryDirectory() as folder:
    report = uvloop.run(run(Plan(**vars(parser.parse_args())), Path(folder)))
print(report)
sys.exit(bool(report.problems))
