"""The choice of a board and of larger text. The tours of all screens look at both sizes of text."""

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.play import sit_down
from tests.rig.processes import Node
from tests.web.test_devices import expect_all_in_view
from tests.web.visitor import PHONE, Visit


async def test_each_game_has_three_boards_and_fits_a_phone_with_larger_text(
    client, node: Node, visit: Visit
) -> None:
    me, rival = await client(node), await client(node)
    visitor = await visit(node.url, me.token, **PHONE | {"viewport": {"width": 360, "height": 640}})
    page, emblems = visitor.page, visitor.page.locator(".offer .emblem")
    await visitor.press(visitor.button("Menu"))
    await visitor.press(visitor.button("Board and looks"))
    await page.get_by_label("Larger text").check()
    await expect(page.locator("body")).to_have_css("font-size", "19.2px")

    colours = """(emblems) => emblems.map((emblem) => [...emblem.querySelectorAll("*")]
        .map((part) => getComputedStyle(part)).map(({ background, fill }) => background + fill).join())"""
    seen = set()
    for board in "Wooden", "Blue", "Tournament":
        await page.get_by_role("radio", name=board).check()
        seen.update(last := await emblems.evaluate_all(colours))
    assert len(seen) == 3 * 4
    await page.reload()
    await expect(page.locator("body")).to_have_css("font-size", "19.2px")
    await expect(emblems).to_have_count(4)
    assert await emblems.evaluate_all(colours) == last

    for game in "chess", "backgammon", "draughts", "dominoes":
        room, _ = await sit_down(me, rival, game, clock=Clock(600), private=True)
        await expect(page.locator(f".board .{game}")).to_be_visible()
        await expect_all_in_view(visitor)
        await room.abort()
        await expect(visitor.status).to_have_text("Game aborted")
        await visitor.turn_to("/")
