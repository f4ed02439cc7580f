"""What every game shares: seats, steps, clocks and endings."""

import pytest

from classique.engine import chance, referee
from classique.engine.clocks import Moment
from classique.engine.games import set_table
from classique.engine.referee.commands import Abort, Act, Join, Resign, Tick
from classique.engine.referee.match import WAITING_MS, Match
from classique.engine.refusals import BadRequest, Conflict, Forbidden, Stale
from classique.protocol.values import Player, Result, TimeControl
from tests.engine.sitting import Sitting


def timed(base, increment=0, delay=0):
    """A chess game whose clocks have just started."""
    sitting = Sitting("chess", clock=TimeControl(base, increment, delay))
    sitting.play("e4", "e5")
    return sitting


def waiting():
    empty = Match.empty(set_table("chess"), bytes(32), host="0")
    return referee.run(empty, Join(Player("0", "Host"), 1), Moment(1000))[0]


def test_the_game_starts_when_the_last_seat_fills():
    match, events = referee.run(waiting(), Join(Player("1", "Friend")), Moment(2000))
    assert [(event.seq, event.step, event.fact.kind) for event in events] == [(2, 0, "join"), (3, 1, "start")]
    assert ([player.id for player in match.players], match.turn) == (["1", "0"], 0)


def test_joining_again_changes_nothing_and_a_third_player_finds_no_seat():
    sitting = Sitting("chess")
    assert sitting.run(Join(Player("1", "Guest 1"))) == []
    with pytest.raises(Conflict):
        sitting.run(Join(Player("2", "Guest 2")))


def test_the_first_refusal_that_fits_is_given():
    sitting = Sitting("chess")
    for refusal, act in [
        (Forbidden, Act("9", 7, "?")),
        (Stale, Act("1", 7, "?")),
        (Forbidden, Act("1", 1, "?")),
    ]:
        with pytest.raises(refusal):
            sitting.run(act)
    sitting.run(Resign("0"))
    for refusal, command in [
        (Forbidden, Act("9", 7, "?")),
        (Conflict, Act("1", 7, "?")),
        (Conflict, Resign("1")),
    ]:
        with pytest.raises(refusal):
            sitting.run(command)
    assert sitting.match.result == Result((1,), "resignation")


def test_clocks_start_once_both_have_moved():
    sitting = Sitting("chess", clock=TimeControl(60, 2))
    for action in ("e4", "e5"):
        sitting.wait(20_000)
        (event,) = sitting.play(action)
    assert (event.scene.clocks, event.scene.running) == ((60_000, 60_000), True)
    assert event.scene.deadline == sitting.now + 60_000


@pytest.mark.parametrize("first_moves", [[], ["e4"]])
def test_a_timed_game_is_aborted_when_a_first_move_takes_thirty_seconds(first_moves):
    sitting = Sitting("chess", clock=TimeControl(1))
    sitting.play(*first_moves)
    assert sitting.wait(29_999) == []
    sitting.wait(1)
    assert sitting.match.result == Result((), "aborted")


@pytest.mark.parametrize(
    ("increment", "delay", "thought", "left"),
    [
        (0, 0, 5000, 55_000),
        (2, 0, 5000, 57_000),
        (0, 3, 2000, 60_000),
        (0, 3, 5000, 58_000),
        (2, 3, 5000, 60_000),
    ],
)
def test_increment_and_delay(increment, delay, thought, left):
    sitting = timed(60, increment, delay)
    sitting.wait(thought)
    assert sitting.play("Nf3")[0].scene.clocks == (left, 60_000)


def test_the_flag_falls_when_the_time_and_the_delay_are_used_up():
    sitting = timed(10, delay=2)
    assert sitting.wait(11_999) == []
    (end,) = sitting.wait(1)
    assert (end.fact.result, end.fact.clocks) == (Result((1,), "timeout"), (0, 10_000))


def test_rolling_and_then_moving_is_one_turn_with_one_delay_and_one_increment():
    sitting = Sitting(
        "backgammon", options={"points": 5}, position="4HPwATDgc/ABMA 3-1", clock=TimeControl(60, 1, 5)
    )
    sitting.play("8/5 6/5", "roll")
    sitting.play(sitting.legal[0])
    sitting.wait(4000)
    sitting.play("roll")
    sitting.wait(4000)
    assert sitting.play(sitting.legal[0])[-1].scene.clocks == (58_000, 60_000)


def test_an_outage_is_given_back_before_the_flag_can_fall():
    sitting = timed(10)
    step, sitting.downtime = sitting.match.step, 20_000
    (refund,) = sitting.wait(23_000)
    assert (refund.fact.kind, refund.step, refund.scene.turn) == ("clock", step, 0)
    assert refund.scene.clocks == (7000, 10_000)
    assert sitting.wait(6999) == []
    sitting.wait(1)
    assert sitting.match.result == Result((1,), "timeout")


def test_an_outage_gives_no_more_than_was_lost():
    sitting = timed(10)
    sitting.downtime = 20_000
    assert sitting.wait(500)[0].scene.clocks == (10_000, 10_000)


def test_a_clock_that_runs_backwards_neither_gives_time_nor_reorders_the_log():
    sitting = timed(10)
    sitting.now -= 500
    (event,) = sitting.play("Nf3")
    assert (event.at, event.scene.clocks) == (sitting.now + 500, (10_000, 10_000))


def test_a_game_can_be_aborted_until_both_have_moved():
    sitting = Sitting("chess")
    sitting.play("e4")
    sitting.run(Abort("1"))
    assert sitting.match.result == Result((), "aborted")
    with pytest.raises(Conflict):
        timed(10).run(Abort("0"))


@pytest.mark.parametrize(("command", "now"), [(Abort("0"), 2000), (Tick(), 1000 + WAITING_MS)])
def test_a_waiting_table_ends_by_its_host_or_with_time(command, now):
    assert referee.run(waiting(), command, Moment(now))[0].result == Result((), "aborted")


def test_random_numbers_go_on_from_those_already_drawn():
    secret = bytes(range(32))
    assert chance.draw(secret, 0, [6] * 8)[5:] == chance.draw(secret, 5, [6] * 3)


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({"game": "go"}, "game: there is no 'go'"),
        ({"game": "chess", "variant": "atomic"}, "variant: chess has no 'atomic'"),
        ({"game": "chess", "options": {"points": 1}}, "no option 'points'"),
        (
            {"game": "backgammon", "options": {"points": 26}},
            "options.points must be a whole number from 1 to 25",
        ),
        ({"game": "backgammon", "options": {"points": True}}, "options.points"),
        ({"game": "backgammon", "options": {"cube": 1}}, "options.cube must be one of true, false"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(table, cause):
    with pytest.raises(BadRequest, match=cause):
        set_table(**table)


def test_equal_wishes_make_equal_tables():
    assert set_table("backgammon") == set_table("backgammon", "standard", {"cube": True, "points": None})
