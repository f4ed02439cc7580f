"""Chess in the browser."""

import random

import chess
import pytest
from playwright.async_api import expect

from tests.rig.processes import Node
from tests.web.modules import run_module
from tests.web.tables import against_a_client, paired, reply
from tests.web.visitor import Visit


async def test_two_guests_play_to_mate_while_a_third_watches(visit: Visit, node: Node) -> None:
    white, black = await paired(visit, node.url, "Chess", "5+3")
    await white.click_squares("e2", "e4")
    await black.drag_piece("e7", "e5")
    watcher = await visit(white.page.url)
    await expect(white.page.get_by_text("1 watching")).to_be_visible()
    await white.click_squares("f1", "c4")
    await expect(watcher.moves).to_have_text(["e4", "e5", "Bc4"])

    await black.page.reload()
    await expect(black.status).to_have_text("Your turn")
    await black.sees("white bishop", "c4")
    await black.click_squares("b8", "c6")
    await white.drag_piece("d1", "h5")
    await black.click_squares("g8", "f6")
    await white.click_squares("h5")
    await expect(white.page.locator("square.move-dest:visible")).to_have_count(13)
    await white.click_squares("f7")

    await expect(white.status).to_have_text("You won")
    for other in black, watcher:
        await expect(other.status).to_have_text(f"{await white.name()} won")
        await expect(other.page.locator(".reason")).to_have_text("Checkmate")
        await expect(other.moves).to_have_text(["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#"])
        await expect(other.page.locator("square.check")).to_be_visible()
        await other.sees("white queen", "f7")


async def test_castling_en_passant_and_promotion(visit: Visit, node: Node) -> None:
    position = "k7/3p2P1/8/4P3/8/8/8/4K2R w K - 0 20"
    async with against_a_client(visit, node.url, "chess", position=position) as (white, black):
        await white.click_squares("e1", "g1")
        await white.sees("white rook", "f1")
        await reply(black, "d5")
        await white.click_squares("e5", "d6")
        await white.sees("", "d5")
        await reply(black, "Kb7")

        await white.click_squares("g7", "g8")
        await white.button("Cancel").click(position={"x": 5, "y": 5})
        await white.sees("white pawn", "g7")
        await white.click_squares("g7", "g8")
        await white.button("Knight").click()

        await expect(white.moves).to_have_text(["O-O", "d5", "exd6", "Kb7", "g8=N"])
        await expect(white.page.locator(".moves th")).to_have_text(["20", "21", "22"])
        await white.sees("white knight", "g8")


async def test_a_refused_move_says_why_and_resigning_asks_first(visit: Visit, node: Node) -> None:
    async with against_a_client(visit, node.url, "chess") as (white, black):
        await white.type_move("e2e5")
        await expect(white.page.get_by_role("alert")).to_have_text("The pawn on e2 cannot go to e5")
        await white.type_move("Nf3")
        await white.sees("white knight", "f3")
        await expect(white.page.get_by_role("alert")).to_have_count(0)
        await expect(white.button("Abort")).to_be_visible()
        await reply(black, "d5")

        await white.button("Resign").click()
        await white.button("Play on").click()
        await white.click_squares("d2", "d4")
        await black.until(lambda: len(black.moves) == 3)
        await white.button("Resign").click()
        await white.button("Yes, resign").click()

        await expect(white.status).to_have_text(f"{black.players[1].name} won")
        await expect(white.page.locator(".reason")).to_have_text("By resignation")


async def test_chess960_castles_king_onto_rook_with_black_to_move(visit: Visit, node: Node) -> None:
    table = {"variant": "chess960", "position": "1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 b GBgb - 0 9"}
    async with against_a_client(visit, node.url, "chess", seat=1, **table) as (black, white):
        await expect(black.page.get_by_role("heading", level=1)).to_contain_text("Chess960")
        await black.click_squares("f8", "g8")
        await black.sees("black king", "g8")
        await black.sees("black rook", "f8")
        await reply(white, "O-O-O")
        await black.sees("white king", "c1")
        await expect(black.moves).to_have_text(["O-O", "O-O-O"])

    async with against_a_client(visit, node.url, "chess", seat=1, **table) as (black, _):
        await black.drag_piece("f8", "b8")
        await expect(black.moves).to_have_text(["O-O-O"])
        await black.sees("black rook", "d8")


@pytest.mark.parametrize("premoved", [False, True])
async def test_the_king_castles_onto_its_rook(visit: Visit, node: Node, premoved: bool) -> None:
    table = {"seat": 1, "position": "r3k2r/8/8/8/8/8/P7/4K3 w kq - 0 1"}
    async with against_a_client(visit, node.url, "chess", **table) as (black, white):
        if premoved:
            await black.drag(await black.square("e8"), await black.square("a8"))
        await reply(white, "a3")
        if not premoved:
            await black.drag_piece("e8", "h8")

        await expect(black.moves).to_have_text(["a3", "O-O-O" if premoved else "O-O"])
        await black.sees("black rook", "d8" if premoved else "f8")


async def test_a_start_in_check_is_marked(visit: Visit, node: Node) -> None:
    async with against_a_client(visit, node.url, "chess", position="k3r3/8/8/8/8/8/P7/4K3 w") as (white, _):
        check = white.page.locator("square.check:visible")
        await expect(check).to_be_visible()
        await white.click_squares("e1", "d1")
        await expect(check).to_have_count(0)
        await white.button("Previous move").click()
        await expect(check).to_be_visible()


def test_the_page_finds_the_checks_that_the_rules_do() -> None:
    luck, due = random.Random(1), {}
    for _ in range(10):
        board = chess.Board()
        while not board.is_game_over():
            board.push(luck.choice(list(board.legal_moves)))
            due[board.fen()] = board.is_check() and chess.COLOR_NAMES[board.turn]

    script = "return given.map((fen) => exported.sideInCheck({ fen }));"
    assert run_module("boards/chess/check.ts", script, list(due)) == list(due.values())
