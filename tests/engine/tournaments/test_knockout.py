"""The knockout: seeds, byes, replays and rulings."""

import pytest

from classique.engine.refusals import Conflict
from classique.engine.tournaments import commands
from tests.engine.tournaments.evening import BLACK, BOSS, Evening, player


def test_eight_are_seeded_so_that_the_best_two_meet_last():
    evening = Evening("knockout", 8).begin()
    for boards in ([(1, 8), (4, 5), (2, 7), (3, 6)], [(4, 1), (3, 2)], [(1, 2)]):
        assert evening.boards() == boards
        evening.play_round()
    assert [line.rank for line in evening.lines().values()] == [1, 2, 3, 3, 5, 5, 5, 5]


def test_byes_go_to_the_top_seeds():
    evening = Evening("knockout", 5).begin()
    assert [game.sides for game in evening.book.games] == [(1,), (4, 5), (2,), (3,)]


def test_draws_are_replayed_until_one_is_enough_for_black():
    evening = Evening("knockout", 2).begin()
    for sides in ((1, 2), (2, 1), (1, 2)):
        assert evening.boards() == [sides]
        evening.draw(1)
        evening.work()
    assert (evening.state.ending, list(evening.state.places)) == ("finished", ["p2", "p1"])


def test_when_both_have_left_their_next_opponent_has_a_bye():
    evening = Evening("knockout", 4)
    evening.run(commands.Begin(BOSS.id))
    for each in ("p1", "p4"):
        evening.run(commands.Withdraw(each))
    evening.run(commands.Report({evening.game_of(1).pairing.room: ("p1", "p4")}))
    evening.win(3)
    assert (evening.state.ending, evening.state.places["p3"][0]) == ("finished", 1)


def test_a_result_can_be_overruled_until_the_next_round_is_paired():
    evening = Evening("knockout", 4, rest=None).begin()
    first, second = (game.pairing.room for game in evening.book.in_play())
    evening.play_round()
    evening.run(commands.Overrule(BOSS.id, first, (BLACK,)))
    assert evening.begin().boards() == [(4, 2)]
    with pytest.raises(Conflict, match="has gone on"):
        evening.run(commands.Overrule(BOSS.id, second, (BLACK,)))
    with pytest.raises(Conflict, match="knocked out"):
        evening.run(commands.Enter(player(1)))
