"""Chess exports against pgn-extract."""

import random
import re

from classique.protocol.values import TimeControl
from scripts.compare.programs import NAMES, Report, run
from tests.engine.sitting import Sitting

POSITIONS = (None, None, "r3k3/8/8/8/3pP3/8/8/4K2R b Kq e3 0 23")


def exports(chooser: random.Random, count: int) -> Report:
    for variant in ("standard", "chess960"):
        differences = []
        for _ in range(count):
            table = {
                "position": chooser.choice(POSITIONS),
                "clock": chooser.choice((None, TimeControl(60, 1))),
            }
            sitting = Sitting("chess", variant=variant, secret=chooser.randbytes(32), names=NAMES, **table)
            sitting.play_at_random(chooser)
            read = run("pgn-extract", "--quiet", "-F", "--nofauxep", "-w9999", given=sitting.export())
            placement = re.findall(r'\{ "(\S+)', read.stdout)
            white = re.findall(r'\[White "(.*)"\]', read.stdout.replace('\\"', '"'))
            if read.stderr or placement != sitting.view["fen"].split()[:1] or white != [NAMES[0]]:
                differences.append(f"{read.stderr} {placement} {white} for {sitting.view}")
        yield f"PGN of {variant} chess, replayed by pgn-extract", differences
