"""The page of one's own account: changing the password."""

from playwright.async_api import expect

from tests.rig.play import PASSWORD
from tests.rig.processes import Node
from tests.web.visitor import Visit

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
