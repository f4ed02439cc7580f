"""Past games in the browser: my own page, its filters and download, a profile, and the score between two."""

import zipfile
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.async_api import Locator, expect

from tests.rig import archives
from tests.rig.play import FOOLS_MATE, play, play_and_resign, sit_down
from tests.rig.processes import Node
from tests.rig.waiting import eventually
from tests.web.visitor import PHONE, Visit, Visitor


def rows(visitor: Visitor) -> Locator:
    return visitor.page.locator(".past a")


async def sees_games(visitor: Visitor, *rooms: str) -> None:
    await expect(rows(visitor)).to_have_count(len(rooms))
    for place, room in enumerate(rooms):
        await expect(rows(visitor).nth(place)).to_have_attribute("href", f"/room/{room}")


async def beaten(winner, loser, **table) -> str:
    """The winner has White."""
    await play_and_resign(rooms := await sit_down(winner, loser, **table))
    return rooms[0].id


async def drawn(first, second, game="chess", moves=FOOLS_MATE[:2], **table) -> str:
    await play(rooms := await sit_down(first, second, game, **table), moves)
    await rooms[0].offer("draw")
    await rooms[1].accept("draw")
    return rooms[0].id


async def until_listed(player, count: int) -> None:
    async def listed():
        return len((await player.request("history"))["rooms"]) == count

    await eventually(listed)


async def downloaded(visitor: Visitor, button: str):
    async with visitor.page.expect_download() as coming:
        await visitor.button(button).click()
    download = await coming.value
    return download.suggested_filename, await download.path()


async def test_a_guest_finds_filters_and_downloads_their_games(
    client, member, visit: Visit, node: Node
) -> None:
    me, friend, account = await client(node), await client(node, name="Ann O'Neil"), await member(node)
    won = await beaten(me, friend, private=True)
    lost = await beaten(account, me)
    draughts = await drawn(friend, me, "draughts", ["c3-d4", "f6-g5"], variant="russian")
    running = await sit_down(me, account)
    await until_listed(me, 3)
    visitor = await visit(node.url, me.token)
    page = visitor.page

    await page.get_by_role("region", name="Your games").get_by_role("link", name="Past games").click()
    await sees_games(visitor, draughts, lost, won)
    await expect(rows(visitor).last).to_contain_text("Private")
    await expect(page.locator(".tallies tbody tr")).to_have_text(
        ["Chess101", "as White100", "as Black001", "Draughts010", "moving second010"]
    )
    name, path = await downloaded(visitor, "Download all games")
    with zipfile.ZipFile(path) as files:
        assert (name, files.namelist()) == ("classique-games.zip", ["chess.pgn", "draughts.pdn"])
        assert files.read("chess.pgn").count(b"[Result ") == 2

    await page.get_by_label("Opponent").fill(" ann o’neil ")
    await page.keyboard.press("Enter")
    await sees_games(visitor, draughts, won)
    await visitor.button("Chess").click()
    await sees_games(visitor, won)
    name, path = await downloaded(visitor, "Download these games")
    assert (name, path.read_text().count("[Result ")) == ("classique-chess.pgn", 1)
    await page.get_by_label("Outcome").select_option("Lost")
    await expect(page.get_by_text("No game fits these filters.")).to_be_visible()
    await page.go_back()
    await page.reload()
    await sees_games(visitor, won)
    await expect(page.get_by_label("Opponent")).to_have_value("Ann O'Neil")

    await page.get_by_label("Opponent").fill("Nobody")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("No account is called “Nobody”")
    await visitor.link("My games").click()
    await expect(page.get_by_label("Opponent")).to_have_value("")
    await expect(page.get_by_role("region", name="In play").get_by_role("link")).to_have_count(1)
    await play_and_resign(running)
    await sees_games(visitor, running[0].id, draughts, lost, won)
    await expect(page.locator(".tallies summary")).to_have_text("4 games 2 won, 1 drawn, 1 lost")


async def test_days_are_the_visitors_own(client, visit: Visit, node: Node) -> None:
    me = await client(node)
    room = await beaten(me, await client(node))
    await until_listed(me, 1)
    ended = (await me.request("history"))["rooms"][0]["ended"] / 1000
    # At any time one of these has another day than UTC.
    zone = "Pacific/Kiritimati" if ended % 86400 >= 11 * 3600 else "Pacific/Pago_Pago"
    day = datetime.fromtimestamp(ended, ZoneInfo(zone)).date()
    visitor = await visit(f"{node.url}/games?since={day}&until={day}", me.token, timezone_id=zone)
    page = visitor.page
    await sees_games(visitor, room)

    await page.get_by_label("From", exact=True).fill(str(day + timedelta(1)))
    await expect(page.get_by_role("alert")).to_have_text("The first day is after the last.")
    await page.get_by_label("To", exact=True).fill("")
    await expect(page.get_by_text("No game fits these filters.")).to_be_visible()

    await visitor.button("Clear the filters").click()
    steps = await page.evaluate("history.length")
    await page.get_by_label("To", exact=True).press_sequentially("02022020")
    await page.wait_for_url("**/games?until=2020-02-02")
    assert await page.evaluate("history.length") == steps + 1, "a year that is half typed is no filter"

    await visitor.turn_to("/games?since=2026-04-31&game=go&outcome=won")
    await expect(page.get_by_role("alert")).to_contain_text("left out: game=go, since=2026-04-31")
    await sees_games(visitor, room)


