"""Seeded round robins with many ties, and gacrux's verdict on their TRF."""

import random
from collections import Counter

from classique.engine.tournaments import commands, trf
from tests.engine.tournaments import swiss_events
from tests.engine.tournaments.evening import BLACK, DRAW, WHITE, Evening, player


def play(seed, most_entrants):
    """Whoever forfeits plays on, as gacrux cannot strike anybody off."""
    luck = random.Random(seed)
    evening = Evening(
        "round_robin", luck.randint(4, most_entrants), double=luck.random() < 0.3, rest=60
    ).begin()
    while not evening.state.ending:
        for game in list(evening.book.in_play()):
            forfeit = luck.random() < 0.05 and evening.state.round < evening.state.rounds
            winner = luck.choice((WHITE, BLACK, *[DRAW] * (not forfeit)))
            evening.finish(game, winner, forfeit=forfeit)
            if forfeit:
                evening.run(commands.Enter(player(game.sides[1 - winner])))
        evening.wait(60)
        evening.work()
    return evening


def happenings(evening):
    lines = list(evening.lines().values())
    return Counter(
        {
            "double ones": evening.book.settings.double,
            "forfeits": sum(game.outcome.forfeit for game in evening.book.games),
            "events with a tie": len({line.points for line in lines}) < len(lines),
            "events with a repeated direct encounter": "direct_2" in lines[0].tiebreaks,
        }
    )


def faults(evening, folder):
    (path := folder / "event.trf").write_text(trf.report(evening.book))
    lines = evening.lines()
    ours = {
        number: (line.rank, line.points, _direct_place(line, lines), line.tiebreaks["sonneborn_berger"])
        for number, line in lines.items()
    }
    return swiss_events.differences(ours, swiss_events.tiebreaks(path, "-p", "-t", "PTS", "DE", "SB"))


def _direct_place(line, lines):
    """Gacrux gives the direct encounter as a place among the tied, or as 0 if it parts none of them."""
    *own, _ = line.tiebreaks.values()
    tied = [list(each.tiebreaks.values())[:-1] for each in lines.values() if each.points == line.points]
    return 0 if all(each == own for each in tied) else 1 + sum(each > own for each in tied)
