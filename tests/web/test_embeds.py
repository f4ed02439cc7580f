"""Boards and tables in frames on the club's own site."""

import asyncio

import pytest
from playwright.async_api import expect

from classique.client import Clock
from tests.rig.clubs import join
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.processes import Node
from tests.web.visitor import Visit

NO_STORAGE = """if (top !== self) Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError"); },
});"""


@pytest.fixture
async def homepage(cleanup):
    """The port of a server of one empty page."""

    async def answer(reader, writer):
        await reader.read(65536)
        writer.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n<!doctype html><h1>Our club</h1>")
        writer.close()

    server = await asyncio.start_server(answer, "127.0.0.1", 0)
    cleanup.callback(server.close)
    return server.sockets[0].getsockname()[1]


async def add(page, *frames: str) -> None:
    await page.evaluate("(markup) => document.body.insertAdjacentHTML('beforeend', markup)", "".join(frames))


async def test_the_clubs_site_shows_boards_and_tables_and_makes_no_guest(
    start_node, homepage, member, visit: Visit
) -> None:
    origin = f"http://localhost:{homepage}"
    club = await start_node(flags=("--origins", origin, "--name", 'The "Rook"'))
    one, two = await member(club), await member(club)
    await play(await sit_down(one, two, rated=True), FOOLS_MATE)
    rooms = await sit_down(one, two, clock=Clock(600))
    await play(rooms, FOOLS_MATE[:2])
    cup = await one.request(
        "organise", name="Cup", system="swiss", game="chess", rounds=3, clock={"base": 60}
    )
    await two.tournaments.enter(cup["tournament"])

    owner = await visit(club.url, permissions=["clipboard-read", "clipboard-write"])
    codes = []
    for path, button in (
        (f"/room/{rooms[0].id}", "Copy embed code"),
        ("/tv", "Copy the TV’s embed code"),
        (f"/tournament/{cup['tournament']}", "Copy embed code"),
        ("/leaderboard", "Copy embed code"),
    ):
        await owner.turn_to(path)
        await expect(owner.button("Copied")).to_have_count(0)
        await owner.button(button).click()
        await expect(owner.button("Copied")).to_be_visible()
        codes.append(await owner.page.evaluate("navigator.clipboard.readText()"))

    reader, sockets = await visit(origin, sign="h1"), []
    page = reader.page
    page.on("websocket", sockets.append)
    await page.add_init_script(NO_STORAGE)
    await add(page, *codes, f'<iframe src="{club.url}/embed/tv/dominoes?language=uk&theme=dark"></iframe>')
    board, tv, standings, leaders, chosen = (page.locator("iframe").nth(it).content_frame for it in range(5))
    for frame in board, tv, standings, leaders:
        await expect(frame.get_by_role("main")).to_contain_text(two.player.name)
    await expect(chosen.locator("html[lang=uk][data-theme=dark] .remark")).to_be_visible()
    await expect(board.get_by_role("timer")).to_have_count(2)
    assert 300 < (await board.locator(".stage > div").bounding_box())["height"] <= 400
    await play(rooms, FOOLS_MATE[2:])
    for frame in board, tv:
        await expect(frame.locator(".status")).to_contain_text("Checkmate")
    assert sockets == []
    async with page.context.expect_page() as opened:
        await board.get_by_role("link", name='The "Rook"').click()
    await (await opened.value).wait_for_url(f"{club.url}/room/{rooms[0].id}")

    for path, allowed in ("/embed/tv", origin), ("/tv", "'none'"):
        assert (
            (await club.get(path)).headers["Content-Security-Policy"].endswith(f"frame-ancestors {allowed}")
        )


async def test_without_origins_no_site_may_frame_an_embed(node: Node) -> None:
    assert (await node.get("/embed/tv")).headers["Content-Security-Policy"].endswith("frame-ancestors 'none'")


async def test_on_a_server_for_members_only_a_member_sees_an_embed(
    start_node, redis, homepage, client, visit: Visit
) -> None:
    origin = f"http://127.0.0.1:{homepage}"
    club = await start_node(redis, flags=("--origins", origin, "--members-only"))
    one, two = [await join(await client(club), redis) for _ in range(2)]
    room, _ = await sit_down(one, two)
    visitor = await visit(f"{club.url}/account", one.token)
    page = await visitor.page.context.new_page()
    await page.goto(origin)
    await add(page, f'<iframe src="{club.url}/embed/room/{room.id}"></iframe>')
    shown = page.locator("iframe").content_frame.get_by_role("main")
    await expect(shown).to_contain_text(two.player.name)

    await visitor.button("Log out").click()
    await expect(shown).to_have_text("ClassiqueThis is for members only.")
