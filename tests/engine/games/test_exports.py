"""The files that other programs open. `scripts.compare` gives them to those programs themselves."""

import io
import json
import random

import chess.pgn
import pytest
from msgspec.structs import replace

from classique.engine.formats.tagged import read_tags
from classique.engine.referee.commands import Resign
from classique.protocol.values import TimeControl
from tests.engine.sitting import Sitting

NAMES = ('A "B" [C]\n[Result "1-0"]', "D\\ : 7\r\n Game 2")


@pytest.mark.parametrize(
    ("variant", "position"),
    [("standard", None), ("chess960", None), ("standard", "r3k3/8/8/8/3pP3/8/8/4K2R b Kq e3 0 23")],
)
def test_a_pgn_replays_with_its_names_and_clocks(variant, position):
    sitting = Sitting("chess", variant=variant, position=position, names=NAMES, clock=TimeControl(60, 1))
    sitting.play_at_random(random.Random(1), 30)
    sitting.run(Resign("0"))
    game = chess.pgn.read_game(io.StringIO(sitting.export()))
    assert (game.errors, game.headers["Result"]) == ([], "0-1")
    assert game.headers["White"] == 'A "B" [C] [Result "1-0"]'
    assert (game.end().board().fen(), game.end().clock()) == (sitting.view["fen"], 74)


@pytest.mark.parametrize(
    ("game", "moves", "rating", "rounds"),
    [("chess", ("e4", "e5"), "Elo", ["-"]), ("draughts", ("c3-d4", "f6-g5"), "Rating", [])],
)
def test_the_tags_and_numbers_follow_each_standard(game, moves, rating, rounds):
    sitting = Sitting(game, clock=TimeControl(90.5, 0.5, 2))
    white, black = sitting.match.players
    sitting.match = replace(sitting.match, players=(replace(white, rating=1712), replace(black, computer=2)))
    sitting.play(*moves)
    text = sitting.export()
    tags = read_tags(text)
    assert f"1. {moves[0]} {{[%clk 0:01:30]}} 1... {moves[1]} " in text
    assert (tags["TimeControl"], tags["ExactTimeControl"], tags["TimeDelay"]) == ("91+1", "90.5+0.5", "2")
    assert (tags[f"White{rating}"], tags["BlackType"], f"Black{rating}" in tags) == ("1712", "program", False)
    assert [value for name, value in tags.items() if name == "Round"] == rounds


def test_a_pdn_is_version_3():
    sitting = Sitting("draughts", variant="english", names=NAMES)
    sitting.play("11-15", "22-18", "15x22", "25x18")
    sitting.run(Resign("1"))
    assert sitting.export().splitlines()[3:] == [
        r'[White "D\\ : 7 Game 2"]',
        r'[Black "A \"B\" [C] [Result \"1-0\"]"]',
        '[Result "1-0"]',
        '[GameType "21"]',
        '[UTCDate "1970.01.01"]',
        '[UTCTime "00:16:40"]',
        '[TimeControl "-"]',
        '[Termination "normal"]',
        '[TerminationDetails "resignation"]',
        "",
        "1. 11-15 22-18 2. 15x22 25x18 *",
    ]


@pytest.mark.parametrize(
    ("position", "action", "written"),
    [
        ("W:W24,46:B7,8,19,32,41", "24x13x2x11", "1. 24x11 *"),
        ("W:WK47:B14,19,29,31,42,5", "47x33x24x13x36", "1. 47x38x24x13x36 *"),
        ("B:W28:B1", "1-6", "1... 1-6 *"),
    ],
)
def test_a_pdn_names_landing_squares_only_where_it_must(position, action, written):
    sitting = Sitting("draughts", variant="international", position=position)
    start = sitting.view["fen"]
    sitting.play(action)
    assert f'[FEN "{start}"]' in sitting.export()
    assert sitting.export().splitlines()[-1] == written


def test_a_mat_file_has_two_columns_in_every_row_and_its_start_position():
    sitting = Sitting("backgammon", position="4HPwATDgc/ABMA 3-1", options={"points": 3}, names=NAMES)
    sitting.play("8/5 6/5", "double", "drop")
    lines = sitting.export().splitlines()
    assert lines[lines.index(" Game 1") + 1 :][:4] == [
        " A B C Result 1-0 : 0           D\\ 7 Game 2 : 0",
        "; Set Pos=-b----E-C---eE---c-e----B-/0",
        "  1) 31: 8/5 6/5                  Doubles => 2",
        "  2)  Drops                       Wins 1 point",
    ]
    sitting.run(Resign("1"))
    assert sitting.export().splitlines()[-1] == "      Wins 3 points and the match  "


def test_dominoes_shows_its_deals_only_once_it_is_over():
    sitting = Sitting("dominoes", names=NAMES, options={"points": 250})
    first_hands = [sitting.match.view(seat)["hand"] for seat in (0, 1)]
    sitting.play_at_random(random.Random(1), 60)
    sheet = json.loads(sitting.export())
    assert ("deals" in sheet, sheet["secret"]) == (False, None)
    assert tuple(player["name"] for player in sheet["players"]) == NAMES

    sitting.run(Resign("0"))
    deals = json.loads(sitting.export())["deals"]
    assert (len(deals), deals[0]["hands"]) == (len(sitting.facts("deal")) + 1, first_hands)
