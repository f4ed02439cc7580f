"""Looking back through a game, and what else is beside the board: the position, the rules, the sounds."""

import re

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.play import play
from tests.rig.processes import Node
from tests.web.tables import OPENING, against_a_client, full_table, play_on, reply
from tests.web.visitor import Visit

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


async def test_a_long_game_draws_the_moves_around_the_current_one(cleanup, visit: Visit, node: Node) -> None:
    _, rooms = await full_table(
        cleanup, node.url, "backgammon", private=True, options={"points": 25, "cube": False}
    )
    await play_on(rooms, lambda: sum(each["kind"] == "move" for each in rooms[0].moves) >= 260)
    watcher = await visit(f"{node.url}/room/{rooms[0].id}")
    current, rows = watcher.page.locator(".moves [aria-current]"), watcher.page.locator(".moves tr")
    await expect(rows.last.locator("button").last).to_be_in_viewport()
    assert await rows.count() <= 90
    await expect(watcher.button("Later moves")).to_be_hidden()

    await watcher.button("Earlier moves").click()
    await expect(current).to_be_in_viewport()
    await expect(watcher.button("Back to the game")).to_be_enabled()
    await watcher.page.keyboard.press("Home")
    await expect(watcher.button("Earlier moves")).to_be_hidden()
    await watcher.button("Later moves").click()
    await expect(current).to_be_in_viewport()
    await expect(watcher.button("Earlier moves")).to_be_visible()


async def test_a_live_game_is_stepped_through_while_it_goes_on(cleanup, visit: Visit, node: Node) -> None:
    token, rooms = await full_table(cleanup, node.url, "chess", private=True)
    await play(rooms, ["e4", "d5", "exd5"])
    white = await visit(f"{node.url}/room/{rooms[0].id}", token, **CLIPBOARD)
    current = white.page.locator(".moves [aria-current]")

    await white.button("d5").click()
    await white.sees("black pawn", "d5")
    await white.button("Copy position").click()
    await expect(white.button("Copied")).to_be_visible()
    copied = await white.page.evaluate("navigator.clipboard.readText()")
    assert copied == rooms[0].moves[1]["view"]["fen"]

    await rooms[1].act("Qxd5")
    await expect(white.status).to_have_text("Your turn")
    await expect(white.page.locator(".chess")).to_have_attribute("data-movable", "false")
    for key, move in ("ArrowLeft", ["e4"]), ("Home", []), ("ArrowRight", ["e4"]):
        await white.page.keyboard.press(key)
        await expect(current).to_have_text(move)
    await white.button("Next move").click()
    await expect(current).to_have_text("d5")
    await white.button("Back to the game").click()
    await white.click_squares("b1", "c3")
    await expect(current).to_have_text("Nc3")
    await white.page.keyboard.press("f")
    await expect(white.page.locator(".near .side-name")).to_have_text("Black")


async def test_a_finished_hand_shows_the_tiles_as_they_were(cleanup, visit: Visit, node: Node) -> None:
    token, rooms = await full_table(cleanup, node.url, "dominoes", private=True)
    await play_on(rooms)
    player = await visit(f"{node.url}/room/{rooms[0].id}", token)

    await player.button("To the start").click()
    await expect(player.page.locator(".hand li")).to_have_count(7)
    await player.button("Next move").click()
    await expect(player.page.locator(".laid")).to_have_attribute("data-tile", rooms[0].moves[0]["text"])
    await player.button("To the end").click()
    await expect(player.page.locator(".laid")).to_have_count(len(rooms[0].view["line"]))


async def test_backgammon_goes_back_gives_its_id_and_has_its_rules_at_hand(visit: Visit, node: Node) -> None:
    position = f"{OPENING} 3-1"
    async with against_a_client(visit, node.url, "backgammon", CLIPBOARD, position=position) as (white, _):
        await white.type_move("8/5 6/5")
        await expect(white.page.locator(".near .facts")).to_contain_text("163 pips")
        await white.button("Previous move").click()
        await expect(white.page.locator(".near .facts")).to_contain_text("167 pips")
        await white.button("Copy position").click()
        await expect(white.button("Copied")).to_be_visible()
        assert await white.page.evaluate("navigator.clipboard.readText()") == position

        await white.button("Rules").click()
        rules = white.page.get_by_role("dialog", name="Backgammon: the rules")
        await expect(rules.get_by_role("figure")).to_have_count(5)
        await white.page.keyboard.press("Escape")
        await expect(rules).to_be_hidden()


async def test_moves_slide_and_knock_until_the_sound_is_off(visit: Visit, node: Node) -> None:
    moving = {"reduced_motion": "no-preference"}
    async with against_a_client(visit, node.url, "draughts", moving) as (white, black):
        await white.page.evaluate(
            """() => {
                window.calls = { start: 0, animate: 0 };
                const counted = { start: AudioBufferSourceNode, animate: Element };
                for (const [name, { prototype }] of Object.entries(counted)) {
                    const real = prototype[name];
                    prototype[name] = function (...given) {
                        calls[name]++;
                        return real.apply(this, given);
                    };
                }
            }"""
        )
        await white.press_path("c3", "d4")
        await white.page.wait_for_function("() => calls.start === 1")
        await white.button("Turn the sound off").click()
        await reply(black, "h6-g5")
        await white.press_path("a3", "b4")
        await expect(white.moves).to_have_count(3)

        assert await white.page.evaluate("calls") == {"start": 1, "animate": 3}


async def test_a_finished_game_s_clocks_follow_its_moves(cleanup, visit: Visit, node: Node) -> None:
    token, rooms = await full_table(cleanup, node.url, "chess", clock=Clock(60, 120), private=True)
    await play(rooms, ["e4", "e5", "Nf3", "Nc6", "Bc4"])
    white = await visit(f"{node.url}/room/{rooms[0].id}", token)
    clock = white.page.locator(".near .clock")
    await white.button("To the start").click()
    await expect(clock).to_have_text(re.compile("^[4-7]:"))

    await rooms[1].resign()

    await expect(clock).to_have_text("1:00")
    await expect(white.page.locator(".near .on-turn")).to_be_visible()
    await white.button("Nf3").click()
    await expect(clock).to_have_text("{}:{:02}".format(*divmod(rooms[0].moves[2]["clocks"][0] // 1000, 60)))
