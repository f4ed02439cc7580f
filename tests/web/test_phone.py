"""The client on a phone, by touch."""

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.processes import Node
from tests.web.tables import against_a_client, full_table, play_on
from tests.web.visitor import PHONE, Visit, Visitor


async def fits_sideways(visitor: Visitor) -> bool:
    return await visitor.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


async def expect_all_in_view(player: Visitor) -> None:
    await expect(player.page.locator(".far .clock").first).to_be_visible()
    for part in await player.page.locator(".board, .clock, .facts, .cube, .laid, .hand li").all():
        await expect(part).to_be_in_viewport(ratio=0.99)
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
        await expect(white.page.locator(".cube")).to_be_visible()
        await expect(white.page.get_by_text("score 0/1")).to_have_count(2)
        await expect_all_in_view(white)


async def test_the_big_draughts_board_fits(visit: Visit, node: Node) -> None:
    table = {"variant": "international", "clock": Clock(300), "position": "W:W32,46:B1,19,28"}
    async with against_a_client(visit, node.url, "draughts", PHONE, **table) as (white, _):
        await white.press_path("32", "23", "14")
        await expect(white.moves).to_have_text(["32x23x14"])
        await expect_all_in_view(white)


async def test_a_table_of_four_plays_dominoes_by_touch(cleanup, visit: Visit, node: Node) -> None:
    options = {"players": 4, "teams": True, "opening": "keep"}
    token, rooms = await full_table(
        cleanup, node.url, "dominoes", options=options, clock=Clock(300), private=True
    )
    # Playwright scrolls the page when it finds a target still moving.
    player = await visit(f"{node.url}/room/{rooms[0].id}", token, reduced_motion="reduce", **PHONE)
    await expect(player.page.locator(".laid")).to_have_count(1)
    await expect(player.page.get_by_role("timer")).to_have_count(4)
    await expect_all_in_view(player)

    await play_on(rooms, by_hand=player.play_domino)

    await expect(player.page.locator(".laid")).to_have_count(len(rooms[0].view["line"]))
    await expect(player.page.get_by_role("region", name="Last hand")).to_be_visible()
    await expect_all_in_view(player)
