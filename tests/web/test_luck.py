"""The page checks a finished game's luck by itself, and notices what was changed on the way."""

import hashlib

import chess
import pytest
from playwright.async_api import expect

from tests.rig.processes import Node
from tests.web.modules import run_module
from tests.web.tables import full_table, meddle, play_on
from tests.web.visitor import Visit


def nothing(frame: dict) -> None:
    return None


def a_roll(frame: dict) -> None:
    if frame.get("kind") == "roll":
        frame["dice"][0] = frame["dice"][0] % 6 + 1


def a_deal(frame: dict) -> None:
    if frame.get("kind") == "deal":
        hand = frame["view"]["hand"]
        hand[0] = next(tile for pips in range(7) for tile in (f"6-{pips}", "0-0") if tile not in hand)


def the_secret(frame: dict) -> None:
    if frame.get("kind") == "end":
        frame["secret"] = frame["secret"][::-1]


MATCH = {"options": {"points": 250}}
KEPT_LEAD = {"options": {"points": 250, "opening": "keep"}}


@pytest.mark.parametrize(
    ("game", "table", "altered", "finding"),
    [
        ("backgammon", {}, nothing, "rolls compared"),
        ("backgammon", {}, a_roll, "Roll "),
        ("dominoes", KEPT_LEAD, nothing, "2 deals compared"),
        ("dominoes", MATCH, a_deal, "Deal 2, your tiles"),
        ("chess", {"variant": "chess960"}, nothing, "of the 960"),
        ("chess", {"variant": "chess960"}, the_secret, "not the one that the server committed to"),
    ],
)
async def test_the_verdict(cleanup, visit: Visit, node: Node, game, table, altered, finding) -> None:
    token, rooms = await full_table(cleanup, node.url, game, private=True, **table)
    player = await visit(f"{node.url}/room/{rooms[0].id}", token)
    await meddle(player, altered)
    if game == "dominoes":
        await play_on(rooms, lambda: rooms[0].frames[-1].get("kind") == "deal")
    else:
        await play_on(rooms, lambda: len(rooms[0].moves) > 8)
    await expect(player.button("Check the luck")).to_have_count(0)
    await rooms[1].resign()

    await player.button("Check the luck").click()

    fair = altered is nothing
    verdict = player.page.get_by_role("status" if fair else "alert").filter(has_text="The luck")
    await expect(verdict).to_contain_text("checks out" if fair else "does NOT check out")
    await expect(verdict).to_contain_text(finding)


def another_secret(frame: dict) -> None:
    if frame.get("secret"):
        frame |= {"secret": "00" * 32, "commitment": hashlib.sha256(bytes(32)).hexdigest()}


async def test_the_commitment_that_was_seen_outlasts_a_reload(cleanup, visit: Visit, node: Node) -> None:
    token, rooms = await full_table(cleanup, node.url, "backgammon", private=True)
    player = await visit(f"{node.url}/room/{rooms[0].id}", token)
    await play_on(rooms, lambda: len(rooms[0].moves) > 6)
    await expect(player.moves.first).to_be_visible()
    await rooms[1].resign()
    verdict = player.page.locator(".luck")

    await player.page.reload()
    await player.button("Check the luck").click()
    await expect(verdict).to_contain_text("the commitment made at the start")

    await meddle(player, another_secret)
    await player.button("Check the luck").click()
    await expect(verdict).to_contain_text("not the one that the server committed to")


def test_each_of_the_960_starts_passes_for_its_own_number_only() -> None:
    script = """
    const passes = (fen, number) => {
      try { return Boolean(exported.checkLuck({ initial: { fen } }, { below: () => number })); }
      catch { return false; }
    };
    return given.map((fen, number) => [passes(fen, number), passes(fen, (number + 1) % 960)]);
    """
    starts = [chess.Board.from_chess960_pos(number).fen() for number in range(960)]

    assert run_module("boards/chess/luck.ts", script, starts) == [[True, False]] * 960
