"""A club on small phones, in Ukrainian: its members, an account that is handed over, and what is said."""

import re

import pytest
from playwright.async_api import expect

from classique.client import Client, Clock
from tests.rig.clubs import invite, promote
from tests.rig.play import PASSWORD, play, sit_down
from tests.rig.processes import Node, RedisServer
from tests.web.test_every_screen import SMALL, Tour
from tests.web.visitor import Visit

LONG = "Мар'яна Квітка-Основ'яненко Володимирівна"[:40]
TEXT = "У п’ятницю о 18:00\n<б>Чай</б> & печиво"
LATIN_DATA = re.compile(r"English: (.*\w{4}-\w{4}-\w{4}|[a-zA-Z2-9]{12})$")


@pytest.fixture(scope="module")
async def store(tmp_path_factory):
    """Not the shared one, as the list shows every account."""
    started = await RedisServer(tmp_path_factory.mktemp("redis")).start()
    yield started
    await started.kill()


@pytest.fixture(scope="module")
async def door(store, tmp_path_factory):
    flags = ("--members-only", "--no-rate-limits")
    started = await Node(tmp_path_factory.mktemp("node"), store, flags=flags).start()
    yield started
    await started.close()


@pytest.fixture
def insider(cleanup, door, store):
    async def join(name, moderates=False):
        made = await cleanup.enter_async_context(Client(door.url))
        await made.register(name, PASSWORD, code=await invite(store))
        if moderates:
            await promote(store, name)
        return made

    return join


def assert_flawless(*tours):
    """But for the Latin letters of invitation codes and ids."""
    flaws = [each for tour in tours for each in tour.flaws if not LATIN_DATA.search(each)]
    assert not flaws, "\n".join(flaws)


async def test_a_secretary_hands_an_account_over(door, insider, visit: Visit) -> None:
    secretary = await insider("Ярина Секретар", moderates=True)
    desk = Tour(await visit(f"{door.url}/people", secretary.token, **SMALL))
    await desk.visitor.link("Усі члени клубу").tap()
    field, make = "Ім’я нового члена клубу", "Створити обліковий запис"
    await desk.refused({field: "Ярина_Секретар"}, make, "надто схоже")
    await desk.page.get_by_label(field).fill(LONG)
    await desk.press(make, "dialog[open] .qr path")
    link = await desk.page.get_by_label("Посилання на обліковий запис").input_value()
    await desk.page.keyboard.press("Escape")
    row = desk.visitor.row("Члени клубу", LONG)
    await expect(row).to_contain_text("не активовано")
    await expect(row).to_contain_text("Ярина Секретар")
    await desk.press("Спершу нові", f'.members li:first-child:has-text("{LONG}")')

    owner = Tour(await visit(link, sign=".door", **SMALL))
    sent = []
    owner.page.on("request", lambda request: sent.append(f"{request.url} {request.headers}"))
    take = "Отримати обліковий запис"
    await owner.refused({"Пароль": "мало"}, take, "від 8")
    await owner.page.get_by_label("Пароль").fill(PASSWORD)
    await owner.press(take, ".lobby")
    assert owner.page.url == f"{door.url}/"
    await owner.open("/members", f'.members li:has-text("{LONG}")')
    await expect(owner.page.locator("main")).not_to_contain_text("У клубі з")
    await owner.visitor.row("Члени клубу", LONG).get_by_role("link").tap()
    await owner.look(f'h1:has-text("{LONG}")')
    await owner.page.reload()
    await owner.open("/account", ".own-account")
    secret = link.split("/")[-2]
    assert sent and not any(secret in each for each in (*sent, door.output))

    await desk.page.goto(link)
    await desk.refused({"Пароль": "чужий пароль"}, take, "вже використано")
    assert_flawless(desk, owner)


async def test_what_is_said_stays_text_and_can_be_reported(door, insider, visit: Visit) -> None:
    boss, rude = await insider("Омелян Голова", moderates=True), await insider("Хома Галасливий")
    desk, guest = [Tour(await visit(door.url, each.token, **SMALL)) for each in (boss, rude)]
    await desk.press("Закріпити оголошення", "textarea")
    await desk.page.locator("textarea").fill("я" * 501)
    await desk.press("Зберегти", ".problem:has-text('до 500')")
    await desk.page.locator("textarea").fill(TEXT)
    await desk.press("Зберегти", ".written > p")
    await guest.look(".written > p")
    assert await guest.page.locator(".written").inner_text() == TEXT

    await desk.open("/tournaments/new", "textarea")
    await desk.page.get_by_label("Опис").fill("Вхід із двору")
    await desk.page.locator(".submit button").tap()
    await desk.look(".written > p:text('Вхід із двору')")
    await guest.open(desk.page.url, ".chat")
    await desk.press("Змінити опис", "textarea")
    await desk.page.locator("textarea").fill(TEXT)
    await desk.press("Зберегти", ".written > p")
    await expect(guest.page.locator(".written")).to_have_text(TEXT)
    await guest.page.get_by_label("Повідомлення").fill("<і>Ганьба</і>")
    await guest.page.keyboard.press("Enter")
    await guest.look(".said")
    await desk.page.reload()
    await expect(desk.visitor.chat).to_have_text(["<і>Ганьба</і>"])
    await desk.press("Хома Галасливий", ".report-link")
    await desk.press("Поскаржитися модераторам", ".reporting")
    await desk.page.locator(".reporting .primary").dispatch_event("click")
    await desk.look(".reporting [role=status]")
    await desk.open("/moderation", ".reported-chat")
    await desk.visitor.link("До турніру").tap()
    await desk.look(".chat")

    await boss.desk.announce("")
    assert_flawless(desk, guest)


async def test_a_holiday_shows_to_the_opponent(door, insider, visit: Visit) -> None:
    away, rival = await insider("Григорій Квітка"), await insider("Ганна Барвінок")
    await play(rooms := await sit_down(away, rival, clock=Clock(86_400, per_move=True)), ["e4", "e5"])
    mine, theirs = [
        Tour(await visit(f"{door.url}/room/{rooms[0].id}", each.token, **SMALL)) for each in (away, rival)
    ]
    await mine.visitor.link("Відпустка").tap()
    await mine.page.locator(".holiday-form summary").dispatch_event("click")
    await mine.page.get_by_label("На скільки").select_option("10 днів")
    await mine.press("Піти у відпустку", "dialog[open] .danger[aria-disabled=false]")
    await mine.press("Так", "main:has(.game .holiday) summary:has-text('Ви у відпустці до')")
    await theirs.look(".status .holiday:has-text('Григорій Квітка у відпустці до')")
    await expect(theirs.page.locator(".far .clock:not(.ticking)")).to_contain_text("23 год")
    await mine.press("Завершити відпустку", "dialog[open] .danger[aria-disabled=false]")
    await mine.press("Так", ".holiday-form:has-text('лишилося: 20')")
    await expect(theirs.page.locator(".holiday")).to_have_count(0)
    assert_flawless(mine, theirs)
