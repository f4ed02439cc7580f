"""Glicko-2, and who has beaten whom."""

import random

import pytest

from classique.engine import rating
from classique.engine.rating import Rating
from classique.engine.referee.commands import Resign
from tests.engine.sitting import Sitting

YEAR = 365 * 24 * 3600 * 1000


def test_the_worked_example_of_glickmans_paper():
    results = [(Rating(1400, 30), 1.0), (Rating(1550, 100), 0.0), (Rating(1700, 300), 0.0)]
    new = rating.updated(Rating(1500, 200), results)
    # The paper rounds as it goes, which moves its rating by a hundredth.
    assert (new.rating, new.deviation) == (pytest.approx(1464.06, abs=0.01), pytest.approx(151.52, abs=0.005))
    assert new.volatility == pytest.approx(0.05999, abs=0.00001)


def test_a_first_game_between_newcomers():
    sitting = Sitting("chess")
    sitting.run(Resign("1"))
    after = rating.after(sitting.match, [Rating(), Rating()])
    assert [(round(each.rating), round(each.deviation), each.games) for each in after] == [
        (1662, 290, 1),
        (1338, 290, 1),
    ]


def test_a_year_without_a_game_makes_a_rating_provisional_again():
    assert [Rating(deviation=60).aged(time).provisional for time in (YEAR // 2, 2 * YEAR)] == [False, True]
    assert Rating().aged(YEAR).deviation == 350


def test_at_a_table_of_four_the_order_is_the_winner_then_the_score_then_who_left():
    sitting = Sitting("dominoes", options={"players": 4, "points": 150})
    sitting.run(Resign("1"))
    sitting.play_at_random(random.Random(2))
    after, score = rating.after(sitting.match, [Rating()] * 4), sitting.view["score"]
    assert sorted(range(4), key=lambda seat: after[seat].rating) == [
        1,
        *sorted((0, 2, 3), key=score.__getitem__),
    ]


def test_partners_move_together():
    sitting = Sitting("dominoes", options={"players": 4, "teams": True})
    sitting.run(Resign("1"))
    first, second, third, fourth = rating.after(sitting.match, [Rating()] * 4)
    assert first == third
    assert second == fourth
    assert first.rating > 1500 > second.rating
