"""A second tap does nothing, and what has just happened stays until it can be read.

The page's own time is stopped, so that "at once" holds however slow the machine is.
"""

import time

from playwright.async_api import Locator, expect

from classique.client import Room
from tests.rig.processes import Node
from tests.web.tables import OPENING, against_a_client, backgammon_position, full_table, play_on, reply
from tests.web.visitor import Visit, Visitor


async def stop_time(visitor: Visitor) -> None:
    now = time.time()
    await visitor.page.clock.install(time=now - 60)
    await visitor.page.clock.pause_at(now)


async def skip(visitor: Visitor, ms: int) -> None:
    # A timer is set only once the page has been drawn.
    await visitor.page.clock.run_for(100)
    await visitor.page.clock.fast_forward(ms)


async def tap_in_vain(visitor: Visitor, target: Locator) -> None:
    await expect(target).to_be_visible()
    board = visitor.page.locator(".board")
    before = await board.inner_html()
    await target.click(force=True)
    assert await board.inner_html() == before


async def test_a_second_tap_lays_no_second_domino(cleanup, visit: Visit, node: Node) -> None:
    while True:
        token, rooms = await full_table(cleanup, node.url, "dominoes", private=True)
        if rooms[0].turn == 0:
            break
    player = await visit(f"{node.url}/room/{rooms[0].id}", token)
    await stop_time(player)
    await player.play_domino((await rooms[0].legal())[0])
    await rooms[0].until(lambda: rooms[0].turn == 1)
    await rooms[1].until(lambda: rooms[1].turn == 1)
    await play_on(rooms, lambda: rooms[0].turn == 0)

    await tap_in_vain(player, player.page.locator(".hand button:enabled, .strip .primary").first)

    await skip(player, 500)
    step = rooms[0].step
    await player.play_domino((await rooms[0].legal())[0])
    await rooms[0].until(lambda: rooms[0].step > step)


async def test_a_second_tap_neither_swaps_the_dice_back_nor_takes_a_double(visit: Visit, node: Node) -> None:
    table = {"position": f"{OPENING} 3-1", "options": {"points": 7}}
    async with against_a_client(visit, node.url, "backgammon", **table) as (white, black):
        await stop_time(white)
        await white.button("Swap the dice").dblclick()
        await white.checker(8).click()
        await expect(white.checker(7)).to_be_visible()
        await white.checker(8).click()
        await white.button("Confirm").click()
        await reply(black, "double")

        await tap_in_vain(white, white.button("Take"))

        await skip(white, 500)
        await white.button("Take").click()
        await expect(white.page.locator(".strip")).to_contain_text("White takes: the cube is at 2.")


async def test_a_second_tap_does_not_choose_the_queen(visit: Visit, node: Node) -> None:
    async with against_a_client(visit, node.url, "chess", position="8/6P1/8/8/k7/8/8/4K2R w") as (white, _):
        await stop_time(white)
        await white.click_squares("g7", "g8")
        await white.page.clock.run_for(200)

        await tap_in_vain(white, white.button("Queen"))

        await skip(white, 500)
        await white.button("Queen").click()
        await expect(white.moves).to_have_text(["g8=Q"])


async def test_a_game_s_result_outlasts_quick_moves_in_the_next(cleanup, visit: Visit, node: Node) -> None:
    table = {"position": backgammon_position({1: 1}, {6: 15}, "2-1"), "options": {"points": 3}}
    token, rooms = await full_table(cleanup, node.url, "backgammon", private=True, **table)
    white = await visit(f"{node.url}/room/{rooms[0].id}", token)
    await stop_time(white)
    strip = white.page.locator(".strip")

    await play_on(rooms, lambda: sum(move["kind"] == "move" for move in rooms[0].moves) == 3)

    await expect(white.moves).to_have_count(3)
    await expect(strip).to_contain_text("White wins 2 points with a gammon.")
    await skip(white, 6500)
    await expect(strip).not_to_contain_text("wins")


async def test_a_lost_turn_is_still_told_after_the_reply(cleanup, visit: Visit, node: Node) -> None:
    # Black is closed out, and is asked before each roll because it could double.
    position = backgammon_position({**dict.fromkeys(range(1, 7), 2), 18: 3}, {25: 1, 6: 14}, "2-1")
    token, rooms = await full_table(cleanup, node.url, "backgammon", position=position, options={"points": 3})
    white = await visit(f"{node.url}/room/{rooms[0].id}", token)
    await stop_time(white)
    await rooms[0].act("18/16 18/17")
    await reply(rooms[1], "roll")
    await reply(rooms[0], "roll")
    await rooms[0].until(lambda: rooms[0].view["dice"] and rooms[0].turn == 0)
    await rooms[0].act((await rooms[0].legal())[0])

    await expect(white.moves).to_have_count(3)
    await expect(white.page.locator(".strip")).to_contain_text("Black could not play")


def laid_leftwards_in_a_later_hand(room: Room) -> int:
    deals = [frame["seq"] for frame in room.frames if frame.get("kind") == "deal"]
    return sum(move["seq"] > deals[-1] and ":left" in move["action"] for move in room.moves) if deals else 0


async def test_a_hand_s_result_outlasts_a_line_that_grows_fast(cleanup, visit: Visit, node: Node) -> None:
    _, rooms = await full_table(cleanup, node.url, "dominoes", options={"points": 250}, private=True)
    watcher = await visit(f"{node.url}/room/{rooms[0].id}")
    await stop_time(watcher)

    await play_on(rooms, lambda: laid_leftwards_in_a_later_hand(rooms[0]) == 6)

    await expect(watcher.page.locator(".laid")).to_have_count(len(rooms[0].view["line"]))
    recap = watcher.page.get_by_role("region", name="Last hand")
    await expect(recap).to_be_visible()
    await skip(watcher, 6500)
    await expect(recap).to_be_hidden()
