"""The live list and the TV."""

import re
import time

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.web.modules import run_module
from tests.web.visitor import Visit


async def test_the_tv_moves_on_and_the_live_list_counts_its_audience(
    start_redis, start_node, client, visit: Visit
) -> None:
    node = await start_node(await start_redis())
    viewer = await visit(f"{node.url}/tv")
    await expect(viewer.page.get_by_text("Nobody is playing just now")).to_be_visible()
    best = await sit_down(await client(node), await client(node), clock=Clock(300))
    await play(best, FOOLS_MATE[:2])
    await expect(viewer.moves).to_have_text(["f3", "e5"])
    other = await sit_down(await client(node), await client(node), "draughts")

    browser = await visit(f"{node.url}/live")
    cards = browser.page.locator(".game")
    await expect(cards).to_contain_text(["1 watching", "Draughts"])
    await expect(cards.first.get_by_role("timer")).to_have_text([re.compile(r"4:\d\d"), "5:00"])
    await browser.link("Draughts").click()
    await expect(cards).to_have_count(1)
    await play(other, ["c3-d4"])
    await expect(cards.locator('.piece[data-square="d4"]')).to_be_visible()
    await browser.page.go_back()
    await cards.filter(has_text="Chess").click()
    await expect(viewer.page.get_by_text("2 watching")).to_be_visible()

    await play(best, FOOLS_MATE[2:])
    await expect(viewer.moves).to_have_text(["c3-d4"])
    await expect(viewer.page).to_have_url(f"{node.url}/tv")

    await other[0].resign()
    await expect(viewer.page.locator(".result")).to_be_visible()
    await viewer.page.clock.set_system_time(time.time() + 10)
    await expect(viewer.page.get_by_text("Nobody is playing just now")).to_be_visible()


def test_the_tv_leaves_a_still_game_only_for_one_that_moves() -> None:
    def game(room: str, seconds_ago: int, status: str = "playing") -> dict:
        return {"room": room, "status": status, "at": -1000 * seconds_ago}

    cases = [
        (None, [game("still", 61), game("moving", 5)], "moving"),
        (None, [game("still", 61)], "still"),
        (game("on", 59), [game("better", 0), game("on", 59)], None),
        (game("on", 60), [game("on", 60), game("moving", 5)], "moving"),
        (game("on", 60), [game("on", 60), game("still", 90)], None),
        (game("on", 1, "ended"), [game("moving", 5)], None),
        (game("on", 4, "ended"), [game("on", 9), game("still", 90)], "still"),
        (game("on", 4, "ended"), [], None),
    ]
    script = "return given.map(([showing, live]) => exported.nextOnTv(showing, live, 0));"

    assert run_module("features/watching/next-game.ts", script, cases) == [due for _, _, due in cases]


def test_the_tv_drops_a_still_or_finished_game_that_is_no_longer_listed() -> None:
    still, moving = ({"room": "on", "status": "playing", "at": at} for at in (-600_000, -5000))
    over, just_over = ({"room": "on", "status": "ended", "at": at} for at in (-10_000, -5000))
    cases = [(still, []), (still, [still]), (moving, []), (over, []), (just_over, [])]
    script = "return given.map(([showing, live]) => exported.isAbandoned(showing, live, 0));"

    dropped = run_module("features/watching/next-game.ts", script, cases)

    assert dropped == [True, False, False, True, False]
