"""A secretary keeps a season on a small phone, in Ukrainian."""

from playwright.async_api import expect

from tests.rig.play import PASSWORD
from tests.rig.processes import Node
from tests.rig.seasons import by_name, wooden_evening
from tests.web.modules import WEB
from tests.web.test_access import violations
from tests.web.test_every_screen import SMALL, Tour
from tests.web.visitor import Visit


async def test_a_season_from_its_form_to_next_week(club: Node, client, visit: Visit) -> None:
    await (me := await client(club)).register("Мирослава", PASSWORD)
    earlier = await wooden_evening(me, ["Анна Коваль", "Богдан", "Костянтин-Володимир Іваненко"], by_name)
    visitor = await visit(f"{club.url}/tournaments", me.token, **SMALL, timezone_id="Europe/Kiev")
    tour, page = Tour(visitor), visitor.page
    await page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text())
    await visitor.link("Новий сезон").dispatch_event("click")
    await tour.refused({"Назва": "Осінь", "Очки за кожне місце": "10, вісім"}, "Створити", "не число")
    await page.get_by_label("Очки за кожне місце").fill("10; 7,5; 5")
    await tour.press("Створити", ".season .empty")
    season = page.url.rpartition("/")[2]
    await visitor.link("Додати вечір").dispatch_event("click")
    choice = page.get_by_role("combobox", name="Сезон")
    await expect(choice.locator(":checked")).to_have_text("Осінь")

    await tour.open(f"/tournament/{earlier.id}", ".belonging select")
    await choice.select_option("Осінь")
    await wooden_evening(me, ["Ана Коваль", "богдан"], by_name, game="draughts", season=season)
    await visitor.link("Осінь").dispatch_event("click")
    await expect(page.locator(".season-table .points")).to_have_text(["15", "10", "10", "5"])
    await tour.press("Ана Коваль", "dialog .games-of")
    await page.get_by_label("Та сама людина, що й").select_option("Анна Коваль")
    await tour.press("Рахувати разом", ".season-table .points:text('20')")
    tour.flaws += await violations(visitor)
    async with page.expect_download() as started:
        await visitor.link("Таблиця (CSV)").dispatch_event("click")
    assert "Анна Коваль;20;2;1;1" in (await (await started.value).path()).read_text()

    await tour.press("Змінити сезон", "dialog form")
    await page.get_by_label("Назва").fill("Осінь і зима")
    await tour.press("Зберегти", "h1:text('Осінь і зима')")
    await tour.press("Повторити за тиждень", ".belonging .tick")
    await page.get_by_label("Щотижня, автоматично").dispatch_event("click")
    await tour.look(".belonging small")
    coming = await me.api.tournament(page.url.rpartition("/")[2])
    assert (coming["game"], coming["season"], coming["weekly"]) == ("draughts", season, True)
    assert not tour.flaws, "\n".join(tour.flaws)

    await page.goto(f"{club.url}/embed/season/{season}")
    await expect(page.locator(".embed .season-table .points")).to_have_text(["20", "15", "5"])
