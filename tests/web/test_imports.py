"""Importing on the page: pasted, chosen and dropped, what is left out, and the list of imported games."""

from playwright.async_api import expect

from tests.lobby.imports.test_imports import FILE
from tests.web.visitor import PHONE, Visit

DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "game.pdn"));
    document.querySelector("h1").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


async def test_games_are_chosen_dropped_and_deleted(node, visit: Visit):
    me = await visit(f"{node.url}/games", **PHONE | {"viewport": {"width": 375, "height": 553}})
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
