"""The streams of lichess's API: through a proxy, through a node's death, and to a reader that stalls."""

import asyncio
import contextlib
import socket

import pytest

from classique.client import Clock
from classique.server.http.lichess import event_stream, stream
from classique.server.limits import Limits
from classique.server.process import worker as workers
from classique.server.site import Site
from tests.rig.lichess import Program
from tests.rig.nginx import Nginx, printed
from tests.rig.waiting import eventually


@pytest.fixture
async def hasty(redis, inner_node, monkeypatch):
    """A worker in this process, whose keep-alive lines and reminders come at once."""
    monkeypatch.setattr(stream, "KEEP_ALIVE_EVERY", 0.05)
    monkeypatch.setattr(event_stream, "FIRST_REMINDER_SECONDS", 0)
    monkeypatch.setattr(workers.Worker, "capture_signals", contextlib.nullcontext)
    worker = workers.Worker(Site(await inner_node(redis), Limits(max_unsent=1000).lifted(), ()))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        worker.port = listener.getsockname()[1]
        worker.url = f"http://127.0.0.1:{worker.port}"
        serving = asyncio.create_task(worker.serve([listener]))
        yield worker
        worker.stop()
        await serving


async def test_a_game_goes_on_through_a_killed_node(redis, node, start_node, program, game_with):
    bot = await program(doomed := await start_node(redis))
    room = await game_with(bot, node, clock=Clock(600))
    events, game = await bot.events(), await bot.game(room.id)
    await room.act("e2e4")
    await bot.do(room.id, "move/e7e5")
    await doomed.kill()
    assert await events.is_cut() and await game.is_cut()
    await room.act("g1f3", step=3)
    async with Program(node.url, bot.token) as again:
        started = (await (await again.events()).next())["game"]
        assert (started["gameId"], started["lastMove"], started["isMyTurn"]) == (room.id, "g1f3", True)
        await again.do(room.id, "move/e7e5")
        assert (await (await again.game(room.id)).next())["state"]["moves"] == "e2e4 e7e5 g1f3"


async def test_a_bot_on_turn_that_has_lost_only_its_games_stream_is_told_again(hasty, program, game_with):
    bot = await program(hasty)
    room = await game_with(bot, hasty, clock=Clock(600))
    events, game = await bot.events(), await bot.game(room.id)
    await events.next("gameStart")
    await room.act("e2e4")
    await bot.do(room.id, "move/e7e5")
    await room.act("g1f3", step=3)
    await game.close()
    assert (await events.next())["game"]["lastMove"] == "g1f3"


async def test_a_stream_that_is_not_read_is_cut_off_and_one_that_is_read_is_not(hasty, program, game_with):
    bot = await program(hasty)
    room = await game_with(bot, hasty)

    def streams():
        return [each for each in hasty.server_state.connections if isinstance(each, stream.Stream)]

    reading = asyncio.create_task((read := await bot.game(room.id)).state_where(status="aborted"))
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", hasty.port))
        head = f"GET /api/bot/game/stream/{room.id} HTTP/1.1\r\nAuthorization: Bearer {bot.token}\r\n\r\n"
        stalled.sendall(head.encode())
        await eventually(lambda: len(streams()) == 2)
        await eventually(lambda: not hasty.server_state.tasks)
        for _ in range(1000):
            await room.chat("\N{GRINNING FACE}" * 400)
            if len(streams()) == 1:
                break
        assert len(streams()) == 1
    await room.abort()
    await reading
    assert len(read.log) > 50


async def test_nginx_passes_each_line_on_as_it_comes(hasty, program, cleanup, tmp_path):
    nginx = Nginx(tmp_path)
    cleanup.push_async_callback(nginx.close)
    await nginx.start(printed("/", hasty))
    token = (await program(hasty)).token
    async with Program(nginx.url, token) as bot:
        answer = await bot.enter_async_context(bot.http.stream("GET", "/api/stream/event"))
        assert await anext(answer.aiter_lines()) == ""
