"""A site with a name of its own under /games, behind nginx, beside another site at the root."""

import html

import httpx
from playwright.async_api import expect

from classique.client import Client
from tests.rig.nginx import Nginx, printed
from tests.rig.play import FOOLS_MATE, PASSWORD
from tests.rig.processes import Node
from tests.rig.waiting import eventually
from tests.web.tables import paired
from tests.web.visitor import Visit

NAME = "</title><script>alert(1)</script> \"$root\" & 'Ш' " + "Ш" * 12


async def test_the_main_path_under_a_root_path_behind_nginx(
    cleanup, start_node, node: Node, visit: Visit, tmp_path
) -> None:
    club = await start_node(flags=("--root-path", "games", "--name", NAME, "--language", "en"))
    cleanup.push_async_callback((nginx := Nginx(tmp_path / "nginx")).close)
    await nginx.start(printed("/games/", club), printed("/", node))
    url, asked = f"{nginx.url}/games", []

    async with httpx.AsyncClient(trust_env=False) as http:
        markup = (await http.get(f"{url}/tv")).text
        assert f"<title>{html.escape(NAME)}</title>" in markup
        assert (await http.get(f"{url}/app.webmanifest")).json()["name"] == NAME
        assert (await http.get(f"{url}/metrics")).status_code == 403

    players = white, black = await paired(visit, url, "Chess", "3+2")
    page, room = white.page, await white.room()
    page.context.on("request", lambda request: asked.append(request.url))
    assert page.url == f"{url}/room/{room}"
    await page.reload()
    await expect(page).to_have_title(f"Your turn · {NAME}")
    await expect(page.locator(".brand")).to_have_text(NAME)
    await expect(page.locator("[property='og:site_name']")).to_have_attribute("content", NAME)
    picture = await page.locator("[property='og:image']").get_attribute("content")
    assert picture.startswith(f"{url}/pictures/rooms/{room}.png")
    assert await white.fits_sideways()
    await white.say("Good luck")
    await expect(black.chat).to_have_text("Good luck")
    for ply, move in enumerate(FOOLS_MATE):
        await players[ply % 2].click_squares(move[:2], move[2:])
    await expect(black.status).to_have_text("You won")
    assert "Qh4#" in await white.download(page.locator(".about-game a[download]"))

    await white.enter("Register", "Olena", PASSWORD)
    await page.wait_for_url(f"{url}/room/{room}")
    await white.link("My games").click()
    await expect(page.locator(f".past a[href='/games/room/{room}']").first).to_be_visible()
    assert page.url == f"{url}/games"
    await page.go_back()
    await expect(white.moves).to_have_count(4)

    await white.link("Play").click()
    await white.button("Play a friend").click()
    await white.button("Get a link").click()
    await expect(page.get_by_label("Link to this table")).to_have_value(f"{url}/room/{await white.room()}")
    async with Client(url) as friend:
        await friend.join(await white.room())
        await expect(page.locator("cg-board")).to_be_visible()
    await page.set_viewport_size({"width": 360, "height": 740})
    await eventually(white.fits_sideways)
    await expect(page.locator(".my-name bdi")).to_be_in_viewport(ratio=1)
    assert [each for each in asked if not each.startswith((f"{url}/", "data:"))] == []

    await page.goto(nginx.url)
    await expect(page.locator(".my-name")).to_contain_text("Guest")
    await page.goto(url)
    await expect(page.locator(".my-name")).to_have_text("Olena")
    tokens = await page.evaluate("Object.keys(localStorage).filter((key) => key.endsWith('token')).sort()")
    assert tokens == ["/games/classique.token", "classique.token"]
    assert await page.context.cookies() == []
