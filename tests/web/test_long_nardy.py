"""Long nardy on a small phone, in Ukrainian."""

from playwright.async_api import expect

from tests.rig.processes import Node
from tests.web.tables import against_a_client, backgammon_position, full_table, play_on
from tests.web.test_analysis import best, put
from tests.web.test_backgammon import run_for_home
from tests.web.visitor import PHONE, Visit

SMALL = PHONE | {"locale": "uk-UA", "viewport": {"width": 375, "height": 553}}


async def test_it_is_played_to_the_end(cleanup, visit: Visit, node: Node) -> None:
    token, rooms = await full_table(cleanup, node.url, "backgammon", variant="long", private=True)
    white = await visit(f"{node.url}/room/{rooms[0].id}", token, **SMALL)
    await expect(white.page.locator(".checker text")).to_have_text(["15", "15"])
    await expect(white.page.locator(".head")).to_have_text(["12", "24"])
    await expect(white.page.locator(".strip")).to_contain_text("виграли перший кидок")

    async def by_hand(action: str) -> None:
        # Taps are slow, so they play the first turns and the last, and the client plays those between.
        own = rooms[0].view["board"][0]
        if own[24] < 13 and own[0] < 11:
            await rooms[0].act(action)
            return
        await expect(white.moves).to_have_count(sum(event["kind"] == "move" for event in rooms[0].moves))
        await run_for_home(white)

    await play_on(rooms, by_hand=by_hand)

    await expect(white.page.locator(".strip")).to_contain_text("виграють")
    assert rooms[0].view["board"][rooms[0].result.winners[0]][0] == 15


async def test_a_step_that_is_refused_names_its_rule(visit: Visit, node: Node) -> None:
    position = backgammon_position({24: 9, 11: 2, 10: 1, 9: 1, 8: 1, 7: 1}, {24: 15}, "5-1")
    table = {"variant": "long", "position": position}
    async with against_a_client(visit, node.url, "backgammon", SMALL, **table) as (white, _):
        strip, stopped = white.page.locator(".strip"), white.page.locator(".stopped")
        await expect(white.button("Хід")).to_be_enabled()
        await white.page.get_by_label("Введіть хід").fill("24/19 24/23")
        await white.page.keyboard.press("Enter")
        await expect(white.page.get_by_text("лише одну шашку")).to_be_visible()
        await white.page.get_by_role("button", name="Хід із пункту 24").press("Enter")
        await stopped.last.click()
        await expect(strip).to_contain_text("З голови")
        await white.button("Назад").click()
        await expect(strip).not_to_contain_text("З голови")

        box = await white.page.get_by_role("button", name="Хід із пункту 11").locator("rect").bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.8
        await white.drag((x, y), (x + 6 * box["width"], y))
        await expect(strip).to_contain_text("Шість поспіль")
        assert await strip.evaluate("(strip) => strip.scrollHeight <= strip.clientHeight")

        await white.page.goto(f"{node.url}/rules/long")
        await expect(white.page.get_by_role("heading", level=1)).to_contain_text("Довгі нарди")
        await expect(white.page.locator(".lessons .round")).to_have_count(5)


async def test_a_position_is_set_up_and_analysed(visit: Visit, node: Node) -> None:
    me = await visit(f"{node.url}/analysis/backgammon?variant=long&moves=6-6")
    await expect(best(me)).to_contain_text(["24/18(2)"])
    laptop = me.page.viewport_size
    await me.page.set_viewport_size({"width": 375, "height": 667})
    assert await me.page.locator(".strip").evaluate("(strip) => strip.scrollHeight <= strip.clientHeight")
    await me.page.set_viewport_size(laptop)

    await me.press(me.button("Set up"))
    await me.press(me.button("Clear"))
    await put(me, "White", "20")
    await put(me, "Black", "14")
    await me.page.get_by_label("White’s dice").select_option("6-1")
    await me.press(me.button("Analyse"))
    await expect(me.page.locator(".board .spoken")).to_contain_text("Black: 1 on 2, 14 off")
    await expect(best(me)).to_contain_text(["20/19 19/13"])
