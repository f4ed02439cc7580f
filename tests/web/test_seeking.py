"""Seeks in the browser: seen by all, taken in a click, and kept up on every page."""

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.play import sit_down
from tests.rig.processes import Node
from tests.rig.relay import Relay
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
