"""Giveaway on a small phone, in Ukrainian."""

import re

from playwright.async_api import expect

from tests.rig.processes import Node
from tests.web.tables import full_table, play_on
from tests.web.visitor import PHONE, Visit


async def test_it_is_played_to_the_end_and_has_its_own_rules(cleanup, visit: Visit, node: Node) -> None:
    token, rooms = await full_table(cleanup, node.url, "draughts", variant="giveaway", private=True)
    device = PHONE | {"locale": "uk-UA", "viewport": {"width": 375, "height": 553}}
    white = await visit(f"{node.url}/room/{rooms[0].id}", token, **device)

    await play_on(rooms, by_hand=lambda action: white.press_path(*re.split("[-x]", action)))

    stuck = len(rooms[0].moves) % 2
    assert (list(rooms[0].result.winners), rooms[0].result.reason) == ([stuck], "no_moves")
    await expect(white.page.locator(".result")).to_contain_text("Не лишилося ходів")
    await white.page.goto(f"{node.url}/rules/giveaway")
    await expect(white.page.get_by_role("heading", level=1)).to_contain_text("Піддавки")
    await expect(white.page.locator(".lessons figure")).to_have_count(3)
