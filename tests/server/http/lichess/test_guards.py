"""lichess's API has the websocket's limits, bans and blocks, and the manual lists its routes."""

import re
from pathlib import Path

import httpx

from classique.lobby.moderation import measures
from classique.lobby.moderation.record import Actor
from classique.protocol import TOKEN_COOKIE
from classique.server.http.downloads import Downloads
from classique.server.http.lichess.routes import lichess_routes
from classique.server.limits import Limits
from classique.server.site import Site
from tests.rig.lichess import Program


async def test_blocks_mutes_and_bans_hold(node, redis, inner_node, program, game_with, member):
    bot, person, actor = await program(node), await member(node), Actor((await inner_node(redis)).redis, 1)
    await person.block(bot.name)
    assert (await bot.refusal(f"/api/challenge/{person.player.name}"))[0] == 400
    room = await game_with(bot, node)
    await measures.mark(actor, bot.name, "mute", False)
    assert await bot.refusal(f"/api/bot/game/{room.id}/chat", text="hello") == (400, "chat.muted")
    events = await bot.events()
    await measures.mark(actor, bot.name, "ban", False)
    assert await events.is_cut()
    assert await bot.refusal("/api/stream/event", "GET") == (403, "account.banned")
    assert (await bot.http.post("/api/token/test", content=bot.token)).json() == {bot.token: None}


async def test_only_an_accounts_token_in_the_header_plays(node, member, client, cleanup):
    me, guest = await member(node), await client(node)
    for token in (guest.token, me.token + "x", "x_y"):
        stranger = await cleanup.enter_async_context(Program(node.url, token))
        for path in ("/api/account", "/api/stream/event"):
            assert (await stranger.refusal(path, "GET"))[0] == 401
    async with httpx.AsyncClient(trust_env=False, verify=False, cookies={TOKEN_COOKIE: me.token}) as browser:
        assert (await browser.post(f"{node.url}/api/bot/account/upgrade")).status_code == 401


async def test_past_a_limit_the_answer_is_429(redis, start_node, program, game_with):
    flags = ("--chat-per-minute", "1", "--connections-per-address", "3", "--http-per-second", "2")
    bot = await program(node := await start_node(redis, flags=flags))
    room = await game_with(bot, node)
    await bot.do(room.id, "chat", text="one")
    assert await bot.refusal(f"/api/bot/game/{room.id}/chat", text="two") == (429, "limit.too_fast")
    assert await bot.refusal(f"/api/bot/game/stream/{'x' * 12}", "GET") == (404, "room.unknown")
    await bot.events()
    assert await bot.refusal("/api/stream/event", "GET") == (429, "limit.connections")
    await bot.http.post("/api/token/test", content=",".join(map(str, range(1000))))
    answer = await bot.http.get("/api/account")
    assert (answer.status_code, "error" in answer.json(), "Retry-After" in answer.headers) == (
        429,
        True,
        True,
    )


async def test_the_manual_lists_every_route(redis, inner_node):
    node = await inner_node(redis)
    served = {
        (min(route.methods), route.path.replace("/board/game", "/bot/game").rstrip("/"))
        for route in lichess_routes(Site(node, Limits()), Downloads(node))
    }
    manual = (Path(__file__).parents[4] / "docs" / "lichess.md").read_text()
    assert set(re.findall(r"`(GET|POST) (/\S+)`", manual)) == served
