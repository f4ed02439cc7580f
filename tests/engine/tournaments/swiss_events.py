"""Seeded Swiss events with all that happens in a real one, and gacrux's verdict on their TRF."""

import contextlib
import io
import json
import random
import re
from collections import Counter
from unittest import mock

from gacrux.pairingchecker import pairingchecker
from gacrux.tiebreakchecker import tiebreakchecker

from classique.engine.refusals import Conflict
from classique.engine.tournaments import commands, trf
from tests.engine.tournaments.evening import BLACK, DRAW, WHITE, Evening, player


def play(seed, most_entrants):
    """Two always stay, as fewer would end it."""
    luck = random.Random(seed)
    entrants = luck.randint(4, most_entrants)
    evening = Evening("swiss", entrants, rounds=luck.randint(3, min(9, entrants - 1)), rest=60).begin()
    while not evening.state.ending:
        for game in list(evening.book.in_play()):
            forfeit = luck.random() < 0.08 and len(evening.book.present()) > 2
            evening.finish(game, luck.choice((WHITE, BLACK, *[DRAW] * (not forfeit))), forfeit=forfeit)
        for number in range(1, entrants + 1 + (luck.random() < 0.4)):
            present = f"p{number}" in evening.book.numbers and evening.book.is_present(number)
            with contextlib.suppress(Conflict):
                if present and luck.random() < 0.05 and len(evening.book.present()) > 2:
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
            "rounds outside FIDE's rules": len(evening.state.irregular),
            "events with such a round": bool(evening.state.irregular),
        }
    )


def faults(evening, folder):
    state = evening.state
    ours = {
        number: (line.rank, line.points, *line.tiebreaks.values()) for number, line in evening.lines().items()
    }
    early = [f"it ends as {state.ending} after {state.round}"] * (state.round != state.rounds)
    return early + disagreements(trf.report(evening.book), ours, folder, state.irregular)


def disagreements(report, ours, folder, irregular=()):
    """What gacrux's two checkers find wrong. `ours` has each number's rank, points and tie-breaks."""
    (path := folder / "event.trf").write_text(report)
    rounds = int(re.search(r"^XXR (.*)", report, re.MULTILINE)[1])
    asked = [("-m", "dutch", "-n", str(each)) for each in range(1, rounds + 1) if each not in irregular]
    found = (
        []
        if all(is_paired_alike(path, *each) for each in (asked if irregular else [()]))
        else ["the pairings differ"]
    )
    theirs = tiebreaks(path, "-s", "-t", "PTS", "BH/C1", "BH", "SB")
    return found + differences(ours, theirs)


def differences(ours, theirs):
    assert ours.keys() == theirs.keys()
    return [
        f"number {each} has {ours[each]}, not {theirs[each]}" for each in ours if ours[each] != theirs[each]
    ]


def is_paired_alike(path, *arguments):
    return _run(pairingchecker, path, "-c", "-dT", *arguments).rstrip().endswith("Check: True")


def tiebreaks(path, *arguments):
    """Each number's rank, and then its values."""
    checked = json.loads(_run(tiebreakchecker, path, *arguments))["tiebreakResult"]["competitors"]
    return {each["cid"]: (each["rank"], *map(float, each["tiebreakScore"])) for each in checked}


def _run(checker, path, *arguments):
    output = path.with_suffix(".out")
    argv = ["checker", "-i", str(path), "-o", str(output), "-b", "utf-8", *arguments]
    with mock.patch("sys.argv", argv), contextlib.redirect_stdout(io.StringIO()):
        checker().common_main()
    return output.read_text()
