"""The Swiss system, held against gacrux's checkers, and its report for FIDE."""

from collections import Counter

import pytest

from classique.engine.refusals import Conflict
from classique.engine.tournaments import commands, trf
from classique.protocol.values import Player
from tests.engine.tournaments import swiss_events
from tests.engine.tournaments.evening import BLACK, BOSS, Evening, player


@pytest.mark.parametrize("seed", range(16))
def test_an_event_passes_gacruxs_checkers(seed, tmp_path):
    assert swiss_events.faults(swiss_events.play(seed, 12), tmp_path) == []


def test_the_checkers_find_a_wrong_colour_and_a_wrong_tie_break(tmp_path):
    evening = Evening("swiss", 4, rounds=1).begin()
    evening.play_round()
    report = trf.report(evening.book).replace("3 w 1", "3 b 1").replace("1 b 0", "1 w 0")
    found = swiss_events.disagreements(report, dict.fromkeys(range(1, 5), ()), tmp_path)
    assert (found[0], len(found)) == ("the pairings differ", 5)


def test_a_late_entrant_takes_the_next_number_until_half_is_played():
    evening = Evening("swiss", 6, rounds=4, rest=None).begin()
    evening.play_round()
    evening.run(commands.Enter(Player("star", "Star", rating=2900)))
    assert (evening.book.numbers["star"], evening.book.numbers["p1"], evening.points()[7]) == (7, 1, 0)
    evening.begin().play_round()
    with pytest.raises(Conflict, match="too late"):
        evening.run(commands.Enter(player(8)))


def test_nobody_has_two_byes():
    evening = Evening("swiss", 5, rounds=4).begin()
    while not evening.state.ending:
        evening.play_round()
    byes = [game.sides for game in evening.book.games if len(game.sides) == 1]
    assert len(set(byes)) == len(byes) == evening.state.round > 2


def test_it_ends_with_its_standings_when_only_one_is_left():
    evening = Evening("swiss", 4, rounds=3).begin()
    for number in (2, 3, 4):
        evening.run(commands.Withdraw(f"p{number}"))
    evening.play_round()
    assert (evening.state.ending, evening.state.places["p1"][1]) == ("too_few", 1)


def test_six_play_four_rounds_though_white_always_wins(tmp_path):
    evening = Evening("swiss", 6, rounds=4).begin()
    while not evening.state.ending:
        evening.play_round(lambda sides: sides[0])
    assert (evening.state.ending, evening.state.irregular) == ("finished", (4,))
    # Those who have not met are two threes, so one pair must meet again.
    assert len({frozenset(game.sides) for game in evening.book.games}) == 11
    assert "\n192 CUSTOM_SWISS\n" in (report := trf.report(evening.book)) and "\n### Round 4 " in report
    assert swiss_events.faults(evening, tmp_path) == []


def test_the_last_two_meet_again_with_the_colours_swapped():
    evening = Evening("swiss", 4, rounds=3).begin()
    for number in (2, 4):
        evening.run(commands.Withdraw(f"p{number}"))
    for sides in ((3, 1), (1, 3)):
        evening.play_round()
        assert evening.boards() == [sides]


def test_with_more_rounds_than_opponents_the_byes_and_second_meetings_go_round():
    evening = Evening("swiss", 3, rounds=6, starts=1_798_000_001_000)
    evening.wait(1)
    evening.work()
    while not evening.state.ending:
        evening.play_round()
    met = Counter(frozenset(game.sides) for game in evening.book.games)
    assert (list(met.values()), evening.state.irregular) == ([2] * 6, (4, 5, 6))


def test_a_pairing_is_taken_once_and_only_from_the_results_that_stand():
    evening = Evening("swiss", 4, rounds=3).begin()
    room = evening.game_of(1).pairing.room
    evening.win(1)
    evening.win(2)
    stale = commands.PairSwiss(2, 0, ((2, 1), (3, 4)))
    evening.run(commands.Overrule(BOSS.id, room, (BLACK,)))
    assert evening.run(stale) == []
    fresh = commands.PairSwiss(2, 1, ((2, 3), (4, 1)))
    assert evening.run(fresh) and evening.run(fresh) == []
    assert evening.boards() == [(2, 3), (4, 1)]


def test_long_and_cyrillic_names_keep_the_reports_columns(tmp_path):
    evening = Evening("swiss", rounds=1, game="dominoes", options={"players": 4, "teams": True})
    names = ["Олександра Шевченко", "Костянтин Ґалаґан", "Zoe\u0308", "Bo"]
    people = [Player(f"p{index}", name, rating=1800) for index, name in enumerate(names)]
    for index, each in enumerate(people):
        evening.run(commands.Enter(each, people[index ^ 1]))
    evening.begin().play_round()
    rows = [line for line in trf.report(evening.book).splitlines() if line.startswith("001")]
    assert [(row[14:47].strip(), row[48:52], row[80:84], row[85:89], row[91:]) for row in rows] == [
        ("Олександра Шевченко / Костянтин Ґ", "    ", " 1.0", "   1", "   2 w 1"),
        ("Zoë / Bo", "    ", " 0.0", "   2", "   1 b 0"),
    ]
    assert swiss_events.faults(evening, tmp_path) == []


def test_the_report_tells_a_forfeit_and_a_ruling_without_a_game_from_a_played_one():
    evening = Evening("swiss", 6, rounds=1).begin()
    _, played, unplayed = (game.pairing.room for game in evening.book.in_play())
    for number in (1, 2, 3):
        evening.win(number, forfeit=number != 2)
    for room in (played, unplayed):
        evening.run(commands.Overrule(BOSS.id, room, ()))
    lines = trf.report(evening.book).splitlines()
    assert "".join(line[98] for line in lines if line.startswith("001")) == "+=D-=D"
    assert {"122 3 min + 2 sec per move", "192 FIDE_DUTCH", f"{'132':91}26/12/23"} <= set(lines)
