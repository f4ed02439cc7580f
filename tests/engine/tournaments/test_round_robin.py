"""The round robin: Berger's tables, leavers and ties."""

import itertools
from collections import Counter

import pytest

from classique.engine.tournaments import commands, round_robin
from tests.engine.tournaments.evening import Evening, player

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
        assert [each.sides for each in round_robin.pairings(size, round)] == pairs
        pairs = [tuple(n if n == size else (n + size // 2 - 1) % (size - 1) + 1 for n in p) for p in pairs]
        pairs[0] = pairs[0][::-1]


def test_a_double_one_gives_every_two_both_colours():
    evening = Evening("round_robin", 5, double=True).begin()
    while not evening.state.ending:
        evening.play_round()
    met = Counter(game.sides for game in evening.book.games if len(game.sides) == 2)
    assert met == Counter(itertools.permutations(range(1, 6), 2))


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
