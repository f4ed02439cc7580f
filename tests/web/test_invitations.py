"""Challenges and links: being told wherever one is, answering, and a host who has looked away."""

import time

import pytest
from playwright.async_api import expect

from classique.client import Clock
from tests.rig.play import PASSWORD, play, sit_down
from tests.rig.processes import Node
from tests.web.tables import against_a_client
from tests.web.visitor import LAPTOP, PHONE, Visit

ROOK_ENDING = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"
_COUNT_NOTES = """() => {
    window.notes = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.notes++;
}"""


@pytest.mark.parametrize("devices", [(LAPTOP, PHONE), (PHONE, LAPTOP)], ids=["to a phone", "to a laptop"])
async def test_a_challenge_reaches_one_who_reads_the_rules(club: Node, visit: Visit, devices) -> None:
    anna, boris = await visit(club.url, **devices[0]), await visit(f"{club.url}/rules", **devices[1])
    await boris.page.evaluate(_COUNT_NOTES)
    await boris.press(boris.link("Draughts"))
    await anna.press(anna.row("Online", await boris.name()).get_by_role("button", name="Challenge"))
    await anna.page.get_by_label("Your side").select_option("White")
    await anna.press(anna.button("Send the challenge"))
    await expect(anna.page.get_by_role("heading", level=1)).to_have_text(f"Waiting for {await boris.name()}")
    await anna.press(anna.link("Classique"))

    await expect(boris.page).to_have_title(f"(1) {await anna.name()} challenges you · Classique")
    await expect(boris.badge).to_have_text("1")
    await expect(boris.dock.get_by_role("listitem")).to_have_text(
        ["Chess", "5+2", "Casual", "Your side: Black"]
    )
    assert await boris.page.evaluate("notes") > 0
    assert await boris.fits_sideways()

    await expect(boris.button("Accept")).to_be_enabled()
    began = time.monotonic()
    await boris.press(boris.button("Accept"))
    for player in anna, boris:
        await player.page.wait_for_selector("main.table cg-board")
    print(f"from accepting until both are at the board: {time.monotonic() - began:.2f} s")
    await anna.click_squares("e2", "e4")
    await expect(boris.moves).to_have_text(["e4"])
    await expect(boris.badge).to_have_count(0)


async def test_a_position_is_seen_refused_with_a_reason_and_offered_again(
    member, club: Node, visit: Visit
) -> None:
    account = await member(club)
    name = account.player.name
    host = await visit(f"{club.url}/player/{name}")
    await host.button("Challenge").click()
    await host.page.get_by_label("Start position").fill(ROOK_ENDING)
    await host.button("Send the challenge").dblclick()
    await host.room()

    late = await visit(club.url, account.token, **PHONE)
    await expect(late.badge).to_have_text("1")
    await expect(late.dock.locator("cg-board piece")).to_have_count(3)
    await late.press(late.button("Decline"))
    await late.press(late.button("Another clock, please"))
    await expect(host.page.get_by_role("main")).to_contain_text(
        f"{name} has declined: “Another clock, please”"
    )
    await expect(late.badge).to_have_count(0)

    await host.button("Offer another game").click()
    await host.button("Send the challenge").click()
    await expect(late.button("Accept")).to_be_visible()
    await host.button("Cancel").click()
    await expect(late.dock).to_have_text(f"The invitation from {await host.name()} no longer stands.")

    await host.row("Online", name).get_by_role("button", name="Challenge").click()
    await host.button("Send the challenge").click()
    room = await host.room()
    await host.link("Play").click()
    await expect(host.page.get_by_role("region", name="Your games")).to_contain_text(name)
    await account.refuse(room, "later")
    await expect(host.dock).to_have_text(f"{name} has declined: “Not right now”.")


async def test_a_host_whose_tab_was_away_comes_back_to_a_waiting_game(visit: Visit, node: Node) -> None:
    host = await visit(node.url)
    await host.button("Play a friend").click()
    await host.page.get_by_label("Your side").select_option("White")
    await host.button("Get a link").click()
    room = await host.room()
    await host.set_hidden(True)

    friend = await visit(host.page.url, **PHONE)
    await friend.press(friend.button("Take the seat"))
    await expect(host.page).to_have_title("(1) Your game has begun · Classique")
    await expect(friend.status).to_have_text(f"Waiting for {await host.name()} to come to the board")
    await expect(friend.button("Abort")).to_be_visible()
    snapshot = await (await friend.page.request.get(f"{node.url}/api/rooms/{room}")).json()
    assert (snapshot["deadline"], snapshot["private"], snapshot["link"]) == (None, False, True)

    await host.set_hidden(False)
    await expect(host.page).to_have_title("Your turn · Classique")
    await expect(friend.page.locator(".countdown")).to_contain_text("for the first move")
    await expect(friend.status).to_have_text(f"{await host.name()} to play")
    await host.button("Abort").click()


