"""A club's evening in the browser: the organiser, the players and the projector."""

import asyncio
import re
from pathlib import Path

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.play import FOOLS_MATE, PASSWORD
from tests.rig.processes import Node
from tests.rig.relay import Relay
from tests.web.modules import run_module
from tests.web.tables import reply
from tests.web.visitor import PHONE, Visit, Visitor

HALL = {"viewport": {"width": 1920, "height": 1080}}


async def lose_as_white(room) -> None:
    for move in FOOLS_MATE[room.seat :: 2]:
        await reply(room, move)


async def play_every_game(tournament, go_ahead: asyncio.Event) -> None:
    async for room in tournament.games():
        await go_ahead.wait()
        await lose_as_white(room)


async def play_by_hand(player: Visitor) -> None:
    for ply in range(await player.seat(), len(FOOLS_MATE), 2):
        await expect(player.moves).to_have_count(ply)
        await player.click_squares(FOOLS_MATE[ply][:2], FOOLS_MATE[ply][2:])
    await expect(player.page.locator(".status.result")).to_be_visible()


async def test_a_swiss_of_five_from_the_form_to_the_podium(club: Node, client, visit: Visit) -> None:
    account = await client(club)
    await account.register("Arbiter", PASSWORD)
    organiser = await visit(club.url, account.token)
    await organiser.link("Tournaments").click()
    await organiser.link("Organise a tournament").click()
    await organiser.page.get_by_label("Name").fill("Friday <b>Swiss</b>")
    await organiser.page.get_by_label("Each next round").select_option("When I say")
    await organiser.button("Create").click()
    link = await organiser.page.get_by_label("Link to this tournament").input_value()
    id = link.rpartition("/")[2]

    hall = await visit(club.url, **HALL)
    await hall.page.get_by_role("link", name="Friday <b>Swiss</b>").click()
    await hall.link("Projector").click()
    await expect(hall.page.locator(".projector .qr")).to_be_visible()

    phone = await visit(link, **PHONE)
    await phone.page.get_by_label("Your name (optional)").fill(" Oksana ")
    await phone.press(phone.button("Enter"))
    await expect(phone.page.get_by_text("You are in.")).to_be_visible()
    await phone.turn_to("/leaderboard")
    entries = [await (await client(club)).tournaments.enter(id) for _ in range(3)]
    await expect(organiser.page.get_by_text("can be paired for at most 3 rounds")).to_be_visible()
    entries.append(await (await client(club)).tournaments.enter(id))
    await expect(hall.page.get_by_role("heading", name="5 entrants")).to_be_visible()
    await expect(organiser.page.get_by_text("some may meet twice")).to_be_visible()
    await organiser.page.get_by_label("Rounds").select_option("3 rounds")

    go_ahead, games_by_hand = asyncio.Event(), 0
    async with asyncio.TaskGroup() as bots:
        for entry in entries:
            bots.create_task(play_every_game(entry, go_ahead))
        for round in 1, 2, 3:
            go_ahead.clear()
            await organiser.button(f"Start round {round}" if round > 1 else "Start now").dblclick()
            await expect(hall.page.locator(".awaited")).to_have_text(f"Round {round} of 3: 2 games to finish")
            await expect(hall.page.locator(".wall .clock")).to_have_text(["5:00"] * 4)
            plays = await hall.page.locator(".wall").get_by_text("Oksana").count()
            if plays:
                await expect(phone.page.locator(".tournament-strip")).to_contain_text(
                    re.compile(r"Place \d of 5")
                )
                go_ahead.set()
                await play_by_hand(phone)
                await phone.press(phone.page.get_by_role("button", name="To the tournament"))
                games_by_hand += 1
            else:
                await expect(phone.page.get_by_text("You have a bye in this round.")).to_be_visible()
                go_ahead.set()
            if round < 3:
                await expect(
                    phone.page.get_by_text(f"Waiting for Arbiter to start round {round + 1}")
                ).to_be_visible()
                await expect(hall.page.locator(".wall .score")).to_have_text(["1", "0", "1", "0"])
    assert games_by_hand >= 2

    standings = (await club.get(f"/api/tournaments/{id}")).json()["standings"]
    assert sum(row["points"] for row in standings) == 9
    names = [row["player"]["name"] for row in standings]
    for visitor in organiser, phone, hall:
        await expect(visitor.page.locator(".podium b").first).to_have_text(names[0])
    await expect(hall.page.locator(".entrant bdi")).to_have_text(names)
    await expect(phone.page.locator(".cross-table .player")).to_have_text(names)
    place = standings[names.index("Oksana")]["rank"]
    await expect(phone.page.get_by_text(f"Your place: {place} of 5")).to_be_visible()
    assert await phone.fits_sideways()

    for label, sign in (
        ("All games", "Qh4#"),
        ("Standings (CSV)", "Oksana"),
        ("FIDE report (TRF)", "XXC white1"),
    ):
        async with organiser.page.expect_download() as download:
            await organiser.link(label).click()
        assert sign in await asyncio.to_thread(Path(await (await download.value).path()).read_text)


