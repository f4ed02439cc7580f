"""Positions in the forms in which each game's programs hand them out, and moves as people type them."""

import pytest

from classique.engine.games import GAMES, set_table
from classique.engine.games.backgammon.board import START as MEN
from classique.engine.refusals import BadRequest, Illegal
from classique.engine.table import Table
from tests.engine.sitting import Sitting

PIECES = "r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R"
FEN = f"{PIECES} b KQkq - 3 3"
JOINED = FEN.replace(" ", "_")
SHUFFLED = "bqnbnrkr/pppppppp/8/8/8/8/PPPPPPPP/BQNBNRKR w KQkq - 0 1"
POINTS = "-b----E-C---eE---c-e----B-"
# The bottom player has made the five point, and the top player has split to the 23 and come down.
UNEVEN = "-aa--BD-B--adE---c-e----B-"


@pytest.mark.parametrize(
    "pasted",
    [
        JOINED,
        f"https://lichess.org/analysis/{JOINED}",
        f"lichess.org/analysis/standard/{JOINED}#5",
        f"https://lichess.org/analysis/fromPosition/{JOINED}",
        f"https://lichess.org/editor/{JOINED}?color=black",
        f"https://www.chess.com/analysis?fen={FEN.replace(' ', '+').replace('/', '%2F')}&flip=true",
        f"https://www.chess.com/practice/custom?color=white&fen={FEN.replace(' ', '%20')}",
        f"https://www.chessdb.cn/queryc_en/?{JOINED}",
        f"FEN: {FEN}",
        f"+---+---+\n  a   b\n\nFen: {FEN}\nKey: 8F8F01D4562F59FB",
        f"position fen {FEN}",
        f"position fen {PIECES.replace('1B2p3', '4p3').replace('QK2R', 'QKB1R')} w KQkq - 2 3 moves f1b5",
        f'{PIECES} b KQkq - bm a6; hmvc 3; fmvn 3; id "Spanish";',
        f"{PIECES} B HAha - 3 3.",
        f'[Event "?"]\n[Site "https://lichess.org/abcd1234"]\n[Variant "From Position"]\n[FEN "{FEN}"]\n\n*',
    ],
)
def test_a_fen_is_found(pasted):
    sitting = Sitting("chess", position=pasted)
    assert (sitting.view["fen"], sitting.match.table.variant) == (FEN, "standard")


@pytest.mark.parametrize(
    ("pasted", "rights"),
    [
        (f"{PIECES} b", "KQkq"),
        ("r3k3/8/8/8/8/8/8/R2K3R w", "q"),
        (f"{PIECES} b -", "-"),
        (SHUFFLED[:45], "-"),
    ],
)
def test_a_fen_that_is_silent_on_castling_has_the_rights_in_sight(pasted, rights):
    assert Sitting("chess", position=pasted, variant="standard").view["fen"].split()[2] == rights


@pytest.mark.parametrize(
    ("game", "pasted", "variant"),
    [
        ("chess", SHUFFLED, "chess960"),
        ("chess", SHUFFLED.replace("KQkq", "HFhf"), "chess960"),
        ("chess", f"https://lichess.org/analysis/chess960/{JOINED}", "chess960"),
        ("draughts", "W:W31-50:B1-20", "international"),
        ("draughts", "B:WK33:B1,2:H0:F1", "international"),
        ("draughts", "W" + "b" * 20 + "e" * 10 + "w" * 20, "international"),
        ("draughts", '[GameType "20"] [FEN "W:W28,32:B12,19"]', "international"),
        ("draughts", '[GameType "21,B,8,8,N1,0"]\n[FEN "W:W28,32:B12,19."]', "english"),
        ("draughts", "https://lidraughts.org/analysis/W:W28,32:B12,19", "international"),
        ("draughts", "https://lidraughts.org/editor?fen=W%3AW28%2C32%3AB12%2C19", "international"),
        ("draughts", "https://lidraughts.org/analysis/brazilian/W:Wc3,Ke3:Bh8:H0:F1", "brazilian"),
        ("draughts", "FEN: W:W28,32:B12,19", "russian"),
    ],
)
def test_a_position_that_shows_its_variant_sets_it(game, pasted, variant):
    assert set_table(game, position=pasted).variant == variant


