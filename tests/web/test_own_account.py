"""The page of one's own account: changing the password, tokens, logging out and closing it."""

import re

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.lichess import Program
from tests.rig.play import FOOLS_MATE, PASSWORD, play, sit_down
from tests.rig.processes import Node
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


async def test_logging_out_of_a_timed_game_asks_first_and_closing_the_account_loses_it(
    member, visit: Visit, node: Node
) -> None:
    me, rival = await member(node), await member(node)
    await play(rooms := await sit_down(me, rival, clock=Clock(600)), FOOLS_MATE[:2])
    phone = await visit(f"{node.url}/room/{rooms[0].id}", me.token, **PHONE)
    page = phone.page
    await page.locator(".my-name").tap()
    await expect(phone.badge).to_have_text("1")
    await phone.button("Log out").tap()
    await expect(page.get_by_role("dialog")).to_contain_text("You are in a timed game")
    await phone.button("No").tap()

    await page.locator("main a[href='/account']").tap()
    await page.get_by_text("Close the account").tap()
    await expect(page.get_by_text("You have 1 game in play")).to_be_visible()
    for password in "a guess", PASSWORD:
        await page.get_by_label("Your password, to confirm").fill(password)
        await page.keyboard.press("Enter")
        if password != PASSWORD:
            await expect(page.get_by_role("alert")).to_contain_text("not your current password")
    await expect(page.locator("h1")).to_have_text("Your account is closed")
    await expect(page.locator(".my-name")).to_contain_text("Guest")
    await expect(page.locator(".banner")).to_have_count(0)
    await rooms[1].until(lambda: rooms[1].result and rooms[1].players[0].erased)
    assert list(rooms[1].result.winners) == [1]


async def test_a_token_is_made_shown_once_and_revoked(member, visit: Visit, node: Node) -> None:
    me = await member(node)
    laptop = await visit(f"{node.url}/account", me.token)
    page = laptop.page
    await page.get_by_text("Tokens for programs").click()
    await page.get_by_label("What is the token for?").fill("<b>Stockfish</b>")
    await laptop.button("Make a token").dblclick()
    async with Program(node.url, await page.locator(".made-token code").inner_text()) as program:
        events = await program.events()
        await laptop.button("Mark this account as a bot").click()
        await laptop.button("Yes").click()
        await expect(page.get_by_text("A program plays on this account")).to_be_visible()
        assert (await program.get("/api/account"))["title"] == "BOT"

        await page.reload()
        await page.get_by_text("Tokens for programs").click()
        await expect(rows := page.locator(".programs li")).to_have_text(
            re.compile("<b>Stockfish</b>.*Last used")
        )
        await expect(page.locator(".made-token")).to_have_count(0)
        await laptop.button("Revoke").click()
        await laptop.button("Yes").click()
        await expect(rows).to_have_count(0)
        assert await events.is_cut()
