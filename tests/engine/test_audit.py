"""A roll or a deal that was changed is found, in a snapshot and in an export."""

import json
import random
import re

import pytest

from classique.engine.audit import Mismatch, Unreadable, audit
from classique.engine.referee.commands import Resign
from tests.engine.sitting import Sitting


def finished(game, **table):
    sitting = Sitting(game, **table)
    sitting.play_at_random(random.Random(1))
    return sitting


def test_a_change_to_any_roll_of_a_snapshot_is_found():
    snapshot = finished("backgammon", options={"points": 3}).snapshot()
    rolls = [event for event in snapshot["moves"] if event["kind"] == "roll"]
    assert audit(json.dumps(snapshot)).rolls == len(rolls)
    for number, roll in list(enumerate(rolls, 1))[::5]:
        roll["dice"][1] += 1
        with pytest.raises(Mismatch, match=f"roll {number} shows 'dice'"):
            audit(json.dumps(snapshot))
        roll["dice"][1] -= 1


@pytest.mark.parametrize("position", [None, "4HPwATDgc/ABMA 1-3"])
def test_a_change_to_any_roll_of_a_mat_file_is_found(position):
    text = finished("backgammon", position=position).export()
    assert audit(text).rolls > 30
    for roll in list(re.finditer(r" [1-6]([1-6]):", text))[bool(position) :: 5]:
        with pytest.raises(Mismatch, match="roll"):
            audit(text[: roll.start(1)] + str(int(roll[1]) % 6 + 1) + text[roll.end(1) :])


def test_a_roll_that_was_left_out_is_missed():
    snapshot = finished("backgammon").snapshot()
    for cut in (slice(4, 5), slice(4, 8), slice(-2, None)):
        shortened = snapshot | {"moves": list(snapshot["moves"]), "rounds": []}
        del shortened["moves"][cut]
        with pytest.raises(Mismatch):
            audit(json.dumps(shortened))


def test_a_changed_deal_or_hand_is_found():
    text = finished("dominoes", options={"points": 100, "players": 3}).export()
    assert audit(text).deals > 1
    sheet = json.loads(text)
    sheet["deals"][1]["stock"].reverse()
    with pytest.raises(Mismatch, match="deal 2 shows 'stock'"):
        audit(json.dumps(sheet))
    sheet = json.loads(text)
    next(event for event in sheet["moves"] if event["kind"] == "round")["view"]["hands"].reverse()
    with pytest.raises(Mismatch, match="round 1 shows 'hands'"):
        audit(json.dumps(sheet))


def test_a_game_that_was_dealt_from_another_secret_is_found():
    honest, other = (finished("dominoes", secret=bytes([seed]) * 32).snapshot() for seed in (1, 2))
    with pytest.raises(Mismatch, match="not the one that was committed to"):
        audit(json.dumps(honest | {"secret": other["secret"]}))
    with pytest.raises(Mismatch, match="move 1"):
        audit(json.dumps(honest | {"secret": other["secret"], "commitment": other["commitment"]}))


def test_a_changed_start_of_chess960_is_found():
    text = finished("chess", variant="chess960").export()
    with pytest.raises(Mismatch, match="the start shows 'fen'"):
        audit(re.sub(r'FEN "\w+', 'FEN "rnbqkbnr', text))


def test_a_game_that_was_left_or_resigned_holds():
    sitting = Sitting("dominoes", options={"players": 3, "points": 250})
    for player in "01":
        sitting.play_at_random(random.Random(1), 20)
        sitting.run(Resign(player))
    for text in (sitting.export(), json.dumps(sitting.snapshot()), json.dumps(sitting.snapshot(2))):
        assert audit(text).moves == len(sitting.facts("move"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (Sitting("backgammon").export(), "not over"),
        (json.dumps(Sitting("dominoes").snapshot()), "not over"),
        (json.dumps(finished("backgammon").snapshot() | {"moves": [{}]}), "lacks a field"),
        ('{"game": "go"}', "there is no 'go'"),
        ('{"game": ', "not a game of Classique"),
        ("", "neither"),
    ],
    ids=range(6),
)
def test_what_cannot_be_checked_is_not_called_good(text, cause):
    with pytest.raises(Unreadable, match=cause):
        audit(text)
