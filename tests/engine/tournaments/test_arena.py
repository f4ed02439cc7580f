"""The arena's points and pairing."""

import random

import pytest

from classique.engine.tournaments import commands
from tests.engine.tournaments.evening import Evening, player


def points_of(results, **wishes):
    """Of one player's games: a letter for the result, `!` for berserk, and the plies."""
    evening = Evening("arena", 2, **wishes).begin()
    for result in results.split():
        evening.pair()
        game = evening.game_of(1)
        side = game.sides.index(1)
        winner = {"W": side, "D": None, "L": 1 - side}[result[0]]
        evening.finish(game, winner, int(result.lstrip("WDL!") or 40), berserk=(side,) * ("!" in result))
    return [mark.points for mark in evening.lines()[1].sheet]


@pytest.mark.parametrize(
    ("results", "wishes", "points"),
    [
        ("W W W D W L W", {}, [2, 2, 4, 2, 2, 0, 2]),
        ("W W W D", {"streaks": False}, [2, 2, 2, 1]),
        ("D19 D20", {}, [0, 1]),
        ("D19", {"short_draws": False}, [1]),
        ("W!13 W!14 W!14 D! L!", {}, [2, 3, 5, 2, 0]),
    ],
)
def test_points(results, wishes, points):
    assert points_of(results, **wishes) == points


def test_the_last_two_meet_again_with_the_colours_swapped():
    evening = Evening("arena", 3).begin()
    assert evening.pair(ready={1, 2}) == [(1, 2)]
    evening.win(1)
    assert evening.pair(ready={1, 2}) == [(2, 1)]
    evening.win(1)
    evening.run(commands.Withdraw("p3"))
    assert evening.pair() == [(1, 2)]


@pytest.mark.parametrize("entrants", range(2, 9))
def test_nobody_waits_for_ever_or_meets_their_last_opponent(entrants):
    evening, luck, last = Evening("arena", entrants).begin(), random.Random(entrants), {}
    for _ in range(40):
        for one, other in evening.pair():
            assert entrants == 2 or (last.get(one) != other and last.get(other) != one)
            last |= {one: other, other: one}
        assert evening.boards()
        for game in list(evening.book.in_play()):
            if luck.random() < 0.6:
                evening.finish(game, luck.choice((0, 1, None)))
    for line in evening.lines().values():
        firsts = sum(mark.side == 0 for mark in line.sheet)
        assert len(line.sheet) >= 10 and abs(2 * firsts - len(line.sheet)) <= 4


def test_neighbours_in_rank_meet_and_ties_go_by_performance():
    evening = Evening("arena", 4).begin()
    assert evening.pair() == [(1, 2), (3, 4)]
    evening.play_round()
    assert [(number, line.tiebreaks["performance"]) for number, line in evening.lines().items()] == [
        (1, 2998),
        (3, 2996),
        (2, 1999),
        (4, 1997),
    ]
    assert sorted(map(sorted, evening.pair())) == [[1, 3], [2, 4]]


def test_entry_is_open_to_the_end_but_late_games_neither_start_nor_count():
    evening = Evening("arena", 2, duration=100).begin()
    evening.pair()
    evening.wait(80)
    for number in (3, 4):
        evening.run(commands.Enter(player(number)))
    assert evening.pair() == []
    evening.wait(11)
    evening.win(1)
    evening.run(commands.Close())
    assert (evening.state.ending, set(evening.points().values())) == ("finished", {0})


@pytest.mark.parametrize("entrants", [3, 5, 7, 9])
@pytest.mark.parametrize("seed", range(3))
def test_sitting_out_goes_round_when_games_end_together(entrants, seed):
    evening, luck = Evening("arena", entrants).begin(), random.Random(seed)
    for _ in range(2 * entrants):
        evening.pair()
        for game in list(evening.book.in_play()):
            evening.now += seed * luck.randrange(100)
            evening.finish(game, luck.choice((0, 1)) if seed else 0)
    assert {len(line.sheet) for line in evening.lines().values()} == {2 * entrants - 2}


def test_a_player_has_ten_seconds_between_games():
    evening = Evening("arena", 2).begin()
    evening.pair()
    evening.win(1)
    for seconds, boards in ((9, []), (1, [(2, 1)])):
        evening.wait(seconds)
        evening.run(commands.PairArena(frozenset({1, 2})))
        assert evening.boards() == boards


def test_it_gets_an_outage_back_once_and_none_from_before_its_start():
    evening = Evening("arena", 2, duration=100)
    evening.outage(500)
    evening.begin().pair()
    evening.outage(300)
    evening.run(commands.Close())
    evening.wait(89)
    evening.win(1)
    assert (evening.state.ending, evening.points()[1]) == (None, 2)
    evening.wait(1)
    evening.run(commands.Close())
    assert evening.state.ending == "finished"


def test_the_end_makes_a_game_in_play_void_in_standings_that_were_worked_out_before():
    evening = Evening("arena", 2).begin()
    evening.pair()
    assert evening.lines()[1].sheet[0].kind == "playing"
    evening.run(commands.Cancel(evening.state.organiser))
    assert evening.lines()[1].sheet[0].kind == "void"
