"""Pairs, the organiser's rulings, and every tournament screen on a small phone in Ukrainian."""

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.play import FOOLS_MATE, PASSWORD, play
from tests.rig.processes import Node
from tests.web.modules import WEB
from tests.web.test_access import violations
from tests.web.test_every_screen import SMALL, Tour
from tests.web.visitor import PHONE, Visit

PAIRS = {"players": 4, "teams": True, "points": 100}
CLOCK = Clock(600)


async def test_a_pair_is_entered_only_when_both_agree(node: Node, member, visit: Visit) -> None:
    organiser = await member(node)
    event = await organiser.tournaments.organise(
        "Pairs", "round_robin", "dominoes", options=PAIRS, clock=CLOCK, private=True
    )
    link = f"{node.url}/tournament/{event.id}"
    first, second = await visit(link), await visit(link, **PHONE)
    await first.button("Look for a partner").click()
    await second.press(second.button("Team up"))
    await expect(second.page.get_by_text(f"Waiting for {await first.name()} to agree")).to_be_visible()
    await first.button("Decline").click()
    await first.link("Rules").click()
    await second.press(second.button("Team up"))
    await expect(first.dock).to_contain_text(f"{await second.name()} asks you to be their partner")
    assert event.frame["entrants"] == 0

    await first.button("Agree").click()
    await expect(second.page.get_by_text("You are in.")).to_be_visible()
    await expect(second.page.locator(".cross-table .player")).to_have_text(
        f"{await second.name()} & {await first.name()}"
    )


async def test_the_organiser_overrules_expels_and_cancels(node: Node, member, visit: Visit) -> None:
    account, *players = [await member(node) for _ in range(5)]
    event = await account.tournaments.organise("Cup", "knockout", "draughts", clock=CLOCK, rest=None)
    for player in players:
        await player.tournaments.enter(event.id)
    await event.begin()
    await event.until(lambda: len(event.frame["boards"]) == 2)
    (_, favoured), (expelled, spared) = (
        [each["name"] for each in board["players"]] for board in event.frame["boards"]
    )
    me = await visit(f"{node.url}/tournament/{event.id}", account.token)

    await me.page.get_by_role("button", name="Set the result").first.click()
    await me.button(f"Win for {favoured}").click()
    await expect(me.page.locator(".bracket .won")).to_have_text([f"{favoured}2"])
    await me.page.locator(".cross-table").get_by_text(expelled, exact=True).click()
    await me.button("Expel").click()
    await me.button("Yes").click()
    last_column = me.page.locator(".bracket > div").last
    await expect(last_column.locator("p")).to_have_text([favoured, spared])
    await me.button("Start round 2").click()
    final = last_column.locator(".player")
    await expect(final).to_have_count(2)
    assert sorted(await final.all_text_contents()) == sorted([favoured, spared])

    await me.button("Cancel the tournament").click()
    await me.button("Yes").click()
    await expect(me.page.locator(".awaited")).to_have_text("The organiser has cancelled the tournament")
    await expect(me.page.locator(".organiser-panel")).to_be_hidden()


class CheckedTour(Tour):
    async def look(self, sign: str) -> None:
        await super().look(sign)
        if "/tournament" in self.page.url:
            self.flaws += await violations(self.visitor)


async def test_nothing_is_english_cut_off_or_out_of_reach(club: Node, client, visit: Visit) -> None:
    me, *others = [await client(club) for _ in range(3)]
    for each, name in zip([me, *others], ["Мирослава", "Оксана", "Костянтин-Володимир"], strict=True):
        await each.register(name, PASSWORD)

    async def organised(system: str, game: str, players, **terms):
        event = await me.tournaments.organise("Осіння першість клубу", system, game, clock=CLOCK, **terms)
        entries = [await each.tournaments.enter(event.id) for each in players]
        return event, entries

    over, entries = await organised("swiss", "chess", [me, others[0]], rounds=1)
    await over.begin()
    rooms = [await anext(entry.games()) for entry in entries]
    await play(rooms, FOOLS_MATE)
    await over.until(lambda: over.frame["status"] == "ended")
    running, _ = await organised("round_robin", "backgammon", others, options={"points": 5})
    await running.begin()
    coming, _ = await organised("swiss", "dominoes", [me, *others], options=PAIRS)

    tour = CheckedTour(await visit(club.url, me.token, **SMALL))
    await tour.page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text())
    await tour.open("/tournaments", "section:nth-of-type(4)")
    await tour.open("/tournaments/new", ".presets")
    await tour.page.get_by_label("Початок").select_option("У визначений час")
    await tour.refused({"Дата й час": "2020-01-01T19:00"}, "Створити", "минув")
    await tour.open(f"/tournament/{coming.id}", ".partners li")
    await tour.open(f"/tournament/{running.id}", ".mark")
    await tour.open(f"/tournament/{running.id}/projector", ".wall .clock")
    await tour.open(f"/tournament/{over.id}", ".podium")
    await tour.page.locator(".cross-table .player").first.dispatch_event("click")
    await tour.look(".games-of li")
    await tour.open(f"/room/{rooms[0].id}", ".tournament-strip:has-text('Місце')")
    await tour.open("/player/Мирослава", ".tournaments:has-text('Місце')")
    assert not tour.flaws, "\n".join(tour.flaws)
