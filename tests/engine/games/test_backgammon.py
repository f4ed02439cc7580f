"""Backgammon: the plays that programs get wrong, their spellings, the cube and the score."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from classique.engine.facts import RoundOver
from classique.engine.games import set_table
from classique.engine.games.backgammon import position_id
from classique.engine.games.backgammon.board import START
from classique.engine.refusals import BadRequest, Illegal
from classique.protocol.values import Result
from tests.engine.sitting import Sitting

OPENING = "4HPwATDgc/ABMA"


def side(points):
    return (15 - sum(points.values()), *(points.get(point, 0) for point in range(1, 26)))


def position(own, other, roll):
    """Each side's checkers in its own numbering."""
    return f"{position_id.write(side(own), side(other))} {roll}"


def at(position, **options):
    return Sitting("backgammon", position=position, options=options)


@pytest.mark.parametrize(
    ("start", "legal"),
    [
        pytest.param("PO/DAAD/PwAAIA 6-3", ["24/18"], id="the higher of two dice that exclude each other"),
        pytest.param("8N4GAA7/H0AAIA 6-1", ["24/23 10/4"], id="the only way to use both dice"),
        pytest.param("4HPwATDgc/ABYA 6-3", ["bar/22"], id="one of two enters"),
        pytest.param(
            "4HPwATDg8+ADQA 6-1", ["bar/24 24/18", "bar/24 13/7", "bar/24 8/2"], id="the 6 after the 1"
        ),
        pytest.param("+L4PAACGAQAAAA 4-3", ["6/3 6/2"], id="no bearing off from below a checker"),
        pytest.param("eN8HAARMAAAAAA 6-1", ["5/4 4/off", "5/off 3/2"], id="a hit on the way off"),
        pytest.param("+PyAAQP+PwACIA 4-4", ["24/20 20/16 13/9"], id="three of four"),
        pytest.param(position({24: 1, 8: 1, 1: 13}, {12: 2, 22: 2}, "6-5"), ["24/19 8/2"], id="not 24/18"),
        pytest.param(position({6: 1}, {1: 15}, "6-1"), ["6/5 5/off"], id="the last checker"),
    ],
)
def test_exactly_these_plays(start, legal):
    assert at(start).legal == legal


@pytest.mark.parametrize(
    ("start", "reason", "points"),
    [
        ("eN8HAIACAAAAAA 2-1", "single", 1),
        ("eN8HgAAFAAAAAA 6-5", "gammon", 2),
        ("eN8HAAEFAAAAAA 6-5", "backgammon", 3),
    ],
)
def test_what_a_game_is_worth(start, reason, points):
    sitting = at(start)
    events = sitting.play("2/off 1/off")
    assert [event.fact.kind for event in events] == ["move", "round", "end"]
    assert events[1].fact == RoundOver((0,), reason, points)
    assert sitting.match.result == Result((0,), "points")


BLOT_ON_18 = position({24: 2, 13: 13}, {7: 1, 2: 14}, "6-5")


@pytest.mark.parametrize(
    ("start", "spelling", "action", "text"),
    [
        (f"{OPENING} 3-1", "6/5 8/5", "8/5 6/5", "8/5 6/5"),
        (f"{OPENING} 3-1", " 8/5,  6/5* ", "8/5 6/5", "8/5 6/5"),
        (f"{OPENING} 6-5", "24/13", "24/18 18/13", "24/18 18/13"),
        (f"{OPENING} 3-3", "8/5(2) 6/3(2)", "8/5 8/5 6/3 6/3", "8/5 8/5 6/3 6/3"),
        (f"{OPENING} 4-4", "13/5(2)", "13/9 13/9 9/5 9/5", "13/9 13/9 9/5 9/5"),
        ("4HPwATDgc/ABYA 6-3", "25/22", "bar/22", "bar/22"),
        (BLOT_ON_18, "24/13", "24/19 19/13", "24/19 19/13"),
        (BLOT_ON_18, "24/18*/13", "24/18 18/13", "24/18* 18/13"),
        (position({6: 1}, {1: 15}, "6-1"), "6/off", "6/5 5/off", "6/5 5/off"),
        (position({7: 1, 2: 1}, {1: 15}, "2-1"), "2/0 7/6", "7/6 2/off", "7/6 2/off"),
    ],
)
def test_spellings(start, spelling, action, text):
    move = at(start).play(spelling)[0].fact
    assert (move.action, move.text) == (action, text)


@pytest.mark.parametrize(
    ("start", "action", "reason"),
    [
        ("PO/DAAD/PwAAIA 6-3", "24/21", "you must play the 6"),
        (f"{OPENING} 3-1", "8/5", "you must play both dice"),
        ("8N4GAA7/H0AAIA 6-1", "10/9", "you must play both dice"),
        (f"{OPENING} 3-3", "8/5 8/5", "you must play 4 3s"),
        (f"{OPENING} 3-1", "7/4 6/5", "no checker on 7"),
        (f"{OPENING} 3-1", "13/12 8/5", "holds the 12 point"),
        (f"{OPENING} 6-5", "24/19 19/13", "holds the 19 point"),
        (f"{OPENING} 6-1", "6/off 6/5", "only when all your checkers are home"),
        (f"{OPENING} 3-1", "13/8 13/9", "cannot be played with 3-1"),
        (f"{OPENING} 3-1", "5/8 5/6", "from higher points to lower"),
        (f"{OPENING} 3-1", "e2e4", "not a move"),
        (f"{OPENING} 3-1", "26/23 6/5", "not a move"),
        (f"{OPENING} 3-1", "", "one to four steps"),
        (f"{OPENING} 3-1", "pass", "you can move"),
        (f"{OPENING} 3-1", "double", "only before you roll"),
        ("4HPwATDg8+ADQA 6-1", "13/7 8/7", "must enter first"),
        (position({24: 2, 13: 13}, {7: 1, 6: 1, 2: 13}, "6-5"), "24/13", "the way makes a difference"),
    ],
)
def test_a_refused_play_has_a_reason(start, action, reason):
    with pytest.raises(Illegal, match=reason):
        at(start).play(action)


