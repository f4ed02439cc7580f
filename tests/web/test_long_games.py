"""A long game's board is shown with its last moves, while the earlier ones are still on their way."""

import msgspec
import pytest
from playwright.async_api import WebSocketRoute, expect

from tests.rig.processes import Node
from tests.rig.waiting import eventually
from tests.web.tables import full_table, play_on
from tests.web.visitor import Visit, Visitor


class Line:
    """Keeps back each `watch` that asks for all of a game."""

    def __init__(self) -> None:
        self.held, self.is_holding = [], True

    def __call__(self, page: WebSocketRoute) -> None:
        self.page, self.server = page, page.connect_to_server()
        page.on_message(self._pass_on)

    def _pass_on(self, message: bytes) -> None:
        frame = msgspec.msgpack.decode(message)
        if self.is_holding and frame["t"] == "watch" and "last" not in frame:
            self.held.append(message)
        else:
            self.server.send(message)

    async def release(self) -> None:
        self.server.send((await eventually(lambda: self.held))[0])


@pytest.fixture
async def match(cleanup, node: Node):
    """The token of seat 0, who is on turn with a choice, and both rooms."""
    table = {"private": True, "options": {"points": 25, "cube": False}}
    token, rooms = await full_table(cleanup, node.url, "backgammon", **table)
    await play_on(rooms, lambda: len(rooms[0].moves) > 260)
    while rooms[0].turn != 0 or not all(len(each.split()) > 1 for each in await rooms[0].legal()):
        await play_on(rooms, lambda step=rooms[0].step: rooms[0].step > step)
    return token, rooms


async def opened(visit: Visit, node: Node, token: str, path: str) -> tuple[Visitor, Line]:
    player, line = await visit(node.url, token), Line()
    await player.page.route_web_socket("**/ws", line)
    await player.page.goto(node.url + path)
    await expect(player.page.locator(".moves")).to_contain_text("Loading")
    return player, line


async def first_move(player: Visitor) -> str:
    await expect(player.moves.first).to_be_visible()
    await player.page.keyboard.press("Home")
    await expect(player.button("Earlier moves")).to_be_hidden()
    return await player.moves.first.inner_text()


async def test_a_move_that_is_begun_before_the_earlier_ones_come_goes_on(visit: Visit, node: Node, match):
    token, rooms = match
    player, line = await opened(visit, node, token, f"/room/{rooms[0].id}")
    await expect(player.button("Previous move")).to_be_disabled()
    await player.page.get_by_role("button", name="Move from").first.click()
    await expect(player.button("Undo")).to_be_enabled()

    await line.release()

    await expect(player.moves.first).to_be_visible()
    await expect(player.button("Undo")).to_be_enabled()


async def test_the_earlier_moves_are_asked_for_again_on_a_new_connection(visit: Visit, node: Node, match):
    token, rooms = match
    player, line = await opened(visit, node, token, f"/room/{rooms[0].id}")
    await eventually(lambda: line.held)

    line.is_holding = False
    await line.page.close()

    assert await first_move(player) == next(each["text"] for each in rooms[0].moves if each["kind"] == "move")


async def test_the_luck_is_checked_only_against_all_rolls(visit: Visit, node: Node, match):
    token, rooms = match
    await rooms[1].resign()
    player, line = await opened(visit, node, token, f"/room/{rooms[0].id}")
    await expect(player.button("Check the luck")).to_be_hidden()

    await line.release()

    await player.button("Check the luck").click()
    rolls = sum(each["kind"] == "roll" for each in rooms[0].moves)
    await expect(player.page.get_by_text(f"{rolls} rolls compared")).to_be_visible()


async def test_a_review_begins_at_the_first_move(visit: Visit, node: Node, match):
    token, rooms = match
    await rooms[1].resign()
    player, line = await opened(visit, node, token, f"/room/{rooms[0].id}/review")

    await line.release()

    await expect(player.page.locator(".table.review")).to_be_visible()
    assert await first_move(player) == next(each["text"] for each in rooms[0].moves if each["kind"] == "move")
