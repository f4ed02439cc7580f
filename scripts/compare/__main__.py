"""Compares the rules and the exports with other programs: `python -m scripts.compare`.

It needs GNU Backgammon and pgn-extract (`apt install gnubg pgn-extract`), and `pip install -e ".[compare]"`.
"""

import argparse
import random
import sys

from scripts.compare import backgammon, chess, draughts

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--positions", type=int, default=10_000, help="for each variant")
parser.add_argument("--games", type=int, default=50, help="exports for each variant")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--only", choices=["chess", "backgammon", "draughts"])
wish = parser.parse_args()

checks = [
    ("chess", chess.exports, wish.games),
    ("backgammon", backgammon.moves, wish.positions),
    ("backgammon", backgammon.exports, wish.games),
    ("draughts", draughts.moves, wish.positions),
    ("draughts", draughts.exports, wish.games),
]
agreed = True
for game, check, count in checks:
    if wish.only in (None, game):
        for title, differences in check(random.Random(wish.seed), count):
            print(f"{title}: {len(differences)} of {count} differ", *differences[:5], sep="\n  ", flush=True)
            agreed &= not differences
sys.exit(0 if agreed else 1)
