"""What waits for a player, or has happened without them, is on any page that they open."""

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.play import play, sit_down
from tests.rig.processes import Node
from tests.rig.waiting import eventually
from tests.web.visitor import PHONE, Visit

_COUNT_LOCKS = """() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
}"""


async def test_offers_and_endings_are_told_until_they_are_seen(node: Node, client, visit: Visit) -> None:
    me, rival = await client(node), await client(node, name="Оля")
    mine, theirs = await sit_down(me, rival, clock=Clock(86_400, per_move=True))
    await play((mine, theirs), ["e4", "e5"])
    await rival.refuse((await me.create("draughts", invite=[rival.player.id])).id, "later")
    player = await visit(f"{node.url}/rules", me.token, **PHONE)
    await expect(player.dock).to_have_text("Оля has declined: “Not right now”.")
    await player.press(player.button("Close"))

    await theirs.offer("draw")
    await expect(player.dock).to_contain_text("Оля offers a draw")
    await expect(player.badge).to_have_text("1")
    await theirs.resign()
    await player.page.reload()
    await expect(player.dock).to_contain_text("You won · By resignation")
    await expect(player.page).to_have_title("(1) Chess: the rules · Classique")
    await theirs.offer("rematch")
    await player.press(player.page.locator(".bell"))
    await player.press(player.page.get_by_role("dialog").get_by_text("Оля offers a rematch"))
    await expect(player.button("Accept")).to_be_visible()
    await expect(player.badge).to_be_hidden()

    async def is_all_seen():
        return not (await me.mine())["news"]

    await eventually(is_all_seen)


async def test_a_rated_hand_waits_for_both_and_the_screen_stays_on(node: Node, member, visit: Visit) -> None:
    me, rival = await member(node), await member(node)
    player = await visit(f"{node.url}/rules", me.token, **PHONE)
    await player.page.evaluate(_COUNT_LOCKS)
    room = (await rival.request("create", game="dominoes", rated=True, clock={"base": 300}, link=True))[
        "room"
    ]
    await me.request("join", room=room)
    await expect(player.status).to_contain_text("to come to the board")
    await expect(player.button("Abort")).to_be_visible()
    await expect(player.page.locator(".hand")).to_have_count(0)
    await player.page.wait_for_function("() => locks === 1")

    theirs = await rival.watch(room)
    await expect(player.page.locator(".hand").get_by_role("button")).to_have_count(7)
    await expect(player.page.locator(".countdown")).to_contain_text("or it is a loss")
    await expect(player.button("Abort")).to_be_hidden()
    await theirs.resign()
    await expect(player.status).to_have_text("You won")
    await player.page.wait_for_function("() => locks === 0")
