"""Games with days for each move."""

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.play import play, sit_down
from tests.rig.processes import Node
from tests.web.tables import OPENING, meddle, play_on, reply
from tests.web.visitor import PHONE, Visit

HOUR, DAY = 3600, 86_400


def days(count):
    return Clock(count * DAY, per_move=True)


async def test_two_games_are_played_in_turn_the_most_pressing_first(node: Node, client, visit: Visit) -> None:
    me, rival = await client(node), await client(node)
    chess = await sit_down(me, rival, clock=days(1))
    draughts = await sit_down(me, rival, "draughts", clock=days(3))
    await sit_down(rival, me, clock=Clock(5 * HOUR, per_move=True))
    player = await visit(node.url, me.token, **PHONE)
    cards = player.row("Your games", "per move")
    await expect(cards).to_contain_text(["23 h 59 min left", "2 days 23 h left", "4 h 59 min left"])
    await expect(cards.locator(".urgent")).to_have_count(2)

    await player.press(cards.first)
    await expect(player.page.get_by_role("timer")).to_have_text(["1 day", "23 h 59 min"])
    await expect(player.button("Next game")).to_be_hidden()
    await player.click_squares("e2", "e4")
    await expect(player.button("Next game")).to_be_in_viewport(ratio=1)
    await player.press(player.button("Next game"))
    await player.press_path("c3", "d4")
    await reply(chess[1], "e5")
    await player.press(player.button("Next game"))
    await chess[1].unwatch()
    await player.click_squares("g1", "f3")

    await expect(player.moves).to_have_text(["e4", "e5", "Nf3"])
    await draughts[1].until(lambda: draughts[1].moves)
    await expect(player.button("Next game")).to_be_hidden()
    await expect(player.page.locator(".away, .prompt, .countdown")).to_have_count(0)


async def test_of_many_games_only_those_that_change_are_asked_for(node: Node, client, visit: Visit) -> None:
    me, rival, asked = await client(node), await client(node), []
    games = [await sit_down(rival, me, clock=days(3)) for _ in range(23)]
    player = await visit(f"{node.url}/room/{games[0][0].id}", me.token)
    await meddle(player, lambda frame: frame["t"] == "mine" and asked.append(frame.get("rooms")))
    await player.turn_to("/games")
    await player.page.locator(".mine").get_by_role("button", name="23").click()
    cards = player.page.locator(".mine li")
    await expect(cards).to_have_count(23)

    await games[5][0].act("e4")
    await expect(cards.locator(".urgent")).to_have_count(1)
    await games[5][1].act("e5")
    await expect(cards.locator(".urgent")).to_have_count(0)
    await games[6][0].abort()
    await expect(cards).to_have_count(22)
    await sit_down(me, rival, "draughts", clock=days(1))
    await expect(cards.locator(".urgent")).to_have_count(1)
    await expect(cards).to_have_count(23)
    assert {games[5][0].id, games[6][0].id} <= {room for rooms in asked for room in rooms or ()}


async def test_a_tile_opens_a_table_beside_a_seek_and_its_start_moves_nobody(
    club: Node, visit: Visit
) -> None:
    host, guest = await visit(club.url), await visit(club.url)
    await host.pick("Chess", "1+0")
    for pressed in "true", "false":
        await host.pick("Dominoes", "7 days per move")
        await expect(host.tile("Dominoes", "7 days per move")).to_have_attribute("aria-pressed", pressed)
    await host.pick("Dominoes", "3 days per move")
    await expect(host.row("Your games", "Waiting for a player")).to_contain_text("3 days per move")
    await host.link("Rules").click()

    await guest.pick("Dominoes", "Other")
    await expect(guest.tile("Dominoes", "3 days per move").get_by_label("1 waiting")).to_be_visible()
    await guest.pick("Dominoes", "3 days per move")
    for each in host, guest:
        await expect(each.dock).to_contain_text("Your game has begun")
    assert host.page.url.endswith("/rules")
    await expect(host.page.locator(".seeking")).to_contain_text("1+0")


async def test_the_form_takes_up_to_14_days_and_its_table_outlasts_a_timed_game(
    node: Node, client, visit: Visit
) -> None:
    me, rival = await client(node), await client(node)
    host = await visit(node.url, me.token)
    field = host.page.get_by_role("dialog").get_by_label
    await host.pick("Backgammon", "Custom")
    await field("Clock").select_option("Days per move")
    await field("Number of days").fill("15")
    await host.button("Find an opponent").click()
    await expect(host.page.get_by_role("alert")).to_contain_text("14")
    await field("Number of days").fill("14")
    await host.button("Find an opponent").click()
    table = await host.room()

    timed, _ = await sit_down(me, rival, clock=Clock(600))
    await host.page.wait_for_url(f"**/{timed.id}")
    room = await rival.join(table)
    await room.until(lambda: room.clocks == [14 * DAY * 1000] * 2)
    await timed.abort()


async def test_a_turn_that_runs_out_calls_from_any_page(node: Node, client, visit: Visit) -> None:
    me, rival = await client(node), await client(node)
    room, _ = await sit_down(me, rival, clock=days(1))
    player = await visit(f"{node.url}/room/{room.id}", me.token)

    def hours_later(frame):
        if "invitations" in frame:
            frame["rooms"][0]["deadline"] -= 19 * HOUR * 1000

    await meddle(player, hours_later)
    await player.link("Rules").click()
    await expect(player.dock).to_contain_text("Your time is running out")
    await expect(player.dock).to_contain_text("4 h 59 min left")
    await player.button("Go to the board").click()
    assert await player.room() == room.id


async def test_forced_moves_are_played_in_this_game_and_the_next(node: Node, client, visit: Visit) -> None:
    me, rival = await client(node), await client(node)
    first, later = [await sit_down(me, rival, "draughts", clock=days(1)) for _ in range(2)]
    await play(first, ["c3-d4", "f6-e5"])
    player = await visit(f"{node.url}/room/{first[0].id}", me.token)
    switch = player.page.get_by_label("Play forced moves for me")
    await switch.check()
    await expect(player.moves).to_have_text(["c3-d4", "f6-e5", "d4xf6"])

    await player.page.goto(f"{node.url}/room/{later[0].id}")
    await expect(switch).to_be_checked()
    await player.press_path("c3", "d4")
    await reply(later[1], "f6-e5")
    await expect(player.moves).to_have_count(3)
    await switch.uncheck()
    await later[0].until(lambda: later[0].seq > later[0].moves[-1]["seq"])
    await player.page.reload()
    await expect(switch).not_to_be_checked()


async def test_the_dice_are_rolled_for_one_who_could_double(node: Node, client, visit: Visit) -> None:
    me, rival = await client(node), await client(node)
    match = await sit_down(me, rival, "backgammon", options={"points": 5}, position=f"{OPENING} 3-1")
    await play(match, ["8/5 6/5"])
    await play_on(list(match), until=lambda: match[0].turn == 0)
    player = await visit(f"{node.url}/room/{match[0].id}", me.token)
    await expect(player.button("Double")).to_be_visible()
    await player.page.get_by_label("Roll for me").check()

    await expect(player.page.locator(".pickable").first).to_be_visible()
