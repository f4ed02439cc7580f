"""Kozel: each of its rules, and how the computer and the ratings take them."""

import itertools
import random

import pytest
from msgspec.structs import replace

from classique.engine import rating
from classique.engine.facts import RoundOver
from classique.engine.games import set_table
from classique.engine.judging.port import Effort, line_of
from classique.engine.rating import Rating
from classique.engine.referee.commands import Resign
from classique.engine.refusals import BadRequest
from classique.lobby.rooms.computer import situation_of
from classique.protocol.values import Result
from tests.engine.games.test_dominoes import SECRETS, at, hands_of, shuffles, tiles
from tests.engine.sitting import Sitting


def kozel(*hands, line="6-6", score=None, carried=0, **table):
    """Seat 0 is on turn."""
    sitting = at(line, *hands, variant="kozel", **table)
    state = sitting.match.state
    state = replace(state, score=score or state.score, penalties=replace(state.penalties, carried=carried))
    sitting.match = replace(sitting.match, state=state)
    return sitting


def sheet_after(*hands, **table):
    """The score and what is carried, once seat 0 has ended the hand with 6-0."""
    sitting = kozel(*hands, **table)
    sitting.play("6-0:left")
    assert len(sitting.facts("round")) == 1
    return sitting.view["score"], sitting.view["carried"]


def ranked(host, sitting):
    return host.engine("dominoes").rank(situation_of(sitting.match, ()), Effort(200))


def test_by_default_four_play_in_pairs_to_101():
    usual = {"players": 4, "points": 101, "teams": True, "blank": 25, "entry": 13}
    assert set_table("dominoes", "kozel").options == usual
    assert set_table("dominoes", "kozel", {"players": 3}).options == usual | {"players": 3, "teams": False}


