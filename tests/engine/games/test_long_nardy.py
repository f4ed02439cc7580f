"""Long nardy: each of its rules, and all of them against a plain reference. `bench.nardy` has longer runs."""

import random
import re

import pytest

from bench.nardy import compared
from classique.engine.audit import Mismatch, audit
from classique.engine.facts import RoundOver
from classique.engine.free_board import FreeBoard
from classique.engine.games import GAMES, rating_of, set_table
from classique.engine.importing import matches
from classique.engine.referee.commands import Accept, Offer
from classique.engine.refusals import BadRequest, Illegal
from classique.protocol.values import Result
from tests.engine.games.test_backgammon import position, side
from tests.engine.games.test_backgammon_analysis import reviewed
from tests.engine.games.test_computer import choice
from tests.engine.sitting import Sitting

HEAD = {24: 15}
FIVE = {24: 8, 14: 2, 11: 1, 10: 1, 9: 1, 8: 1, 7: 1}
"""One on 6 would make six in a row."""


def at(own, other, roll, **options):
    return Sitting("backgammon", variant="long", position=position(own, other, roll), options=options)


def refusal(sitting, action):
    with pytest.raises(Illegal) as caught:
        sitting.play(action)
    return caught.value.key


def test_both_start_on_their_heads_and_run_the_same_way_round():
    assert Sitting("backgammon", variant="long").view["board"] == (side(HEAD), side(HEAD))
    for mine, theirs in ((18, 6), (13, 1), (12, 24), (1, 13)):
        assert refusal(at({mine + 2: 2}, {theirs: 1}, "2-1"), f"{mine + 2}/{mine}") == "backgammon.point_held"


def test_a_tie_is_thrown_again_and_the_higher_side_throws_both_afresh():
    rules, table = GAMES["backgammon"], set_table("backgammon", "long", {"points": 5, "cube": True})
    start = rules.start(table, ())
    assert rules.advance(start, (2, 2))[0] == start
    for throw, seat in (((4, 0), 0), ((0, 4), 1)):
        state, _ = rules.advance(start, throw)
        state, roll = rules.advance(state, (5, 5))
        assert (roll.seat, rules.wanted(state).seat, rules.view(state)["dice"]) == (seat, seat, (6, 6))


def test_nothing_is_hit_and_one_checker_closes_a_point():
    sitting = at(HEAD, {24: 13, 7: 1, 6: 1}, "6-1")
    assert sitting.legal == ["24/23 23/17"]
    # In short backgammon the other side's 7 is our 18, and its 8 our 17.
    sitting = at(HEAD, {24: 13, 8: 1, 7: 1}, "6-1")
    assert sitting.play("24/18 18/17")[0].fact.text == "24/18 18/17"
    assert sitting.view["board"][1] == side({24: 13, 8: 1, 7: 1})


@pytest.mark.parametrize(
    ("own", "roll", "legal"),
    [
        (HEAD, "6-5", ["24/19 19/13", "24/18 18/13"]),
        (HEAD, "5-5", ["24/19 19/14 14/9 9/4"]),
        (HEAD, "2-2", ["24/22 22/20 20/18 18/16"]),
        (HEAD, "6-6", ["24/18 24/18"]),
        (HEAD, "4-4", ["24/20 24/20 20/16 20/16"]),
        (HEAD, "3-3", ["24/21 24/21 21/18 21/18", "24/21 24/21 21/18 18/15"]),
        ({24: 14, 1: 1}, "6-6", ["24/18"]),
    ],
)
def test_one_leaves_the_head_or_two_with_some_first_doubles(own, roll, legal):
    assert at(own, HEAD, roll).legal == legal


@pytest.mark.parametrize(
    ("roll", "action"), [("6-5", "24/18 24/19"), ("5-5", "24/14(2)"), ("3-3", "24/21(3) 21/18")]
)
def test_a_refusal_names_the_head(roll, action):
    assert refusal(at(HEAD, HEAD, roll), action) == "backgammon.head"


@pytest.mark.parametrize("action", ["14/6", "14/9 9/6", "14/11 11/6"])
def test_six_in_a_row_need_a_checker_past_them_or_off(action):
    assert refusal(at(FIVE, HEAD, "5-3"), action) == "backgammon.six_in_a_row"
    for passed in ({24: 14, 17: 1}, {24: 14}):
        assert at(FIVE, passed, "5-3").play(action)


def test_six_in_a_row_are_counted_along_the_way_of_the_other_side():
    round_the_corner = {24: 9, 23: 1, 22: 1, 3: 2, 2: 1, 4: 1}
    assert refusal(at(round_the_corner, HEAD, "2-1"), "3/1 24/23") == "backgammon.six_in_a_row"
    # The other side's way ends at our 13, and begins at our 12.
    assert at({24: 8, 18: 2, 14: 1, 13: 1, 12: 1, 11: 1, 10: 1}, {20: 15}, "3-1").play("18/15 18/17")


def test_six_in_a_row_may_not_stand_even_for_one_step():
    own = {24: 8, 14: 1, 11: 1, 10: 2, 9: 1, 8: 1, 7: 1}
    assert refusal(at(own, {24: 15}, "4-4"), "24/16 10/2") == "backgammon.six_in_a_row"
    # The same step is legal once another has opened the row, in whatever order they are written.
    assert at(own, HEAD, "4-4").play("10/6 9/5 24/16")[0].fact.action == "24/20 20/16 10/6 9/5"


