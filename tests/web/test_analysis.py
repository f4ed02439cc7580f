"""Something to do alone: trying moves on the analysis board, and a hint against the computer."""

import re

from playwright.async_api import expect

from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.processes import Node
from tests.web.modules import WEB
from tests.web.test_access import violations
from tests.web.test_every_screen import Tour
from tests.web.visitor import PHONE, Visit, Visitor

SMALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}
PATIENCE = 60_000
"""In ms. Engines run at a low priority."""


def best(visitor: Visitor):
    return visitor.page.get_by_role("region", name="The best lines").get_by_role("button")


async def put(visitor: Visitor, tool: str, *cells: str) -> None:
    await visitor.press(visitor.page.get_by_title(tool, exact=True))
    for cell in cells:
        await visitor.press(visitor.button(cell))


async def test_chess_is_analysed_in_side_lines_sent_on_set_up_and_played_from(
    node: Node, visit: Visit
) -> None:
    me = await visit(node.url)
    page = me.page
    await me.link("Analysis").click()
    await me.click_squares("f2", "f3")
    await expect(me.moves).to_have_text(["f3"])
    for move in "e5", "g4":
        await me.type_move(move)
        await expect(me.moves.last).to_have_text(move)
    await expect(best(me).first).to_have_text("#−1Qh4#", timeout=PATIENCE)
    await expect(page.locator(".arrow.better")).to_be_attached()
    await expect(page.get_by_role("img", name="Chances: White, 0%")).to_be_visible()
    await me.type_move("Ke2")
    await expect(page.get_by_role("alert")).not_to_contain_text("moves[")
    await page.get_by_label("Type a move").fill("")

    await page.keyboard.press("Home")
    await me.drag_piece("e2", "e4")
    await expect(page.locator(".side-lines")).to_have_text("1. e4")
    await me.type_move("c5")
    await expect(page.locator(".opening")).to_have_text("B20 Sicilian Defense")
    await page.keyboard.press("ArrowLeft")
    await me.type_move("e6")
    await expect(page.locator(".side-lines .nested")).to_have_text("1… e6")
    await page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text())
    assert await violations(me) == []
    await me.button("Make it the main line").click()
    await expect(me.moves).to_have_text(["e4", "e6"])
    await page.wait_for_url("**/analysis?moves=e2e4,e7e6")
    await page.reload()
    await expect(page.locator(".opening")).to_have_text("C00 French Defense")
    await me.button("Delete from here").click()
    await expect(me.moves).to_have_text(["e4"])

    await me.button("Set up").click()
    await me.button("Clear").click()
    await put(me, "White: King", "e2", "e1")
    await me.button("Analyse").click()
    await expect(page.get_by_role("alert")).to_have_text("Each side needs a king")
    await put(me, "White: Rook", "h1")
    await put(me, "Black: King", "e8")
    await page.get_by_label("To move").select_option("White")
    await me.button("Analyse").click()
    await expect(page.get_by_label("Paste a position")).to_have_value("4k3/8/8/8/8/8/8/4K2R w K - 0 1")

    await page.get_by_label("Paste a position").fill("6k1/5ppp/8/8/8/8/8/R3K3 w")
    await me.button("Open").click()
    await me.sees("white rook", "a1")
    await me.button("Play from here").click()
    await me.button("Play the computer").click()
    await me.button("Hint").click()
    await expect(me.button("Ra8#")).to_be_visible(timeout=PATIENCE)
    await expect(page.locator(".arrow.better")).to_be_attached()
    await me.click_squares("a1", "a8")
    await expect(me.status).to_have_text("You won")


