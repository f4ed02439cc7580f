"""Backgammon's equities, and what the computer and a review make of them. `bench.engines` has more."""

import itertools
import random

import pytest

from classique.engine.games.backgammon import nets, position_id
from classique.engine.games.backgammon.analysis import Analysis
from classique.engine.games.backgammon.match_equity import match_chance
from classique.engine.games.backgammon.outlook import Chances, outcomes
from classique.engine.games.backgammon.stakes import Stakes
from classique.engine.games.backgammon.state import LONGEST_MATCH
from classique.engine.games.backgammon.variants import SHORT
from classique.engine.judging.review import review
from classique.engine.referee.commands import Accept, Offer
from classique.lobby.rooms import frames
from classique.lobby.thinking.host import LocalHost
from classique.protocol.levels import CLUB, LEVELS, MASTER, STRONG
from scripts.compare.backgammon import scattered
from tests.engine.games.test_backgammon import position
from tests.engine.games.test_computer import choice
from tests.engine.sitting import Sitting

needs_nets = pytest.mark.skipif(not nets.installed(), reason="gnubg-nn has no wheel for this machine")


@pytest.fixture(params=[pytest.param("gnubg-nn", marks=needs_nets), "our own"])
def either_nets(request, monkeypatch):
    monkeypatch.setattr(nets, "installed", lambda: request.param == "gnubg-nn")


with_either = pytest.mark.usefixtures("either_nets")

BLITZ = "aa--BBBB----dE---d-e----B-"
RACE = "---BCCCBB-------bbbccc----"
BEHIND = "---BBBCBB--B--a--bbcbbb-a-"
LAST_ROLL = "------A-----------------a-"
"""27 rolls of 36 bear off the last checker, and the others lose."""


def at(board, score="0:0", *, cube="0:0", dice="00", crawford=0, points=7):
    return Sitting("backgammon", position=f"XGID={board}:{cube}:1:{dice}:{score}:{crawford}:{points}:10")


def reviewed(sitting):
    return review(LocalHost(0).engine("backgammon"), frames.record("room", sitting.match, sitting.log))


@pytest.mark.parametrize("with_cube", [True, False])
def test_every_point_counts_at_every_score(with_cube):
    for needs, other_needs in itertools.product(range(1, LONGEST_MATCH + 1), repeat=2):
        stakes = Stakes(needs, other_needs, 1, with_cube, with_cube, with_cube)
        assert 0 <= stakes.lost() < stakes.won() <= stakes.won(2) <= stakes.won(3) <= 1
        worths = [stakes.worth(Chances(win / 10, win / 40, 0, (10 - win) / 40, 0), 0.7) for win in range(11)]
        assert worths == sorted(worths)
        assert worths[0] <= stakes.lost() + 1e-9 and worths[-1] >= stakes.won() - 1e-9


def test_the_trailer_gains_by_the_cube_once_the_crawford_game_is_over():
    assert match_chance(2, 1, True, False) == pytest.approx(0.323, abs=0.001)
    assert match_chance(2, 1, True, True) == pytest.approx(0.488, abs=0.001)
    assert match_chance(2, 1, False, True) == pytest.approx(0.27 / 2 + 0.73 / 4)


@needs_nets
@pytest.mark.parametrize(
    ("board", "score", "cube", "roll", "take"),
    [
        (BEHIND, "0:0", "0:0", -0.340, -0.868),
        (BLITZ, "0:0", "0:0", 0.917, 1.116),
        (BLITZ, "0:0", "1:1", 0.919, 1.054),
        (BLITZ, "3:5", "0:0", 1.016, 1.898),
        (RACE, "4:0", "1:1", 0.730, 0.237),
        (RACE, "0:4", "1:1", 0.964, 1.402),
        (RACE, "5:5", "0:0", 0.958, 1.738),
    ],
)
def test_cube_equities_are_those_of_gnu_backgammon(board, score, cube, roll, take):
    """The figures are from its version 1.07, at two plies."""
    state = at(board, score, cube=cube).match.state
    equities = Analysis(SHORT).cube(state.own, state.other, Stakes.of(state), plies=2)
    assert equities == pytest.approx((roll, take, 1), abs=0.02)


@with_either
def test_the_nets_play_by_our_rules_in_any_position():
    chooser = random.Random(1)
    for _ in range(300):
        own, other, dice = position_id.read(scattered(chooser))
        assert nets.nets_of(SHORT).best_play(own, other, dice) in (
            outcomes(SHORT, own, other, dice) or [(own, other)]
        )