def test_as_many_dice_as_possible_are_played_and_else_the_higher():
    assert refusal(at(HEAD, HEAD, "6-5"), "24/18") == "backgammon.play_both"
    assert refusal(at(HEAD, HEAD, "2-2"), "24/18") == "backgammon.play_all"
    one_die = at(HEAD, {24: 14, 1: 1}, "6-5")
    assert (one_die.legal, refusal(one_die, "24/19")) == (["24/18"], "backgammon.play_higher")
    assert at(HEAD, {24: 13, 7: 1, 6: 1}, "6-5").facts("move")[0].action == "pass"


def test_bearing_off_is_as_in_the_short_game():
    assert at({5: 1, 3: 2}, {6: 15}, "6-3").legal == ["5/2 3/off", "5/off 3/off"]
    assert refusal(at({9: 1, 2: 2}, {6: 15}, "2-1"), "2/off 2/1") == "backgammon.not_home"


@pytest.mark.parametrize(
    ("loser", "reason", "points"), [({1: 1}, "single", 1), ({6: 15}, "gammon", 2), (HEAD, "gammon", 2)]
)
def test_a_game_is_worth_one_or_two_and_the_loser_has_no_last_roll(loser, reason, points):
    sitting = at({2: 1, 1: 1}, loser, "2-1")
    assert sitting.play("2/off 1/off")[1].fact == RoundOver((0,), reason, points)
    assert sitting.match.result == Result((0,), "points")


def test_no_triple_can_be_conceded():
    sitting = Sitting("backgammon", variant="long", options={"points": 5})
    sitting.play_at_random(random.Random(1), 4)
    with pytest.raises(BadRequest, match="no triple"):
        sitting.run(Offer("0", "concede", paced=False, level=3))
    sitting.run(Offer("0", "concede", paced=False, level=2))
    sitting.run(Accept("1", "concede"))
    assert (sitting.view["score"], sitting.view["board"]) == ((0, 2), (side(HEAD), side(HEAD)))


def test_the_cube_is_off_unless_it_is_asked_for_and_the_rating_is_its_own():
    assert set_table("backgammon", "long").options == {"points": 1, "cube": False}
    sitting = at(HEAD, HEAD, "6-5", points=5, cube=True)
    sitting.play("24/13")
    assert sitting.legal == ["roll", "double"]
    assert [rating_of("backgammon", variant) for variant in ("standard", "long")] == ["backgammon", "long"]


def test_the_rules_and_the_search_agree_with_a_plain_reference():
    counts = compared(2000, seed=1)
    assert counts["differ"] == 0
    assert counts["walls"] > 200 and counts["passes"] and counts["bearing off"]


def test_a_position_names_the_variant_and_keeps_its_rules():
    start = "XGID=------------o-----------O-:0:0:1:65:0:0:0:3:10"
    for text in (f"long:{start}", f" Long nardy {start}\r\n"):
        table = set_table("backgammon", position=text)
        assert (table.variant, table.position) == ("long", f"long:{position(HEAD, HEAD, '6-5')}")
    with pytest.raises(BadRequest, match="of the variant long"):
        set_table("backgammon", "standard", position=f"long:{start}")
    for own, other, cause in (
        ({25: 1}, HEAD, "on the bar"),
        ({12: 1}, HEAD, "both sides have checkers on the 12"),
        (HEAD, {**FIVE, 14: 1, 6: 1}, "six points in a row"),
    ):
        with pytest.raises(BadRequest, match=cause):
            at(own, other, "2-1")


def test_an_exported_match_is_imported_as_it_was_and_its_opening_throws_are_checked():
    sitting = Sitting("backgammon", variant="long", options={"points": 3})
    sitting.play_at_random(random.Random(1))
    text = sitting.export()
    told = matches.retell(next(matches.matches_in(text))).game
    assert (told.table, told.state) == (sitting.match.table, sitting.match.state)
    throws = [roll.dice for roll in sitting.facts("roll") if roll.seat is None and len(set(roll.dice)) == 2]
    pairs = [(one + 1, other + 1) for one, other in zip(told.numbers[::2], told.numbers[1::2], strict=True)]
    assert (pairs[0], len(throws) > 1) == (throws[0], True)
    with pytest.raises(Mismatch):
        audit(re.sub(r'(Openings "1:)(.)(.)', r"\1\3\2", text))


def test_on_an_analysis_board_white_begins_with_any_roll():
    board = FreeBoard.at_start(set_table("backgammon", "long"))
    assert (board.turn, board.play("6-6").turn, board.actions) == (0, 0, ["24/18 24/18"])


def test_the_computer_saves_a_gammon_and_a_review_marks_who_does_not():
    def last_chance():
        return at({7: 1, 6: 7, 1: 7}, {1: 2}, "2-1", points=5)

    assert choice(last_chance()) == "7/5 1/off"
    (sitting := last_chance()).play("6/4 6/5")
    done = reviewed(sitting)
    assert (done.engine, done.moves[0].mark, done.moves[0].best) == ("Classique", "blunder", "7/5 1/off")
