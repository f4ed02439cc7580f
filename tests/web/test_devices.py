"""Each game is played to its end on a laptop by mouse, and on a phone by touch."""

import pytest
from playwright.async_api import expect

from classique.client import Clock
from tests.rig.processes import Node
from tests.web.tables import against_a_client, backgammon_position, full_table, play_on, reply
from tests.web.visitor import LAPTOP, PHONE, Visit, Visitor

on_both = pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])

_OUT_OF_VIEW = """(parts) => parts.filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return Math.min(left, top + scrollY) < -1 || right > innerWidth + 1 || bottom + scrollY > innerHeight + 1;
}).map((part) => part.outerHTML.slice(0, 80))"""


async def expect_all_in_view(player: Visitor) -> None:
    await expect(player.page.locator(".far .clock").first).to_be_visible()
    await expect(player.page.locator(".near .clock")).to_be_visible()
    parts = player.page.locator(".board, .clock, .facts, .cube, .laid, .hand li")
    assert await parts.evaluate_all(_OUT_OF_VIEW) == []
    assert await player.fits_sideways()


@on_both
async def test_chess(visit: Visit, node: Node, device: dict) -> None:
    table = {"clock": Clock(10_800), "position": "6k1/p4ppp/8/8/8/2n5/1P6/4R1K1 w - - 0 30"}
    async with against_a_client(visit, node.url, "chess", device, **table) as (white, black):
        await expect(white.page.locator(".near .material")).to_have_accessible_name("Has taken: Rook")
        await white.click_squares("b2", "c3")
        await expect(white.page.locator(".near .material")).to_have_text("+2")
        await expect_all_in_view(white)
        await black.chat("Well spotted")
        await expect(white.page.locator(".peek" if white.touch else ".said")).to_be_in_viewport()
        await reply(black, "a6")
        await white.click_squares("e1", "e8")
        await expect(white.status).to_have_text("You won")
        await expect_all_in_view(white)


@on_both
async def test_backgammon(visit: Visit, node: Node, device: dict) -> None:
    table = {"clock": Clock(180, delay=12), "position": backgammon_position({8: 1, 1: 1}, {6: 9}, "6-1")}
    async with against_a_client(visit, node.url, "backgammon", device, **table) as (white, black):
        await expect(white.page.get_by_text("score 0/1")).to_have_count(2)
        await expect_all_in_view(white)
        for target in white.checker(8), white.checker(2), white.button("Confirm"):
            await white.press(target)
        await black.until(lambda: black.turn == black.seat)
        await black.act((await black.legal())[0])
        for target in white.checker(1), white.checker(1), white.button("Confirm"):
            await white.press(target)
        await expect(white.status).to_have_text("You won")
        await expect_all_in_view(white)


@on_both
async def test_draughts(visit: Visit, node: Node, device: dict) -> None:
    table = {"variant": "international", "clock": Clock(300), "position": "W:W32,46:B4,19,28"}
    async with against_a_client(visit, node.url, "draughts", device, **table) as (white, black):
        await white.press_path("32", "23", "14")
        await expect(white.page.locator(".near .facts")).to_contain_text("2 taken")
        await expect_all_in_view(white)
        await reply(black, "4-9")
        await white.press_path("14", "3")
        await expect(white.status).to_have_text("You won")
        await expect_all_in_view(white)


@on_both
async def test_dominoes_for_four(cleanup, visit: Visit, node: Node, device: dict) -> None:
    options = {"players": 4, "opening": "keep"}
    token, rooms = await full_table(
        cleanup, node.url, "dominoes", options=options, clock=Clock(300), private=True
    )
    player = await visit(f"{node.url}/room/{rooms[0].id}", token, **device)
    await expect(player.page.get_by_role("timer")).to_have_count(4)
    await expect_all_in_view(player)

    await play_on(rooms, by_hand=player.play_domino)

    await expect(player.page.locator(".laid")).to_have_count(len(rooms[0].view["line"]))
    await expect(player.page.get_by_role("region", name="Last hand")).to_be_visible()
    await expect_all_in_view(player)


async def test_a_phones_menu_leads_to_pages_that_fit_in_ukrainian(member, visit: Visit, node: Node) -> None:
    account = await member(node)
    await account.create("dominoes", computer=1)
    me = await visit(node.url, account.token, locale="uk", **PHONE)
    signs = {
        "Правила": ".lessons",
        "Гравці": ".search",
        "Дивитися": ".game",
        "Грати": ".mine",
    }
    for section, sign in signs.items():
        await me.button("Меню").tap()
        await me.page.get_by_role("banner").get_by_role("link", name=section, exact=True).tap()
        await expect(me.page.locator(sign).first).to_be_visible()
        assert await me.fits_sideways()
    await me.page.locator(".my-name").tap()
    await expect(me.page.locator(".standings")).to_be_visible()
    assert await me.fits_sideways()
