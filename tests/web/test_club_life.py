"""A club on small phones, in Ukrainian: its members, an account that is handed over, and what is said."""

import re

import pytest
from playwright.async_api import expect

from classique.client import Client
from tests.rig.clubs import invite, promote
from tests.rig.play import PASSWORD
from tests.rig.processes import Node, RedisServer
from tests.web.test_every_screen import SMALL, Tour
from tests.web.visitor import Visit

LONG = "Мар'яна Квітка-Основ'яненко Володимирівна"[:40]
LATIN_DATA = re.compile(r"English:  · запрошення")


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
    """But for the Latin letters of invitation codes."""
    assert [each for tour in tours for each in tour.flaws if not LATIN_DATA.search(each)] == []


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
    await expect(row).to_contain_text("ще не передано")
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
