"""Seeks in the browser: seen by all, taken in a click, and kept up on every page."""

import re

from playwright.async_api import expect

from classique.client import Clock
from classique.lobby.pairing import keys
from tests.rig.play import PASSWORD, sit_down
from tests.rig.processes import Node
from tests.rig.relay import Relay
from tests.rig.waiting import eventually
from tests.web.visitor import PHONE, Visit

WAITING = "Waiting to play"


async def test_a_seek_is_taken_while_its_player_watches_tv(client, club: Node, visit: Visit) -> None:
    await sit_down(await client(club), await client(club))
    anna, boris = await visit(club.url), await visit(club.url, **PHONE)
    await anna.tile("Chess", "3+2").dblclick()
    await anna.pick("Backgammon", "Untimed")
    await anna.pick("Draughts", "15+10")
    await expect(boris.row(WAITING, await anna.name())).to_have_count(3)
    await anna.pick("Backgammon", "Untimed")
    await anna.link("Watch").click()
    await anna.link("TV").click()
    await expect(anna.page.locator(".channels")).to_be_visible()
    await expect(anna.dock.locator("small")).to_have_text(["Chess · 3+2", "Draughts · International · 15+10"])

    await expect(boris.row(WAITING, await anna.name())).to_have_count(2)
    await boris.press(boris.row(WAITING, "Draughts").get_by_role("button", name="Play"))
    await expect(anna.page).to_have_url(f"{club.url}/room/{await boris.room()}")
    await expect(anna.page.locator(".board .draughts")).to_be_visible()
    await expect(anna.dock).to_be_empty()


async def test_a_fifth_sees_four_seeks_and_is_at_a_board_in_one_click(
    client, club: Node, visit: Visit
) -> None:
    fifth = await visit(club.url)
    tiles = {"Chess": "10+0", "Backgammon": "3 min", "Draughts": "10+0", "Dominoes": "2 players"}
    clocks = {
        "Chess": {"base": 600},
        "Backgammon": {"base": 180, "delay": 12},
        "Draughts": {"base": 600},
        "Dominoes": {"base": 180, "increment": 2},
    }
    seekers = {game: await client(club, name=f"Likes {game}") for game in tiles}
    for game, seeker in seekers.items():
        await seeker.request("seek", game=game.lower(), clock=clocks[game])

    for game, clock in tiles.items():
        await expect(fifth.row(WAITING, f"Likes {game}")).to_be_visible()
        await expect(fifth.tile(game, clock).get_by_role("img")).to_have_accessible_name("1 waiting")
    await expect(fifth.page.locator(".tile .badge")).to_have_count(4)
    await seekers["Chess"].request("unseek")
    await expect(fifth.row(WAITING, "Likes")).to_have_count(3)
    await expect(fifth.page.locator(".tile .badge")).to_have_count(3)

    await fifth.row(WAITING, "Likes Backgammon").get_by_role("button", name="Play").click()
    await expect(fifth.page.locator(".far .name")).to_contain_text("Likes Backgammon")


async def test_two_devices_show_one_seek_and_a_late_one_replaces_nothing(
    member, club: Node, visit: Visit
) -> None:
    me = await member(club)
    async with Relay(club.port) as relay:
        phone = await visit(f"http://127.0.0.1:{relay.port}", me.token, **PHONE)
        laptop = await visit(club.url, me.token)
        await phone.pick("Chess", "3+2")
        await expect(laptop.tile("Chess", "3+2")).to_have_attribute("aria-pressed", "true")

        relay.deaf = True
        await laptop.button("Cancel").click()
        await expect(laptop.dock).to_be_empty()
        await laptop.pick("Chess", "1+0")
        async for lobby in me.lobby():
            if [each["clock"]["base"] for each in lobby["seeks"]] == [60]:
                break
        await phone.pick("Chess", "10+0")
        relay.cut()
        await expect(phone.dock.locator("small")).to_have_text(["Chess · 1+0"])
        assert [each["clock"]["base"] for each in (await me.mine())["seek"]["tables"]] == [60]

        await phone.press(phone.button("Cancel"))
        await expect(laptop.dock).to_be_empty()
        await phone.page.close()


