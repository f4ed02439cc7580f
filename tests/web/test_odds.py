"""A stronger player gives time or material."""

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.play import sit_down
from tests.rig.processes import Node
from tests.web.visitor import PHONE, Visit


async def test_time_and_a_queen_are_given_and_stay_with_the_giver(club: Node, member, visit: Visit) -> None:
    strong, child = await visit(club.url, (await member(club)).token), await visit(club.url, **PHONE)
    field = strong.page.get_by_role("dialog").get_by_label
    await strong.button("Play a friend").click()
    await field("Clock").select_option("10+0")
    await field("Your side").select_option("Black")
    await field("Rated").check()
    await field("Give or take odds").check()
    await field("My minutes").fill("2")
    await field("Material").select_option("Me without the queen")
    await expect(field("The start, if you play Black").locator(".queen")).to_have_class("white queen")
    await expect(field("Rated")).not_to_be_checked()
    await expect(strong.button("Find an opponent")).to_be_disabled()
    await strong.button("Open a table").click()

    table = child.row("Waiting to play", "Black without the queen · White: 10+0 · Black: 2+0")
    await child.press(table.get_by_role("button", name="Join"))
    await child.sees("", "d8")
    await expect(child.page.get_by_role("timer")).to_have_text(["2:00", "10:00"])
    await strong.button("Give 15 s").click()
    await expect(child.page.get_by_role("timer")).to_have_text(["2:00", "10:15"])
    await expect(child.page.locator(".aside")).to_contain_text("gives 15 s")

    first = await strong.room()
    await strong.button("Abort").click()
    await strong.button("Rematch").click()
    await child.press(child.button("Accept"))
    await strong.page.wait_for_url(lambda url: first not in url)
    await expect(strong.page.get_by_role("timer")).to_have_text(["10:00", "2:00"])
    await child.page.wait_for_url(strong.page.url)
    await child.sees("", "d8")


async def test_an_invitation_names_the_odds_that_my_opponent_gives(node: Node, client, visit: Visit) -> None:
    me, rival = await client(node), await client(node)
    await me.follow(rival.player.id)
    host, invited = await visit(node.url, me.token), await visit(node.url, rival.token)
    field = host.page.get_by_role("dialog").get_by_label
    await host.pick("Draughts", "Custom")
    await field("Variant").select_option("English")
    await field("Your side").select_option("White")
    await field("Opponent", exact=True).select_option(rival.player.name)
    await field("Give or take odds").check()
    await field("Material").select_option("Opponent without two men")
    await host.button("Send the challenge").click()

    await expect(invited.dock).to_contain_text("Black without two men")
    await expect(invited.dock).to_contain_text("Your side: Black")


async def test_a_partner_has_my_time(node: Node, visit: Visit) -> None:
    host = await visit(node.url)
    field = host.page.get_by_role("dialog").get_by_label
    await host.pick("Dominoes", "Custom")
    await field("Players").select_option("4")
    await field("Two teams").check()
    await field("Clock").select_option("5+5")
    await field("Your side").select_option("Team B1")
    await field("Give or take odds").check()
    await field("My minutes").fill("1.5")
    await host.button("Get a link").click()

    await expect(
        host.page.get_by_text("A1: 5+5 · Team B1: 1½+5 · Team A2: 5+5 · Team B2: 1½+5")
    ).to_be_visible()


async def test_no_time_is_given_in_a_rated_game(node: Node, member, visit: Visit) -> None:
    me, rival = await member(node), await member(node)
    room, _ = await sit_down(me, rival, clock=Clock(600), rated=True)
    player = await visit(f"{node.url}/room/{room.id}", me.token)

    await expect(player.page.locator(".deed")).to_have_text(["Offer a draw", "Pause", "Abort"])
    await room.abort()
