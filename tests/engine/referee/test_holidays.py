"""A holiday stops a player's own time in slow games, and nothing else."""

from hypothesis import given, settings
from hypothesis import strategies as st

from classique.engine.referee.commands import SetHoliday
from classique.protocol.values import TimeControl
from tests.engine.sitting import Sitting

HOUR, DAY = 3_600_000, 86_400_000
DAILY = TimeControl(86_400, per_move=True)
OPENING = "Nf3", "Nf6", "Nc3", "Nc6", "e4", "e5", "d4", "d5", "a3", "a6", "h3", "h6"
STEP = st.tuples(
    st.sampled_from(["move", "go", "return", "outage", "idle"]), st.integers(0, 1), st.integers(1, 40)
)


def go_away(sitting, seat, time):
    return sitting.run(SetHoliday(str(seat), sitting.now + time))


@settings(max_examples=150)
@given(st.lists(STEP, max_size=len(OPENING)))
def test_a_turn_lasts_as_many_hours_as_its_player_is_not_away(steps):
    sitting, moves = Sitting("chess", clock=DAILY), iter(OPENING)
    left, away = 24, [0, 0]
    for what, seat, hours in steps:
        if what == "move":
            sitting.play(next(moves))
            left = 24
        elif what in ("go", "return"):
            away[seat] = hours * (what == "go")
            go_away(sitting, seat, away[seat] * HOUR)
        else:
            if what == "idle":
                left -= max(0, hours - away[sitting.match.turn])
            else:
                sitting.downtime += hours * HOUR
            away = [max(0, each - hours) for each in away]
            sitting.wait(hours * HOUR)
        assert bool(sitting.match.result) == (left <= 0)
        if sitting.match.result:
            return
        assert sitting.match.deadline == sitting.now + (left + away[sitting.match.turn]) * HOUR


def test_an_outage_after_a_holiday_is_given_back_though_nobody_looked_in_between():
    sitting = Sitting("chess", clock=DAILY)
    go_away(sitting, 0, 5 * DAY)
    sitting.downtime += 10 * HOUR
    sitting.wait(5 * DAY + 30 * HOUR)
    assert sitting.match.deadline == sitting.now + 4 * HOUR


def test_it_is_told_once_and_not_in_real_time():
    slow, quick = Sitting("chess", clock=DAILY), Sitting("chess", clock=TimeControl(600))
    assert [event.fact.holidays for event in go_away(slow, 1, DAY)] == [(None, slow.now + DAY)]
    assert go_away(slow, 1, DAY) == go_away(slow, 0, 0) == go_away(quick, 0, DAY) == []


def test_an_untimed_turn_gets_its_last_call_after_the_holiday():
    sitting = Sitting("chess", rated=True)
    sitting.play("e4", "e5")
    sitting.wait(12 * DAY)
    assert sitting.match.last_call
    go_away(sitting, 0, 21 * DAY)
    assert sitting.wait(21 * DAY - 1) == []
    sitting.wait(1)
    assert sitting.match.flag_falls == sitting.now + 3 * DAY


def test_a_game_that_waits_to_be_seen_outlasts_the_holiday():
    sitting = Sitting("backgammon", clock=DAILY, rated=True, arrive=False)
    go_away(sitting, 1, 21 * DAY)
    assert sitting.wait(27 * DAY) == []
