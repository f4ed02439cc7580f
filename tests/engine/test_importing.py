"""Reading games as other programs write them, and as people paste them."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classique.engine.audit import Replay
from classique.engine.importing import boards, pieces
from classique.engine.importing.retelling import Skipped
from classique.engine.referee.commands import Resign
from classique.lobby.imports.files import texts_in
from classique.lobby.rooms import frames
from classique.lobby.rooms.entries import change_of
from tests.engine.sitting import Sitting
from tests.engine.test_conformance import every_kind, sit

SPANISH = ["e2e4", "e7e5", "g1f3", "b8c6", "f1b5", "a7a6", "e1g1"]
PLAIN = '[White "A"]\n[Result "1-0"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. O-O 1-0\n'
MATCH = """; [Site "Club"]
 3 point match

 Game 1
 Ann : 0                        Bob : 0
  1)                             41: 13/9 24/23
  2) 31: 8/5 6/5                  Doubles => 2
  3)  Takes                      64: 24/14
                                  Wins 2 points

 Game 2
 Ann : 0                        Bob : 2
  1) 61: 13/7 8/7                66: 13/7(2) 8/2(2)
  2) 21:
      Wins 3 points and the match
"""


def read(text, variant=None):
    """Each game, or why it is skipped."""
    found = []
    for piece in pieces.pieces_of(text):
        try:
            found.append(pieces.retell(piece, variant))
        except Skipped as fault:
            found.append(fault)
    return found


def record_of(told):
    change = change_of("room", *pieces.as_match(told, "owner", 1000))
    return frames.record("room", change.state, change.added)


def replayed(record):
    replay = Replay.of(record)
    for event in record.events[1:-1]:
        replay.step(event)
    return replay.state


@every_kind
@settings(max_examples=4)
@given(data=st.data())
def test_an_export_imports_to_the_same_moves_and_so_does_its_own(game, variant, data):
    sitting, chooser = sit(data, game, variant)
    sitting.play_at_random(chooser, chooser.randint(3, 150))
    while sitting.match.turn is not None:
        sitting.run(Resign(str(sitting.match.turn)))
    text = sitting.export()
    for _ in range(2):
        (told,) = read(text)
        record = record_of(told)
        # A capture is written by its ends alone, so its way may be another that takes the same.
        boards_shown = [(each["seat"], each["view"]) for each in record.moves]
        assert boards_shown == [
            (each.fields()["seat"], each.fields()["view"]) for each in sitting.log if each.kind == "move"
        ]
        assert (told.game.table.variant, told.players[0].name) == (variant, "Guest 0")
        assert told.game.rules.view(replayed(record)) == told.game.rules.view(told.game.state)
        text = told.game.rules.export(record).text


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("\n", " "),
        PLAIN.replace(" ", "\u00a0").replace("-", "\u2013").replace('"', "\u201c"),
        f"Here is my game (I lost the last; 1. d4 is not mine) {{\n\n{PLAIN}\nSent from my phone",
        "1.e4 e5 2.Nf3 Nc6 3.Bb5 a6 4.0-0 1 - 0",
        "Look: 1. e4 e5 2. Nf3!? $1 Nc6 +- 3. Bb5 3... a6 4. O-O 1-0",
        "1 e4 e5 2 Nf3 Nc6 3 Bb5 a6 4 O-O 1-0",
        "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 e1g1 1-0",
        "1. e2-e4 {a ( b; c} e7-e5 (1... c5 {)} (1... e6 0-1) 2. c3) ; 2. f4\n"
        "2. Nf3 Nc6\n% x\n3. Bb5 a6 4. O-O 1-0",
        '[Result "1-0"]\n\n[Event "x"]\n1. e4 { [%clk 0:01:00]\n[%eval 0.1] } e5 '
        "2. Nf3 Nc6 3. Bb5 a6 4. O-O resigns",
        PLAIN.replace(" 1-0\n", "\n\nRound 2 is on Friday at 18.30 (bring a board"),
    ],
)
def test_a_game_is_read_however_it_is_written(text):
    (told,) = read(text)
    assert (told.game.moves, told.result.winners) == (SPANISH, (0,))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", None])
@pytest.mark.parametrize(("name", "legacy"), [("Ян", "cp1251"), ("Її Ґудзь", "cp1251"), ("Réti", "cp1252")])
def test_one_name_among_many_games_tells_the_encoding(encoding, name, legacy):
    text = PLAIN * 200 + PLAIN.replace('"A"', f'"{name}"')
    (found,) = texts_in(text.encode(encoding or legacy))
    assert list(pieces.pieces_of(found))[-1].tags["white"] == name


@pytest.mark.parametrize(
    ("bad", "key", "move"),
    [
        ("1. e4 e5 2. Nf9 Nc6 *", "chess.unreadable", "2. Nf9"),
        ("1. e4 nonsense e5 *", "chess.unreadable", "1... nonsense"),
        ("1. e4 -- 2. d4 *", "import.null_move", "1... --"),
        ("1. e4 { never closed e5 *", "import.bracket", "e4"),
        ("1. e4 (1. d4 e5 *", "import.bracket", "e4"),
        ("1. f3 e5 2. g4 Qh4 3. a3 *", "import.after_the_end", "3. a3"),
        ('[FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 40"] 40... Kd7 41. Rb2', "chess.no_such_move", "41. Rb2"),
        ('[Variant "Atomic"] 1. e4 *', "position.unknown_variant", None),
        ('[GameType "40"] 1. 32-28 *', "position.unknown_variant", None),
        ("1. 32-28 19-23 2. 31-27 *", "draughts.must_capture", "2. 31-27"),
        ("1. c3-d4 f6-g5 *", "import.several_variants", None),
        ("*", "import.no_moves", None),
    ],
)
def test_a_bad_game_is_named_with_its_move_and_costs_no_other(bad, key, move):
    before, fault, after = read(f'{PLAIN}\n[Event "Bad"]\n{bad}\n\n{PLAIN}')
    assert (fault.cause.key, fault.move) == (key, move)
    assert before.game.moves == after.game.moves == SPANISH


def test_games_need_neither_tags_nor_results_to_be_told_apart():
    found = read("1. e4 e5\n2. Nf3\n\n1. d4 d5 1/2-1/2\n\n1. c4")
    assert [(len(each.game.moves), each.result.reason) for each in found] == [
        (3, "unfinished"),
        (2, "recorded"),
        (1, "unfinished"),
    ]


def test_play_goes_on_past_a_draw_that_nobody_claimed():
    (told,) = read("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 1-0")
    assert told.game.moves[-1] == "e2e4" and told.result.winners == (0,)
    assert replayed(record_of(told)).fen == told.game.state.fen


@pytest.mark.parametrize("game", ["chess", "draughts", "backgammon", "dominoes"])
def test_the_longest_names_come_back_whole(game):
    names = ["Мар'яна Квітка-Основ’яненко Володимирівн", "Пантелеймон Олександрович Куліш-Борзен 2"]
    sitting = Sitting(game, names=names)
    sitting.play_at_random(random.Random(1), 6)
    sitting.run(Resign("0"))
    (told,) = read(sitting.export())
    assert [each.name for each in told.players] == names


def test_tags_stay_text_in_the_export():
    tags = '[White "A \\"B\\" \\\\ \u202e<i>"]\n[Event "}] ["]\n[Date "01/02/2024"]\n[Round "?"]\n'
    (told,) = read(f"{tags}1. e4 *")
    (again,) = read(text := told.game.rules.export(record_of(told)).text)
    assert told.players[0].name == again.players[0].name == 'A "B" \\ <i>'
    assert (told.origin.date, again.origin.event) == ("01/02/2024", "}] [")
    assert '[Date "2024.??.??"]' in text and '[Result "*"]' in text


def test_the_variant_of_draughts_comes_from_the_moves_the_file_or_the_player():
    either = "1. cd4 fg5 2. d4-c5 b:d4 *\n"
    # The second capture takes one man where another would take two.
    russian = '[FEN "W:Wa1,h2:Bb2,d4,g3,a7"]\n1. h2:f4 *\n'
    assert boards.variant_shown(pieces.pieces_of(either)) is None
    assert boards.variant_shown(pieces.pieces_of(either + russian)) == "russian"
    assert read(either, "brazilian")[0].game.moves == ["c3-d4", "f6-g5", "d4-c5", "b6xd4"]
    english, large = read('[Black "Red"]\n1. 11-15 23-19 1-0\n[White "W"]\n1. 32-28  1- 7 0-2', "russian")
    assert (english.game.table.variant, english.players[0].name) == ("english", "Red")
    assert (large.cause.key, large.move) == ("draughts.occupied", "1... 1- 7")


@pytest.mark.parametrize("shrink", [False, True])
def test_a_match_has_its_dice_its_cube_and_the_games_that_were_given_up(shrink):
    text = "\n".join(" ".join(line.split()) for line in MATCH.splitlines()) if shrink else MATCH
    (told,) = read(text)
    record = record_of(told)
    assert [each.name for each in told.players] == ["Ann", "Bob"]
    assert [each["seat"] for each in record.moves] == [1, 0, 1, 0, 1, 0, 1]
    assert (told.result.winners, told.game.state.score) == ((0,), (3, 2))
    assert replayed(record) == told.game.state


@pytest.mark.parametrize(
    ("old", "new", "key", "part", "move"),
    [
        ("64: 24/14", "64: 24/15", "backgammon.wrong_dice", 1, "3) 64: 24/15"),
        ("41: 13/9 24/23", "44: 13/5(2)", "import.bad_roll", 1, "1) 44: 13/5(2)"),
        ("Takes", "Beavers", "backgammon.answer_double", 1, "3) Beavers"),
        ("Bob : 2", "Bob : 1", "import.other_score", 2, None),
        (" 3 point", " 0 point", "import.match_length", None, None),
    ],
)
def test_a_bad_match_is_named_with_its_game_and_move(old, new, key, part, move):
    fault, other = read(MATCH.replace(old, new) + MATCH)
    assert (fault.cause.key, fault.part, fault.move) == (key, part, move)
    assert other.origin.site == "Club"


def test_a_tag_of_backslashes_that_never_ends_is_passed_over():
    (told,) = read('[Event "' + "\\" * 200 + "\n" + PLAIN)
    assert told.game.moves == SPANISH


def test_mangled_files_are_read_or_skipped():
    chooser, outcomes = random.Random(1), set()
    for _ in range(300):
        letters = list(chooser.choice([PLAIN, MATCH]))
        for _ in range(3):
            letters[chooser.randrange(len(letters))] = chooser.choice('[]{}()"\n 0167:-/*')
        outcomes |= {type(each).__name__ for each in read("".join(letters))}
    assert outcomes == {"Retold", "Skipped"}
