"""A game that is put aside, and taken up again."""

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.play import play, sit_down
from tests.rig.processes import Node
from tests.web.tables import paired
from tests.web.visitor import Visit


async def test_a_timed_game_is_paused_and_goes_on_once_both_are_back(club: Node, visit: Visit) -> None:
    white, black = await paired(visit, club.url, "Chess", "10+0")
    await white.type_move("e4")
    await black.type_move("e5")
    await expect(white.status).to_have_text("Your turn")
    await black.drag(await black.square("g8"), await black.square("f6"))
    await expect(black.page.locator(".current-premove:visible")).to_have_count(2)
    await black.button("Pause").click()
    await expect(white.page.locator(".prompt")).to_contain_text("asks for a pause")
    await white.button("Accept").click()
    for each in white, black:
        await expect(each.status).to_have_text("Paused")
        await expect(each.page.locator(".chess[data-movable=true], .ticking, .move-field")).to_have_count(0)
    stopped = await white.page.get_by_role("timer").all_inner_texts()

    await white.link("Play").click()
    await expect(white.row("Your games", "Paused")).not_to_contain_text("Your turn")
    await expect(white.badge).to_be_hidden()
    await expect(black.page.locator(".prompt")).to_contain_text(f"{await white.name()} must open this game")
    await expect(black.button("Resume")).to_be_hidden()
    # A card that was closed comes back with the next call.
    for answer in ("Hide for now", "Go to the board"):
        await black.button("Call them").click()
        await expect(white.dock).to_contain_text(f"{await black.name()} asks to play on")
        await white.button(answer).click()
        await expect(white.dock).to_be_empty()
    await expect(white.page.get_by_role("timer")).to_have_text(stopped)
    await white.button("Accept").click()

    await white.click_squares("g1", "f3")
    await black.type_move("Nc6")
    # The premove from before the pause has not been played.
    await expect(white.moves).to_have_text(["e4", "e5", "Nf3", "Nc6"])


async def test_a_paused_game_gives_way_to_another_and_its_resume_calls(
    node: Node, client, visit: Visit
) -> None:
    me, rival = await client(node), await client(node)
    await play(paused := await sit_down(me, rival, clock=Clock(600)), ["e4", "e5"])
    await paused[0].offer("pause")
    await paused[1].accept("pause")
    player = await visit(f"{node.url}/room/{paused[0].id}", me.token)
    await expect(player.button("Resume")).to_be_visible()

    other, _ = await sit_down(me, rival, "draughts", clock=Clock(600))
    await player.page.wait_for_url(f"**/{other.id}")
    await player.button("Abort").click()
    await expect(player.status).to_have_text("Game aborted")
    await paused[1].resume()
    await player.page.wait_for_url(f"**/{paused[0].id}")
    await expect(player.status).to_have_text("Your turn")


async def test_a_per_move_game_goes_on_by_an_offer_that_finds_the_other_anywhere(
    node: Node, client, visit: Visit
) -> None:
    me, rival = await client(node), await client(node)
    rooms = await sit_down(me, rival, "dominoes", clock=Clock(86_400, per_move=True))
    await rooms[0].offer("pause")
    await rooms[1].accept("pause")
    for room in rooms:
        await room.unwatch()
    asker = await visit(f"{node.url}/room/{rooms[0].id}", me.token)
    other = await visit(f"{node.url}/rules", rival.token)
    await expect(asker.page.locator(".autoplay")).to_contain_text("Draw for me, and lay my last tile")
    await asker.button("Ask to play on").click()
    await asker.link("Rules").click()

    await expect(other.dock).to_contain_text("asks to play on")
    await other.button("Go to the board").click()
    await other.button("Accept").click()
    await expect(other.page.locator(".ticking")).to_be_visible()
    await expect(asker.dock).to_contain_text("Your game goes on")
    assert asker.page.url.endswith("/rules")


async def test_a_tournament_has_no_pause_abort_or_rematch(node: Node, member, visit: Visit) -> None:
    me, rival = await member(node), await member(node)
    cup = await me.tournaments.organise("Cup", "round_robin", "chess", clock=Clock(600))
    for entrant in me, rival:
        await entrant.tournaments.enter(cup.id)
    await cup.begin()
    room = await anext(cup.games())
    player = await visit(f"{node.url}/room/{room.id}", rival.token)
    await expect(player.page.locator(".deed")).to_have_text(["Offer a draw", "Resign"])

    await room.resign()
    await expect(player.page.locator(".result")).to_contain_text("The first move was not made")
    await expect(player.button("Rematch")).to_be_hidden()
