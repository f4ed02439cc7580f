"""Holds seeded events against gacrux's checkers: `python -m bench.tournaments.swiss_rules`."""

import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.engine.tournaments import round_robin_events, swiss_events

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--events", type=int, default=1000, help="Swiss ones")
parser.add_argument("--round-robins", type=int, default=300)
parser.add_argument("--entrants", type=int, default=12, help="at most, at the start")
arguments = parser.parse_args()


def failures(kind, name: str, count: int, folder: Path) -> int:
    seen, failed = Counter[str](), 0
    for seed in range(count):
        evening = kind.play(seed, arguments.entrants)
        seen.update(kind.happenings(evening))
        if faults := kind.faults(evening, folder):
            failed += 1
            print(f"seed {seed}: {faults[0]}")
    print(
        f"{count - failed} of {count} {name} pass:",
        ", ".join(f"{n} {what}" for what, n in seen.most_common()),
    )
    return failed


with tempfile.TemporaryDirectory() as folder:
    failed = failures(swiss_events, "Swiss events", arguments.events, Path(folder))
    failed += failures(round_robin_events, "round robins", arguments.round_robins, Path(folder))
sys.exit(bool(failed))
