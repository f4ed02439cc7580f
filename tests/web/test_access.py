"""The client without a mouse, and without eyes."""

from playwright.async_api import Locator, expect

from classique.client import Clock
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.processes import Node
from tests.web.modules import WEB
from tests.web.tables import OPENING, reply
from tests.web.visitor import Visit, Visitor

_VIOLATIONS = """async (only) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], ...(only && { runOnly: only }) });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} ${node.html} ${node.failureSummary}`));
}"""


async def violations(visitor: Visitor) -> list[str]:
    """In both themes. They differ only in colour, so the dark one needs only the rules about that."""
    found = []
    for theme, only in ("light", None), ("dark", ["color-contrast", "link-in-text-block"]):
        await visitor.page.emulate_media(color_scheme=theme)
        await visitor.page.wait_for_selector(f"html[data-theme={theme}]")
        where = f"{visitor.page.url}, {theme}"
        found += [f"{where}: {each}" for each in await visitor.page.evaluate(_VIOLATIONS, only)]
    return found


async def test_axe_finds_nothing_on_any_page(start_redis, start_node, member, visit: Visit) -> None:
    node = await start_node(await start_redis())
    me, rival = await member(node), await member(node)
    over = await sit_down(me, rival, rated=True)
    await play(over, FOOLS_MATE)
    await over[1].offer("rematch")
    chess = await sit_down(me, rival, clock=Clock(3600))
    await play(chess, ["e4", "d5", "exd5", "c6"])
    await chess[1].chat("Good luck")
    await chess[1].offer("draw")
    backgammon, _ = await sit_down(me, rival, "backgammon", position=f"{OPENING} 3-1")
    draughts, _ = await sit_down(
        me, rival, "draughts", variant="international", clock=Clock(86_400, per_move=True)
    )
    paused = await sit_down(me, rival, clock=Clock(600))
    await paused[0].offer("pause")
    await paused[1].accept("pause")
    dominoes, _ = await sit_down(me, rival, "dominoes", options={"opening": "keep"})
    waiting = await me.create("chess")
    await rival.create("chess", invite=[me.player.id], position="4k3/8/8/8/8/8/8/R3K3 w - - 0 1")
    [invitation] = (await me.mine())["invitations"]
    await rival.request("seek", game="chess", clock={"base": 600})
    await me.request("seek", game="draughts")
    await me.follow(rival.player.id)
    await me.block((await member(node)).player.id)
    pages = {
        f"/room/{invitation['room']}": ".answer",
        f"/player/{rival.player.name}": "main:has(.plot) .player-actions",
        "/people": "[aria-label=Online] .star",
        f"/room/{over[0].id}": ".change",
        f"/room/{chess[0].id}": ".said",
        f"/room/{backgammon.id}": ".pickable",
        f"/room/{draughts.id}": "[data-movable=true]",
        f"/room/{dominoes.id}": ".hand",
        f"/room/{paused[0].id}": ".halted",
        f"/room/{waiting.id}": ".qr",
        "/room/none": ".panel",
        f"/player/{me.player.name}": "main:has(.plot) .past li",
        "/members": ".members li",
        "/welcome#Somebody/secret/": ".login-form",
        "/leaderboard": ".leaders",
        "/live": ".game",
        "/tv": ".channels",
        "/puzzles": ".puzzle .chess",
        "/rules": ".lessons",
        "/account": ".panel",
        "/": "main:has(.mine):has(.tile .badge)",
    }
    visitor, found = await visit(node.url, me.token), []
    await visitor.page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text())

    for address, sign in pages.items():
        await visitor.turn_to(address)
        await visitor.page.wait_for_selector(sign)
        found += await violations(visitor)
    await visitor.dock.get_by_role("button", name="Decline").click()
    other = visitor.tile("Chess", "Other")
    for opener in visitor.page.locator(".bell"), visitor.button(rival.player.name).first, other:
        await opener.click()
        await expect(visitor.page.get_by_role("dialog")).to_be_visible()
        found += await violations(visitor)
        await visitor.page.keyboard.press("Escape")
    await visitor.button("Play a friend").click()
    await expect(visitor.button("Get a link")).to_be_visible()
    found += await violations(visitor)
    await visitor.turn_to("/account")
    await visitor.button("Log out").click()
    await visitor.button("Yes").click()
    await visitor.link("Log in").click()
    await expect(visitor.page.get_by_label("Password")).to_be_visible()
    found += await violations(visitor)

    assert not found, "\n".join(found)


async def tab_to(visitor: Visitor, target: Locator) -> None:
    """Tabs until the target has the focus, and shows it."""
    element = await target.element_handle()
    for _ in range(40):
        await visitor.page.keyboard.press("Tab")
        if await element.evaluate("(it) => it.matches(':focus-visible')"):
            assert await element.evaluate("(it) => getComputedStyle(it).outlineStyle") == "solid"
            return
    raise AssertionError(f"the Tab key does not reach {target}")


async def test_a_game_from_the_lobby_to_the_rematch_by_keyboard_alone(
    client, visit: Visit, node: Node
) -> None:
    me = await visit(node.url)
    keys = me.page.keyboard
    await tab_to(me, me.tile("Chess", "10+0"))
    await keys.press("Enter")
    room = await (await client(node)).seek("chess", clock=Clock(600))
    await expect(me.status).to_be_visible()

    await keys.press("m")
    for ply, move in enumerate(["f3", "e5", "g4", "Qh4"]):
        if ply % 2 == room.seat:
            await reply(room, move)
        else:
            await expect(me.page).to_have_title("Your turn · Classique")
            await keys.type(move + "\n")
        await expect(me.moves).to_have_count(ply + 1)
    announced = me.page.locator(".status [aria-live]")
    await expect(announced).to_contain_text(f"{room.players[1].name}: Queen h4 mate.")
    await expect(me.page.get_by_role("region", name="Chess board")).to_contain_text("Pawn e5, Queen h4.")

    await tab_to(me, me.button("Rematch"))
    await keys.press("Enter")
    await expect(me.page.get_by_text("Rematch offered")).to_be_visible()
