"""The Share button, and being told of somebody who wants to play and of a friend's game."""

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.play import sit_down
from tests.rig.waiting import eventually
from tests.web.visitor import Visit

SMALL_PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True, "is_mobile": True}


async def test_a_game_a_tournament_and_a_profile_are_shared_in_the_language_of_the_page(
    node, member, visit: Visit
):
    me = await member(node)
    room = await me.create("chess", computer=1)
    cup = await me.tournaments.organise("Cup", "swiss", "chess")
    await cup.cancel()
    visitor = await visit(node.url, locale="uk", **SMALL_PHONE)
    page = visitor.page
    for path in f"/tournament/{cup.id}", f"/player/{me.player.name}", f"/room/{room.id}":
        await visitor.turn_to(path)
        await visitor.button("Поділитися").click()
        await expect(page.get_by_role("textbox", name="Посилання")).to_have_value(
            f"{node.url}{path}?language=uk"
        )
        await expect(visitor.button("Копіювати").first).to_be_in_viewport(ratio=1)

    await page.goto(link := f"{node.url}/room/{room.id}?language=uk")
    await page.evaluate("navigator.share = async ({ url }) => { window.passed = url }; null")
    await visitor.button("Поділитися").click()
    assert await eventually(lambda: page.evaluate("window.passed")) == link
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_a_wish_brings_a_card_that_stands_while_the_seek_does(club, member, wire, visit: Visit):
    me, friend, seeker = await member(club), await member(club), await wire(club)
    await me.follow(friend.player.id)
    visitor = await visit(club.url, me.token, **SMALL_PHONE)
    page, dock = visitor.page, visitor.dock
    await visitor.button("Tell me when somebody wants to play").click()
    for game in "Chess", "Draughts", "Dominoes", "Chess":
        await page.get_by_role("checkbox", name=game).click()

    async def is_stored():
        return (await me.mine())["wish"] == ["draughts", "dominoes"]

    await eventually(is_stored)
    await page.reload()
    await expect(
        visitor.button("You are told when somebody wants to play: Draughts and Dominoes")
    ).to_be_visible()

    await visitor.turn_to("/rules")
    await sit_down(friend, await member(club), clock=Clock(600))
    await dock.get_by_role("link", name=f"{friend.player.name} has begun a game").click()
    await expect(page.get_by_text("1 watching")).to_be_attached()

    await seeker.ok("seek", game="draughts", clock={"base": 300})
    await expect(dock).to_contain_text(f"{seeker.player['name']} wants to play")
    await seeker.ok("unseek")
    await expect(dock).to_be_empty()
    await seeker.ok("seek", game="draughts", clock={"base": 600})
    await expect(dock).to_contain_text("10+0")
    await visitor.press(dock.get_by_role("button", name="Play"))
    await expect(page).to_have_url(f"{club.url}/room/{(await seeker.next('matched'))['room']}")