async def test_a_link_survives_registering_and_an_invitation_logging_in(
    member, visit: Visit, node: Node
) -> None:
    host, invited = await member(node), await member(node)
    link = await host.create("chess", rated=True, link=True)
    newcomer = await visit(f"{node.url}/room/{link.id}")
    await newcomer.enter("Register", "Newcomer", PASSWORD)
    await newcomer.button("Take the seat").click()
    await link.until(lambda: link.status == "playing")

    kept = await host.create("chess", invite=[invited.player.id])
    guest = await visit(f"{node.url}/room/{kept.id}")
    await expect(guest.page.get_by_role("heading")).to_have_text(
        f"This table is kept for {invited.player.name}"
    )
    await guest.enter("Log in", invited.player.name, PASSWORD)
    await expect(guest.page).to_have_url(f"{node.url}/room/{kept.id}")
    await guest.page.get_by_role("main").get_by_role("button", name="Accept").click()
    await kept.until(lambda: kept.status == "playing")


async def test_a_guest_is_warned_of_a_game_left_behind_and_keeps_the_others(
    member, client, visit: Visit, node: Node
) -> None:
    account, me = await member(node), await client(node)
    await sit_down(me, account, "draughts")
    kept, _ = await sit_down(me, await client(node))
    guest = await visit(f"{node.url}/room/{kept.id}", me.token)

    await guest.enter("Log in", account.player.name, PASSWORD)
    await expect(guest.page.get_by_role("alert")).to_contain_text("also has a seat in 1 of the games")
    await guest.button("Log in anyway").click()

    await expect(guest.page.locator(".near .name")).to_contain_text(account.player.name)
    await expect(guest.status).to_have_text("Your turn")


async def test_nothing_takes_me_from_a_timed_game_and_my_turn_stays_true(
    client, visit: Visit, node: Node
) -> None:
    me, rival, other = [await client(node) for _ in range(3)]
    rooms = await sit_down(me, rival, clock=Clock(600), private=True)
    await play(rooms, ["e4"])
    player = await visit(f"{node.url}/rules", me.token)
    await player.page.locator(".bell").click()
    await expect(player.page.get_by_role("dialog").locator(".game")).to_have_count(1)
    await expect(player.badge).to_have_count(0)
    await play(rooms, ["e5"])
    await expect(player.page).to_have_title("(1) Your turn · Classique")
    await player.page.get_by_role("dialog").locator(".game").click()
    await expect(player.badge).to_have_count(0)

    second, _ = await sit_down(me, other, "draughts", clock=Clock(600), private=True)
    await expect(player.badge).to_have_text("1")
    assert await player.room() == rooms[0].id
    await rooms[1].resign()
    await player.button("Go to the board").click()
    await expect(player.page).to_have_url(f"{node.url}/room/{second.id}")


async def test_a_table_and_a_rematch_offer_lapse_and_an_offer_is_withdrawn(
    client, visit: Visit, node: Node
) -> None:
    async with against_a_client(visit, node.url, "chess", clock=Clock(600)) as (white, black):
        await white.type_move("e4")
        await black.until(lambda: black.turn == 1)
        await black.act("e5")
        await white.button("Offer a draw").click()
        await black.until(lambda: black.offers)
        await white.button("Withdraw").click()
        await black.until(lambda: not black.offers)
        await black.resign()
        await white.button("Rematch").click()
        await black.until(lambda: black.offers)

        await white.link("New game").click()
        await white.button("Play a friend").click()
        await white.page.get_by_label("Private").check()
        await expect(white.button("Open a table")).to_be_disabled()
        await white.button("Get a link").click()
        table = await (await client(node)).watch(await white.room())
        await white.link("Play").click()
        await white.pick("Chess", "Chess960")
        game = await (await client(node)).seek("chess", variant="chess960", clock=Clock(300, increment=2))

        await table.until(lambda: table.status == "ended")
        await black.until(lambda: not black.offers)
        await game.abort()
