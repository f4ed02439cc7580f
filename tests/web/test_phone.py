"""The client on a phone, by touch."""

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.processes import Node
from tests.web.tables import against_a_client
from tests.web.visitor import PHONE, Visit, Visitor


async def fits_sideways(visitor: Visitor) -> bool:
    return await visitor.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


async def expect_all_in_view(player: Visitor) -> None:
    for part in ".board", ".far .clock", ".near .clock":
        await expect(player.page.locator(part)).to_be_in_viewport(ratio=1)
    assert await fits_sideways(player)


async def test_chess_and_the_lobby_fit(visit: Visit, node: Node) -> None:
    async with against_a_client(visit, node.url, "chess", PHONE, clock=Clock(10_800)) as (white, _):
        await white.click_squares("g1", "f3")
        await expect(white.moves).to_have_text(["Nf3"])
        await expect_all_in_view(white)

        await white.page.get_by_role("link", name="Classique").tap()
        await expect(white.page.get_by_role("region", name="Your games")).to_be_visible()
        assert await fits_sideways(white)


async def test_backgammon_fits(visit: Visit, node: Node) -> None:
    table = {"clock": Clock(180, delay=12), "position": "4HPwATDgc/ABMA 3-1"}
    async with against_a_client(visit, node.url, "backgammon", PHONE, **table) as (white, _):
        for target in white.checker(8), white.checker(6), white.button("Confirm"):
            await target.tap()
        await expect(white.moves).to_have_text(["8/5 6/5"])
        await expect_all_in_view(white)