async def test_a_seek_outlasts_a_lost_connection(client, club: Node, visit: Visit) -> None:
    async with Relay(club.port) as relay:
        seeker, other = await visit(f"http://127.0.0.1:{relay.port}"), await client(club)
        await seeker.pick("Chess", "3+2")
        async for lobby in other.lobby():
            if lobby["seeks"]:
                break
        relay.cut()
        async for later in other.lobby():
            if later["seeks"] and later["seeks"] != lobby["seeks"]:
                break
        room = await other.seek("chess", clock=Clock(180, increment=2))
        assert await seeker.room() == room.id
        await seeker.page.close()


async def test_the_computers_game_waits_for_a_person_and_is_found_as_it_was_left(
    client, club: Node, visit: Visit
) -> None:
    myself, rival = await client(club), await client(club)
    me = await visit(club.url, myself.token, **PHONE)
    await me.pick("Draughts", "10+0")
    await me.pick("Chess", "Custom")
    field = me.page.get_by_role("dialog").get_by_label
    await field("Clock").select_option("15+10")
    await field("Your side").select_option("White")
    await field("Opponent", exact=True).select_option("Computer (beginner)")
    await me.press(me.button("Play the computer"))
    await me.click_squares("a2", "a3")
    await expect(me.moves).to_have_count(2)
    await me.page.reload()
    await expect(me.dock).to_contain_text("Looking for an opponent")
    await expect(me.moves).to_have_count(2)
    moves, practice = await me.moves.all_inner_texts(), await myself.watch(await me.room())

    room = await rival.seek("draughts", clock=Clock(600))
    await expect(me.page).to_have_url(f"{club.url}/room/{room.id}")
    await practice.until(lambda: practice.paused)
    left = list(practice.clocks)
    assert left[0] < 900_000, "the clock has run"
    await room.abort()
    await me.press(me.button("Back to the computer"))

    await expect(me.moves).to_have_text(moves)
    await me.press(me.button("Resume"))
    await practice.until(lambda: not practice.paused)
    assert practice.clocks == left
    await me.click_squares("h2", "h3")
    await expect(me.moves.nth(2)).to_have_text("h3")


async def test_a_seek_outlasts_a_reload_and_a_login_and_is_offered_company(
    start_redis, start_node, member, client, visit: Visit
) -> None:
    node = await start_node(redis := await start_redis())
    account, guest, bot = await member(node), await client(node), await client(node)
    await bot.register("Night_owl", PASSWORD, bot=True)
    me = await visit(node.url, guest.token)

    async def seek_of(player, other_than=None):
        async def standing():
            seek = (await player.mine()).get("seek")
            return seek and seek["id"] != other_than and seek

        return await eventually(standing)

    await me.pick("Draughts", "Brazilian")
    # A table joins the row once the page has heard that it is sought.
    await expect(me.page.locator(".offer > .tiles", has_text="Brazilian")).to_be_visible()
    first = await seek_of(guest)
    await me.page.reload()
    assert (await seek_of(guest, first["id"]))["since"] == first["since"]
    await me.enter("Log in", account.player.name, PASSWORD)
    seek = await seek_of(account)
    assert seek["tables"] == first["tables"]

    others = {"Far": ("brazilian", 7000), "Near": ("brazilian", 420), "Other rules": ("english", 301)}
    seekers = {name: await client(node, name=name) for name in others}
    for name, (variant, base) in others.items():
        await seekers[name].request("seek", game="draughts", variant=variant, clock={"base": base})
    await me.link("Puzzles").click()
    await redis.call("HINCRBY", keys.seek(seek["id"]), "at", -15_000)
    offers = me.dock.locator(".offered")
    await expect(offers).to_have_text([re.compile("^Near")])
    await me.link("Play").click()
    await expect(offers).to_contain_text(["Near", "BOT", "Computer"])

    await offers.last.click()
    await expect(me.page.locator(".far .name")).to_have_text("Computer (easy)")
    await expect(me.page.locator(".about-game")).to_contain_text("Brazilian")
    practice = me.page.url
    await me.link("Play").click()
    await expect(me.row("Your games", "Brazilian")).to_be_visible()
    await me.press(offers.filter(has_text="Computer"))
    await expect(me.page).to_have_url(practice)
    await expect(offers).to_have_count(1)
    await me.press(offers)
    await expect(me.page.locator(".far .name")).to_contain_text("Near")
