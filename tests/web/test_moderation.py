"""Reports and the moderators' page, on a server for members under a root path."""

import re

import pytest
from playwright.async_api import expect

from classique.client import Client, Refused
from tests.rig.clubs import invite, promote
from tests.rig.play import PASSWORD, play, sit_down
from tests.web.modules import WEB
from tests.web.test_access import violations
from tests.web.test_every_screen import SMALL, Tour
from tests.web.visitor import PHONE, Visit

MARKUP = "<img src=x onerror=alert(1)>"


class Club:
    def __init__(self, cleanup, url, redis):
        self.cleanup, self.url, self.redis = cleanup, url, redis

    async def stranger(self):
        return await self.cleanup.enter_async_context(Client(self.url))

    async def member(self, name):
        made = await self.stranger()
        await made.register(name, PASSWORD, code=await invite(self.redis))
        return made

    async def moderator(self, name):
        made = await self.member(name)
        await promote(self.redis, name)
        return made


@pytest.fixture
async def club(cleanup, start_redis, start_node):
    redis = await start_redis()
    node = await start_node(redis, flags=("--members-only", "--no-rate-limits", "--root-path", "/club"))
    return Club(cleanup, f"{node.url}/club", redis)


async def test_one_who_joins_by_a_code_reports_a_player_whose_ban_ends_the_game(club, visit: Visit) -> None:
    moderator = await visit(club.url, (await club.member("Keeper")).token, root="/club")
    desk, shield = moderator.page, moderator.page.locator(".moderation-link")
    await expect(shield).to_have_count(0)
    await promote(club.redis, "Keeper")
    await shield.click()
    await moderator.link("Invitations").click()
    await moderator.button("Make an invitation").dblclick()
    link = await desk.get_by_label("The invitation’s link").input_value()
    await desk.keyboard.press("Escape")
    await expect(moderator.button("Revoke")).to_have_count(1)
    await moderator.link("Rules").click()

    newcomer = await visit(link, sign=".door", **PHONE)
    page = newcomer.page
    await page.get_by_label("Name").fill("Newcomer")
    await page.get_by_label("Password").fill(PASSWORD)
    await newcomer.button("Join").tap()
    await expect(page.locator(".my-name")).to_have_text("Newcomer")
    table = await (await club.member("Boor")).create("chess", seat=0)
    await newcomer.turn_to(f"/club/room/{table.id}")
    await page.locator(".panel .button.primary").tap()
    await table.until(lambda: table.status != "waiting")
    await table.act("e4")
    await newcomer.click_squares("e7", "e5")
    await table.until(lambda: table.turn == 0)
    await table.chat(f"{MARKUP} you fool")

    await page.locator(".chat .player-link").tap()
    await newcomer.button("Report to the moderators").tap()
    await page.get_by_label("What happened?").fill(MARKUP + "!" * 1000)
    await newcomer.button("Send the report").tap()
    await expect(page.get_by_role("alert")).to_have_text("A report can have at most 1000 characters")
    await page.get_by_label("What happened?").fill(f"{MARKUP}\nHe is rude")
    await newcomer.button("Send the report").tap()
    await expect(page.get_by_role("dialog")).to_contain_text("Your report has been sent")
    await newcomer.button("Block").tap()
    await expect(newcomer.chat).to_have_count(0)
    await newcomer.button("Done").tap()
    await expect(page.locator(".moderation-link")).to_have_count(0)

    await expect(shield).to_have_text("1")
    await shield.click()
    report = desk.get_by_role("article", name="Boor")
    await expect(report.locator("blockquote")).to_have_text(f"{MARKUP}\nHe is rude")
    await expect(report.locator(".said")).to_have_text(f"{MARKUP} you fool")
    await expect(desk.locator("img")).to_have_count(0)
    await expect(moderator.link("Open the room")).to_have_attribute("href", f"/club/room/{table.id}")
    await moderator.button("Ban").dblclick()
    await expect(desk.get_by_role("dialog")).to_contain_text("Ban Boor?")
    await expect(report.locator(".tag")).to_have_count(0)
    await moderator.button("Yes").click()
    await expect(report.locator(".tag")).to_have_text("banned")
    await expect(newcomer.status).to_have_text("You won")

    await moderator.button("Close the report").click()
    await expect(shield).to_have_text("")
    await moderator.link("Record").click()
    await expect(desk.locator(".moderation-rows li").nth(0)).to_contain_text("Report closed: BoorKeeper")
    await expect(desk.locator(".moderation-rows li").nth(1)).to_contain_text("Banned: BoorKeeper")
    await promote(club.redis, "Keeper", undo=True)
    await expect(desk.get_by_role("main")).to_contain_text("This page is for the server’s moderators.")
    await expect(shield).to_have_count(0)


