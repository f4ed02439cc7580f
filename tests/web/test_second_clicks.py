"""A second click or tap does nothing to whatever has taken the button's place."""

import pytest
from playwright.async_api import Locator, expect

from classique.client import Client
from tests.rig.processes import Node
from tests.web.tables import reply
from tests.web.visitor import LAPTOP, PHONE, Visit

_UNHURRIED = """() => {
    // A slow machine must not outlast the moment for which the page ignores a second click.
    const [set, held] = [setTimeout, []];
    window.setTimeout = (job, wait) => (wait === 500 ? -held.push(job) : set(job, wait));
    window.hurry = () => {
        window.setTimeout = set;
        for (const job of held) job();
    };
}"""


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["mouse", "touch"])
async def test_a_takeback_a_resignation_and_a_rematch_act_once(visit: Visit, node: Node, device) -> None:
    async with Client(node.url) as host:
        room = await host.create("chess", seat=0, computer=1, private=True)
        for move in "a3", "h3", "Ra2":
            await reply(room, move)
        await room.until(lambda: len(room.moves) == 6)
        me = await visit(f"{node.url}/room/{room.id}", host.token, **device)
        sent = []
        await me.page.expose_function("note", sent.append)
        await me.page.evaluate(
            "addEventListener('click', (it) => note(it.target.closest('button, a')?.innerText))"
        )

        async def twice(button: Locator, then: Locator) -> None:
            """The second comes once the page has changed, and a press in the corner keeps it uncounted."""
            await button.scroll_into_view_if_needed()
            box = await button.bounding_box()
            spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            press = me.page.touchscreen.tap if me.touch else me.page.mouse.click
            await me.page.evaluate(_UNHURRIED)
            await press(1, 1)
            await press(*spot)
            await expect(then).to_be_visible()
            await press(1, 1)
            await press(spot[0] + 3, spot[1])
            await me.page.evaluate("hurry()")

        await twice(me.button("Take back"), me.page.locator(".moves:not(:has-text('Ra2'))"))
        await twice(me.button("Resign"), me.button("Yes, resign"))
        await expect(me.moves).to_have_count(4)
        await twice(me.button("Yes, resign"), me.button("Rematch"))
        await twice(me.button("Rematch"), me.button("Abort"))

        await me.page.evaluate("note('no more')")
        assert [*filter(None, sent)] == ["Take back", "Resign", "Yes, resign", "Rematch", "no more"]