@pytest.mark.parametrize("level", LEVELS)
@with_either
def test_the_cube_of_each_level_knows_the_score(level):
    assert choice(at(BEHIND), level) == "roll"
    assert choice(at(BEHIND, "3:6"), level) == "double"
    assert choice(at(RACE, "0:4", cube="1:1"), level) == "double"
    assert choice(at(RACE, "4:0", cube="1:1"), level) == "roll"
    assert choice(at(RACE, "5:5", dice="D"), level) == "drop"
    assert choice(at(RACE, "4:0", cube="1:1", dice="D"), level) == "take"


@with_either
def test_it_plays_on_for_a_gammon_rather_than_cash():
    assert choice(at("-CCC---------o------------"), MASTER) == "roll"


@with_either
@pytest.mark.parametrize("level", [CLUB, STRONG, MASTER])
def test_it_bears_off_in_a_game_that_is_won_anyway(level):
    sitting = Sitting("backgammon", position=position({6: 1, 2: 2, 1: 2}, {6: 14}, "2-1"))
    assert choice(sitting, level) == "2/off 1/off"


@with_either
def test_a_review_marks_a_bad_opening_play_and_names_the_good_one():
    sitting = Sitting("backgammon", position="4HPwATDgc/ABMA 3-1")
    sitting.play("6/3 6/5")
    done = reviewed(sitting)
    (move,) = done.moves
    assert (move.mark, move.best) == ("blunder", "8/5 6/5")
    assert [each.action for each in move.alternatives if each.good] == ["8/5 6/5"]
    assert done.seats[0].error_rate == pytest.approx(1000 * move.loss, abs=0.1)
    assert (done.seats[1].error_rate, move.chance < 0.5) == (None, True)


@with_either
def test_a_missed_double_and_the_luck_of_a_last_roll_are_exact():
    sitting = at(LAST_ROLL, "0:0", points=2)
    sitting.play("roll")
    done = reviewed(sitting)
    # Rolling is worth 27/36 - 9/36, and the double would have been dropped.
    assert [(roll.best, roll.loss, roll.mark) for roll in done.rolls] == [("double", 0.5, "blunder")]
    assert done.rolls[0].chance == pytest.approx(0.75 * 0.67736 + 0.25 * 0.32264, abs=1e-4)
    assert done.seats[0].error_rate == 500
    won = "off" in sitting.legal[0]
    assert done.luck[0].luck == (0.5 if won else -1.5)


@with_either
@pytest.mark.parametrize(("answer", "loss", "chance"), [("take", 0.4096, 0.75), ("drop", 0, 0.6774)])
def test_an_answer_to_a_double_is_judged_at_the_score(answer, loss, chance):
    sitting = at(LAST_ROLL, dice="D", points=2)
    sitting.play(answer)
    move = reviewed(sitting).moves[0]
    assert (move.seat, move.best, move.loss, move.chance) == (
        1,
        "drop",
        pytest.approx(loss, abs=1e-3),
        chance,
    )


@with_either
def test_a_roll_that_nobody_would_double_does_not_thin_the_error_rate():
    sitting = at(BEHIND)
    sitting.play("roll")
    sitting.play(sitting.legal[-1])
    done = reviewed(sitting)
    assert done.moves[0].loss > 0
    assert done.seats[0].error_rate == pytest.approx(1000 * done.moves[0].loss, abs=0.1)


@with_either
def test_a_gammon_is_worth_saving_only_at_a_score_where_it_counts():
    def losses(score, crawford):
        state = at("-BBBBBC-A---A----------cc-", score, crawford=crawford).match.state
        choices = outcomes(SHORT, state.own, state.other, (6, 1))
        equities = Analysis(SHORT).plays(choices, Stakes.of(state)).values()
        return max(equities) - min(equities)

    assert losses("6:5", 1) > 0.1
    assert losses("6:4", 1) < 0.1


@with_either
def test_a_match_with_a_conceded_game_and_a_crawford_game_is_reviewed_to_its_end():
    sitting = at(LAST_ROLL, "1:0", points=3)
    for seat, level in ((1, 1), (0, 1), (1, 1)):
        sitting.play_at_random(random.Random(2), 2 * (sitting.view["score"] != (1, 0)))
        sitting.run(Offer(str(seat), "concede", paced=False, level=level))
        sitting.run(Accept(str(1 - seat), "concede"))
    done = reviewed(sitting)
    assert sitting.match.result.winners == (0,)
    assert len(done.moves) == len(sitting.facts("move"))
    assert all(move.chance > 0.5 for move in done.moves[:2])
    assert len(done.luck) == sum(
        roll.seat is not None or len(set(roll.dice)) == 2 for roll in sitting.facts("roll")
    )
