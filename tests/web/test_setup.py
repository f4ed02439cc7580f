"""The form that sets up a game."""

from playwright.async_api import Route, expect

from classique.client import Client, Clock
from tests.rig.processes import Node
from tests.web.visitor import Visit


async def test_a_pasted_position_is_refused_mended_and_played(visit: Visit, node: Node) -> None:
    host = await visit(node.url)
    field = host.page.get_by_role("dialog").get_by_label
    await host.pick("Draughts", "Custom")
    await field("Variant").select_option("English")
    await field("Your side").select_option("White")
    await field("Clock").select_option("Custom")
    await field("Minutes").fill("7")
    await field("Start position").fill('[FEN "W:W22,33:B9"]')
    await expect(host.button("Find an opponent")).to_be_disabled()
    await host.button("Open a table").click()

    await expect(host.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("not english")
    await expect(field("Start position")).to_have_value('[FEN "W:W22,33:B9"]')
    await field("Start position").fill('[FEN "W:W22,K32:B9"]')
    await host.button("Open a table").click()
    await expect(host.page.get_by_text("Draughts · English · From a position · 7+5")).to_be_visible()

    async with Client(node.url) as guest:
        room = await guest.join(await host.room())
        await host.press_path("32", "27")
        await room.until(lambda: room.view.get("fen") == "B:W22,K27:B9")
        await room.resign()


async def test_teams_need_four_and_then_the_seek_is_paired(visit: Visit, node: Node) -> None:
    guest = await visit(node.url)
    field = guest.page.get_by_role("dialog").get_by_label
    await guest.button("Play a friend").click()
    await field("Game", exact=True).select_option("Dominoes")
    await field("Play to").fill("61")
    await field("Two teams").check()
    await field("Clock").select_option("3+2")
    await guest.button("Find an opponent").click()
    await expect(guest.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("needs 4 players")

    await field("Two teams").uncheck()
    await guest.button("Find an opponent").click()
    await expect(guest.page.locator(".seeking")).to_contain_text("To 61")
    async with Client(node.url) as other:
        room = await other.seek("dominoes", options={"points": 61}, clock=Clock(180, increment=2))
        assert await guest.room() == room.id
        await room.resign()


async def test_names_that_the_page_does_not_know_are_shown_as_they_are(visit: Visit, node: Node) -> None:
    async def newer_server(route: Route) -> None:
        catalogue = await (await route.fetch()).json()
        catalogue["games"][0]["variants"].append("atomic")
        catalogue["games"][0]["options"]["odds"] = {"default": "none", "values": ["none", "knight"]}
        await route.fulfill(json=catalogue)

    guest = await visit(node.url)
    await guest.page.route("**/api/games", newer_server)
    await guest.page.reload()
    await guest.pick("Chess", "Other")
    await expect(guest.tile("Chess", "atomic")).to_be_visible()
    await guest.page.keyboard.press("Escape")
    await guest.button("Play a friend").click()

    await expect(guest.page.get_by_label("Variant").locator("option")).to_have_text(
        ["Standard", "Chess960", "atomic"]
    )
    await expect(guest.page.get_by_label("odds").locator("option")).to_have_text(["none", "knight"])


async def test_a_pasted_position_brings_its_own_variant(visit: Visit, node: Node) -> None:
    host = await visit(node.url)
    await host.pick("Draughts", "Custom")
    await host.page.get_by_label("Start position").fill("W:W31-50:B1-20")
    await host.button("Get a link").click()

    await expect(host.page.get_by_text("Draughts · International · From a position")).to_be_visible()
