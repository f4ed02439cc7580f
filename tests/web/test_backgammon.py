"""Backgammon in the browser."""

from playwright.async_api import expect

from classique.client import Client
from tests.rig.processes import Node
from tests.web.tables import OPENING, against_a_client, backgammon_position, full_table, paired, reply
from tests.web.visitor import PHONE, Visit, Visitor


async def run_for_home(player: Visitor) -> None:
    """Clicks the rearmost checker that can move until the move can be confirmed, and confirms it."""
    # The board lists its movable checkers from the rear, and the button after them.
    target = player.page.locator(".pickable, .strip .primary:enabled").first
    confirming = False
    while not confirming:
        x, y, confirming = await target.evaluate(
            """(target) => {
                const box = target.getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2, target.tagName === "BUTTON"];
            }"""
        )
        await player.page.mouse.click(x, y)


async def test_the_first_turns_show_the_same_dice_to_all(visit: Visit, node: Node) -> None:
    players = await paired(visit, node.url, "Backgammon", "3 min")
    pages = [*players, await visit(players[0].page.url)]
    async with Client(node.url) as referee:
        room = await referee.watch(await players[0].room())
        for turn in range(3):
            step, played = room.step, sum(event["kind"] == "move" for event in room.moves)
            high, low = sorted(room.view["dice"], reverse=True)
            for each in pages:
                await expect(each.moves).to_have_count(played)
                await expect(each.page.locator(".dice.live")).to_have_attribute("data-dice", f"{high}-{low}")
                if turn == 0:
                    await expect(each.page.locator(".strip")).to_contain_text(
                        f"opening roll, {high} to {low}"
                    )
            await expect(players[room.turn].page.locator(".strip")).to_contain_text("Tap a checker")
            await run_for_home(players[room.turn])
            await room.until(lambda step=step: room.step > step and room.turn is not None)


async def test_dice_are_swapped_steps_undone_and_checkers_dragged(visit: Visit, node: Node) -> None:
    async with against_a_client(visit, node.url, "backgammon", position=f"{OPENING} 3-1") as (white, _):
        await white.checker(8).click()
        await expect(white.checker(5)).to_be_visible()
        await expect(white.button("Confirm")).to_be_disabled()
        await white.button("Undo").click()
        await white.button("Swap the dice").click()
        await white.checker(8).click()
        await expect(white.checker(7)).to_be_visible()
        await white.button("Undo").click()

        box = await white.checker(24).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 3
        await white.drag((x, y), (x - 4 * box["width"], y))
        await white.button("Confirm").click()

        await expect(white.moves).to_have_text(["24/23 23/20"])
        await expect(white.page.locator(".near .facts")).to_contain_text("163 pips")


async def test_a_roll_that_cannot_be_played_stays_in_sight(visit: Visit, node: Node) -> None:
    closed_out = backgammon_position({25: 1, 6: 14}, {**dict.fromkeys(range(1, 7), 2), 20: 3}, "6-2")
    async with against_a_client(visit, node.url, "backgammon", position=closed_out) as (white, _):
        await expect(white.page.locator(".dice.blocked")).to_have_attribute("data-dice", "6-2")
        await expect(white.page.get_by_text("White could not play 6-2.")).to_be_visible()
        await expect(white.page.locator(".moves td").first).to_have_text("62 no move")


async def test_the_cube_is_taken_redoubled_and_dropped(visit: Visit, node: Node) -> None:
    table = {"position": f"{OPENING} 3-1", "options": {"points": 7}}
    async with against_a_client(visit, node.url, "backgammon", **table) as (white, black):
        await white.type_move("8/5 6/5")
        await reply(black, "double")
        await expect(white.page.get_by_text("Black doubles to 2.")).to_be_visible()
        await expect(white.button("Drop")).to_be_visible()
        await white.button("Take").click()
        await black.until(lambda: black.view["dice"] and black.turn == black.seat)
        await black.act((await black.legal())[0])

        await expect(white.button("Roll")).to_be_visible()
        await white.button("Double").click()
        await expect(white.page.locator(".cube text")).to_have_text("4")
        await reply(black, "drop")

        await expect(white.page.locator(".remark")).to_have_text(
            "White wins 2 points: the double was dropped."
        )
        await expect(white.page.locator(".near .facts")).to_have_text("White · 167 pips · score 2/7")


async def test_the_last_checker_comes_off_with_the_left_die(visit: Visit, node: Node) -> None:
    position = backgammon_position({3: 1}, {6: 14}, "6-1")
    async with against_a_client(visit, node.url, "backgammon", position=position) as (white, _):
        await white.checker(3).click()
        await expect(white.page.locator(".die.spent circle")).to_have_count(6)
        await white.button("Confirm").click()
        await expect(white.status).to_have_text("You won")


async def test_the_opening_roll_and_the_hint_fit_a_small_phone(cleanup, visit: Visit, node: Node) -> None:
    while True:
        token, rooms = await full_table(cleanup, node.url, "backgammon", private=True)
        if rooms[0].turn == 0:
            break
    phone = PHONE | {"viewport": {"width": 360, "height": 740}, "locale": "uk-UA"}
    strip = (await visit(f"{node.url}/room/{rooms[0].id}", token, **phone)).page.locator(".strip")

    await expect(strip).to_contain_text("Дотик до шашки")
    fits = "(strip) => strip.scrollHeight <= strip.clientHeight"
    assert await strip.evaluate(fits)
    await strip.page.set_viewport_size({"width": 360, "height": 553})
    await strip.page.evaluate("document.documentElement.dataset.text = 'large'")
    assert await strip.evaluate(fits)
