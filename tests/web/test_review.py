"""Where did I go wrong? A finished game's review, and trying its mistakes again."""

from playwright.async_api import expect

from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.processes import Node
from tests.web.modules import WEB
from tests.web.tables import against_a_client, backgammon_position, meddle, play_on, reply
from tests.web.test_access import violations
from tests.web.test_every_screen import SMALL, Tour
from tests.web.visitor import PHONE, Visit, Visitor

PATIENCE = 90_000
"""In ms. Reviews run at the lowest priority."""


async def reviewed(visitor: Visitor):
    await expect(visitor.page.get_by_role("slider")).to_be_visible(timeout=PATIENCE)
    return visitor.page.locator(".verdict")


async def test_a_lost_game_is_reviewed_on_a_phone_and_the_better_move_is_found(
    node: Node, client, visit: Visit
) -> None:
    position = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"
    async with against_a_client(visit, node.url, "chess", PHONE, position=position) as (loser, room):
        await loser.click_squares("g2", "g4")
        await reply(room, "Qh4#")
        await loser.press(loser.link("Review the game"))
        verdict = await reviewed(loser)
        best = (await (await client(node)).api.review(room.id))["moves"][0]["alternatives"][0]
    await expect(loser.page.locator(".moves button")).to_have_text(["g4??", "Qh4#"])
    await expect(loser.page.locator(".far .figure")).to_have_text("100% accuracy")
    await expect(loser.page.locator(".figures")).to_contain_text("Judged by")
    await expect(loser.button("Try again (1)")).to_be_in_viewport(ratio=1)

    await loser.press(loser.button("Try again (1)"))
    await expect(loser.page.locator(".arrow.better, .moves, .chances")).to_have_count(0)
    await loser.click_squares("g2", "g4")
    await expect(verdict).to_contain_text("that is your move from the game")
    await loser.sees("white pawn", "g2")
    await loser.click_squares(best["action"][:2], best["action"][2:])
    await expect(verdict).to_contain_text("that is the best move! You found 1 of 1.")

    await loser.press(loser.button("Back to the review"))
    await expect(verdict).to_contain_text(f"Better was {best['text']}")
    await expect(loser.page.locator(".arrow.better")).to_be_attached()
    await loser.sees("white pawn", "g2")
    async with loser.page.expect_download() as download:
        await loser.press(loser.link("Download with the marks"))
    assert f"Better is {best['text']}" in (await (await download.value).path()).read_text()
    await loser.page.go_back()
    await expect(loser.button("Rematch")).to_be_visible()


async def test_a_review_and_its_mistakes_by_keyboard_and_in_ukrainian(
    node: Node, client, visit: Visit
) -> None:
    me, rival = await client(node), await client(node)
    rooms = await sit_down(me, rival, "draughts", variant="international", position="W:W32,46-48:B1-3,22")
    await play(rooms, ["32-28", "22x33"])
    await rooms[0].resign()
    player = await visit(f"{node.url}/room/{rooms[0].id}/review", me.token)
    verdict, keys = await reviewed(player), player.page.keyboard

    await keys.press("ArrowLeft")
    await expect(verdict).to_contain_text("Blunder")
    await expect(player.page.get_by_role("slider")).to_have_attribute("aria-valuenow", "1")
    await keys.press("ArrowLeft")
    await expect(player.page.locator(".draughts .arrow:is(.played, .better)")).to_have_count(2)
    await player.page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text())
    assert await violations(player) == []
    await player.button("Try again (1)").press("Enter")
    await expect(verdict).to_be_focused()
    assert await violations(player) == []
    await player.page.get_by_label("Or choose a move").select_option("32-27")
    await player.button("Play").press("Enter")
    await expect(verdict).to_contain_text("there is a better move")
    await player.button("Show me").press("Enter")
    await expect(verdict).to_contain_text("You found 0 of 1.")
    await keys.press("Enter")
    await expect(player.button("Try again (1)")).to_be_focused()

    tour = Tour(await visit(player.page.url, me.token, **SMALL))
    await tour.look(".chances")
    await tour.press("До помилки", ".verdict .better")
    await tour.press("Виправити (1)", ".move-field select")
    assert tour.flaws == []


