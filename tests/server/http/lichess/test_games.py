"""A game through lichess's API."""

import asyncio

import pytest

from classique.client import Clock
from tests.rig.play import FOOLS_MATE
from tests.rig.waiting import eventually


async def test_a_move_that_is_sent_twice_is_played_once(node, other_node, program, game_with):
    bot = await program(other_node)
    room = await game_with(bot, node, clock=Clock(600))
    moves = f"/api/bot/game/{room.id}/move"
    assert await bot.refusal(f"{moves}/e7e5") == (400, "room.not_your_turn")
    await room.act("e2e4")
    await asyncio.gather(*(bot.do(room.id, "move/g8f6") for _ in range(3)))
    await room.until(lambda: room.turn == 0)
    await room.act("d2d3")
    await bot.do(room.id, "move/g8f6")
    assert await bot.refusal(f"{moves}/d3d4") == (400, "chess.not_yours")
    assert await bot.refusal(f"{moves}/Ng8") == (400, "lichess.not_uci")
    for own, reply in ("f6g8", "a2a3"), ("g8f6", "a3a4"):
        await bot.do(room.id, f"move/{own}")
        await room.until(lambda own=own: room.moves[-1]["action"] == own)
        await room.act(reply)
    await room.resign()
    await bot.do(room.id, "move/g8f6")
    full = await (stream := await bot.game(room.id)).next()
    assert full["state"]["moves"] == "e2e4 g8f6 d2d3 f6g8 a2a3 g8f6 a3a4"
    assert (full["state"]["status"], full["state"]["winner"]) == ("resign", "black")
    assert await stream.next() is None


async def test_the_stream_tells_of_clocks_offers_takebacks_and_chat(node, program, game_with, member):
    bot = await program(node)
    room = await game_with(bot, node, clock=Clock(600, increment=2))
    await room.chat("said before")
    full = await (stream := await bot.game(room.id)).next()
    assert (full["clock"], full["initialFen"]) == ({"initial": 600_000, "increment": 2000}, "startpos")
    assert (full["state"]["wtime"], full["state"]["binc"]) == (600_000, 2000)
    await room.act("e2e4")
    assert (await stream.state_where(moves="e2e4"))["expiration"]["millisToMove"] == 30_000
    await bot.post(f"/api/board/game/{room.id}/move/e7e5?offeringDraw=true")
    await stream.state_where(moves="e2e4 e7e5", bdraw=True)
    await room.act("g1f3", step=3)
    state = await stream.state_where(moves="e2e4 e7e5 g1f3")
    assert "bdraw" not in state and "expiration" not in state and state["wtime"] == room.clocks[0]

    for answer in ("no", "yes"):
        await room.offer("takeback")
        await stream.state_where(wtakeback=True)
        await bot.do(room.id, f"takeback/{answer}")
    await stream.state_where(moves="e2e4 e7e5")
    await room.until(lambda: len(room.moves) == 2)
    await room.act("b1c3")
    await stream.state_where(moves="e2e4 e7e5 b1c3")
    assert await bot.refusal(f"/api/bot/game/{room.id}/draw/perhaps") == (400, "lichess.yes_or_no")

    await room.offer("pause")
    await room.until(
        lambda: [each["what"] for each in room.frames if each.get("kind") == "decline"][-1] == "pause"
    )

    spectator = await (await member(node)).watch(room.id)
    await bot.do(room.id, "chat", room="spectator", text="to the gallery")
    await bot.do(room.id, "chat", room="player", text="to you")
    assert (await stream.next("chatLine"))["text"] == "to you"
    await spectator.until(lambda: len(spectator.lines) == 3)
    await room.until(lambda: [line.text for line in room.lines] == ["said before", "to you"])
    assert await bot.refusal(f"/api/bot/game/{room.id}/chat", text="x" * 401) == (400, "frame.bad_field")

    await room.offer("draw")
    await bot.post(f"/api/bot/game/{room.id}/move/b8c6?offeringDraw=true")
    assert "winner" not in await stream.state_where(status="draw", moves="e2e4 e7e5 b1c3")
    assert await stream.next() is None


@pytest.mark.parametrize(
    ("variant", "key", "sent", "told"),
    [
        ("standard", "fromPosition", "e8g8", "e8g8"),
        ("standard", "fromPosition", "e8h8", "e8g8"),
        ("chess960", "chess960", "e8h8", "e8h8"),
    ],
)
async def test_castling_from_a_position(node, program, game_with, variant, key, sent, told):
    bot, fen = await program(node), "4k2r/8/8/8/8/8/8/4K3 b k - 0 1"
    room = await game_with(bot, node, variant=variant, position=fen)
    full = await (stream := await bot.game(room.id)).next()
    assert (full["variant"]["key"], full["initialFen"], full["speed"]) == (key, fen, "correspondence")
    for _ in range(2):
        await bot.do(room.id, f"move/{sent}")
    assert (await stream.next())["moves"] == told


async def test_only_a_players_own_games_of_chess_are_served(node, program, member):
    bot, one = await program(node), await member(node)
    others = await one.create("chess", computer=1)
    draughts = await bot.owner.create("draughts", computer=1)
    for room in (others.id, draughts.id):
        assert await bot.refusal(f"/api/bot/game/stream/{room}", "GET") == (404, "lichess.no_game")
        assert await bot.refusal(f"/api/bot/game/{room}/resign") == (404, "lichess.no_game")
    assert await bot.refusal(f"/game/export/{draughts.id}", "GET") == (404, "lichess.unknown_game")
    assert await bot.get("/api/account/playing") == {"nowPlaying": [], "nbMyTurn": 0}


async def test_a_stream_is_presence_and_its_absence_can_be_claimed(redis, start_node, program):
    node = await start_node(redis, flags=("--no-rate-limits", "--claim-after", "1"))
    white, black = await program(node), await program(node, bot=False)
    room = (await white.post(f"/api/challenge/{black.name}", color="white", **{"clock.limit": 600}))["id"]
    await black.post(f"/api/challenge/{room}/accept")
    leaving, staying = await white.game(room), await black.game(room)
    for mover, move in zip((white, black), FOOLS_MATE, strict=False):
        await mover.do(room, f"move/{move}")
    watched = await white.owner.request("mine")
    assert not watched["rooms"][0].get("awaited")
    assert await black.refusal(f"/api/board/game/{room}/claim-victory") == (400, "claim.too_early")
    await leaving.close()
    gone = await staying.next("opponentGone")
    assert gone["gone"] and gone["claimWinInSeconds"] >= 0

    async def claims():
        return (await black.http.post(f"/api/board/game/{room}/claim-victory/")).is_success

    await eventually(claims)
    await staying.state_where(status="timeout", winner="black")
