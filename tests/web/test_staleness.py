"""What a page shows goes on being true while it stays open."""

from playwright.async_api import Route, expect

from classique.client import Clock
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.processes import Node
from tests.rig.relay import Relay
from tests.web.visitor import Visit


async def test_your_turn_and_the_longer_live_list_follow_the_games(club: Node, client, visit: Visit) -> None:
    me, other = await client(club), await client(club)
    oldest = await sit_down(me, other)
    guest = await visit(club.url, me.token)
    turns = guest.page.locator(".mine .urgent")
    await expect(turns).to_have_count(1)
    await play(oldest, ["e4"])
    await expect(turns).to_have_count(0)
    timed = await sit_down(other, me, clock=Clock(600))
    await guest.room()
    await guest.turn_to("/")
    await expect(guest.page.locator(".mine .game")).to_have_count(2)
    await play(timed, ["e4"])
    await expect(turns).to_have_count(1)

    for _ in range(12):
        await sit_down(other, me, "draughts")
    await guest.turn_to("/live")
    await guest.button("Show more").click()
    cards = guest.page.locator("main .game")
    await expect(cards).to_have_count(14)
    await oldest[0].resign()
    await expect(cards).to_have_count(13)


async def test_a_profile_catches_up_after_an_outage(node: Node, member, visit: Visit) -> None:
    me, other = await member(node), await member(node)
    async with Relay(node.port) as relay:
        guest = await visit(f"http://127.0.0.1:{relay.port}")
        guest.expects_outage = True

        async def fail(route: Route) -> None:
            await route.abort("connectionrefused")

        await guest.page.route("**/api/players/*", fail, times=1)
        await guest.turn_to(f"/player/{me.player.name}")
        await expect(guest.page.get_by_text("This could not be loaded")).to_be_visible()
        await expect(guest.page.get_by_text("No finished games yet")).to_be_visible()

        await play(await sit_down(me, other, rated=True), FOOLS_MATE)
        await expect(guest.page.get_by_text("0 rated games")).to_have_count(4)
        relay.cut()
        await expect(guest.page.locator(".past li")).to_have_count(1)
        await expect(guest.page.get_by_text("1 rated game")).to_be_visible()
        await guest.page.close()
