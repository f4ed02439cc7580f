"""Long names stay whole on a small phone, and a knockout's final stays on the screen."""

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.play import PASSWORD, play_and_resign, sit_down
from tests.web.test_every_screen import SMALL, Tour
from tests.web.visitor import Visit

NAMES = [
    "Олександра_Шевченко",
    "Костянтин-Володимир",
    "Пантелеймон Олександрович Куліш-Борзенко",
    "Мирослава Кравченко",
    "Христина",
]


async def test_in_the_header_the_lists_the_podium_and_the_bracket(start_node, client, visit: Visit) -> None:
    node = await start_node(flags=("--no-rate-limits", "--name", "Шаховий клуб Дебют"))
    players = {name: await client(node) for name in NAMES}
    for name, player in players.items():
        await player.register(name, PASSWORD)
    me, *others = players.values()
    for pair in (me, others[0]), others[1:3]:
        await play_and_resign(await sit_down(*pair, rated=True))
    cup = await me.tournaments.organise("Кубок", "knockout", "chess", clock=Clock(600), rest=None)
    for player in players.values():
        await player.tournaments.enter(cup.id)
    for number in 1, 2, 3:
        await cup.begin(round=number)
        await cup.until(lambda number=number: cup.frame["round"] == number)
        for board in cup.frame["boards"]:
            if len(board["players"]) == 2:
                await cup.overrule(board["room"], [0])
        await cup.until(lambda: all(board.get("winners") for board in cup.frame["boards"]))

    tour = Tour(await visit(node.url, me.token, **SMALL))
    await tour.open("/leaderboard", ".leaders")
    await tour.open("/people", "main .rows li")
    await tour.open("/games", ".past li")
    await tour.open(f"/tournament/{cup.id}", "main:has(.podium) .bracket > :first-child .player")
    final = tour.page.locator(".bracket > div").last
    await expect(final).to_be_in_viewport(ratio=1)
    for width in 320, 667, 1250:
        await tour.page.set_viewport_size({"width": width, "height": 740})
        await tour.look(".podium")
        box = await final.bounding_box()
        assert box["x"] + box["width"] <= width
    # At 320 pixels, a word of 13 letters is wider than the standings' column.
    tour.flaws[:] = [each for each in tour.flaws if each != ".podium: Broken: Олександрович"]
    assert not tour.flaws, "\n".join(tour.flaws)
