"""Kozel in the browser."""

from playwright.async_api import expect

from classique.client import Client, Clock
from tests.rig.processes import Node
from tests.web.tables import full_table, play_on
from tests.web.test_small_phone import UPRIGHT
from tests.web.visitor import PHONE, Visit


async def test_a_game_is_played_on_a_phone_until_the_sheet_has_a_goat(
    cleanup, visit: Visit, node: Node
) -> None:
    token, rooms = await full_table(
        cleanup, node.url, "dominoes", variant="kozel", options={"points": 40}, private=True
    )
    mine, by_hand = rooms[0], []
    player = await visit(f"{node.url}/room/{mine.id}", token, locale="uk-UA", **PHONE | {"viewport": UPRIGHT})
    sheet = player.page.get_by_role("region", name="Запис")
    await expect(sheet.locator("tfoot td")).to_have_text(["без запису"] * 2)
    await expect(player.page.locator(".near .facts")).to_contain_text("без запису")

    async def tap_the_first_few(action: str) -> None:
        by_hand.append(action)
        if len(by_hand) > 3:
            await mine.act(action)
            return
        await expect(player.page.locator(".laid")).to_have_count(len(mine.view["line"]))
        await player.play_domino(action)

    await play_on(rooms, by_hand=tap_the_first_few)

    await expect(player.page.locator(".result")).to_be_visible()
    score, hands = mine.view["score"][:2], [each for each in mine.frames if each.get("kind") == "round"]
    await expect(sheet.locator("tfoot td")).to_have_text(
        [f"{each} козел" if each >= 40 else str(each or "без запису") for each in score]
    )
    await expect(sheet.locator("tbody tr")).to_have_count(len(hands))
    await expect(sheet.get_by_text("риба")).to_have_count(sum(each["reason"] == "blocked" for each in hands))
    await expect(player.page.locator(".recap")).to_contain_text("козел!")
    assert mine.result.winners == ((0, 2) if score[0] < score[1] else (1, 3))
    await player.button("Перевірити жереб").click()
    await expect(player.page.locator(".luck strong")).to_have_text("Жереб чесний")
    assert await player.fits_sideways()


async def test_the_form_has_its_options_and_two_do_not_play_in_pairs(visit: Visit, node: Node) -> None:
    guest = await visit(node.url)
    field = guest.page.get_by_role("dialog").get_by_label
    await guest.button("Play a friend").click()
    await field("Game", exact=True).select_option("Dominoes")
    await field("Variant").select_option("Kozel")
    await expect(field("Two teams")).to_be_checked()
    await expect(field("Tile drawn for the lead")).to_have_count(0)
    await field("Players").select_option("2")
    await field("A lone 0-0 counts").select_option("10")
    await field("Clock").select_option("3+2")
    await guest.button("Find an opponent").click()

    async with Client(node.url) as other:
        options = {"players": 2, "blank": 10}
        room = await other.seek("dominoes", variant="kozel", options=options, clock=Clock(180, increment=2))
        assert await guest.room() == room.id
        await expect(guest.page.locator(".about-game")).to_contain_text(
            "Kozel · 2 players · To 101 · 0-0 counts 10"
        )
        await room.abort()
