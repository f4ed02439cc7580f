"""Holds seeded Swiss events against gacrux's checkers: `python -m bench.tournaments.swiss_rules`."""

import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.engine.tournaments import swiss_events

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--events", type=int, default=200)
parser.add_argument("--entrants", type=int, default=16, help="at most, at the start")
arguments = parser.parse_args()

seen, failed = Counter[str](), 0
with tempfile.TemporaryDirectory() as folder:
    for seed in range(arguments.events):
        evening = swiss_events.play(seed, arguments.entrants)
        seen += swiss_events.happenings(evening)
        if faults := swiss_events.faults(evening, Path(folder)):
            failed += 1
            print(f"seed {seed}: {faults[0]}")
print(", ".join(f"{count} {what}" for what, count in seen.most_common()))
print(f"{arguments.events - failed} of {arguments.events} events pass")
sys.exit(bool(failed))
