"""The docs against the page: its addresses, its buttons, and the keys that no other test presses."""

import re

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.clubs import promote
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.processes import Node
from tests.web.modules import WEB
from tests.web.tables import OPENING, against_a_client, full_table, play_on
from tests.web.test_access import tab_to
from tests.web.test_dominoes import fitting_both_ends
from tests.web.visitor import Visit

DOCS = WEB.parent / "docs"
FOR_PLAYERS = (
    "accounts",
    "club",
    "fairness",
    "playing",
    "push",
    "puzzles",
    "reviews",
    "seasons",
    "secretary",
    "tournaments",
    "web",
)


def prose(name: str) -> str:
    return re.sub(r"```.*?```|`.*?`", "", (DOCS / f"{name}.md").read_text(), flags=re.DOTALL)


def test_the_page_has_each_label_that_the_docs_quote() -> None:
    """The page's own checks fail on a word that it does not show."""
    text = "".join(map(prose, FOR_PLAYERS))
    labels = re.findall(r'"\[?([A-Z][^"\]\n]*)[^"\n]*"', text) + re.findall(
        r"(?<=[a-z,] )\*\*(.+?)\*\*", text
    )
    words = "".join(file.read_text() for file in (WEB / "src").rglob("*words.ts")).replace("’", "'")
    assert (len(labels) > 15, [label for label in labels if label not in words]) == (True, [])


def test_the_page_has_each_ukrainian_label_that_the_secretary_is_told() -> None:
    labels = re.findall("«(.+?)»", prose("secretary"))
    words = "".join(file.read_text() for file in (WEB / "src").rglob("*words.uk.ts"))
    assert (len(labels) > 15, [label for label in labels if f'"{label}"' not in words]) == (True, [])


async def test_each_listed_page_opens_and_has_what_the_docs_say(
    redis, member, visit: Visit, node: Node
) -> None:
    me, rival = await member(node), await member(node)
    await promote(redis, me.player.name)
    await play(rooms := await sit_down(me, rival), FOOLS_MATE)
    night = await me.tournaments.organise("Club night", "swiss", "chess", clock=Clock(600), private=True)
    season = await me.seasons.make("Autumn")
    listed = (DOCS / "web.md").read_text().partition("## Pages")[2].partition("\n## ")[0]
    # These are spelled in part, or lead elsewhere. The tests of clubs open them.
    addresses = set(re.findall(r"`(/[^`#.]*)`", listed)) - {"/players", "/codes", "/record"}
    promised = {
        "/": ["Play a friend", "Computer", "Other"],
        "/account": ["Log out", "Change the password", "Close the account"],
        "/games": ["Download", rival.player.name],
        "/player/{name}": ["Download", rival.player.name],
        "/room/{id}": ["Review the game"],
        "/season/{id}": ["Autumn", "Add an evening"],
        "/tournaments": ["Organise a tournament"],
        "/tournament/{id}": ["Enter", "Start now"],
        "/tournament/{id}/projector": ["Club night"],
        "/moderation": ["Reports", "Players", "Invitations", "Record"],
    }
    assert set(promised) <= addresses
    visitor = await visit(node.url, me.token)
    page = visitor.page
    for address in sorted(addresses):
        id = {"tournament": night.id, "season": season}.get(address.split("/")[1], rooms[0].id)
        await visitor.turn_to("/no/such/page")
        await expect(missing := page.get_by_text("There is no such page")).to_be_visible()
        await visitor.turn_to(address.format(id=id, name=me.player.id, game="chess"))
        await expect(missing).to_have_count(0)
        await expect(page.locator("main:not(.loading)")).to_be_visible()
        for words in promised.get(address, []):
            await expect(page.locator("main")).to_contain_text(words)
    assert await page.context.cookies() == []
    await night.cancel()


async def test_end_returns_to_the_present_and_a_click_cancels_a_premove(visit: Visit, node: Node) -> None:
    async with against_a_client(visit, node.url, "chess") as (white, _):
        await white.click_squares("e2", "e4")
        await expect(white.moves).to_have_count(1)
        for key, square in ("Home", "e2"), ("End", "e4"):
            await white.page.keyboard.press(key)
            await white.sees("white pawn", square)
        await white.drag(await white.square("d2"), await white.square("d4"))
        await expect(premove := white.page.locator(".current-premove:visible")).to_have_count(2)
        await white.page.mouse.click(*await white.square("h5"))
        await expect(premove).to_have_count(0)


async def test_tab_and_enter_pick_a_checker_and_a_domino_and_esc_puts_that_back(
    cleanup, visit: Visit, node: Node
) -> None:
    async with against_a_client(visit, node.url, "backgammon", position=f"{OPENING} 6-5") as (player, _):
        await tab_to(player, player.checker(24))
        await player.page.keyboard.press("Enter")
        await expect(player.checker(18)).to_be_visible()

    tile = None
    while not tile:
        token, rooms = await full_table(cleanup, node.url, "dominoes", options={"points": 250}, private=True)
        await play_on(rooms, lambda rooms=rooms: fitting_both_ends(rooms[0]))
        tile = fitting_both_ends(rooms[0])
    player = await visit(f"{node.url}/room/{rooms[0].id}", token)
    await tab_to(player, player.domino(tile))
    for key, questions in ("Enter", 1), ("Escape", 0):
        await player.page.keyboard.press(key)
        await expect(player.page.get_by_text("Which end?")).to_have_count(questions)
