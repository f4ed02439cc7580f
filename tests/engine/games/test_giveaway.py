"""Giveaway: the moves of russian draughts, with the aim turned round."""

import random

import pytest

from classique.engine.games import GAMES, set_table
from classique.engine.judging.port import Effort
from classique.engine.judging.situation import situation_of
from classique.engine.refusals import BadRequest
from classique.lobby.thinking.host import LocalHost
from classique.protocol.values import Result
from tests.engine.games.test_draughts import after, quiet_plies
from tests.engine.test_importing import read

DRAUGHTS = GAMES["draughts"]


@pytest.mark.parametrize("seed", range(5))
def test_the_moves_are_those_of_russian(seed):
    chooser = random.Random(seed)
    states = [DRAUGHTS.start(set_table("draughts", variant), ()) for variant in ("giveaway", "russian")]
    while not states[0].result():
        assert DRAUGHTS.legal(states[0]) == DRAUGHTS.legal(states[1])
        action = chooser.choice(DRAUGHTS.legal(states[0]))
        states = [DRAUGHTS.apply(state, action)[0] for state in states]
        assert states[0].board == states[1].board


def test_the_side_that_has_no_piece_wins():
    assert after("giveaway", "W:Wc3:Bc5,h8", "c3-d4 c5xe3").match.result == Result((0,), "no_moves")


def test_the_side_that_has_no_move_wins():
    assert after("giveaway", "W:Wa3,b4,d2:Ba5", "d2-c3").match.result == Result((1,), "no_moves")


def test_the_third_repetition_draws():
    sitting = after("giveaway", "W:WKc1:BKb8", "c1-d2 b8-c7 d2-c1 c7-b8 c1-d2 b8-c7 d2-c1")
    assert sitting.match.result is None
    sitting.play("c7-b8")
    assert sitting.match.result == Result((), "repetition")


@pytest.mark.parametrize("position", ["W:WKc1:BKb8", "W:WKc1,a3,h2:BKh8"])
def test_30_plies_without_a_capture_or_a_man_s_move_draw_and_no_shorter_count(position):
    assert quiet_plies("giveaway", position) == 30


@pytest.mark.parametrize(("variant", "gives"), [("giveaway", True), ("russian", False)])
def test_the_computer_gives_its_last_man_away(variant, gives):
    table = set_table("draughts", variant, position="W:Wc3:Be5,h8")
    situation = situation_of(DRAUGHTS, table, DRAUGHTS.start(table, ()), 0, ())
    best = LocalHost(0).engine("draughts").rank(situation, Effort(depth=3))[0]
    assert (best.action == "c3-d4") == gives
    assert best.chance > 0.99 or not gives


@pytest.mark.parametrize(
    ("tags", "variant"),
    [
        ('[GameType "25"] [Variant "Giveaway"]', "giveaway"),
        ('[GameType "25,W,8,8,A0,0"] [Variant "Піддавки"]', "giveaway"),
        ('[Variant "поддавки"]', "giveaway"),
        ('[GameType "25"]', "russian"),
    ],
)
def test_a_tag_tells_it_in_a_game_and_in_a_position(tags, variant):
    assert read(f"{tags}\n1. c3-d4 f6-e5 *")[0].game.table.variant == variant
    assert set_table("draughts", position=f'{tags} [FEN "W:Wc3:Bh8"]').variant == variant


def test_a_game_without_tags_is_of_giveaway_if_the_player_says_so():
    assert read("1. c3-d4 *")[0].cause.details["names"] == "russian, brazilian, giveaway"
    assert read("1. c3-d4 *", "giveaway")[0].game.table.variant == "giveaway"


def test_giveaway_on_the_large_board_is_not_taken_for_international():
    tags = '[GameType "20"] [Variant "Antidraughts"]'
    assert "Antidraughts" in str(read(f"{tags}\n1. 32-28 *")[0])
    with pytest.raises(BadRequest, match="Antidraughts"):
        set_table("draughts", position=f'{tags} [FEN "W:W32:B1"]')