def test_a_letter_for_each_square_is_read():
    view = Sitting("draughts", position="BeB" + "e" * 9 + "b" + "e" * 36 + "Ww").view
    assert view == {"fen": "B:WK49,50:BK2,12"}


@pytest.mark.parametrize(
    "pasted",
    [
        f"XGID={POINTS}:0:0:1:31:0:0:0:7:10",
        f"{POINTS}:0:0:-1:31:0:0:0:7:10",
        f"XGID={POINTS}:0:0:1:31:0:0:0:7:10\n\nX:Player 1   O:Player 2\nScore is X:0 O:0 7 pt.(s) match.",
        f"https://example.org/position?xgid=XGID%3D{POINTS}%3A0%3A0%3A1%3A31%3A0%3A0%3A0%3A7%3A10",
        "4HPwATDgc/ABMA:cInlAAAAAAAE",
        "4HPwATDgc/ABMA cInlAAAAAAAE",
        "cInlAAAAAAAE:4HPwATDgc/ABMA",
        "4HPwATDgc/ABMA 3-1 cInlAAAAAAAE",
        f"XGID={POINTS}:0:0:1:00:0:0:0:7:10 3-1",
        "GNUbg ID: 4HPwATDgc/ABMA:cInlAAAAAAAE 3-1",
        " GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n   Match ID   : cInlAAAAAAAE\n +13-14-+  O: gnubg",
    ],
)
def test_a_backgammon_code_brings_its_roll_and_match_length(pasted):
    sitting = Sitting("backgammon", position=pasted)
    assert (sitting.view["board"], sitting.view["dice"], sitting.match.turn) == ((MEN, MEN), (3, 1), 0)
    assert sitting.match.table.options["points"] == 7


@pytest.mark.parametrize(
    ("pasted", "cube", "score", "five_point"),
    [
        (f"XGID={UNEVEN}:1:-1:1:52:2:4:0:9:10", {"value": 2, "owner": 1}, (2, 4), (2, 0)),
        (f"XGID={UNEVEN}:1:-1:-1:52:2:4:0:9:10", {"value": 2, "owner": 0}, (4, 2), (0, 2)),
        ("4HPwATDgc/ABMA:QYkqASAAIAAA", {"value": 2, "owner": 1}, (4, 2), (0, 0)),
        (f"XGID={UNEVEN}:2:1:1:52:12:4:3:0:10", {"value": 4, "owner": 0}, (0, 0), (2, 0)),
    ],
)
def test_the_cube_and_the_score_go_with_their_sides(pasted, cube, score, five_point):
    view = Sitting("backgammon", position=pasted).view
    assert (view["cube"], view["score"], view["dice"]) == (cube, score, (5, 2))
    assert tuple(side[5] for side in view["board"]) == five_point


@pytest.mark.parametrize(
    ("fields", "turn", "legal"),
    [("0:0:1:00:0:0:0:5", 0, ["roll", "double"]), ("1:1:1:D:0:0:0:5", 1, ["take", "drop"])],
)
def test_a_code_without_dice_starts_at_the_cube(fields, turn, legal):
    sitting = Sitting("backgammon", position=f"XGID={UNEVEN}:{fields}:10")
    assert (sitting.match.turn, sitting.legal) == (turn, legal)


@pytest.mark.parametrize(("flag", "crawford"), [(1, True), (0, False)])
def test_the_crawford_game_is_told_from_those_after_it(flag, crawford):
    sitting = Sitting("backgammon", position=f"XGID={UNEVEN}:0:0:1:00:1:4:{flag}:5:10")
    assert (sitting.view["crawford"], "double" in sitting.legal) == (crawford, not crawford)
    state, _ = sitting.match.rules.concede(sitting.match.state, 1, 1)
    assert not sitting.match.rules.advance(state, ())[0].crawford


