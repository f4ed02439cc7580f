"""What a board and the projector say of a tournament, and the one result on its page."""

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.play import FOOLS_MATE, play
from tests.rig.processes import Node
from tests.web.test_tournaments import HALL
from tests.web.visitor import PHONE, Visit

CLOCK = Clock(600)


async def draw(*entries) -> list:
    rooms = [await anext(entry) for entry in entries]
    await play(sorted(rooms, key=lambda room: room.seat), FOOLS_MATE[:2])
    for room in rooms:
        await room.offer("draw")
    return rooms


async def test_an_arena_lets_me_pause_at_the_board_and_keeps_my_report(
    club: Node, member, client, visit: Visit
) -> None:
    rival, player = await member(club), await client(club)
    arena = await rival.tournaments.organise("Blitz", "arena", "chess", clock=CLOCK, duration=3600)
    await arena.enter()
    mine = await player.tournaments.enter(arena.id)
    await arena.begin()
    rooms = sorted([await anext(each.games()) for each in (arena, mine)], key=lambda room: room.seat)
    me = await visit(f"{club.url}/room/{rooms[0].id}", player.token, **PHONE)
    hall = await visit(f"{club.url}/tournament/{arena.id}/projector", sign=".projector", **HALL)
    await expect(hall.page.locator(".projector:has(.wall .clock) .qr")).to_be_in_viewport(ratio=1)

    async def attends(attendance: str) -> None:
        await mine.until(lambda: mine.frame["me"]["row"]["attendance"] == attendance)

    for attendance in ("absent", "present"):
        await me.page.get_by_label("Pause after this game").click()
        await attends(attendance)
        await expect(me.page.get_by_label("Pause after this game")).to_be_checked(
            checked=attendance == "absent"
        )
    await play(rooms, FOOLS_MATE)
    await me.button("Stay").click()
    await attends("absent")
    await expect(me.page.get_by_text("Paused: you are not being paired.")).to_be_visible()

    async def open_report() -> None:
        await me.page.get_by_role("button", name=rival.player.name).click()
        await me.page.locator(".report-link").click()

    await open_report()
    await me.page.locator("textarea").fill("Half written")
    await me.page.keyboard.press("Escape")
    await open_report()
    await expect(me.page.locator("textarea")).to_have_value("Half written")
    await me.page.keyboard.press("Escape")
    await me.button("Play on").click()
    await attends("present")
    await me.page.wait_for_url(lambda url: rooms[0].id not in url)
    await arena.cancel()


async def test_a_knockout_tells_its_replays_its_decider_and_its_bracket(
    club: Node, member, client, visit: Visit
) -> None:
    boss, players = await member(club), [await client(club) for _ in range(3)]
    cup = await boss.tournaments.organise("Cup", "knockout", "chess", clock=CLOCK, rest=None)
    _, *others = [(await each.tournaments.enter(cup.id)).games() for each in players]
    await cup.begin()
    hall = await visit(f"{club.url}/tournament/{cup.id}/projector", sign=".projector", **HALL)
    final = hall.page.locator(".bracket > div").last
    await expect(final.locator("p")).to_have_text([players[0].player.name, "To be decided"])
    await expect(final).to_be_in_viewport(ratio=1)

    await draw(*others)
    me = await visit(f"{club.url}/tournament/{cup.id}", **PHONE)
    await me.page.locator(".pairings a", has_text="replay").click()
    await expect(me.page.locator(".stake")).to_contain_text("A replay, after a draw")
    await draw(*others)
    decider = await anext(others[0])
    await me.turn_to(f"/room/{decider.id}")
    await expect(me.page.locator(".stake")).to_have_text(
        f"The decider: a draw puts {players[1].player.name} out."
    )
    await me.page.set_viewport_size({"width": 375, "height": 553})
    await expect(me.page.locator(".stake")).to_be_in_viewport(ratio=0.9)
    await cup.overrule(decider.id, [1])
    await expect(me.page.locator(".stake")).to_contain_text(f"a win for {players[2].player.name}")

    await cup.cancel()
    await expect(hall.page.locator(".awaited")).to_contain_text("cancelled")
    await expect(hall.page.locator(".podium")).to_have_count(0)


async def test_five_who_tie_are_all_on_the_podium_and_in_the_file(
    club: Node, member, client, visit: Visit
) -> None:
    boss, players = await member(club), [await client(club) for _ in range(5)]
    clock = Clock(86_400, per_move=True)
    event = await boss.tournaments.organise("All square", "round_robin", "chess", clock=clock)
    for each in players:
        await each.tournaments.enter(event.id)
    await event.begin()
    await event.until(lambda: event.frame["unfinished"] == 10)
    for board in (await boss.api.tournament(event.id, round="all"))["boards"]:
        if board["room"]:
            await event.overrule(board["room"], [])

    me = await visit(f"{club.url}/tournament/{event.id}", **PHONE | {"locale": "uk-UA"})
    await expect(me.page.locator(".podium .place-1 b")).to_contain_text(
        [each.player.name[-4:] for each in players]
    )
    table = me.page.locator(".cross-table")
    await expect(table.locator("thead .results")).to_have_text(list("12345"))
    await expect(table.locator("tbody td:first-child")).to_have_text(list("12345"))
    await expect(table.locator("tbody td:nth-child(3)")).to_have_text(["1"] * 5)
    file = await me.download(me.link("Таблиця (CSV)"))
    assert f"1;{players[0].player.name};;2;4;2;4" in file.splitlines()
    await me.turn_to("/tournaments")
    await expect(me.page.locator(".tournaments li", has_text="All square")).to_contain_text("і ще 2")