async def test_two_moderators_share_the_desk_and_one_has_a_small_phone(club, visit: Visit) -> None:
    me, fellow = await club.moderator("Охоронниця"), await club.moderator("Колега")
    polite, rude = await club.member("Чемний"), await club.member("Ш" * 20)
    rooms = await sit_down(polite, rude)
    await play(rooms, ["e4"])
    await rooms[0].chat("Гарної гри")
    await rooms[1].chat("у" * 400)
    await polite.desk.report(rooms[0].id, rude.player.id, "Лається в чаті")
    await rude.desk.report(rooms[0].id, polite.player.id)
    tour = Tour(visitor := await visit(f"{club.url}/moderation", me.token, root="/club", **SMALL))
    page = visitor.page
    await page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text())
    await tour.look(".report")
    assert await violations(visitor) == []

    # What the other closes keeps its place, so that the next report's buttons do not come under a finger.
    first, second = page.locator(".report").nth(0), page.locator(".report").nth(1)
    place = await second.bounding_box()
    await fellow.desk.mute(rude.player.id)
    await fellow.desk.close_report((await fellow.desk.read())["reports"][0]["id"])
    await expect(first.get_by_role("button", name="Закрито")).to_be_disabled()
    await expect(first.get_by_role("button", name="Дозволити чат")).to_be_visible()
    assert abs((await second.bounding_box())["y"] - place["y"]) < 30

    await tour.open("/club/moderation/players", ".moderation-rows .tag")
    await visitor.button("Дозволити чат").dblclick()
    await expect(page.locator(".moderation-rows .tag")).to_have_count(0)
    await rooms[1].chat("Вибачте")
    for typed in " @чем ", polite.player.id:
        await page.get_by_role("searchbox").fill("ніхто")
        await tour.look(".empty:has-text('Нікого не знайдено')")
        await page.get_by_role("searchbox").fill(typed)
        await tour.look("[aria-label=Знайдено] li:has-text('Чемний')")
    await tour.press("Модерувати", ".player-file .pair")
    await tour.press("Скинути пароль", ".ruling[open]")
    await visitor.button("Так").tap()
    await tour.look(".secret")
    assert await violations(visitor) == []
    await (await club.stranger()).login("Чемний", await page.get_by_label("Новий пароль").input_value())
    await page.keyboard.press("Escape")
    await expect(page.locator(".player-file")).to_have_count(0)
    await tour.press("Модерувати", ".player-file .pair")
    await expect(page.get_by_label("Новий пароль")).to_have_count(0)

    await tour.open("/club/moderation/codes", ".code-form")
    await tour.refused({"Скільки людей": "0"}, "Створити запрошення", "Скільки людей: має бути щонайменше 1")
    await page.get_by_label("Скільки людей").fill("20")
    await page.get_by_label("На скільки днів").fill("3")
    await tour.press("Створити запрошення", ".code-dialog .qr path")
    [code] = (await fellow.desk.read())["codes"]
    assert code["uses"] == 20
    await expect(page.get_by_label("Посилання на запрошення")).to_have_value(
        f"{club.url}/join#{code['code']}"
    )
    await page.keyboard.press("Escape")
    await tour.look(".moderation-rows code")
    await tour.press("Відкликати", ".ruling[open]")
    await visitor.button("Так").tap()
    await tour.look("li:has-text('Більше не діє')")
    with pytest.raises(Refused, match="withdrawn"):
        await (await club.stranger()).register("Пізній", PASSWORD, code=code["code"])

    for _ in range(25):
        await fellow.desk.revoke_code(await fellow.desk.make_code())
    deeds = [entry async for entry in fellow.desk.record()]
    await tour.open("/club/moderation/record", ".more button")
    await page.locator(".more button").tap()
    await expect(page.locator(".moderation-rows li")).to_have_count(len(deeds))

    await visitor.turn_to(f"/club/room/{rooms[0].id}")
    await page.locator(".chat .player-link").last.dispatch_event("click")
    await tour.look(".player-file .pair")
    await tour.press("Поскаржитися модераторам", ".reporting textarea")
    await tour.press("Надіслати скаргу", ".reporting [role=status]")
    codes = [entry["code"] for entry in deeds if entry["code"]]
    ids = "|".join([polite.player.id, rude.player.id, *codes])
    unavoidable = re.compile(f"English: .*({ids})|Broken: [Шу]{{20}}")
    assert [flaw for flaw in tour.flaws if not unavoidable.search(flaw)] == []


