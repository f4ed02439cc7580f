"""The door of a server for members, in the browser."""

import pytest
from playwright.async_api import Page, expect

from classique.client import Client
from tests.rig.clubs import invite, join, promote
from tests.rig.play import PASSWORD, play, sit_down
from tests.rig.processes import Node
from tests.web.visitor import PHONE, Visit, Visitor

NAME = "Rook and Crown"


@pytest.fixture(scope="module")
async def url(redis, tmp_path_factory):
    flags = ("--members-only", "--no-rate-limits", "--name", NAME, "--root-path", "/club")
    started = await Node(tmp_path_factory.mktemp("node"), redis, flags=flags).start()
    yield f"{started.url}/club"
    await started.close()


@pytest.fixture
async def game(cleanup, url, redis):
    members = [await join(await cleanup.enter_async_context(Client(url)), redis) for _ in range(2)]
    rooms = await sit_down(*members)
    await play(rooms, ["e2e4"])
    return members[0], rooms[0].id


async def fill(page: Page, name: str, button: str) -> None:
    await page.get_by_label("Name").fill(name)
    await page.get_by_label("Password").fill(PASSWORD)
    await page.get_by_role("button", name=button, exact=True).click()


async def only_the_door(page: Page) -> None:
    await expect(page.get_by_role("heading", level=1)).to_have_text("For members")
    await expect(page).to_have_title(NAME)
    assert "Insider" not in await page.content()
    await expect(page.get_by_role("link")).to_have_count(0)


async def second_tab(visitor: Visitor, url: str) -> Page:
    tab = await visitor.page.context.new_page()
    await tab.goto(url)
    return tab


async def test_a_stranger_joins_by_a_link_and_lands_where_they_were_going(
    url, redis, game, visit: Visit
) -> None:
    (insider, room), refused, fetched = game, [], []
    stranger = await visit(f"{url}/tournaments", sign=".door", **PHONE)
    page = stranger.page
    page.on("request", lambda request: "/api/" in request.url and fetched.append(request.url))
    page.on(
        "websocket",
        lambda socket: socket.on(
            "framereceived", lambda frame: b"members_only" in frame and refused.append(frame)
        ),
    )
    await page.goto(f"{url}/player/{insider.player.name}")
    await stranger.turn_to(f"{url}/room/{room}")
    await only_the_door(page)
    other = await second_tab(stranger, f"{url}/room/{room}")
    await only_the_door(other)

    used = await invite(redis)
    async with Client(url) as earlier:
        await earlier.register("Earlier", PASSWORD, code=used)
    for code, sentence in (
        ("0000-0000-0000", "This is not an invitation code of this site. Check it for a typo."),
        (used, "This invitation has been used up. Ask for a new one."),
        (await invite(redis, days_ago=2), "This invitation has expired. Ask for a new one."),
        (await invite(redis), None),
    ):
        assert (refused, fetched) == ([], [])
        await page.goto(f"{url}/join#{code}")
        await expect(page.get_by_label("Invitation code")).to_have_value(code)
        await fill(page, "Invited", "Join")
        if sentence:
            await expect(page.get_by_role("alert")).to_have_text(sentence)

    for tab in page, other:
        await expect(tab.locator(".moves .move")).to_have_text(["e4"])
        assert tab.url == f"{url}/room/{room}"
    [cookie] = await page.context.cookies()
    assert (cookie["name"], cookie["path"], cookie["sameSite"]) == ("classique_token", "/club/api", "Strict")
    assert insider.player.name in await stranger.download(page.locator(".about-game a[download]"))

    await stranger.turn_to(f"{url}/account")
    await stranger.button("Log out").click()
    for tab in page, other:
        await only_the_door(tab)
    assert (refused, await page.context.cookies()) == ([], [])


async def test_a_member_without_cookies_reads_on_until_a_ban_shows_the_door(
    url, redis, game, visit: Visit
) -> None:
    moderator, _ = game
    await promote(redis, moderator.player.name)
    async with Client(url) as rude:
        await join(rude, redis)
    visitor = await visit(f"{url}/player/{moderator.player.name}", sign=".door")
    page = visitor.page
    await page.evaluate("() => { Object.defineProperty(document, 'cookie', { set() {} }); }")
    await fill(page, rude.player.name, "Log in")
    await expect(page.get_by_role("heading", level=1)).to_contain_text(moderator.player.name)
    await moderator.request("create", game="chess", invite=[rude.player.id])
    await expect(visitor.badge).to_have_text("1")

    await moderator.desk.ban(rude.player.id)
    await only_the_door(page)
    await expect(page.get_by_role("alert")).to_have_text("You are banned from this server")
    assert all("401" in error for error in visitor.errors)
    visitor.errors.clear()
