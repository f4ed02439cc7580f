"""Seeded Swiss events with all that happens in a real one, and gacrux's verdict on their TRF."""

import contextlib
import io
import json
import random
from unittest import mock

from gacrux.pairingchecker import pairingchecker
from gacrux.tiebreakchecker import tiebreakchecker

from classique.engine.refusals import Conflict
from classique.engine.tournaments import commands, trf
from tests.engine.tournaments.evening import BLACK, DRAW, WHITE, Evening, player


def play(seed, most_entrants):
    luck = random.Random(seed)
    entrants = luck.randint(4, most_entrants)
    evening = Evening("swiss", entrants, rounds=luck.randint(3, min(9, entrants - 1)), rest=60).begin()
    while not evening.state.ending:
        for game in list(evening.book.in_play()):
            forfeit = luck.random() < 0.08
            evening.finish(game, luck.choice((WHITE, BLACK, *[DRAW] * (not forfeit))), forfeit=forfeit)
        for number in range(1, entrants + 1 + (luck.random() < 0.4)):
            present = f"p{number}" in evening.book.numbers and evening.book.is_present(number)
            with contextlib.suppress(Conflict):
                if present and luck.random() < 0.05:
                    evening.run(commands.Withdraw(f"p{number}"))
                elif not present and (number > entrants or luck.random() < 0.5):
                    evening.run(commands.Enter(player(number)))
        entrants = len(evening.book.entrants)
        evening.wait(60)
        evening.work()
    return evening


def faults(evening, folder):
    """What gacrux's two checkers find wrong."""
    (path := folder / "event.trf").write_text(trf.report(evening.book))
    found = []
    if not _run(pairingchecker, path, "-c", "-dT").rstrip().endswith("Check: True"):
        found.append("the pairings differ")
    checked = json.loads(_run(tiebreakchecker, path, "-s", "-t", "PTS", "BH/C1", "BH", "SB"))
    theirs = {
        each["cid"]: (each["rank"], *map(float, each["tiebreakScore"]))
        for each in checked["tiebreakResult"]["competitors"]
    }
    ours = {
        number: (line.rank, line.points, *line.tiebreaks.values()) for number, line in evening.lines().items()
    }
    return found + [
        f"{number}: {ours[number]}, not {theirs.get(number)}"
        for number in ours
        if ours[number] != theirs.get(number)
    ]


def _run(checker, path, *arguments):
    output = path.with_suffix(".out")
    argv = ["checker", "-i", str(path), "-o", str(output), "-b", "utf-8", *arguments]
    with mock.patch("sys.argv", argv), contextlib.redirect_stdout(io.StringIO()):
        checker().common_main()
    return output.read_text()
