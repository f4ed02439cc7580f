"""Draughts in the browser."""

import re

from playwright.async_api import expect

from tests.rig.processes import Node
from tests.web.tables import against_a_client, full_table, meddle, play_on, reply
from tests.web.visitor import Visit


async def test_english_is_played_to_the_end_from_blacks_side(cleanup, visit: Visit, node: Node) -> None:
    token, rooms = await full_table(cleanup, node.url, "draughts", variant="english", private=True)
    black = await visit(f"{node.url}/room/{rooms[0].id}", token)
    await expect(black.page.locator(".near .facts")).to_have_text("Black")
    await expect(black.page.locator(".near .swatch")).to_have_class(re.compile("side-1"))
    home, far = [await black.dark_square(square).bounding_box() for square in ("1", "32")]
    assert home["y"] > far["y"]

    await play_on(
        rooms, lambda: len(rooms[0].moves) > 5, lambda action: black.press_path(*re.split("[-x]", action))
    )
    await play_on(rooms)

    await expect(black.page.locator(".result")).to_be_visible()
    await expect(black.moves).to_have_text([move["text"] for move in rooms[0].moves])
    async with black.page.expect_download() as download:
        await black.page.get_by_role("link", name="Download").click()
    saved = await (await download.value).path()
    assert '[GameType "21' in saved.read_text()


async def test_captures_hop_by_hop_by_their_end_and_round_to_their_start(visit: Visit, node: Node) -> None:
    position = "W:Wc1,g1:Bb2,b4,d2,d4,g5,g7,h4,a7"
    async with against_a_client(visit, node.url, "draughts", position=position) as (white, black):
        await expect(white.page.locator(".forced")).to_have_count(1)
        await white.press_path("c1", "e3")
        await expect(white.disc("d2")).to_have_class(re.compile("jumped"))
        await white.page.keyboard.press("Escape")
        await expect(white.disc("c1")).to_be_visible()
        # Both ways round take the same four men.
        await white.press_path("c1", "c1")
        await expect(white.moves).to_have_text([re.compile("c1x..xc5x..xc1")])
        await expect(white.page.locator(".piece:not(.lifted)")).to_have_count(6)

    position = "W:Wa3,h2:Bb4,d6,h8"
    async with against_a_client(visit, node.url, "draughts", position=position) as (white, black):
        await expect(white.dark_square("a3")).to_have_accessible_name("a3, White man, must capture")
        await white.drag_onto(white.dark_square("a3"), white.dark_square("e7"))
        await reply(black, "h8-g7")
        await white.press_path("e7", "d8")
        await expect(white.disc("d8")).to_have_class(re.compile("king"))
        await expect(white.moves).to_have_text(["a3xc5xe7", "h8-g7", "e7-d8"])


async def test_an_end_that_two_captures_share_waits_for_the_hops(visit: Visit, node: Node) -> None:
    table = {"variant": "english", "position": "W:W30:B4,17,18,25,26", "seat": 1}
    async with against_a_client(visit, node.url, "draughts", **table) as (white, _):
        await white.press_path("30", "14")
        await expect(white.page.locator(".hop")).to_have_count(2)
        await white.press_path("23", "14")
        await expect(white.moves).to_have_text(["30x23x14"])


async def test_a_move_shows_at_once_and_goes_back_if_refused(visit: Visit, node: Node) -> None:
    async with against_a_client(visit, node.url, "draughts") as (white, _):
        await meddle(white, lambda frame: frame["t"] == "act" and frame.update(action="c3-c4"))
        landed = "() => { window.landed ||= !!document.querySelector('.piece[data-square=d4]') }"
        await white.page.evaluate(
            f"new MutationObserver({landed}).observe(document, {{subtree: true, childList: true}})"
        )
        await white.press_path("c3", "d4")

        await expect(white.page.get_by_role("alert")).to_be_visible()
        assert await white.page.evaluate("window.landed")
        await expect(white.disc("c3")).to_be_visible()
        await expect(white.disc("d4")).to_have_count(0)
