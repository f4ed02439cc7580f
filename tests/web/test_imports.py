"""Importing on the page: pasted, chosen and dropped, what is left out, and the list of imported games."""

import re

import pytest
from playwright.async_api import expect

from tests.lobby.imports.test_imports import FILE
from tests.web.test_analysis import PATIENCE, SMALL_PHONE
from tests.web.visitor import Visit

DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "game.pdn"));
    document.querySelector("h1").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


async def test_games_are_chosen_dropped_and_deleted(node, visit: Visit):
    me = await visit(f"{node.url}/games", **SMALL_PHONE)
    await me.link("Import games from elsewhere").click()
    page, rows = me.page, me.page.locator(".shelf li")
    chosen = {"name": "club.pgn", "mimeType": "text/plain", "buffer": FILE.encode("cp1251")}
    await page.locator("[type=file]").set_input_files(chosen)
    await expect(page.locator(".left-out li")).to_have_text(
        "Game 2, move 2. Ke3: No king of yours can play Ke3"
    )
    await expect(rows).to_have_count(2)
    await expect(rows.first).to_contain_text("Оксентій <b>")
    assert await me.fits_sideways()

    await rows.last.get_by_role("button", name="Delete").click()
    await me.button("Yes").click()
    await expect(rows).to_have_count(1)

    await page.evaluate(DROP, "1. cd4 fg5")
    await page.locator(".importing").get_by_role("button", name="Brazilian").click()
    await expect(me.status).to_contain_text("No result")
    await expect(me.moves).to_have_count(2)


@pytest.mark.parametrize("device", [{}, SMALL_PHONE], ids=["laptop", "phone"])
async def test_a_pasted_game_is_reviewed_tried_played_on_and_solved(node, visit: Visit, device):
    me = await visit(f"{node.url}/analysis", **device)
    page = me.page
    await me.press(me.link("Import a game"))
    await page.get_by_label("A game’s text").fill("1. f3 e5 2. g4 {oops} a6 1-0")
    await me.button("Import").dblclick()
    await me.press(me.link("Review the game"))
    await expect(page.get_by_role("slider")).to_be_attached(timeout=PATIENCE)
    await expect(page.locator(".moves")).to_contain_text("a6??")
    review = page.url

    await me.turn_to(re.sub(r".*(/room/\w+/review).*", r"\1?step=4", review))
    await me.click_squares("d7", "d5")
    await expect(page.locator(".side-lines")).to_have_text("2… d5")
    await me.press(me.button("Play from here"))
    await me.press(me.button("Play the computer"))
    await page.wait_for_url(re.compile(r"/room/\w+$"))
    await me.sees("black pawn", "d5")
    await me.click_squares("h2", "h4")
    await expect(me.moves).to_have_count(2, timeout=PATIENCE)

    await page.goto(review)
    await page.get_by_role("link", name="Puzzles from this game: 1").click(timeout=PATIENCE)
    await expect(page.get_by_role("heading", name="Black to play")).to_be_visible()
    await me.click_squares("d8", "h4")
    await expect(me.status).to_have_text("Solved!")
