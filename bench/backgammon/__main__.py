"""Backgammon's reviews and levels: `python -m bench.backgammon`, from the top of the checkout.

`judges` needs GNU Backgammon (`apt install gnubg`). It exits with 1 if a figure misses its target.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from bench.backgammon.judges import compare
from bench.backgammon.ladder import climb

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("part", choices=("judges", "ladder"))
parser.add_argument("--games", type=int, default=100, help="for each step of the ladder")
parser.add_argument(
    "--keep",
    type=Path,
    metavar="FOLDER",
    help="go on from the results in it; delete its *.review.json to try a changed evaluator",
)
wish = parser.parse_args()
with tempfile.TemporaryDirectory() as passing:
    (folder := wish.keep or Path(passing)).mkdir(parents=True, exist_ok=True)
    sys.exit(not (compare(folder) if wish.part == "judges" else climb(folder, wish.games)))