@pytest.mark.parametrize(
    ("game", "table", "pasted", "cause"),
    [
        ("chess", {}, "https://lichess.org/abcd1234", "the address holds no position"),
        ("chess", {}, "1. e4 e5 2. Nf3", "a game's record"),
        ("chess", {}, f"{FEN}\n{SHUFFLED}", "several positions"),
        ("chess", {}, f"https://lichess.org/analysis/atomic/{JOINED}", "'atomic', which is not played here"),
        ("chess", {}, f"{FEN} +0+0", "'three-check'"),
        ("chess", {}, f"{PIECES} b KQxq - 3 3", "'KQxq' is not a field"),
        ("chess", {}, f"{PIECES} b KQ?kq - 3 3", "is not a field"),
        ("chess", {}, f"8/{FEN}", "8 rows"),
        ("draughts", {}, "W:W31,32:B1,2 ?3", "is not a square"),
        ("draughts", {}, "W:W31:B1\nB:W32:B2", "several positions"),
        ("chess", {}, f"position fen {FEN} moves e1e8", "'e1e8' after the FEN"),
        ("chess", {"variant": "standard"}, SHUFFLED, "variant chess960, not standard"),
        ("chess", {"variant": "chess960"}, "1r2k3/8/8/8/8/8/8/1R2K3 w", "add the castling rights"),
        ("draughts", {"variant": "russian"}, "W:W31-50:B1-20", "variant international, not russian"),
        ("draughts", {}, '[GameType "40"][FEN "W:W31:B1"]', "'GameType 40', which is not played here"),
        ("draughts", {}, "https://lidraughts.org/analysis/frisian/W:W31:B1", "'frisian'"),
        ("backgammon", {"options": {"points": 3}}, "4HPwATDgc/ABMA:cInlAAAAAAAE", "points to be 7, not 3"),
        ("backgammon", {"options": {"cube": False}}, f"{POINTS}:1:1:1:31:0:0:0:7:10", "cube to be true"),
        ("backgammon", {}, "4HPwATDgc/ABMA:cInlAAAA", "12 characters"),
        ("backgammon", {}, f"XGID={POINTS[1:]}:0:0:1:31:0:0:0:7:10", "26 letters"),
        ("backgammon", {}, f"XGID={POINTS}:0:0:1:B:0:0:0:0:10", "beavers"),
        ("backgammon", {}, f"XGID={POINTS}:0:0:1:31:7:0:0:7:10", "already over"),
        ("backgammon", {}, f"XGID={POINTS}:0:0:1:31:0:0:0:99:10", "the longest here is 25"),
        ("backgammon", {}, f"XGID={POINTS}:1:-1:1:D:0:0:0:7:10", "may not double"),
        ("backgammon", {}, "board:You:someone:3:0:0:0:-2", "copy the XGID"),
    ],
)
def test_what_cannot_be_read_as_meant_is_refused_with_its_cause(game, table, pasted, cause):
    with pytest.raises(BadRequest, match=f"^position: .*{cause}"):
        set_table(game, position=pasted, **table)


def test_a_position_that_a_room_already_holds_keeps_its_meaning():
    chess, backgammon = GAMES["chess"], GAMES["backgammon"]
    assert " b - - " in chess.start(Table("chess", "standard", {}, position=f"{PIECES} b"), ()).fen
    table = Table(
        "backgammon", "standard", {"points": 3, "cube": True}, position="4HPwATDgc/ABMA:QYkqASAAIAAA 3-1"
    )
    state = backgammon.start(table, ())
    assert (state.cube, state.score, state.dice) == (1, (0, 0), (3, 1))


BISHOP_OR_PAWN = "r3k3/1P6/8/3pP3/2n5/1P1B4/8/1N2K2R w K d6 0 2"


