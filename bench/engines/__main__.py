"""How strong and how quick the engines are: `python -m bench.engines PART`, from the top of the checkout."""

import argparse
import importlib
import sys

from classique.lobby.thinking.compiled import compiled_engines

PARTS = (
    "ladder",
    "sparring",
    "puzzles",
    "posing",
    "agreement",
    "error_rates",
    "combinations",
    "reviews",
    "meanwhile",
    "analysis",
)

parser = argparse.ArgumentParser(description=__doc__, add_help=False)
parser.add_argument("part", choices=PARTS, help="each has its own --help")
part = parser.parse_args(sys.argv[1:2]).part
with compiled_engines(print):
    module = importlib.import_module(f"bench.engines.{part}")
    module.main(
        argparse.ArgumentParser(f"python -m bench.engines {part}", description=module.__doc__), sys.argv[2:]
    )