async def test_a_guest_reports_a_guest_who_only_spoke(
    start_redis, start_node, client, member, visit: Visit
) -> None:
    node = await start_node(redis := await start_redis())
    keeper, heckler = await member(node), await client(node)
    await promote(redis, keeper.player.name)
    rooms = await sit_down(await client(node), await client(node))
    guest = await visit(f"{node.url}/room/{rooms[0].id}")
    await (await heckler.watch(rooms[0].id)).chat("Boo")
    await guest.page.locator(".chat .player-link").click()
    await guest.button("Report to the moderators").click()
    await expect(guest.page.get_by_label("What happened?")).to_be_focused()
    await guest.button("Send the report").dblclick()
    await expect(guest.button("Block")).to_be_visible()
    [report] = (await keeper.desk.read())["reports"]
    assert (report["about"]["player"]["id"], report["text"]) == (heckler.player.id, "")


async def test_a_ban_withdraws_the_groups_link_and_a_closed_account_keeps_its_mute(
    club, visit: Visit
) -> None:
    keeper, group = await club.moderator("Keeper"), await invite(club.redis, uses=30)
    boor, leaver = await club.stranger(), await club.stranger()
    for each, name in (boor, "Boor"), (leaver, "Leaver"):
        await each.register(name, PASSWORD, code=group)
    await keeper.desk.mute("Leaver")
    await leaver.close_account(PASSWORD)
    moderator = await visit(f"{club.url}/moderation/players", keeper.token, root="/club")
    page = moderator.page
    row = moderator.row("Muted and banned", "Leaver")
    await expect(row.locator(".tag")).to_have_text(["account closed", "muted"])
    await expect(row.locator(".pair > button")).to_have_text(["Unmute", "Revoke their invitation"])

    await moderator.link("Invitations").click()
    await expect(moderator.row("Invitations", group).locator(".joined button")).to_have_text(
        ["Boor", "Leaver"]
    )
    await moderator.button("Boor").click()
    await expect(page.locator(".player-file")).to_contain_text(f"Joined by the invitation {group}")
    await moderator.button("Ban").click()
    await expect(page.get_by_label(f"Also revoke {group}")).to_be_checked()
    await moderator.button("Yes").click()
    await expect(page.locator(".player-file .tag")).to_have_text("banned")
    with pytest.raises(Refused, match="withdrawn"):
        await (await club.stranger()).register("Boor-again", PASSWORD, code=group)