async def test_backgammon_shows_a_missed_double_the_error_rate_and_the_luck(
    node: Node, client, visit: Visit
) -> None:
    me, rival = await client(node), await client(node)
    position = backgammon_position({1: 5, 2: 1}, {1: 8}, "2-1")
    # With three rolls to go for each side, it is a double. The rival must not have rolled a pair for that.
    while True:
        match = await sit_down(me, rival, "backgammon", options={"points": 5}, position=position)
        await play(match, ["2/1 1/off"])
        await play_on(list(match), until=lambda match=match: match[0].turn == 0)
        if match[0].view["board"][1][1] == 6:
            break
        await match[0].resign()
    await match[0].act("roll")
    await match[0].resign()
    player = await visit(f"{node.url}/room/{match[0].id}/review", me.token)
    verdict = await reviewed(player)
    await expect(player.page.locator(".near .figure")).to_contain_text("error rate")
    await expect(player.page.get_by_role("rowheader", name="Luck")).to_have_count(2)
    await expect(player.link("Download with the marks")).to_be_hidden()

    await player.button("Next mistake").click()
    await expect(verdict).to_contain_text("Better was 2/off 1/off")
    await expect(player.page.locator(".arrow.better")).to_have_count(2)
    await player.button("Next mistake").click()
    await expect(verdict).to_contain_text("Better was double")
    await player.button("Try again (2)").click()
    for point in 2, 1:
        await player.checker(point).click()
    await player.button("Confirm").click()
    await player.button("Next").click()
    await player.button("Double").click()
    await expect(verdict).to_contain_text("that is the best move! You found 2 of 2.")


async def test_dominoes_shows_the_better_tile_and_takes_it_from_my_hand(
    node: Node, client, visit: Visit
) -> None:
    players = [await client(node), await client(node)]
    rooms = await sit_down(*players, "dominoes", options={"opening": "draw"})
    leader = rooms[rooms[0].turn]
    played, better, *_ = await leader.legal()
    await play(rooms, [played])
    await leader.resign()
    # Whether a real review would mark this lead depends on the deal.
    choices = [
        {"action": tile, "text": tile, "loss": loss, "good": not loss}
        for tile, loss in ((better, 0), (played, 0.1))
    ]
    move = leader.moves[0] | {
        "best": better,
        "loss": 0.1,
        "mark": "mistake",
        "chance": 0.4,
        "alternatives": choices,
    }
    seat = {"inaccuracies": 0, "mistakes": 1, "blunders": 0, "accuracy": 65}
    review = {"status": "done", "engine": "Classique", "moves": [move], "seats": [seat, seat]}
    player = await visit(f"{node.url}/room/{leader.id}", players[leader.seat].token)
    await player.page.route("**/api/rooms/*/review", lambda asked: asked.fulfill(json=review))
    await player.link("Review the game").click()
    await player.button("Next mistake").click()
    await expect(player.page.locator(".hinted")).to_be_visible()
    await expect(player.page.locator(".figures")).to_contain_text("what each player could know")

    await player.button("Try again (1)").click()
    await expect(player.page.locator(".hinted")).to_be_hidden()
    await player.play_domino(better)
    await expect(player.page.locator(".verdict")).to_contain_text("that is the best move!")
    await expect(player.page.locator(".laid")).to_have_attribute("data-tile", better)


async def test_the_line_a_failure_and_a_full_queue_are_told_in_sentences(
    node: Node, client, visit: Visit
) -> None:
    me, rival = await client(node), await client(node)
    await play(rooms := await sit_down(me, rival), FOOLS_MATE)
    player = await visit(f"{node.url}/room/{rooms[0].id}", me.token)
    standing, route = {"status": "waiting", "progress": 0, "ahead": 2}, "**/api/rooms/*/review"
    await player.page.route(route, lambda asked: asked.fulfill(json=standing))
    asks = []

    def full_at_first(frame):
        if frame.get("t") == "review":
            asks.append(frame["id"])
        elif asks[:1] == [frame.get("id")]:
            details = {"seconds": 30}
            message = "too many games are waiting for a review; try again in 30 s"
            frame.update(
                t="error", code="rate_limited", key="review.queue_full", details=details, message=message
            )

    await meddle(player, full_at_first)
    await player.link("Review the game").click()
    await expect(player.page.locator(".verdict")).to_contain_text("2 games are before this one")
    standing.update(ahead=0, progress=0.4)
    await expect(player.page.get_by_role("progressbar")).to_have_js_property("value", 0.4)
    standing.update(status="failed", reason="hung", message="no answer in 60 s")
    await expect(player.page.get_by_role("alert")).to_contain_text("the engine took too long")
    await player.button("Ask again").click()
    await expect(player.page.get_by_role("alert")).to_contain_text("try again in 30 s")
    await player.page.unroute(route)
    await player.button("Ask again").click()
    await reviewed(player)


