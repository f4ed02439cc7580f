"""The page of one's own account: changing the password, and closing the account."""

import zipfile

from playwright.async_api import expect

from tests.rig.play import FOOLS_MATE, PASSWORD, play, sit_down
from tests.rig.processes import Node
from tests.web.test_past_games import beaten, downloaded, rows, until_listed
from tests.web.visitor import PHONE, Visit

NEW = " a new one, with spaces "


async def test_a_new_password_logs_out_the_other_device(member, client, visit: Visit, node: Node) -> None:
    me, elsewhere = await member(node), await client(node)
    await elsewhere.login(me.player.name, PASSWORD)
    laptop, phone = await visit(f"{node.url}/account", me.token), await visit(node.url, elsewhere.token)
    page = laptop.page

    async def change(old: str, new: str, again: str) -> None:
        for field, text in ("old", old), ("new", new), ("again", again):
            await page.locator(f"[name={field}]").fill(text)
        await page.keyboard.press("Enter")

    await page.get_by_text("Change the password").click()
    await change(PASSWORD, NEW, NEW.upper())
    await expect(page.get_by_role("alert")).to_have_text("The two new passwords differ.")
    await change("a guess", NEW, NEW)
    await expect(page.get_by_role("alert")).to_contain_text("not your current password")
    await change(PASSWORD, NEW, NEW)
    await expect(page.get_by_text("The password is changed")).to_be_visible()
    await page.keyboard.press("Enter")
    await expect(page.get_by_label("Current password")).to_have_value("")
    await expect(page.get_by_role("alert")).to_have_count(0)

    await expect(phone.page.get_by_text("You have been logged out.")).to_be_visible()
    await phone.enter("Log in", me.player.name, NEW)
    await expect(phone.page.locator(".my-name")).to_have_text(me.player.name)


async def test_who_closes_their_account_takes_their_games_and_turns_anonymous(
    member, visit: Visit, node: Node
) -> None:
    me, rival = await member(node), await member(node)
    await beaten(me, rival, private=True)
    await play(running := await sit_down(me, rival), FOOLS_MATE[:2])
    await until_listed(me, 1)
    leaver = await visit(f"{node.url}/account", me.token, **PHONE)
    stayer = await visit(f"{node.url}/room/{running[0].id}", rival.token)
    page = leaver.page

    await page.get_by_text("Close the account").tap()
    await expect(page.get_by_text("You have 1 game in play.")).to_be_visible()
    with zipfile.ZipFile((await downloaded(leaver, "Download all games"))[1]) as files:
        assert me.player.name in files.read("chess.pgn").decode()
    await page.get_by_label("Your password, to confirm").fill("a guess")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("not your current password")
    await page.get_by_label("Your password, to confirm").fill(PASSWORD)
    await leaver.button("Close it for good").tap()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Your account is closed")
    await expect(page.locator(".my-name")).to_contain_text("Guest")

    await expect(stayer.page.locator(".far")).to_contain_text("Anonymous")
    await expect(stayer.page.locator(".far .player-link, .head-to-head")).to_have_count(0)
    await expect(stayer.link("New game")).to_be_visible()
    await expect(stayer.button("Rematch")).to_have_count(0)
    await stayer.link("My games").click()
    await expect(rows(stayer)).to_contain_text(["Anonymous", "Anonymous"])