async def test_back_from_a_game_returns_to_its_row_on_a_later_page(client, visit: Visit, node: Node) -> None:
    me, friend = await client(node), await client(node)
    games = [await beaten(me, friend) for _ in range(22)]
    await until_listed(me, 22)
    visitor = await visit(node.url, me.token, **PHONE)
    await visitor.page.locator(".bell").tap()
    await visitor.link("Past games").tap()
    await expect(rows(visitor)).to_have_count(20)
    await expect(rows(visitor).first).to_be_in_viewport()
    await visitor.button("Show more").tap()
    await expect(rows(visitor)).to_have_count(22)

    await rows(visitor).last.tap()
    assert await visitor.room() == games[0]
    await expect(visitor.page.locator(".head-to-head strong")).to_have_text("22 – 0")
    await visitor.page.go_back()
    await expect(rows(visitor).nth(21)).to_be_focused()
    await expect(rows(visitor).nth(21)).to_be_in_viewport()


async def test_the_score_between_two_at_the_board_and_on_a_profile(member, visit: Visit, node: Node) -> None:
    me, rival = await member(node), await member(node)
    mine, theirs = me.player.name, rival.player.name
    private = await beaten(me, rival, private=True)
    lost, draw = await beaten(rival, me, rated=True), await drawn(me, rival)
    rooms = await sit_down(rival, me, rated=True)
    await until_listed(me, 3)
    await until_listed(rival, 3)
    player, spectator = [await visit(f"{node.url}/room/{rooms[0].id}", each) for each in (me.token, None)]
    my_score, public_score = (each.page.locator(".head-to-head p") for each in (player, spectator))
    await expect(my_score).to_have_text(f"You 1½ – 1½ {theirs}")
    await expect(public_score).to_have_text(f"{theirs} 1½ – ½ {mine}")

    await play(rooms, FOOLS_MATE)
    await expect(my_score).to_have_text(f"You 2½ – 1½ {theirs}")
    await expect(public_score).to_have_text(f"{theirs} 1½ – 1½ {mine}")
    await player.link("See the 4 games").click()
    await sees_games(player, rooms[0].id, draw, lost, private)

    await player.turn_to(f"/player/{theirs}")
    await expect(my_score).to_have_text(f"You 2½ – 1½ {theirs}")
    await sees_games(player, rooms[0].id, draw, lost)
    await player.page.get_by_label("Stakes").select_option("Rated")
    await sees_games(player, rooms[0].id, lost)
    _, path = await downloaded(player, "Download these games")
    with zipfile.ZipFile(path) as files:
        assert files.read("chess.pgn").count(b"[Result ") == 2
    await player.page.get_by_role("slider", name="The rating after each game").press("ArrowLeft")
    await expect(player.page.locator(".chart > p").first).to_contain_text("1662 +162")


async def test_an_archive_that_is_away_is_not_an_empty_one(
    postgres, start_redis, start_node, client, visit: Visit
) -> None:
    node = await start_node(redis := await start_redis(), flags=archives.flags(await postgres.new_database()))
    me = await client(node)
    room = await beaten(me, await client(node))
    await archives.until_archived(redis, room)
    visitor = await visit(f"{node.url}/games", me.token)
    await sees_games(visitor, room)

    await postgres.kill()
    try:
        await visitor.button("Download all games").click()
        await expect(visitor.page.locator(".download .problem")).to_contain_text("Nothing is lost")
        await visitor.button("Chess").click()
        await expect(visitor.page.locator(".listed .problem")).to_contain_text("Nothing is lost")
        await expect(visitor.page.locator(".empty, .tallies")).to_have_count(0)
        reader = await visit(f"{node.url}/room/{room}")
        await expect(reader.page.get_by_role("alert")).to_contain_text("Nothing is lost")
    finally:
        await postgres.start()
    await sees_games(visitor, room)
    await expect(visitor.page.locator(".tallies summary")).to_contain_text("1 game")
    await expect(reader.moves.first).to_be_visible()
    await expect(reader.page.get_by_role("alert")).to_have_count(0)
    # The browser logs the answer to the download.
    visitor.errors[:] = [each for each in visitor.errors if "503" not in each]