async def test_the_form_has_six_levels_from_the_weakest_up(node: Node, visit: Visit) -> None:
    child = await visit(node.url)
    await child.pick("Draughts", "Custom")
    levels = child.page.get_by_label("Opponent", exact=True).locator("option", has_text="Computer")
    await expect(levels).to_contain_text(["beginner", "easy", "medium", "club", "strong", "master"])
    await child.page.get_by_label("Opponent", exact=True).select_option("Computer (easy)")
    await child.button("Play the computer").click()

    await expect(child.page.locator(".far .name")).to_have_text("Computer (easy)")
    await child.button("Abort").click()
    await expect(child.button("Rematch")).to_be_visible()
    await expect(child.link("Review the game")).to_be_hidden()


async def test_the_better_line_is_played_through_and_the_chart_shows_any_seat(
    node: Node, client, visit: Visit
) -> None:
    white, black = await client(node, name="Wanda"), await client(node, name="Boris")
    rooms = await sit_down(white, black, position="r3k3/7p/8/3N4/8/8/PP4PP/4K3 w - -")
    await play(rooms, ["Nc3", "Ra5"])
    await rooms[0].resign()
    reader = await visit(f"{node.url}/room/{rooms[0].id}/review", black.token, **PHONE)
    await reviewed(reader)
    chart = reader.page.get_by_role("slider")
    await expect(chart).to_have_attribute("aria-label", "Chances: Boris")
    theirs = int((await chart.get_attribute("aria-valuetext")).rstrip("%"))
    await reader.page.get_by_label("Whose chances").select_option("Chances: Wanda")
    await expect(chart).to_have_attribute("aria-valuetext", f"{100 - theirs}%")

    await reader.press(reader.button("Next mistake"))
    await reader.press(reader.page.get_by_role("button", name="Better was"))
    await reader.sees("white knight", "c7")
    for _ in range(2):
        await reader.page.keyboard.press("ArrowRight")
    await reader.sees("white knight", "a8")
    await expect(reader.page.locator(".side-lines [aria-current]")).to_have_text("2. Nxa8")
    await reader.page.keyboard.press("Home")
    await reader.sees("white knight", "d5")
    await expect(reader.page.locator(".arrow.better")).to_be_attached()


async def test_a_mark_shows_while_the_review_is_still_being_made(node: Node, client, visit: Visit) -> None:
    me, rival = await client(node), await client(node)
    await play(rooms := await sit_down(me, rival), FOOLS_MATE)
    g4 = (await me.review(rooms[0].id))["moves"][2]
    player = await visit(f"{node.url}/room/{rooms[0].id}", me.token)
    standing = {"status": "waiting", "progress": 0.5, "ahead": 0, "marked": [g4 | {"alternatives": None}]}
    await player.page.route("**/api/rooms/*/review", lambda asked: asked.fulfill(json=standing))
    await player.link("Review the game").click()
    await expect(player.page.locator(".moves button").nth(2)).to_have_text("g4??")
    await expect(player.page.get_by_role("progressbar")).to_be_visible()
    await player.button("Next mistake").click()
    await expect(player.page.locator(".verdict")).to_contain_text(f"Better was {g4['ahead'][0]['text']}")


async def test_after_a_game_the_page_suggests_a_level_and_the_lobby_remembers_it(
    node: Node, client, visit: Visit
) -> None:
    me = await client(node)
    won = await me.create("chess", seat=0, computer="medium", position="6k1/5ppp/8/8/8/8/8/R3K3 w - -")
    await won.act("Ra8#")
    player = await visit(f"{node.url}/room/{won.id}", me.token)
    await player.button("A level up: Club").click()
    await expect(player.page.locator(".far .name")).to_have_text("Computer (club)")

    lost = await me.create("draughts", seat=0, computer="strong")
    await lost.act((await lost.legal())[0])
    await lost.until(lambda: len(lost.moves) == 2)
    await lost.resign()
    await player.turn_to(f"/room/{lost.id}")
    await expect(player.button("A level down: Club")).to_be_visible()
    await player.link("Play").click()
    await expect(player.tile("Chess", "Club")).to_be_visible()