async def test_backgammon_and_draughts_on_a_small_phone(node: Node, visit: Visit) -> None:
    me = await visit(f"{node.url}/analysis/backgammon", **SMALL_PHONE)
    page = me.page
    for pips in 1, 3:
        await me.press(me.button(f"Die of {pips}"))
    await expect(best(me)).to_have_count(5, timeout=PATIENCE)
    await expect(best(me).first).to_contain_text("8/5 6/5")
    for part in page.locator(".board"), me.button("Confirm"), best(me).nth(1):
        await expect(part).to_be_in_viewport(ratio=1)
    for pips in 6, 1:
        await me.press(me.button(f"Die of {pips}"))
    await expect(best(me).first).to_contain_text("13/7 8/7")
    await me.press(best(me).first)
    await expect(best(me)).to_contain_text(["no double", "double take"])

    await me.press(me.button("Set up"))
    await me.press(me.button("Clear"))
    await put(me, "White", "1")
    await put(me, "Black", "19", "18")
    await put(me, "Take away", "18")
    await me.press(me.button("Analyse"))
    await expect(best(me).first).to_have_text("+1.000double drop")
    await expect(page.locator(".standing")).to_contain_text(re.compile(r"1\spip.*6\spips"))

    await me.press(me.link("Draughts"))
    await me.press(me.button("Set up"))
    await page.get_by_label("Variant").select_option("English")
    await me.press(me.button("Clear"))
    await put(me, "Black man", "1")
    await put(me, "White king", "32")
    await me.press(me.button("Analyse"))
    await me.press_path("1", "6")
    await expect(best(me).last).to_be_in_viewport(ratio=1, timeout=PATIENCE)
    await page.wait_for_url("**/analysis/draughts?variant=english&position=B:WK32:B1&moves=1-6")

    tour = Tour(await visit(page.url, **SMALL_PHONE, locale="uk-UA"))
    await tour.look(".best-lines strong")
    await tour.press("Розставити", ".palette")
    await tour.open("/analysis/backgammon?moves=3-1", ".plays strong")
    await tour.press("Розставити", ".palette")
    await tour.open("/analysis/chess?moves=e4,c5", ".opening:has-text('Сицилійський захист')")
    await tour.open("/analysis/chess?position=8/8", ".problem")
    await tour.open("/analysis/dominoes", ".empty")
    assert tour.flaws == [], tour.flaws


async def test_a_game_between_people_is_analysed_only_once_it_is_over(
    node: Node, client, visit: Visit
) -> None:
    white, black = await client(node), await client(node)
    await play(rooms := await sit_down(white, black), FOOLS_MATE[:3])
    me = await visit(f"{node.url}/analysis/chess?moves=f3,e5,g4", black.token, **SMALL_PHONE)
    await expect(me.page.get_by_role("alert")).to_contain_text("No engine helps")
    await me.turn_to(f"/room/{rooms[0].id}/review")
    await expect(me.page.locator(".about-game")).to_contain_text("A00 Barnes Opening")
    await expect(me.page.locator(".best-lines, .chance-bar").or_(me.button("Hint"))).to_have_count(0)

    await play(rooms, ["a7a6"])
    await rooms[0].resign()
    await expect(me.page.get_by_role("slider")).to_be_attached(timeout=PATIENCE)
    await me.press(me.button("Previous move"))
    await expect(best(me).first).to_have_text("#−1Qh4#")
    for part in (
        me.page.locator(".board"),
        me.page.locator(".verdict"),
        me.button("Next mistake"),
        best(me).first,
    ):
        await expect(part).to_be_in_viewport(ratio=1)
    await me.click_squares("d8", "h4")
    await expect(me.page.locator(".best-lines")).to_have_text("Checkmate")
    await me.page.wait_for_url("**/review?step=4&moves=d8h4")
    await me.page.reload()
    await expect(me.page.locator(".side-lines")).to_have_text("2… Qh4#")
    await me.press(me.button("To the game’s moves"))
    await me.press(me.button("Play from here"))
    await me.page.get_by_label("Opponent", exact=True).select_option(index=0)
    await me.press(me.button("Get a link"))
    await me.page.wait_for_url(re.compile(r"/room/\w+$"))
    table = await white.join(await me.room())
    await table.until(lambda: table.status == "playing")
    assert (table.seat, table.view["fen"]) == (0, rooms[0].moves[2]["view"]["fen"])