def test_a_side_that_cannot_move_passes_by_itself():
    closed = dict.fromkeys(range(1, 7), 2)
    sitting = at(position(closed | {13: 3}, {25: 1, 6: 14}, "2-1"))
    events = sitting.play("13/11 13/12")
    assert [(event.fact.kind, event.fact.seat) for event in events] == [
        ("move", 0),
        ("roll", 1),
        ("move", 1),
        ("roll", 0),
    ]
    assert events[2].fact.action == "pass"
    assert [event.scene.turn for event in events] == [None, None, None, 0]


def test_the_opening_roll_is_thrown_until_it_differs_and_the_higher_side_plays_it():
    ties = 0
    for seed in range(30):
        sitting = Sitting("backgammon", secret=bytes([seed]) * 32)
        *tied, last = sitting.facts("roll")
        ties += len(tied)
        assert all(roll.dice[0] == roll.dice[1] for roll in tied)
        assert last.seat is None
        assert last.dice[sitting.match.turn] > last.dice[1 - sitting.match.turn]
        assert sitting.view["dice"] == last.dice
    assert ties


def test_a_taken_cube_belongs_to_the_taker_and_a_dropped_one_scores_its_old_value():
    sitting = at(f"{OPENING} 3-1", points=7)
    sitting.play("8/5 6/5")
    assert sitting.legal == ["roll", "double"]
    sitting.play("double")
    assert (sitting.match.turn, sitting.legal, sitting.view["doubled"]) == (0, ["take", "drop"], True)
    sitting.play("take")
    assert sitting.view["cube"] == {"value": 2, "owner": 0}
    sitting.play(sitting.legal[0], "double", "drop")
    assert sitting.facts("round") == [RoundOver((0,), "drop", 2)]
    assert (sitting.view["score"], sitting.view["cube"]) == ((2, 0), {"value": 1, "owner": None})


def test_roll_brings_a_roll_and_no_move():
    sitting = at(f"{OPENING} 3-1", points=3)
    assert [event.fact.kind for event in sitting.play("8/5 6/5", "roll")] == ["roll"]


def test_nobody_doubles_in_the_crawford_game_and_only_the_trailer_after_it():
    sitting = at("eN8HgAAFAAAAAA 6-5", points=3)
    sitting.play("2/off 1/off")
    assert (sitting.view["score"], sitting.view["crawford"]) == ((2, 0), True)
    for _ in range(4):
        assert "double" not in sitting.legal
        sitting.play(sitting.legal[0])

    about_to_win = replace(sitting.match.state, board=(side({1: 1}), side({1: 1})), on_roll=1, dice=(2, 1))
    sitting.match = replace(sitting.match, state=about_to_win, turn=1)
    sitting.play("1/off")
    assert (sitting.view["score"], sitting.view["crawford"]) == ((2, 1), False)
    may_double = set()
    for _ in range(6):
        if "double" in sitting.legal:
            may_double.add(sitting.match.turn)
        sitting.play(sitting.legal[0])
    assert may_double == {1}


@pytest.mark.parametrize("options", [{"points": 1}, {"points": 5, "cube": False}])
def test_without_a_live_cube_the_server_rolls(options):
    events = at(f"{OPENING} 3-1", **options).play("8/5 6/5")
    assert [event.fact.kind for event in events] == ["move", "roll"]


@pytest.mark.parametrize(
    "pasted",
    [
        f"{OPENING} 31",
        f'"{OPENING}\t3\u20131"\n',
        f"Position ID: {OPENING} 3-1",
        f"{OPENING}:cAkAAAAAAAAA 3-1",
    ],
)
def test_a_pasted_position_is_read(pasted):
    view = at(pasted).view
    assert (view["board"], view["dice"]) == ((START, START), (3, 1))


CLOSED_OUT = dict.fromkeys(range(1, 7), 2) | {25: 1}


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (OPENING, "followed by a roll"),
        (f"{OPENING} 7-1", "dice from 1 to 6"),
        ("4HPwATDg 3-1", "14 characters"),
        ("////////////// 3-1", "more than 15"),
        (position({}, {1: 2}, "3-1"), "already over"),
        (position({5: 1}, {20: 1}, "3-1"), "both sides have checkers on the 5 point"),
        (position(CLOSED_OUT, CLOSED_OUT, "3-1"), "neither side can ever move"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(start, cause):
    with pytest.raises(BadRequest, match=cause):
        set_table("backgammon", position=start)


@given(st.randoms(use_true_random=False))
def test_the_steps_of_a_play_are_accepted_in_any_order(chooser):
    sitting = Sitting("backgammon", secret=chooser.randbytes(32))
    for _ in range(12):
        steps = (action := chooser.choice(sitting.legal)).split()
        chooser.shuffle(steps)
        assert sitting.play(" ".join(steps))[0].fact.action == action
