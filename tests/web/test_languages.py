"""Ukrainian and English."""

import re

import pytest
from playwright.async_api import expect

from classique.client import Clock
from scripts.refusals import refusals
from tests.rig.processes import Node
from tests.web.modules import run_module
from tests.web.tables import against_a_client, backgammon_position, meddle
from tests.web.visitor import Visit

UKRAINIAN = {"locale": "uk-UA"}


async def test_the_browser_chooses_and_the_visitor_can_switch(visit: Visit, node: Node) -> None:
    guest = await visit(node.url, **UKRAINIAN)
    await expect(guest.page.locator(".offer h3")).to_have_text(["Шахи", "Нарди", "Шашки", "Доміно"])
    for game, variant in ("Нарди", "Довгі"), ("Шашки", "Піддавки"), ("Доміно", "Козел"):
        await expect(guest.tile(game, variant)).to_be_visible()
    await expect(guest.page.locator("html")).to_have_attribute("lang", "uk")
    await expect(guest.page.locator(".my-name")).to_contain_text("Гість")
    await guest.button("Дошка й вигляд").click()
    await guest.button("Темна тема").click()
    await guest.page.keyboard.press("Escape")
    await guest.button("English").click()

    await expect(guest.button("Play a friend")).to_be_visible()
    await expect(guest.page.locator("html[lang=en][data-theme=dark]")).to_be_visible()


async def test_refusals_and_results_are_in_the_players_words(visit: Visit, node: Node) -> None:
    position = backgammon_position({1: 1}, {6: 15}, "6-2")
    async with against_a_client(visit, node.url, "backgammon", UKRAINIAN, position=position) as (white, _):

        async def type_move(move: str) -> None:
            await expect(white.button("Хід")).to_be_enabled()
            await white.page.get_by_label("Введіть хід").fill(move)
            await white.page.keyboard.press("Enter")

        await type_move("8/2")
        await expect(white.page.get_by_role("alert")).to_have_text("На пункті 8 немає вашої шашки")
        await meddle(white, lambda frame: frame["t"] == "error" and frame.update(key="from.a_newer_server"))
        await type_move("8/2")
        await expect(white.page.get_by_role("alert")).to_have_text("You have no checker on 8 to move")

        await type_move("1/off")
        await expect(white.page.locator(".remark")).to_have_text("Білі виграють 2 очки: марс.")


@pytest.mark.parametrize("tag", ["C", "en-US@posix"])
async def test_a_browser_may_name_no_proper_language(visit: Visit, node: Node, member, tag) -> None:
    """As on a projector's Linux that has no locale."""
    organiser = await member(node)
    event = await organiser.tournaments.organise("Cup", "knockout", "chess", clock=Clock(600), private=True)
    for each in organiser, await member(node):
        await each.tournaments.enter(event.id)
    await event.begin()
    guest = await visit(node.url)
    named = {"language": {"value": tag}, "languages": {"value": [tag]}}
    await guest.page.add_init_script(f"Object.defineProperties(navigator, {named})")

    await guest.page.goto(f"{node.url}/tournament/{event.id}")

    await expect(guest.link("Standings (CSV)")).to_be_visible()
    message = {"kind": "turn", "room": "room", "game": "chess", "others": [], "deadline": 0x1A000000000}
    script = """Object.defineProperty(globalThis, "navigator", { value: given.navigator });
        return exported.notification(given.message)[1].body;"""
    given = {"message": message, "navigator": {"language": tag, "languages": [tag]}}
    assert re.search(r"\d:\d\d", run_module("../worker/notification.ts", script, given))


def test_ukrainian_counts_take_their_three_forms() -> None:
    counts = {0: "глядачів", 1: "глядач", 2: "глядачі", 5: "глядачів", 11: "глядачів", 14: "глядачів"}
    counts |= {21: "глядач", 24: "глядачі", 101: "глядач", 112: "глядачів"}
    script = "return given.map(exported.strings.game.spectators);"

    said = run_module("strings/words.uk.ts", script, list(counts))

    assert said == [f"{count} {word}" for count, word in counts.items()]


def test_english_words_in_a_refusals_details_are_translated_too() -> None:
    given = [
        ["chess.not_yours", {"piece": "knight", "square": "b8"}],
        ["draughts.too_many_pieces", {"colour": "white", "most": 12}],
        ["offer.too_soon", {"what": "takeback"}],
        ["dominoes.fits_other", {"tile": "6-4", "end": "left"}],
    ]
    script = "return given.map(([key, details]) => exported.refusals[key](details));"

    said = run_module("strings/refusals.uk.ts", script, given)

    assert [re.findall("[a-z]{2,}", each) for each in said] == [[]] * len(given)


def test_a_clock_is_in_minutes_whatever_its_length() -> None:
    clocks = {180: "3+4", 450: "7½+4", 15: "¼+4", 100: "1:40+4", 5: "0:05+4"}
    script = "return given.map((base) => exported.strings.clock.increment(base, 4));"

    assert run_module("strings/words.uk.ts", script, list(clocks)) == list(clocks.values())


FORMS = (
    "account",
    "code",
    "history",
    "invitation",
    "name",
    "position",
    "report",
    "seek",
    "table",
    "tournament",
)
FOR_PROGRAMS = {"table.bad_option", "tournament.bad_duration", "tournament.bad_rest"}
"""A form's own limits keep these from the page."""


def test_a_form_speaks_neither_of_the_protocols_fields_nor_of_its_units() -> None:
    given = [
        {"code": "bad_request", "key": key, "message": text.format(**details), "details": details}
        for key, (text, names) in refusals().items()
        if key.partition(".")[0] in FORMS and key not in FOR_PROGRAMS
        for details in [dict.fromkeys(names, 7)]
    ]

    said = run_module("strings/index.ts", "return given.map(exported.explain);", given)

    jargon = re.compile(r"seconds|^(?!Name|Position)[\w.]+: |^Starts|[a-z][._][a-z]|the option")
    assert len(said) > 80
    assert [each for each in said if jargon.search(each)] == []
