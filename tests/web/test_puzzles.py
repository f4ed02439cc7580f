"""Solving puzzles on the page, on a small phone."""

import re

from playwright.async_api import expect

from classique.lobby.puzzles import stock
from tests.lobby.reviews.test_reviews import finished
from tests.rig.puzzles import solution_of
from tests.web.test_every_screen import Tour
from tests.web.visitor import PHONE, Visit, Visitor

SMALL = PHONE | {"viewport": {"width": 375, "height": 553}}


async def needs_no_scrolling(visitor: Visitor) -> None:
    for part in (".tabs", ".board", ".status", ".controls"):
        await expect(visitor.page.locator(f"main {part}")).to_be_in_viewport(ratio=0.99)
    assert await visitor.fits_sideways()


async def test_a_reviewed_game_leads_to_its_puzzle_and_then_to_others(club, client, visit: Visit) -> None:
    me = await client(club)
    room = await finished(me, await client(club), ["f2f3", "e7e5", "g2g4", "a7a6"])
    ann = await visit(f"{club.url}/room/{room}/review", me.token, **SMALL)
    await ann.page.get_by_role("link", name="Puzzles from this game: 1").tap(timeout=60_000)

    await expect(ann.page.get_by_role("heading", name="Black to play")).to_be_visible()
    await ann.click_squares("d8", "g5")
    await expect(ann.status).to_have_text("That is not it. Try again.")
    await expect(ann.page.locator(".my-rating .change.down")).to_be_visible()
    await ann.sees("black queen", "d8")
    await ann.click_squares("d8", "h4")
    await expect(ann.status).to_have_text("That is the one.")
    await expect(ann.link("See the game")).to_have_attribute(
        "href", re.compile(rf"/room/{room}/review\?step=\d+")
    )

    name, long = next(each for each in stock.of("chess", "standard").items() if len(each[1].solution) == 3)
    await ann.turn_to(f"/puzzle/{name}")
    await expect(ann.status).to_have_text("Find the best move.")
    await needs_no_scrolling(ann)
    await ann.click_squares(long.solution[0][:2], long.solution[0][2:4])
    await expect(ann.status).to_have_text("Right. Keep going.")
    await ann.type_move(long.solution[2])
    await expect(ann.status).to_have_text("Solved!")
    await ann.press(ann.link("Next puzzle"))
    await ann.page.get_by_label("Only my mistakes").check()
    await expect(ann.page.get_by_text("No puzzle from your mistakes is waiting")).to_be_visible()

    await ann.press(ann.link("Draughts"))
    for move in solution_of(await me.puzzles.next("draughts"))[::2]:
        await ann.type_move(move)
    await expect(ann.status).to_have_text("Solved!")
    await ann.press(ann.button("Next puzzle"))
    await expect(ann.status).to_have_text("Find the best move.")


async def test_the_lobby_has_the_puzzle_of_the_day_and_each_game_fits_in_ukrainian(
    club, visit: Visit
) -> None:
    tour = Tour(await visit(club.url, **SMALL | {"locale": "uk-UA"}))
    await tour.page.get_by_role("region", name="Задача дня").locator(".game").tap()
    await tour.look(".puzzle .board")
    for game in ("backgammon", "draughts", "chess"):
        await tour.open(f"/puzzles/{game}", f".puzzle .{game}")
        await needs_no_scrolling(tour.visitor)
        await tour.press("Показати розв’язок", ".solution button")
        await tour.page.locator(".solution button").last.dispatch_event("click")
        await tour.look(".solution [aria-pressed=true]")
        await needs_no_scrolling(tour.visitor)
    assert tour.flaws == []
