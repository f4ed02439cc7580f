"""Each file tells what happened, in every way in which a game or a tournament differs from a plain one."""

import csv
import io
import json
import random
import re

import chess.pgn
import pytest
from msgspec.structs import replace

from classique.engine.referee import commands as at_board
from classique.engine.referee.match import Board
from classique.engine.tournaments import commands
from classique.engine.tournaments.occasions import occasion
from classique.lobby.rooms import frames
from classique.protocol.values import Player, TimeControl
from classique.server.http import spreadsheet
from tests.engine.sitting import Sitting
from tests.engine.tournaments.evening import BLITZ, BOSS, Evening

TAGGED = [
    ("chess", "White", "Black"),
    ("draughts", "White", "Black"),
    ("backgammon", "Player 1 ", "Player 2 "),
]


def tags(text):
    return dict(re.findall(r'^(?:; )?\[([\w ]+) "(.*)"\]$', text, re.MULTILINE))


def lost_by_white(game, **table):
    sitting = Sitting(game, clock=BLITZ, **table)
    sitting.match = replace(sitting.match, board=Board("id", 1, berserk=True))
    sitting.run(at_board.Berserk("1"))
    while not sitting.match.all_have_moved:
        sitting.play_at_random(random.Random(0), 1)
    sitting.run(at_board.Resign("0"))
    return sitting


def export(sitting, evening, index):
    told = occasion(evening.book, evening.book.games[index], sitting.match.was_played)
    return sitting.match.rules.export(
        replace(frames.record("room", sitting.match, sitting.log), occasion=told)
    ).text


def overruled_decider():
    evening = Evening("knockout", 2).begin()
    for _ in range(3):
        evening.draw(1)
        evening.work()
    evening.run(commands.Overrule(BOSS.id, evening.book.games[2].pairing.room, (0,)))
    return evening


@pytest.mark.parametrize(("game", "first", "second"), TAGGED)
def test_a_game_has_its_tournament_its_ruling_and_its_berserk(game, first, second):
    text = export(lost_by_white(game, rated=True), overruled_decider(), 2)
    assert (
        tags(text).items()
        >= {
            **{"Event": "Club night", "Round": "1.3", "Board": "1", "Decider": "true", "Rated": "true"},
            **{"Result": "1-0", "Termination": "adjudication", "BoardResult": "0-1"},
            **{f"{first}TimeControl": "180+2", f"{second}TimeControl": "90", f"{second}Berserk": "true"},
            "TerminationDetails": "resignation",
        }.items()
    )
    if game == "chess":
        assert text.endswith(" 1-0\n") and chess.pgn.read_game(io.StringIO(text)).errors == []


def test_international_draughts_and_dominoes_tell_a_ruling_in_their_own_way():
    told = tags(export(lost_by_white("draughts", variant="international"), overruled_decider(), 2))
    assert (told["Result"], told["BoardResult"]) == ("2-0", "0-2")
    sheet = json.loads(export(lost_by_white("dominoes"), overruled_decider(), 2))
    assert (sheet["tournament"]["name"], sheet["tournament"]["ruling"]) == ("Club night", [0])
    assert (sheet["result"]["winners"], sheet["berserk"], sheet["rated"]) == ([1], [1], False)


def test_a_game_says_when_the_standings_leave_it_out():
    evening, sitting = Evening("round_robin", 6).begin(), lost_by_white("chess")
    evening.win(6)
    evening.win(5)
    evening.run(commands.Withdraw("p1"))
    evening.run(commands.Cancel(BOSS.id))
    assert ["NotCounted" in tags(export(sitting, evening, index)) for index in range(3)] == [
        True,
        False,
        True,
    ]


def test_a_friendly_game_tells_its_takebacks_gifts_pauses_and_last_day():
    sitting = Sitting("chess", clock=TimeControl(600))
    sitting.play("e4", "e5", "d4")
    sitting.run(at_board.GiveTime("0"))
    for what in ("takeback", "pause"):
        sitting.run(at_board.Offer("0", what))
        sitting.run(at_board.Accept("1", what))
    sitting.wait(86_400_000)
    sitting.run(at_board.Resign("0"))
    wanted = {
        "Takebacks": "1",
        "TimeGifts": "1",
        "Pauses": "1",
        "Date": "1970.01.01",
        "EndDate": "1970.01.02",
    }
    assert tags(sitting.export()).items() >= wanted.items()


def rows(evening, separator=",", **how):
    return list(csv.reader(io.StringIO(spreadsheet.write(evening.book, **how)[1:]), delimiter=separator))


def played(game):
    evening = Evening("swiss", 4, game=game, rounds=2).begin()
    evening.win(1)
    evening.draw(2)
    evening.work()
    evening.play_round()
    return evening


def test_the_spreadsheet_counts_draughts_as_the_page_does():
    assert rows(played("chess"))[1] == ["1", "Player 1", "2499", "2", "2", "1", "1.5", "1.5"]
    assert rows(played("draughts"))[1] == ["1", "Player 1", "2499", "4", "2", "2", "3", "6"]


def test_a_ukrainian_excel_gets_semicolons_and_decimal_commas():
    head, first, *_ = rows(played("chess"), ";", ukrainian=True, decimal_comma=True)
    assert (head[:2], head[6], first[6]) == (["Місце", "Гравець"], "Бухгольц", "1,5")


def test_no_name_becomes_a_formula_with_either_separator():
    evening = Evening("swiss")
    for name in ("=1+1", "-A1", "+1", "a;=1+1", 'a,"@b', "Jean-Luc"):
        evening.run(commands.Enter(Player(name, name)))
    assert [row[1] for row in rows(evening)[1:]] == ["'=1+1", "'-A1", "'+1", "a;'=1+1", "a,'\"@b", "Jean-Luc"]
