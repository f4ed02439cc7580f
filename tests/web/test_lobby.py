"""The lobby, the friend's link, and finding one's way between pages."""

from playwright.async_api import expect

from classique.client import Client, Clock
from tests.rig.play import PASSWORD, sit_down
from tests.rig.processes import Node
from tests.web.visitor import LAPTOP, PHONE, Visit


async def test_whoever_waits_is_in_the_first_screen_of_a_busy_club(client, club: Node, visit: Visit) -> None:
    me, *members = [await client(club, name=f"Member {number}") for number in range(20)]
    for rival in members[:6]:
        await sit_down(me, rival, clock=Clock(86_400, per_move=True))
    for first, second in zip(members[:6], members[6:12], strict=True):
        await sit_down(first, second)
    greedy, *waiting = members[12:18]
    await greedy.request("seek", tables=[{"game": "chess", "clock": {"base": 60 * n}} for n in range(1, 13)])
    for member, game in zip(waiting, ("backgammon", "draughts", "dominoes", "chess"), strict=False):
        await member.request("seek", game=game)
    await waiting[-1].create("draughts", variant="english")

    for device in PHONE, LAPTOP:
        visitor = await visit(club.url, me.token, **device)
        for sign in ".mine .game", ".on-now .game", ".chip":
            await expect(visitor.page.locator(sign).first).to_be_attached()
        await expect(visitor.button("All 17")).to_be_visible()
        for member in greedy, *waiting:
            await expect(visitor.row("Waiting to play", member.player.name)).to_be_in_viewport(ratio=1)
        # All but the buttons that bear a person's name or stand beside it.
        controls = visitor.page.locator("main :is(button, input, select):not(li *):visible")
        assert 20 < await controls.count() <= 25
        assert await visitor.fits_sideways()
    await visitor.button("All 17").click()
    await expect(visitor.row("Waiting to play", greedy.player.name)).to_have_count(12)


async def test_the_last_table_comes_first_and_a_bot_is_one_click_away(
    client, club: Node, visit: Visit
) -> None:
    me = await visit(club.url)
    row = me.page.get_by_role("region", name="Chess", exact=True).locator(".tile strong")
    await me.pick("Chess", "15+10")
    await expect(me.dock).to_contain_text("15+10")
    await expect(row).to_have_text(["10+0", "3+2", "15+10"])
    await me.pick("Chess", "Chess960")
    await expect(row).to_have_text(["5+2", "10+0", "3+2"])
    await me.dock.get_by_role("button", name="Cancel").click()
    await expect(me.dock).to_be_empty()
    await me.page.reload()
    await expect(row).to_have_text(["5+2", "10+0", "3+2"])

    await expect(me.tile("Chess", "Computer")).to_contain_text("Chess960")

    bot = await client(club)
    await bot.register("Robot", PASSWORD, bot=True)
    await me.row("Online", "Robot").get_by_role("button", name="Challenge").click()
    room = await me.room()
    [invitation] = (await bot.mine())["invitations"]
    assert (invitation["room"], invitation["variant"], invitation["clock"]["base"]) == (room, "chess960", 300)


async def test_a_friend_takes_the_seat_by_link(visit: Visit, node: Node) -> None:
    host = await visit(node.url, permissions=["clipboard-read", "clipboard-write"])
    await host.button("Play a friend").click()
    await host.page.get_by_label("Your side").select_option("Black")
    await host.button("Get a link").click()
    await host.button("Copy").click()
    await expect(host.button("Copied")).to_be_visible()

    friend = await visit(await host.page.evaluate("navigator.clipboard.readText()"))
    await expect(friend.page.get_by_role("heading")).to_have_text(f"Play with {await host.name()}")
    await friend.button("Take the seat").click()
    await friend.click_squares("d2", "d4")
    await expect(host.moves).to_have_text(["d4"])
    assert await host.seat() == 1

    await host.page.go_back()
    await expect(host.page.get_by_role("region", name="Your games")).to_contain_text("Your turn")
    await expect(friend.page.locator(".far .away")).to_be_visible()
    await host.page.go_forward()
    await host.button("Abort").click()
    await expect(friend.status).to_have_text("Game aborted")


async def test_a_cancelled_table_and_a_wrong_link_say_so(visit: Visit, node: Node) -> None:
    host = await visit(node.url)
    await host.button("Play a friend").click()
    await host.button("Get a link").click()
    link = await host.page.get_by_label("Link to this table").input_value()
    await host.button("Cancel").click()
    await expect(host.page).to_have_url(f"{node.url}/")

    await host.page.goto(link)
    await expect(host.page.get_by_role("heading")).to_have_text("This table is closed")
    await host.page.goto(link[:-1])
    await expect(host.page.get_by_role("heading")).to_have_text("There is no game here")


async def test_a_second_click_withdraws_the_seek(visit: Visit, node: Node) -> None:
    guest = await visit(node.url)
    tile = guest.tile("Chess", "15+10")
    await tile.click()
    await expect(tile).to_have_attribute("aria-pressed", "true")
    await tile.click()
    await expect(tile).to_have_attribute("aria-pressed", "false")
    # Requests take effect in order, so the new name shows that the server has heard both clicks.
    await guest.rename("Not seeking")
    await expect(guest.button("Not seeking")).to_be_visible()

    async with Client(node.url) as other:
        await other.request("seek", game="chess", clock={"base": 900, "increment": 10})
        assert (await other.request("unseek")).get("room") is None


async def test_an_open_table_is_joined_from_the_lobby(visit: Visit, node: Node) -> None:
    guest = await visit(node.url)
    async with Client(node.url, name="Open table") as host:
        room = await host.create("chess")
        await guest.row("Waiting to play", "Open table").get_by_role("button", name="Join").click()
        await expect(guest.status).to_have_text("Open table to play")
        await room.until(lambda: room.status == "playing")


async def test_a_guest_with_an_unknown_token_starts_afresh_and_keeps_a_new_name(
    visit: Visit, node: Node
) -> None:
    guest = await visit(node.url, "no-such-token")
    await guest.rename("<b>")
    await expect(guest.page.get_by_role("alert")).to_be_visible()
    await guest.page.get_by_label("Your name").press("Escape")
    await guest.rename("Гість 7")
    await expect(guest.button("Гість 7")).to_be_visible()

    await guest.page.reload()
    await expect(guest.button("Гість 7")).to_be_visible()
