"""A move entered during the opponent's turn is played once it is legal, and dropped if it is not."""

from playwright.async_api import expect

from tests.rig.processes import Node
from tests.web.tables import against_a_client, reply
from tests.web.visitor import Visit


async def test_chess(visit: Visit, node: Node) -> None:
    table = {"position": "7k/P5p1/8/3p4/8/8/4P3/4K3 b - - 0 1"}
    async with against_a_client(visit, node.url, "chess", **table) as (white, black):

        async def premove(start: str, end: str) -> None:
            await white.drag(await white.square(start), await white.square(end))
            await expect(white.page.locator(".current-premove:visible")).to_have_count(2)

        await premove("e2", "d3")
        await black.act("d4")
        await white.click_squares("e1", "d1")
        await expect(white.moves).to_have_text(["d4", "Kd1"])
        await premove("e2", "d3")
        await reply(black, "d3")
        await expect(white.moves).to_have_count(4)
        await premove("a7", "a8")
        await reply(black, "g6")

        await expect(white.moves).to_have_text(["d4", "Kd1", "d3", "exd3", "g6", "a8=Q+"])


async def test_draughts(visit: Visit, node: Node) -> None:
    async with against_a_client(visit, node.url, "draughts", position="B:Wc3,g1:Bc5,h8,b8") as (white, black):

        async def premove(*squares: str) -> None:
            for square in squares:
                await white.dark_square(square).click()
            await expect(white.page.locator(".premove")).to_have_count(2)

        await premove("g1", "h2")
        await black.act("c5-d4")
        await expect(white.page.locator(".forced")).to_have_count(1)
        await expect(white.page.locator(".premove")).to_have_count(0)
        await white.press_path("c3", "e5")
        await expect(white.moves).to_have_count(2)
        await premove("g1", "h2")
        await reply(black, "b8-a7")

        await expect(white.moves).to_have_text(["c5-d4", "c3xe5", "b8-a7", "g1-h2"])
