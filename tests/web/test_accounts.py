"""Accounts in the browser: the way in and out, rated play, and what is recorded of it."""

import re

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.play import PASSWORD
from tests.rig.processes import Node, command
from tests.web.tables import reply
from tests.web.visitor import Visit


async def test_from_registering_to_a_new_rating_on_the_profile(member, visit: Visit, node: Node) -> None:
    rival, me = await member(node), await visit(node.url)
    await me.enter("Register", "Шаховий_кіт", PASSWORD)
    await me.page.get_by_label("Rated").check()
    await me.pick("Chess", "10+0")
    room = await rival.seek("chess", clock=Clock(600), rated=True)
    await expect(me.page.locator(".near .rating")).to_have_text("1500?")
    for seat, move in enumerate(["e4", "e5"]):
        await (reply(room, move) if seat == room.seat else me.type_move(move))
    await expect(me.moves).to_have_count(2)
    await expect(me.button("Take back")).to_have_count(0)

    await me.button("Offer a draw").click()
    await expect(me.page.get_by_text("Draw offered")).to_be_visible()
    await room.decline("draw")
    await expect(me.page.get_by_text("Draw declined")).to_be_visible()
    await room.resign()
    await expect(me.page.locator(".change")).to_have_text(["−162", "+162"])

    await room.offer("rematch")
    await me.button("Accept").click()
    await expect(me.page.locator(".near .rating")).to_have_text("1662?")
    rematch = await rival.watch(await me.room())
    assert (rematch.id != room.id, await me.seat()) == (True, room.seat)
    await me.say("Ще раз! 👩‍👩‍👧")
    await expect(me.chat).to_have_count(1)
    await rematch.chat("Gladly")
    await expect(me.chat).to_have_text(["Ще раз! 👩‍👩‍👧", "Gladly"])
    await me.page.go_back()
    await expect(me.link("To the rematch")).to_be_visible()
    await rematch.abort()

    await me.page.locator(".my-name").click()
    await expect(me.page.get_by_role("button", name="Chess 1662")).to_contain_text("1662?")
    await expect(me.page.get_by_role("img", name="From 1500 to 1662")).to_be_visible()
    game = me.page.locator(f'.past a[href$="/{room.id}"]')
    await expect(game).to_contain_text(re.compile(rf"{rival.player.name}.*Won \+162"))
    await me.link("Leaderboard").click()
    await expect(me.page.get_by_role("row", name="Шаховий_кіт")).to_contain_text("1662?")


async def test_other_tabs_follow_in_and_out(member, visit: Visit, node: Node) -> None:
    account = await member(node)
    room = await account.create("draughts", computer=1, private=True)
    guest = await visit(node.url)
    tab = await guest.page.context.new_page()
    await tab.goto(f"{node.url}/room/{room.id}")
    await expect(tab.locator(".status strong")).to_have_text(f"{account.player.name} to play")

    await guest.page.bring_to_front()
    await guest.enter("Log in", account.player.name, "not the password")
    await expect(guest.page.get_by_role("alert")).to_have_text("The name or the password is wrong")
    await guest.page.get_by_label("Password").fill(PASSWORD)
    await guest.page.keyboard.press("Enter")
    await expect(guest.page.get_by_role("region", name="Your games")).to_contain_text("Draughts")
    await expect(tab.locator(".status strong")).to_have_text("Your turn")

    await guest.page.locator(".my-name").click()
    await guest.button("Log out").click()
    await expect(tab.locator(".status strong")).to_have_text(f"{account.player.name} to play")
    await guest.page.wait_for_function("() => localStorage['classique.token']")
    await guest.rename("Both tabs")
    await expect(guest.button("Both tabs")).to_be_visible()
    await tab.reload()
    await expect(tab.locator(".my-name")).to_have_text("Both tabs")


async def test_a_withdrawn_token_and_a_ban_are_told_calmly(member, visit: Visit, redis, node: Node) -> None:
    leaver, banned = await member(node), await member(node)
    first, second = await visit(node.url, leaver.token), await visit(node.url, banned.token)

    await leaver.logout()
    await expect(first.page.get_by_text("You have been logged out.")).to_be_visible()
    await expect(first.page.locator(".my-name")).to_contain_text("Guest")

    assert (await command("ban", banned.player.name, "--redis", redis.url))[0] == 0
    for _ in "live", "reloaded":
        await expect(second.page.locator("h1")).to_have_text("You are banned from this server")
        await expect(second.page.locator(".banner")).to_have_count(0)
        await second.page.reload()


async def test_the_form_opens_a_rated_table_that_a_guest_cannot_take(
    member, visit: Visit, node: Node
) -> None:
    host = await visit(node.url, (await member(node)).token)
    await host.button("Play a friend").click()
    await host.page.get_by_role("dialog").get_by_label("Rated").check()
    await host.button("Get a link").click()

    guest = await visit(f"{node.url}/room/{await host.room()}")
    await expect(guest.page.locator(".seating .rating")).to_have_text("1500?")
    await expect(guest.link("Log in to play rated")).to_be_visible()
    await expect(guest.button("Take the seat")).to_have_count(0)
