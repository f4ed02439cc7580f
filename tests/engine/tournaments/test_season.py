"""A season's points and table, the weeks of a series, and a start that falls in an outage."""

from datetime import UTC, datetime
from itertools import islice

import pytest

from classique.engine.refusals import BadRequest
from classique.engine.tournaments import commands, season
from classique.engine.tournaments.place_points import checked_points
from classique.lobby.tournaments import weeks
from tests.engine.tournaments.evening import BOSS, Evening, player

TYPED = {
    (10, 8, 6): (
        *(
            "10 8 6",
            "10,8,6",
            "10, 8, 6",
            "10, 8, 6,",
            "10 , 8 , 6.",
            "10;8;6;",
            "10\t8\t6\r\n",
            "10\n8\n\n6",
        ),
        *(
            "10-8-6",
            "10 – 8 – 6",
            "10/8/6",
            "[10, 8, 6]",
            '"10","8","6"',
            "\ufeff10\u00a08 6\u200e",
            "１０ ８ ６",
            "10.0 8,00 6",
        ),
    ),
    (10, 7.5, 0.5): (
        "10 7,5 0,5",
        "10; 7,5; 0,5",
        "10, 7.5, .5",
        "10,7.5,0.5",
        "10 7½ ½",
        "10\r\n7,5\r\n0,5",
    ),
    (0.5,): (".5", "½", "0.5"),
}


@pytest.mark.parametrize("points", TYPED)
def test_points_are_read_as_people_type_them(points):
    assert {text: tuple(checked_points(text)) for text in TYPED[points]} == dict.fromkeys(
        TYPED[points], points
    )


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ("10 вісім 6", "'вісім' is not a number"),
        ("1O 8", "'1O' is not a number"),
        ("10 8 ... 1", "'...' is not a number"),
        ("nan", "'nan' is not a number"),
        ("1. 10\n2. 8", "'1.' is not a number"),
        ("10,8", "'10,8' may be one number or two"),
        ("10, 7,5, 5", "'7,5,' may be one number or two"),
        ("10,8, 6", "'10,8,' may be one number or two"),
        ("1 10\n2 8", "place 2 would get more"),
        ("10 8 -1", "-1 is not"),
        ([1, float("nan")], "nan is not"),
        ([float("inf")], "inf is not"),
        ([0.333], "0.333 is not"),
        (" ", "1 to 100 places"),
        ([1] * 101, "1 to 100 places"),
    ],
)
def test_points_that_are_not_numbers_get_their_cause(wish, cause):
    with pytest.raises(BadRequest, match=cause):
        checked_points(wish)


def table(*evenings, points=(3, 2, 1), best=None, same=()):
    placings = [[(player(number), place) for number, place in each.items()] for each in evenings]
    lines = season.table(season.people(placings, same), points, best)
    return [(line.rank, line.person.names[0].id, line.points, line.dropped) for line in lines]


def test_ties_go_by_first_places_and_only_the_best_evenings_count():
    evenings = {1: 1, 2: 2, 3: 3, 4: 3, 5: 5}, {2: 2, 1: 3, 6: 1}
    ranks = [(1, "p1", 4), (2, "p2", 4), (3, "p6", 3), (4, "p3", 1), (4, "p4", 1), (6, "p5", 1)]
    assert [line[:3] for line in table(*evenings)] == ranks
    assert table(*evenings, best=1)[:3] == [(1, "p1", 3, [1]), (2, "p6", 3, []), (3, "p2", 2, [1])]
    assert table(*[{1: 1}] * 3, points=[0.1])[0][2] == 0.3


def test_two_names_are_one_person_unless_they_met_in_an_evening():
    same = [("p1", "p2"), ("p2", "p3"), ("p4", "p1"), ("p1", "gone")]
    assert [line[2] for line in table({1: 1}, {2: 1, 4: 2}, {3: 1}, same=same)] == [9, 2]


def test_whoever_has_neither_played_nor_scored_gets_nothing():
    evening = Evening("round_robin", 4).begin()
    evening.win(1)
    evening.win(2, forfeit=True)
    evening.run(commands.Cancel(BOSS.id))
    assert {each.id for each, _ in season.placings(evening.state)} == {"p1", "p2", "p4"}


def utc(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()) * 1000


@pytest.mark.parametrize("zone", ["Europe/Kyiv", "Europe/Kiev"])
@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("2027-03-18 17:00", ["2027-03-25 17:00", "2027-04-01 16:00"]),
        ("2026-10-15 16:00", ["2026-10-22 16:00", "2026-10-29 17:00"]),
        # The clocks skip 03:30 on 28 March.
        ("2027-03-21 01:30", ["2027-03-28 01:30", "2027-04-04 00:30"]),
    ],
)
def test_a_week_later_is_the_same_local_time(zone, first, then):
    local = weeks.local_time(utc(first), weeks.checked_zone(zone))
    one, two = islice(weeks.weeks_after(local, zone, utc(first)), 2)
    assert [one[1], two[1]] == list(map(utc, then))
    assert next(weeks.weeks_after(one[0], zone, 0)) == two == next(weeks.weeks_after(local, zone, one[1]))


@pytest.mark.parametrize(("outage", "waits"), [(15, 15), (3600, 60)])
def test_a_start_that_falls_in_an_outage_waits_for_the_players_to_return(outage, waits):
    evening = Evening("round_robin", 2, starts=1_798_000_010_000)
    evening.outage(outage)
    evening.wait(waits - 1)
    assert (evening.state.status, evening.state.starts) == ("waiting", evening.now + 1000)
    evening.wait(1)
    assert evening.state.status == "playing"


def test_an_outage_before_the_start_does_not_move_it():
    evening = Evening("round_robin", 2, starts=1_798_000_100_000)
    evening.outage(30)
    evening.wait(70)
    assert evening.state.status == "playing"
