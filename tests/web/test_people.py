"""Finding people, following and blocking them, and challenging several at once."""

from playwright.async_api import expect

from tests.rig.play import PASSWORD
from tests.rig.processes import Node
from tests.web.tables import against_a_client
from tests.web.visitor import PHONE, Visit


async def test_a_bot_is_found_followed_blocked_and_let_back(client, club: Node, visit: Visit) -> None:
    bot = await client(club)
    await bot.register("Робот", PASSWORD, bot=True)
    await bot.request("seek", game="chess")
    me = await visit(f"{club.url}/people", **PHONE)
    await me.page.get_by_label("Find by name").fill("nobody")
    await expect(me.page.get_by_role("main")).to_contain_text("Nobody’s name begins with “nobody”")
    await me.page.get_by_label("Find by name").fill("роб")
    await expect(me.row("Found", "Робот")).to_contain_text("BOT")
    await me.press(me.button("Робот"))
    await me.button("Follow").dblclick()
    await expect(me.button("Unfollow")).to_be_visible()
    await me.press(me.button("Close"))
    await me.page.get_by_label("Find by name").fill("")
    await expect(me.row("Following", "Робот")).to_contain_text("Free to play")

    await me.press(me.link("Classique"))
    await me.press(me.row("Waiting to play", "Робот").get_by_role("button", name="Робот"))
    await me.press(me.button("Block"))
    await expect(me.page.get_by_role("dialog").get_by_role("button", name="Challenge")).to_be_disabled()
    await me.press(me.button("Close"))
    await expect(me.page.get_by_role("main")).not_to_contain_text("Робот")
    await expect(me.page.locator(".tile .badge")).to_have_count(0)

    await me.press(me.link("Find by name"))
    await me.press(me.row("Blocked", "Робот").get_by_role("button", name="Unblock"))
    await expect(me.row("Online", "Робот")).to_be_visible()


async def test_two_are_challenged_to_dominoes_and_the_computer_makes_four(
    client, club: Node, visit: Visit
) -> None:
    friends = [await client(club, name=name) for name in ("Olha", "Taras")]
    host = await visit(club.url)
    await expect(host.row("Online", "Taras")).to_be_visible()
    await host.row("Online", "Olha").get_by_role("button", name="Challenge").click()
    field = host.page.get_by_role("dialog").get_by_label
    await field("Game", exact=True).select_option("Dominoes")
    await field("Players").select_option("4")
    await field("Player 3").select_option("Taras")
    await host.button("Send the challenge").click()
    await expect(host.page.get_by_role("heading", level=1)).to_have_text("Waiting for Olha and Taras")

    await friends[0].join(await host.room())
    await expect(host.page.get_by_role("heading", level=1)).to_have_text("Waiting for Taras")
    await friends[1].join(await host.room())
    await expect(host.page.locator(".far .name")).to_have_count(3)
    await expect(host.page.locator(".far")).to_contain_text("Computer (medium)")


async def test_blocking_from_the_chat_hides_what_was_said(visit: Visit, node: Node) -> None:
    async with against_a_client(visit, node.url, "chess") as (white, black):
        await black.chat("Hurry up")
        await white.page.locator(".chat .speaker").click()
        await expect(white.chat).to_have_text(["Hurry up"])
        await white.button("Block").click()
        await expect(white.chat).to_have_count(0)
