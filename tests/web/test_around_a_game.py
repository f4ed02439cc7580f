"""Offers, chat, an opponent who leaves, and the computer, in the browser."""

import re

from playwright.async_api import expect

from classique.client import Client, Clock
from tests.rig.play import play, sit_down
from tests.rig.processes import Node
from tests.rig.relay import Relay
from tests.web.tables import against_a_client, full_table, play_on, reply
from tests.web.visitor import PHONE, Visit


async def test_takebacks_a_draw_and_a_spectator_who_follows_the_rematch(visit: Visit, node: Node) -> None:
    async with against_a_client(visit, node.url, "chess") as (white, black):
        watcher = await visit(white.page.url)
        for mine, theirs in ("e4", "e5"), ("Qh5", "Nc6"):
            await white.type_move(mine)
            await reply(black, theirs)
        await white.button("Take back").click()
        await expect(watcher.page.locator(".prompt")).to_contain_text("asks to take a move back")
        await black.accept("takeback")
        for each in white, watcher:
            await expect(each.moves).to_have_text(["e4", "e5"])
            await each.sees("white queen", "d1")

        await black.offer("takeback")
        await white.button("Decline").click()
        await expect(white.page.locator(".prompt")).to_have_count(0)
        await black.offer("draw")
        await expect(white.button("Accept")).to_be_visible()
        await white.click_squares("g1", "f3")
        await expect(white.button("Accept")).to_have_count(0)
        await black.offer("draw")
        await black.act("d6")
        await white.page.reload()
        await white.button("Accept").click()
        await expect(white.status).to_have_text("Draw")

        await white.button("Rematch").click()
        await expect(white.page.get_by_text("Rematch offered")).to_be_visible()
        await black.accept("rematch")
        await expect(white.page.locator(".near .facts")).to_have_text("Black")
        await watcher.link("Watch the rematch").click()
        await expect(watcher.page).to_have_url(white.page.url)


async def test_chat_comes_once_counts_code_points_and_can_be_muted(visit: Visit, node: Node) -> None:
    async with Relay(node.port) as relay, Client(node.url) as host, Client(node.url) as opponent:
        _, black = await sit_down(host, opponent, private=True)
        white = await visit(f"http://127.0.0.1:{relay.port}/room/{black.id}", host.token)
        await white.say("🎲" * 401)
        await expect(white.page.get_by_text("401/400")).to_be_visible()
        await expect(white.button("Send")).to_be_disabled()
        await white.say("🎲" * 400)
        await expect(white.chat).to_have_count(1)

        relay.cut()
        await black.chat("Still there?")
        await expect(white.chat).to_have_text(["🎲" * 400, "Still there?"])
        await white.button("Mute").click()
        await white.page.reload()
        await expect(white.button("Show the chat")).to_be_visible()
        await expect(white.chat).to_have_count(0)
        await white.button("Show the chat").click()
        await expect(white.chat).to_have_count(2)
        await white.page.close()


async def test_a_game_is_claimed_from_an_opponent_who_stays_away(
    start_node, redis, client, visit: Visit, node: Node
) -> None:
    hasty = await start_node(redis, flags=("--no-rate-limits", "--claim-after", "1"))
    for server in node, hasty:
        host = await client(server)
        rooms = await sit_down(host, await client(server), clock=Clock(300), private=True)
        await play(rooms, ["e4", "e5", "Nf3"])
        white = await visit(f"{server.url}/room/{rooms[0].id}", host.token)
        await rooms[1].unwatch()
        await expect(white.page.locator(".far .away")).to_be_visible()
        if server is node:
            await expect(white.page.locator(".prompt")).to_contain_text("You can claim the game in")
            await expect(white.button("Claim the win")).to_have_count(0)

    await white.button("Claim the win").click()
    await expect(white.status).to_have_text("You won")
    await expect(white.page.locator(".reason")).to_have_text("The opponent left")


async def test_the_computer_is_one_click_away_and_fills_a_table(visit: Visit, node: Node) -> None:
    guest = await visit(node.url)
    await guest.pick("Chess", "Easy")
    await expect(guest.page.locator(".far .name")).to_have_text("Computer (easy)")
    seat = await guest.seat()
    await guest.type_move("a6" if seat else "a3")
    await expect(guest.moves).to_have_count(2 + seat)
    await guest.button("Offer a draw").click()
    await expect(guest.page.get_by_text("Draw declined")).to_be_visible()

    await guest.link("Play").click()
    await guest.pick("Dominoes", "Custom")
    await guest.page.get_by_label("Players").select_option("3")
    await guest.button("Get a link").click()
    await guest.page.get_by_role("group", name="Or seat the computer").get_by_text("Medium").click()
    await expect(guest.page.locator(".far .name")).to_have_text([re.compile(r"Computer \d \(medium\)")] * 2)
    await expect(guest.status).to_have_text("Your turn")


async def test_one_game_of_a_match_is_conceded(cleanup, visit: Visit, node: Node) -> None:
    token, rooms = await full_table(cleanup, node.url, "backgammon", options={"points": 7, "cube": False})
    await play_on(rooms, until=lambda: len({move["seat"] for move in rooms[0].moves if "text" in move}) == 2)
    white, black = await visit(f"{node.url}/room/{rooms[0].id}", token), rooms[1]
    fan = await (await cleanup.enter_async_context(Client(node.url))).watch(black.id)
    await fan.chat("Give up")

    await black.offer("concede", level=1)
    await expect(white.page.locator(".prompt")).to_contain_text("concede this game: Single game · 1 point")
    await white.button("Decline").click()
    await black.until(lambda: not black.offers)
    await black.offer("concede", level=2)
    await white.button("Accept").click()
    await expect(white.page.locator(".near .facts")).to_contain_text("score 2/7")
    await expect(white.page.locator(".prompt")).to_have_count(0)

    await white.button("Concede game").click()
    await white.button("Backgammon · 3 points").click()
    await expect(white.page.get_by_text("Concession offered: Backgammon")).to_be_visible()
    await black.accept("concede")
    await expect(white.page.locator(".far .facts")).to_contain_text("score 3/7")

    await expect(white.chat).to_have_count(0)
    await black.resign()
    await expect(white.chat).to_have_text(["Give up"])


async def test_no_next_game_flashes_while_the_computer_thinks(client, node: Node, visit: Visit) -> None:
    me = await client(node)
    _, room = [await me.create("chess", seat=0, computer=1, private=True) for _ in range(2)]
    player = await visit(f"{node.url}/room/{room.id}", me.token, **PHONE)
    await expect(player.page.locator(".masthead .badge")).to_be_visible()
    await player.page.evaluate("""() => new MutationObserver(() => {
        window.flashed ||= document.querySelector("main").textContent.includes("Next game");
    }).observe(document.body, { childList: true, subtree: true })""")
    await player.click_squares("e2", "e4")
    await expect(player.moves).to_have_count(2)
    assert await player.page.evaluate("window.flashed") is False
    await expect(player.link("Holiday")).to_have_count(0)
