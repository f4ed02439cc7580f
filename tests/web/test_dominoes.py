"""Dominoes in the browser."""

import pytest
from playwright.async_api import expect

from classique.client import Room
from tests.rig.processes import Node
from tests.web.tables import full_table, in_step, meddle, play_on
from tests.web.visitor import Visit


def fitting_both_ends(room: Room) -> str | None:
    """The tile that is a real choice for a seat on turn."""
    line = room.view["line"]
    if room.turn != room.seat or not line or line[0][0] == line[-1][1]:
        return None
    name = "{}-{}".format(*sorted((line[0][0], line[-1][1]), reverse=True))
    return name if name in room.view["hand"] else None


async def test_a_hand_is_played_out_while_a_spectator_sees_no_tiles(
    cleanup, visit: Visit, node: Node
) -> None:
    token, rooms = await full_table(cleanup, node.url, "dominoes", private=True)
    link = f"{node.url}/room/{rooms[0].id}"
    player, watcher = await visit(link, token), await visit(link)
    views: list[dict] = []
    await meddle(watcher, lambda frame: views.append(frame.get("view") or {}))

    async def by_hand(action: str) -> None:
        await expect(watcher.page.locator(".laid")).to_have_count(len(rooms[0].view["line"]))
        await expect(watcher.page.locator(".upright")).to_have_count(0)
        await player.play_domino(action)

    await play_on(rooms, by_hand=by_hand)

    for visitor in player, watcher:
        await expect(visitor.page.locator(".result")).to_be_visible()
        await expect(visitor.page.locator(".recap .upright")).to_have_count(sum(rooms[0].view["counts"]))
        await visitor.button("Check the luck").click()
        await expect(visitor.page.locator(".luck strong")).to_have_text("The luck checks out")
    assert any("line" in view for view in views)
    assert not any("hand" in view for view in views)


@pytest.mark.parametrize("dragged", [False, True])
async def test_a_tile_that_fits_both_ends_asks_which(
    cleanup, visit: Visit, node: Node, dragged: bool
) -> None:
    while True:
        token, rooms = await full_table(cleanup, node.url, "dominoes", options={"points": 250}, private=True)
        await play_on(rooms, lambda rooms=rooms: fitting_both_ends(rooms[0]))
        if tile := fitting_both_ends(rooms[0]):
            break
    player = await visit(f"{node.url}/room/{rooms[0].id}", token)
    step, moves = rooms[0].step, len(rooms[0].moves)

    await player.domino(tile).click()
    await expect(player.page.get_by_text("Which end?")).to_be_visible()
    await expect(player.page.locator(".slot")).to_have_count(2)
    end = player.button(f"Lay it on the {rooms[0].view['line'][-1][1]}")
    await (player.drag_onto(player.domino(tile), end) if dragged else end.click())

    await rooms[0].until(lambda: rooms[0].step > step)
    assert rooms[0].moves[moves]["action"] == f"{tile}:right"


async def test_a_hand_stays_readable_after_the_deal_and_a_leaver_only_watches(
    cleanup, visit: Visit, node: Node
) -> None:
    options = {"players": 3, "points": 250}
    token, rooms = await full_table(
        cleanup, node.url, "dominoes", variant="block", options=options, private=True
    )
    player = await visit(f"{node.url}/room/{rooms[0].id}", token)
    await play_on(rooms, lambda: rooms[0].frames[-1].get("kind") == "deal")
    ended = rooms[0].frames[-2]

    recap = player.page.get_by_role("region", name="Last hand")
    await expect(recap.get_by_role("img")).to_have_count(sum(map(len, ended["view"]["hands"])))
    await expect(recap).to_contain_text(f"{ended['points']} point" if ended["winners"] else "A tie")
    await expect(player.page.locator(".hand li")).to_have_count(5)
    await player.button("Close").click()
    await player.button("Last hand").click()
    await expect(recap).to_be_visible()

    await player.button("Resign").click()
    await player.button("Yes, resign").click()
    for _ in "live", "reloaded":
        await expect(player.page.locator(".reason")).to_contain_text("You have left")
        await expect(player.page.locator(".near .away")).to_have_text("left")
        await expect(player.page.locator(".hand button:enabled, .actions :is(button, input)")).to_have_count(
            0
        )
        await player.page.reload()
    await rooms[1].resign()
    await in_step(rooms, rooms[1])
    await expect(player.status).to_have_text(f"{rooms[2].players[2].name} won")
