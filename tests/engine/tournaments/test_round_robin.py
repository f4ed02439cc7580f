"""The round robin: Berger's tables, leavers and ties."""

import itertools
from collections import Counter

import pytest

from classique.engine.tournaments import commands, round_robin, trf
from classique.protocol.values import TimeControl
from tests.engine.tournaments import round_robin_events
from tests.engine.tournaments.evening import BLITZ, Evening, player

BERGER = {
    4: "1-4 2-3, 4-3 1-2, 2-4 3-1",
    6: "1-6 2-5 3-4, 6-4 5-3 1-2, 2-6 3-1 4-5, 6-5 1-4 2-3, 3-6 4-2 5-1",
    8: "1-8 2-7 3-6 4-5, 8-5 6-4 7-3 1-2, 2-8 3-1 4-7 5-6, 8-6 7-5 1-4 2-3,"
    " 3-8 4-2 5-1 6-7, 8-7 1-6 2-5 3-4, 4-8 5-3 6-2 7-1",
}


@pytest.mark.parametrize("entrants", range(3, 9))
def test_the_rounds_are_bergers(entrants):
    evening, size = Evening("round_robin", entrants).begin(), entrants + entrants % 2
    for round in BERGER[size].split(", "):
        pairs = [tuple(map(int, pair.split("-"))) for pair in round.split()]
        assert evening.boards() == [pair for pair in pairs if max(pair) <= entrants]
        evening.play_round()
    assert evening.state.ending == "finished"
    assert evening.points() == {number: entrants - number for number in range(1, entrants + 1)}


@pytest.mark.parametrize("size", range(4, 31, 2))
def test_each_round_follows_from_the_last_by_bergers_rule(size):
    """Each number but the highest moves on by half the size, and the highest changes its colour."""
    pairs = [(number, size + 1 - number) for number in range(1, size // 2 + 1)]
    for round in range(1, size):
        assert round_robin.berger(size, round) == pairs
        pairs = [tuple(n if n == size else (n + size // 2 - 1) % (size - 1) + 1 for n in p) for p in pairs]
        pairs[0] = pairs[0][::-1]


@pytest.mark.parametrize("clock", [BLITZ, TimeControl(86_400, per_move=True)])
@pytest.mark.parametrize("entrants", [2, 4, 5, 6, 8])
def test_a_double_one_gives_every_two_both_colours_and_nobody_one_thrice_running(entrants, clock):
    evening = Evening("round_robin", entrants, double=True, clock=clock).begin()
    while not evening.state.ending:
        evening.play_round()
    assert_all_met_twice(evening)
    for line in evening.lines().values():
        colours = "".join("-" if mark.side is None else "WB"[mark.side] for mark in line.sheet)
        assert "WWW" not in colours and "BBB" not in colours


def test_a_double_one_that_has_passed_the_swap_in_the_plain_order_keeps_to_it(monkeypatch):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(round_robin, "swaps_rounds", lambda book: False)
        evening = Evening("round_robin", 4, double=True).begin()
        evening.play_round()
    while not evening.state.ending:
        evening.play_round()
    assert_all_met_twice(evening)


def assert_all_met_twice(evening):
    met = Counter(game.sides for game in evening.book.games if len(game.sides) == 2)
    assert met == Counter(itertools.permutations(evening.book.everybody(), 2))


def test_the_tie_breaks_are_gacruxs(tmp_path):
    evenings = [round_robin_events.play(seed, 8) for seed in range(30)]
    assert [fault for each in evenings for fault in round_robin_events.faults(each, tmp_path)] == []
    assert any("direct_2" in each.lines()[1].tiebreaks for each in evenings)


def test_the_report_keeps_the_played_games_of_one_who_is_struck_off():
    evening = Evening("round_robin", 4).begin()
    evening.run(commands.Withdraw("p1"))
    for _ in range(3):
        evening.play_round()
    rows = [line[80:] for line in trf.report(evening.book).splitlines() if line.startswith("001")]
    assert (rows[0], rows[3]) == (
        " 1.0    4     4 w 1     2 w -     3 b -",
        " 0.0    3     1 b 0     3 w 0     2 b 0",
    )


@pytest.mark.parametrize(("played", "points"), [(1, {2: 2, 3: 1, 4: 0}), (2, {1: 2, 2: 2, 3: 2, 4: 0})])
def test_an_early_leaver_is_struck_off_and_a_late_one_forfeits(played, points):
    evening = Evening("round_robin", 4).begin()
    for round in (1, 2, 3):
        if round == played:
            evening.run(commands.Withdraw("p1"))
        evening.play_round()
    assert (evening.state.ending, evening.points()) == ("finished", points)


def test_one_who_comes_back_is_in_the_standings_again():
    evening = Evening("round_robin", 4).begin()
    evening.run(commands.Withdraw("p1"))
    assert 1 not in evening.points()
    evening.run(commands.Enter(player(1)))
    assert 1 in evening.points()


def test_a_tie_goes_by_the_game_between_the_tied():
    evening = Evening("round_robin", 4).begin()
    for winners in ((1, 2), (4, 2), (4, 1)):
        evening.play_round(lambda sides, winners=winners: next(each for each in sides if each in winners))
    # 1, 2 and 4 have beaten each other in a ring.
    assert [(line.rank, line.tiebreaks["direct"]) for line in evening.lines().values()] == [
        *[(1, 1)] * 3,
        (4, 0),
    ]
    evening = Evening("round_robin", 4).begin()
    for winners in ((1, 2), (3, 2), (4, 1)):
        evening.play_round(lambda sides, winners=winners: next(each for each in sides if each in winners))
    assert list(evening.points().items()) == [(2, 2), (1, 2), (3, 1), (4, 1)]
