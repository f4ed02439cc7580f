"""The rules pages explain what the boards show, in both languages."""

import pytest
from playwright.async_api import expect

from tests.rig.processes import Node
from tests.web.visitor import PHONE, Visit

ENGLISH = {
    "chess": ["files, a to h", "king on its rook"],
    "backgammon": ["your 24 is your opponent", "higher numbers to lower", "the ridge", "is a pip", "dead"],
    "draughts": ["15 moves each", "must land"],
    "dominoes": ["as the stock", "5 against 12 scores 12"],
    "kozel": ["is the goat", "0-0 counts 25", "is carried"],
}
UKRAINIAN = {
    "chess": ["від a до h", "короля на туру"],
    "backgammon": ["ваш 24-й", "від більших номерів", "перегородку", "це піпс", "Куб мертвий"],
    "draughts": ["по 15 ходів", "мусить стати"],
    "dominoes": ["це базар", "5 проти 12 дає 12"],
    "kozel": ["той козел", "коштує 25", "число висить"],
}


@pytest.mark.parametrize(("locale", "told"), [("en-GB", ENGLISH), ("uk-UA", UKRAINIAN)])
async def test_a_newcomer_is_told_the_terms(visit: Visit, node: Node, locale: str, told: dict) -> None:
    reader = await visit(node.url, locale=locale, **PHONE | {"viewport": {"width": 360, "height": 740}})
    for game, phrases in told.items():
        await reader.turn_to(f"/rules/{game}")
        for phrase in phrases:
            await expect(reader.page.locator(".lessons")).to_contain_text(phrase)
        assert await reader.fits_sideways()

    await reader.turn_to("/rules/backgammon")
    start = reader.page.get_by_role("figure").first
    await expect(start.locator(".number")).to_have_text([str(point) for point in range(1, 25)])
    await expect(start.locator(".way")).to_be_visible()
