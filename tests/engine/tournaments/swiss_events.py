"""Seeded Swiss events with all that happens in a real one, and gacrux's verdict on their TRF."""

import contextlib
import io
import json
import random
from collections import Counter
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


def happenings(evening):
    marks = [mark for line in evening.lines().values() for mark in line.sheet]
    late = (line for line in evening.lines().values() if line.sheet[0].kind == "absent")
    return Counter(
        {
            "rounds": evening.state.round,
            "byes": sum(mark.kind == "bye" for mark in marks),
            "forfeits": sum(mark.forfeit and mark.kind == "lost" for mark in marks),
            "absences": sum(mark.kind == "absent" for mark in marks),
            "late entries": len(list(late)),
            "early ends": evening.state.ending != "finished",
        }
    )


def faults(evening, folder):
    ours = {
        number: (line.rank, line.points, *line.tiebreaks.values()) for number, line in evening.lines().items()
    }
    return disagreements(trf.report(evening.book), ours, folder)


def disagreements(report, ours, folder):
    """What gacrux's two checkers find wrong. `ours` has each number's rank, points and tie-breaks."""
    (path := folder / "event.trf").write_text(report)
    found = []
    if not _run(pairingchecker, path, "-c", "-dT").rstrip().endswith("Check: True"):
        found.append("the pairings differ")
    checked = json.loads(_run(tiebreakchecker, path, "-s", "-t", "PTS", "BH/C1", "BH", "SB"))
    for each in checked["tiebreakResult"]["competitors"]:
        if ours[each["cid"]] != (theirs := (each["rank"], *map(float, each["tiebreakScore"]))):
            found.append(f"number {each['cid']} has {ours[each['cid']]}, not {theirs}")
    assert len(checked["tiebreakResult"]["competitors"]) == len(ours)
    return found


def _run(checker, path, *arguments):
    output = path.with_suffix(".out")
    argv = ["checker", "-i", str(path), "-o", str(output), "-b", "utf-8", *arguments]
    with mock.patch("sys.argv", argv), contextlib.redirect_stdout(io.StringIO()):
        checker().common_main()
    return output.read_text()
