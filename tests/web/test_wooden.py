"""An evening at wooden boards, run from one small phone."""

import re

from playwright.async_api import expect

from tests.engine.tournaments.swiss_events import disagreements
from tests.lobby.tournaments.test_wooden import games_of
from tests.rig.clubs import promote
from tests.rig.play import PASSWORD
from tests.web.test_tournaments import HALL
from tests.web.visitor import PHONE, Visit, Visitor

SMALL = PHONE | {"viewport": {"width": 375, "height": 553}}
NAMES = [
    "Іван Петренко",
    "Ольга Дерев’янко",
    "Тарас Шевчук",
    "Марія Коваль",
    "José Ruiz",
    "Богдан Мельник",
    "Ганна Бондар",
    "Юрій Ткаченко",
    "Леся Кравець",
]
"""The best first. The last comes late."""
PASTED = "№\tПІБ\tРейтинг\r\n" + "".join(
    f"{number}\t{name} \t1500\r\n" for number, name in enumerate([*NAMES[1:8], "ШЕВЧУК Тарас"], 1)
)


def win_for(phone: Visitor, name: str):
    return phone.button(f"Win for {name}")


async def boards_of(phone: Visitor, round: int) -> list[list[str]]:
    """Each board's names, the better first."""
    await expect(phone.page.locator(".awaited")).to_contain_text(f"Round {round} of 3")
    names = await phone.page.locator(".taps bdi").all_inner_texts()
    return [sorted(names[first : first + 2], key=NAMES.index) for first in range(0, len(names), 2)]


async def test_a_swiss_of_nine_from_a_pasted_list_to_the_podium(
    start_redis, start_node, client, visit: Visit, tmp_path
) -> None:
    node = await start_node(redis := await start_redis())
    accounts = [await client(node) for _ in range(3)]
    for account, name in zip(accounts, ("Secretary", *NAMES[:2]), strict=True):
        await account.register(name, PASSWORD)
    await promote(redis, "Secretary")
    phone = await visit(f"{node.url}/tournaments/new", accounts[0].token, **SMALL)
    page = phone.page
    await page.get_by_label("At wooden boards").check()
    await page.get_by_label("Rounds").fill("3")
    await page.get_by_label("Rated").check()
    await phone.press(phone.button("Create"))

    await phone.press(phone.button("Who has come"))
    await page.get_by_label(NAMES[0]).check()
    await phone.press(phone.button("By name"))
    await page.get_by_label("Names").fill(PASTED)
    await expect(page.locator(".read-names li", has_text="member")).to_contain_text(NAMES[1])
    await phone.press(phone.button("Enter them: 7"))
    await expect(page.locator(".read-names")).to_contain_text("entered already, as Тарас Шевчук")
    await expect(page.get_by_label("Names")).to_have_value("ШЕВЧУК Тарас")
    await expect(page.locator(".arrivals footer")).to_contain_text("8 entrants")
    await phone.press(phone.button("Done"))
    await phone.press(phone.button("Start now"))

    first, *others = await boards_of(phone, 1)
    hall = await visit(f"{page.url}/projector", sign=".projector", **HALL)
    await expect(hall.page.locator(".board-table tbody th")).to_have_text(["1", "2", "3", "4"])
    await phone.press(win_for(phone, first[1]))
    await expect(hall.page.locator(".board-table tbody tr").first).to_contain_text(re.compile("1 : 0|0 : 1"))
    await phone.press(phone.button("Who has come"))
    await page.get_by_label("Names").fill("Леся Кравец")
    await phone.press(phone.button("Enter them: 1"))
    await expect(page.locator(".arrivals footer")).to_contain_text("9 entrants")
    await phone.press(phone.button("Done"))
    await phone.press(phone.button("Леся Кравец"))
    await page.get_by_label("The right name for").fill(NAMES[8])
    await phone.press(phone.button("Correct"))
    for winner, _ in (first, *others):
        await phone.press(win_for(phone, winner))
    await phone.press(phone.button("Start round 2"))

    first, *others = await boards_of(phone, 2)
    await page.emulate_media(media="print")
    await expect(page.locator(".paper .board-table tbody th")).to_have_text(["1", "2", "3", "4", ""])
    assert await page.locator("body").inner_text() == await page.locator(".paper").inner_text()
    await page.emulate_media(media="screen")
    phone.expects_outage = hall.expects_outage = True
    await node.kill()
    await expect(page.locator(".banner")).to_be_visible()
    await phone.press(win_for(phone, first[0]))
    await expect(win_for(phone, first[0])).to_have_attribute("aria-pressed", "true")
    await node.start()
    await expect(page.locator(".awaited")).to_contain_text("3 games to finish")
    for winner, _ in others:
        await phone.press(win_for(phone, winner))
    await phone.press(phone.button("Start round 3"))

    *others, last = await boards_of(phone, 3)
    for winner, _ in others:
        await phone.press(win_for(phone, winner))
    await phone.press(phone.button("Other results for board 4"))
    await phone.press(phone.button(f"Win by forfeit for {last[0]}"))
    await expect(page.locator(".awaited")).to_have_text("All results are in")
    assert await phone.fits_sideways()
    await phone.press(phone.button("Finish the evening"))
    await phone.press(phone.button("Yes"))
    for each in (phone, hall):
        await expect(each.page.locator(".podium .place-1")).to_contain_text(f"{NAMES[0]}3 points")

    report = await phone.download(phone.link("FIDE report (TRF)"))
    rows = (await node.get(f"/api/tournaments/{page.url.rpartition('/')[2]}")).json()["standings"]
    ours = {row["number"]: (row["rank"], row["points"], *row["tiebreaks"].values()) for row in rows}
    assert (len(ours), disagreements(report, ours, tmp_path)) == (9, [])

    await games_of(accounts[1], 3)
    await phone.turn_to(f"/player/{NAMES[0]}")
    await expect(page.locator(".past-games .outcome small")).to_have_text(["At a wooden board"] * 3)
    await phone.press(page.locator(".past-games .past a").first)
    await expect(page.get_by_role("heading", name=f"{NAMES[0]} won")).to_be_visible()
