"""Lists of names, as they are pasted."""

import pytest

from classique.engine.refusals import BadRequest
from classique.engine.tournaments.name_list import entrants_in
from classique.lobby.players.by_name import player_named

NAMES = ["Іван Петренко", "Ольга Дерев’янко", "José Ruiz"]


@pytest.mark.parametrize(
    "text",
    [
        "{0}\n{1}\n{2}",
        "\ufeff {0} \r\n\r\n{1}\u00a0\r\n\u200e{2}\r\n",
        "Учасники на четвер:\n1. {0}\n2){1} ✅\n3 {2} +",
        "Список учасників\n• *{0}*,\n- {1};\n– {2} (1850)",
        "{0} 1850\n{1} - 1720\n{2}",
        "{0}, {1}, {2}",
        "{0}\t{1}\t{2}",
        "1\t{0}\t1850\tann@example.org\n2\t{1}\t\t\n3\t{2}\t1640\t+380 44 000 00 00",
        "Шаховий клуб\t{0}\tКиїв\nШаховий клуб\t{1}\tКиїв\nReal Madrid\t{2}\tMadrid",
        "Іван\tПетренко\nОльга\tДерев’янко\nJosé\tRuiz",
        'Осінній кубок\t\t\n№\t"Прізвище,\nім’я"\tКлуб\n'
        "1\t{0}\tБіла тура\n2\t{1}\tЧорний кінь\n3\t{2}\t\n"
        "\tРазом\t3",
        "First name;Last name;Club\nІван;Петренко;A B\nОльга;Дерев’янко;C D\nJosé;Ruiz;E F",
        'No,Name,Club\n1,{0},"Kyiv, Podil"\n2,{1},\n3,{2},Real Madrid',
        "| # | Player |\n|---|---|\n| 1 | {0} |\n| 2 | {1} |\n| 3 | {2} |",
    ],
)
def test_each_form_of_a_list_gives_the_same_names(text):
    assert entrants_in(text.format(*NAMES), 1) == [(each,) for each in NAMES]


@pytest.mark.parametrize(
    "names",
    [
        ["Player 1", "Player 2", "Player 3"],
        ["Ruiz, José", "Іван Петренко", "Петренко І. В."],
        ['"Tiger Tom', "Ann", "Bob & Co"],
        ["Ann", "Member", "Bob"],
    ],
)
def test_what_only_looks_like_a_table_is_names(names):
    assert entrants_in("\n".join(names), 1) == [(each,) for each in names]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee / Bob\nCat & Dan-Jo",
        "1. Ann Lee + Bob\n2. Cat – Dan-Jo",
        "Player 1\tPlayer 2\nAnn Lee\tBob\nCat\tDan-Jo",
    ],
)
def test_pairs(text):
    assert entrants_in(text, 2) == [("Ann Lee", "Bob"), ("Cat", "Dan-Jo")]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Ann Lee\tWhite Rook\nBob Ray\tBlack Knight", "wooden.unclear_list"),
        ("Lee\tAnn\tKyiv\nRay\tBob\tLviv", "wooden.unclear_list"),
        ("Ann\n" * 257, "wooden.long_list"),
    ],
)
def test_a_list_that_cannot_be_read_says_why(text, key):
    with pytest.raises(BadRequest) as refusal:
        entrants_in(text, 1)
    assert refusal.value.key == key


@pytest.mark.parametrize(
    "spellings",
    [
        ["Іван Петренко", "петренко  іван", "ПЕТРЕНКО, Iван", "Іван_Пeтрeнкo"],
        ["Дерев’янко Ольга", "Ольга Дерев'янко", "Ольга Деревʼянко", "Ольга Деревянко"],
        ["José Ruiz-Díaz", "Jose\u0301 Ruiz Diaz"],
    ],
)
def test_spellings_of_one_name_are_one_person(spellings):
    assert len({player_named(each).id for each in spellings}) == 1


def test_other_names_are_other_people():
    names = [
        "Ilia",
        "Lila",
        "Іван Петренко",
        "Іван Петренко 2",
        "Іванна Петренко",
        "किरण",
        "करण",
        "Player 12",
    ]
    assert len({player_named(each).id for each in [*names, "Player 21"]}) == len(names) + 1