@pytest.mark.parametrize(
    ("game", "position", "spellings", "action"),
    [
        ("chess", None, ["nc3", "NC3", "♘c3", "1. Nc3", "Nb1-c3", "b1 c3", "Nс3", "nc3!?"], "b1c3"),
        ("chess", None, ["E4", "Pe4", "e2–e4", "е4", "1.e4"], "e2e4"),
        ("chess", None, ["B4", "В4", "в2-в4"], "b2b4"),
        ("chess", None, ["С4", "С2-С4"], "c2c4"),
        ("chess", None, ["Е4", "Е2Е4"], "e2e4"),
        ("chess", None, ["Кс3", "кс3", "1. Кb1-с3"], "b1c3"),
        ("chess", BISHOP_OR_PAWN, ["Кре2", "кре2", "Ке2"], "e1e2"),
        ("chess", BISHOP_OR_PAWN, ["С:с4", "Схс4", "Вхс4"], "d3c4"),
        ("chess", BISHOP_OR_PAWN, ["Тh5", "Лh5"], "h1h5"),
        ("chess", BISHOP_OR_PAWN, ["b8Ф", "b8=ф+"], "b7b8q"),
        ("chess", BISHOP_OR_PAWN, ["b8К"], "b7b8n"),
        ("draughts", None, ["А3-В4", "а3-в4"], "a3-b4"),
        ("chess", BISHOP_OR_PAWN, ["bxc4", "b:c4", "bc4"], "b3c4"),
        ("chess", BISHOP_OR_PAWN, ["Bxc4", "B×c4"], "d3c4"),
        ("chess", BISHOP_OR_PAWN, ["be4", "BE4"], "d3e4"),
        ("chess", BISHOP_OR_PAWN, ["exd6 e.p.", "Exd6", "ed6"], "e5d6"),
        ("chess", BISHOP_OR_PAWN, ["bxa8=q+", "bxa8(Q)", "BXA8Q"], "b7a8q"),
        ("chess", BISHOP_OR_PAWN, ["oo", "0–0", "О-О"], "e1g1"),
        ("draughts", None, ["1. c3-d4", "c3‑d4", "С3-D4", "22 18"], "c3-d4"),
        ("backgammon", "4HPwATDgc/ABMA 3-1", ["31: 8/5 6/5", "8-5, 6-5", "8 / 5; 6 / 5."], "8/5 6/5"),
        ("backgammon", "4HPwATDgc/ABMA 3-3", ["8/5 (2) 6/3 (2)"], "8/5 8/5 6/3 6/3"),
        ("backgammon", "bLcFAxBsuw0MAA 4-1", ["6/1"], "6/5 5/1"),
        ("backgammon", "bLcFAxBsuw0MAA 4-1", ["6/2*/1", "6/1*"], "6/2 2/1"),
        ("backgammon", f"XGID={UNEVEN}:0:0:1:D:0:0:0:5:10", ["Pass", "Drops"], "drop"),
    ],
)
def test_a_typed_move_is_read(game, position, spellings, action):
    for spelling in spellings:
        assert Sitting(game, position=position).play(spelling)[0].fact.action == action, spelling


def test_a_move_in_capitals_that_fits_a_pawn_and_a_bishop_is_asked_about():
    with pytest.raises(Illegal, match="bxc4 for the pawn, or Bxc4 for the bishop"):
        Sitting("chess", position=BISHOP_OR_PAWN).play("BXC4")


def test_a_cyrillic_letter_that_fits_two_pieces_is_asked_about():
    with pytest.raises(Illegal, match="Kd2 or Nd2"):
        Sitting("chess", position="4k3/7p/8/8/8/8/8/1N2K3 w - - 0 1").play("Кd2")


@pytest.mark.parametrize(
    ("game", "position"),
    [
        ("draughts", "W:Wa1,c3,Ke1:Bh8,Kb8"),
        ("draughts", '[FEN "B:WA1,C3:BH8"]'),
        ("chess", FEN),
        ("chess", BISHOP_OR_PAWN),
        ("backgammon", "4HPwATDgc/ABMA:QYkqASAAIAAA 3-1"),
        ("backgammon", f"XGID={UNEVEN}:0:0:1:31:0:0:0:5:10"),
    ],
)
def test_a_position_may_have_cyrillic_letters_that_look_the_same(game, position):
    cyrillic = position.translate(str.maketrans("ABCEHKMPTXacekp", "АВСЕНКМРТХасекр"))
    assert cyrillic != position
    assert set_table(game, position=cyrillic) == set_table(game, position=position)
