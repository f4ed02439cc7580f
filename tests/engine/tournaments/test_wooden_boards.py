"""An evening at wooden boards, in each system: results, corrections, and who is there."""

import random

import pytest

from classique.engine.refusals import Refusal
from classique.engine.tournaments import commands, wooden
from classique.engine.tournaments.progress import CORRECTIONS_MS
from classique.engine.tournaments.state import IDLE_MS
from classique.lobby.players.by_name import player_named
from tests.engine.tournaments.evening import BOSS, Evening, player


class Wooden(Evening):
    def __init__(self, system, entrants, **wishes):
        super().__init__(system, clock=None, **{"wooden": True, "rest": None} | wishes)
        for number in range(1, entrants + 1):
            self.enrol(number)

    def enrol(self, *numbers):
        self.run(commands.Enrol(BOSS.id, tuple(map(player, numbers))))

    def score(self, board, winners, round=None, **how):
        self.run(commands.ScoreBoard(BOSS.id, True, round or self.state.round, board, winners, **how))


def key_of(do, *arguments, **more):
    with pytest.raises(Refusal) as refusal:
        do(*arguments, **more)
    return refusal.value.key


@pytest.mark.parametrize("system", ["swiss", "round_robin", "knockout"])
def test_the_same_results_give_the_standings_of_an_evening_online(system):
    online, evening = Evening(system, 7, rounds=3).begin(), Wooden(system, 7, rounds=3).begin()
    luck = random.Random(system)
    while not online.state.ending:
        game = next(online.book.in_play())
        online.finish(game, winner := luck.choice((0, 1, None)))
        online.work()
        for each in (luck.choice((0, 1, None)), winner):
            evening.score(game.pairing.board, () if each is None else (each,), leg=game.pairing.leg)
        if evening.state.resting:
            evening.begin()
    assert (evening.state.ending, evening.state.places) == ("finished", online.state.places)
    assert [each.pairing for each in wooden.to_record(evening.book)] == [
        each.pairing for each in online.book.games if len(each.sides) == 2
    ]


def test_only_a_moderator_corrects_an_evening_that_is_on_profiles():
    """Even a game between two names moves the members' places."""
    evening = Wooden("round_robin", 0, rest=0)
    for name in ("Ann", "Bob"):
        evening.run(commands.Enrol(BOSS.id, (player_named(name),)))
    evening.begin().score(1, (0,))
    assert key_of(evening.run, commands.ScoreBoard(BOSS.id, False, 1, 1, (1,))) == "wooden.final"
    evening.score(1, (1,))
    assert evening.state.ending and evening.state.is_on_profiles


def test_only_the_organiser_starts_it_and_no_board_is_forfeited_by_time():
    evening = Wooden("round_robin", 2, starts=Evening("swiss").now + 1000)
    evening.wait(3600)
    assert evening.state.status == "waiting"
    evening.begin().wait(24 * 3600)
    assert (evening.boards(), evening.state.has_work) == ([(1, 2)], False)
    evening.wait(IDLE_MS // 1000)
    assert evening.state.ending == "never_begun"


def test_the_last_result_can_be_corrected_until_the_evening_ends_by_itself():
    evening = Wooden("round_robin", 2).begin()
    evening.score(1, (0,))
    evening.score(1, None)
    assert (evening.boards(), evening.state.resting) == ([(1, 2)], False)
    evening.score(1, (1,))
    evening.wait(CORRECTIONS_MS // 1000)
    assert (evening.state.ending, evening.points(), evening.state.has_work) == (
        "finished",
        {1: 0, 2: 1},
        True,
    )
    assert key_of(evening.score, 1, (0,)) == "wooden.final"
    evening.run(commands.NoteRecorded())
    assert not evening.state.has_work


def test_whoever_forfeits_is_away_until_that_is_corrected_or_they_are_brought_back():
    evening = Wooden("swiss", 4, rounds=3).begin()
    evening.score(1, (), forfeit=True)
    assert evening.book.present() == [2, 4]
    evening.score(1, (0,), forfeit=True)
    evening.score(2, ())
    assert evening.book.present() == [1, 2, 4]
    evening.enrol(3)
    evening.run(commands.Excuse(BOSS.id, "p4"))
    evening.begin()
    assert sorted(number for game in evening.book.round(2) for number in game.sides) == [1, 2, 3]

    evening.score(1, (1,), round=1)
    assert evening.lines()[3].sheet[0].kind == "won"
    assert key_of(evening.score, 1, None, round=1) == "wooden.round_over"


def test_a_swiss_takes_a_latecomer_until_its_last_round_and_can_finish_early():
    evening = Wooden("swiss", 6, rounds=3)
    for _ in range(2):
        evening.begin()
        for board in (1, 2, 3):
            evening.score(board, (0,))
    evening.enrol(7)
    evening.run(commands.Begin(BOSS.id, 3, rounds=2))
    assert (evening.state.ending, evening.state.rounds, len(evening.state.places)) == ("finished", 2, 7)


def test_a_knockout_keeps_a_result_once_its_winner_is_paired_again():
    evening = Wooden("knockout", 4).begin()
    for board in (1, 2):
        evening.score(board, (0,))
    assert key_of(evening.enrol, 4) == "wooden.out"
    evening.begin()
    assert key_of(evening.score, 1, (1,), round=1) == "tournament.moved_on"


def test_one_who_is_erased_forfeits_their_board_and_leaves_no_work():
    evening = Wooden("round_robin", 4).begin()
    evening.run(commands.Anonymise("p1"))
    assert (evening.boards(), evening.book.games[0].outcome.winner) == ([(2, 3)], 1)
    evening.score(1, None)
    assert not evening.state.has_work


def test_a_pair_is_two_people_who_are_in_no_other():
    evening = Wooden("round_robin", 0, game="dominoes", options={"players": 4, "teams": True})
    evening.enrol(1, 2)
    keys = [key_of(evening.enrol, *each) for each in ((3,), (3, 3), (3, 1), (2, 1))]
    assert keys == ["wooden.needs_partner"] * 2 + ["wooden.entered"] * 2


def test_an_evening_online_takes_no_names_or_scores_and_an_arena_is_never_wooden():
    evening = Evening("round_robin", 2).begin()
    for command in commands.Enrol(BOSS.id, (player(3),)), commands.ScoreBoard(BOSS.id, True, 1, 1, (0,)):
        assert key_of(evening.run, command) == "wooden.online"
    assert key_of(Evening, "arena", wooden=True) == "wooden.arena"