@pytest.mark.parametrize(
    ("variant", "options", "cause"),
    [
        ("kozel", {"players": 2, "teams": True}, "teams needs 4 players"),
        ("kozel", {"blank": 12}, "one of 25, 10, 0"),
        ("kozel", {"entry": 12}, "one of 13, 0"),
        ("kozel", {"opening": "keep"}, "kozel has no option"),
        ("draw", {"blank": 25}, "dominoes has no option"),
    ],
)
def test_options_that_do_not_fit_are_refused(variant, options, cause):
    with pytest.raises(BadRequest, match=cause):
        set_table("dominoes", variant, options)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_gets_seven_and_the_leading_tile_is_on_the_line_at_the_start(players):
    doubles, leads = ["1-1", "2-2", "3-3", "4-4", "5-5", "6-6", "0-0"], set()
    for secret in (seed.to_bytes(32) for seed in range(1000 if players == 2 else 30)):
        dealt = next(shuffles(secret))[: 7 * players]
        heaviest = max(dealt, key=lambda tile: (int(tile[0]) + int(tile[2]), tile))
        leads.add(lead := next((each for each in doubles if each in dealt), heaviest))
        sitting = Sitting("dominoes", variant="kozel", secret=secret, options={"players": players})
        start, passes = next(event.scene for event in sitting.events if event.scene), sitting.facts("move")
        assert (start.view["line"], start.view["stock"]) == (tiles(lead), 28 - 7 * players)
        assert hands_of(sitting) == [
            [tile for tile in dealt[first : first + 7] if tile != lead] for first in range(0, len(dealt), 7)
        ]
        assert sitting.match.turn == (dealt.index(lead) // 7 + 1 + len(passes)) % players
    assert leads > set(doubles) if players == 2 else "1-1" in leads


def test_two_or_three_draw_from_the_stock_and_each_later_hand_has_seven_too():
    assert kozel("1-0", "6-5", stock="2-0").legal == ["draw"]
    sitting = kozel("6-0", "5-5", "3-1")
    sitting.play("6-0")
    assert (sitting.view["counts"], sitting.view["stock"]) == ([7, 7, 7], 7)
    assert hands_of(sitting)[0] == next(itertools.islice(shuffles(bytes(32)), 1, None))[:7]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_whoever_laid_the_last_tile_leads_the_next_hand_with_any(players):
    reasons = set()
    for secret in SECRETS[:4]:
        sitting = Sitting("dominoes", variant="kozel", secret=secret, options={"players": players})
        chooser = random.Random(1)
        while not sitting.match.result:
            if sitting.play(chooser.choice(sitting.legal))[-1].fact.kind == "deal":
                last = [move for move in sitting.facts("move") if move.action not in ("draw", "pass")][-1]
                assert sitting.match.turn == last.seat
                assert sitting.legal == sorted(hands_of(sitting)[last.seat], reverse=True)
                reasons.add(sitting.facts("round")[-1].reason)
    assert reasons == {"domino", "blocked"}


def test_when_a_seat_goes_out_each_other_side_writes_its_own_pips():
    assert sheet_after("6-0", "5-5 2-1", "5-4 4-4") == ((0, 13, 17), 0)


def test_partners_add_their_pips_and_the_partner_of_one_who_is_out_writes_nothing():
    assert sheet_after("6-0", "5-5", "5-4 4-4", "2-1") == ((0, 13, 0, 13), 0)


def test_in_a_fish_only_the_side_with_the_most_pips_writes():
    assert sheet_after("6-0 5-5 5-4", "4-4 3-3", "5-3 4-3") == ((19, 0, 0), 0)
    assert sheet_after("6-0 5-5", "4-4", "1-1", "4-3") == ((0, 15, 0, 15), 0)


def test_in_a_tied_fish_nobody_writes_and_the_number_is_carried():
    assert sheet_after("6-0 5-5 2-2", "4-4 3-3", "1-1") == ((0, 0, 0), 14)
    assert sheet_after("6-0 5-5 2-2", "4-4 3-3", carried=5) == ((0, 0), 19)
    assert sheet_after("6-0 5-5 5-4", "3-1", "2-2") == ((19, 0, 0), 0)


def test_each_side_that_writes_next_adds_what_is_carried():
    assert sheet_after("6-0", "5-5", "2-1", score=(20, 20, 20), carried=14) == ((20, 44, 37), 0)
    assert sheet_after("6-0 1-1", "5-5", carried=14) == ((0, 24), 0)


@pytest.mark.parametrize("blank", [25, 10, 0])
def test_a_lone_double_blank_counts_as_agreed(blank):
    assert sheet_after("6-0", "0-0", blank=blank, entry=0) == ((0, blank), 0)
    assert sheet_after("6-0", "0-0 2-1", blank=blank, entry=0) == ((0, 3), 0)
    assert sheet_after("6-0", "0-0", "1-1", "2-1", blank=blank, entry=0) == ((0, blank + 3) * 2, 0)


def test_a_lone_double_blank_can_lose_a_fish():
    sitting = kozel("6-1 5-5", "0-0")
    sitting.play("6-1")
    assert sitting.view["score"] == (0, 25)


@pytest.mark.parametrize(
    ("hand", "table", "sheet"),
    [
        ("5-5 1-1", {}, ((0, 0), 0)),
        ("5-5 2-1", {}, ((0, 13), 0)),
        ("2-1", {"score": (0, 13)}, ((0, 16), 0)),
        ("2-1", {"score": (13, 0)}, ((13, 0), 0)),
        ("2-1", {"carried": 10}, ((0, 13), 0)),
        ("2-1", {"carried": 9}, ((0, 0), 9)),
        ("2-1", {"entry": 0}, ((0, 3), 0)),
    ],
)
def test_a_side_opens_only_with_the_entry_or_more(hand, table, sheet):
    assert sheet_after("6-0", hand, **table) == sheet


@pytest.mark.parametrize(
    ("hands", "told"),
    [
        (["6-0", "5-5 2-1", "5-4 4-4"], RoundOver((0,), "domino", 30)),
        (["6-0 5-5", "4-4", "1-1", "4-3"], RoundOver((0, 2), "blocked", 15)),
        (["6-0 5-5 5-4", "3-1", "2-1"], RoundOver((1, 2), "blocked", 19)),
        (["6-0 2-2", "3-1"], RoundOver((), "blocked", 0)),
    ],
)
def test_what_the_end_of_a_hand_tells(hands, told):
    assert kozel(*hands).play("6-0:left")[1].fact == told


@pytest.mark.parametrize(
    ("score", "winners"),
    [((50, 90, 20), None), ((50, 91, 20), (2,)), ((13, 91, 20), (0,)), ((23, 91, 20), (0, 2))],
)
def test_the_game_ends_with_a_goat_and_the_lowest_score_wins(score, winners):
    sitting = kozel("6-0", "5-5", "2-1", score=score)
    sitting.play("6-0")
    assert sitting.match.result == (winners and Result(winners, "points"))


def test_a_seat_that_has_left_cannot_win_with_the_lowest_score():
    sitting = kozel("6-0", "5-5", "2-1", score=(50, 91, 0))
    sitting.run(Resign("2"))
    sitting.play("6-0")
    assert sitting.match.result == Result((0,), "points")


def test_the_goat_loses_the_most_rating():
    sitting = kozel("6-0", "5-5", "2-1", score=(50, 91, 20))
    sitting.play("6-0")
    second, goat, winner = (each.rating for each in rating.after(sitting.match, [Rating()] * 3))
    assert goat < second < winner


def test_the_computer_sheds_the_double_blank_only_where_it_counts(host):
    """The other seat holds the one unseen tile, and goes out with it whatever is laid."""
    line = "0-5 5-1 1-1 1-2 2-2 2-3 3-3 3-4 4-4 4-5 5-5 5-6 6-6 "
    line += "6-0 0-2 2-4 4-6 6-1 1-3 3-5 5-2 2-6 6-3 3-0 0-4"
    for blank, action in ((25, "0-0:left"), (0, "4-1:right")):
        assert ranked(host, kozel("0-0 4-1", "1-0", line=line, blank=blank, entry=0))[0].action == action


def test_the_computer_weighs_a_fish_by_its_partners_tiles_too(host):
    line = "6-0 0-2 2-6 6-6 6-3 3-4 4-6 6-5 5-5 5-2 2-2 2-3 3-3 3-5 5-4 4-4 4-1"
    unseen = ["0-0", "1-1", "2-1", "3-0", "3-1", "4-0", "4-2", "5-0", "5-1"]

    def after_a_fish(left, partner):
        hands = unseen[:left], unseen[left : left + partner], unseen[left + partner :]
        sitting = kozel("6-1 1-0", *map(" ".join, hands), line=line, entry=0)
        return line_of(ranked(host, sitting), "6-1:right").chance

    assert after_a_fish(4, 1) > 0.6 > 0.4 > after_a_fish(1, 7)


def test_the_computer_knows_that_low_is_good(host):
    def chance(score):
        sitting = kozel("6-1 6-2 3-3", "5-5 4-4 5-4", "3-2 2-2 1-1", "4-3 5-3 2-1", score=score)
        return ranked(host, sitting)[0].chance

    assert chance((13, 95) * 2) > 0.8 > 0.2 > chance((95, 13) * 2)