async def test_an_arena_pairs_me_on_any_page_at_my_board_and_after_a_reconnect(
    club: Node, member, visit: Visit
) -> None:
    rival = await member(club)
    arena = await rival.tournaments.organise("Blitz", "arena", "chess", clock=Clock(600, increment=2))
    await arena.begin()
    games = arena.games()
    async with Relay(club.port) as relay:
        me = await visit(f"http://127.0.0.1:{relay.port}/tournament/{arena.id}")
        me.expects_outage = True
        await me.button("Enter").click()
        await me.link("Rules").click()
        await expect(me.dock).to_contain_text("Looking for your next opponent")
        await arena.enter()

        first = await anext(games)
        await me.button("Berserk").click()
        await expect(me.page.locator(".near .clock")).to_have_text("5:00")
        await expect(me.button("Berserk")).to_be_hidden()
        relay.cut()
        await first.resign()
        # Before a move that is a forfeit, which takes the rival out of the pairing.
        await arena.until(lambda: arena.frame["me"]["row"]["attendance"] == "absent")
        await arena.enter()

        second = await anext(games)
        await me.page.wait_for_url(f"**/room/{second.id}")
        await expect(me.page.locator(".tournament-strip")).to_contain_text("Place 1 of 2 · 2 points")

        await arena.withdraw()
        await second.resign()
        await expect(me.button("Stay")).to_be_visible()
        await me.page.wait_for_url(f"**/tournament/{arena.id}")
        await me.button("Pause").click()
        await expect(me.button("Play on")).to_be_visible()
        await me.page.close()


def test_the_projector_keeps_an_arena_s_games_in_their_places() -> None:
    script = """const rows = (names) => [...names].map((room) => ({ room }));
        return given.map(([shown, playing]) =>
            exported.ofArena(rows(shown), rows(playing)).map(({ room }) => room).join(""));"""
    cases = {
        ("abc", "cba"): "abc",
        ("abc", "ac"): "abc",
        ("abc", "edca"): "aecd",
        ("", "abcdefghijklm"): "abcdefghijkl",
    }
    assert run_module("features/tournaments/projector/wall.ts", script, list(cases)) == list(cases.values())


def test_the_projector_prefers_the_unfinished_boards_of_a_large_round() -> None:
    boards = [
        {
            "round": 1,
            "board": n,
            "room": None if n == 16 else "id",
            "held": n == 15,
            "winners": [0] if n < 6 else None,
        }
        for n in range(1, 17)
    ]
    shown = run_module("features/tournaments/projector/wall.ts", "return exported.ofRound(given);", boards)
    assert [each["board"] for each in shown] == [1, 2, 3, *range(6, 15)]
