"""A node's memory for 1,000 streams of lichess's API, beside 1,000 websockets: `python -m bench.streams`.

Each kind gets a new node, and each connection has an account of its own. Half of those at a board play the
other half. The figure is the growth of the node's resident memory, after 50 connections have warmed it up.
"""

import asyncio
import contextlib

import psutil

from bench.stage import stage
from classique.lobby.ids import new_id
from classique.lobby.players import keys, programs
from classique.lobby.players.tokens import new_token, token_field
from classique.lobby.redis.check import open_redis
from tests.rig.processes import Node, RedisServer
from tests.rig.wire import Wire

COUNT, WARM_UP = 1000, 50


async def accounts(redis: RedisServer) -> list[str]:
    """Their programs' tokens. They are written straight to Redis, as passwords would take minutes."""
    tokens = []
    async with open_redis(redis.url) as link:
        for number in range(WARM_UP + COUNT):
            player, name = new_id(), f"Bot-{number}"
            login = new_token(player)
            await link.call("HSET", keys.player(player), "name", name, "account", name, token_field(login), 0)
            tokens.append(await programs.make_token(link, player, login, "bench", 1))
    return tokens


async def games(node: Node, tokens: list[str]) -> list[str]:
    """Each player's room."""
    wire, rooms = await Wire.open(node), []
    for white, black in zip(tokens[::2], tokens[1::2], strict=True):
        await wire.hello(token=white)
        room = (await wire.ok("create", game="chess", link=True))["room"]
        await wire.hello(token=black)
        await wire.ok("join", room=room)
        rooms += [room, room]
    await wire.socket.close()
    return rooms


async def websocket(node: Node, token: str, room: str | None, stack: contextlib.AsyncExitStack) -> None:
    wire = await Wire.open(node, compression=None)
    stack.callback(wire.socket.transport.abort)
    await wire.hello(token=token)
    await (wire.ok("watch", room=room) if room else wire.ok("mine"))


async def stream(node: Node, token: str, room: str | None, stack: contextlib.AsyncExitStack) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
    stack.callback(writer.close)
    path = f"/api/bot/game/stream/{room}" if room else "/api/stream/event"
    writer.write(f"GET {path} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {token}\r\n\r\n".encode())
    assert b" 200 " in await reader.readuntil(b"\r\n\r\n")


async def kib_each(node: Node, connect, tokens: list[str], rooms: list) -> float:
    await node.stop()
    await node.start()
    process = psutil.Process(node.child.pid)
    async with contextlib.AsyncExitStack() as stack:
        for number, (token, room) in enumerate(zip(tokens, rooms, strict=True)):
            if number == WARM_UP:
                await asyncio.sleep(1)
                before = process.memory_info().rss
            await connect(node, token, room, stack)
        await asyncio.sleep(1)
        after = process.memory_info().rss
        assert (await node.metrics())["classique_connections"] == WARM_UP + COUNT
    return (after - before) / 1024 / COUNT


async def main() -> None:
    async with stage(1) as (redis, (node,)):
        tokens = await accounts(redis)
        print("KiB for each     websocket   stream   ratio")
        for title in ("waiting", "at a board"):
            rooms = await games(node, tokens) if title == "at a board" else [None] * len(tokens)
            ours, theirs = [await kib_each(node, each, tokens, rooms) for each in (websocket, stream)]
            print(f"{title:16} {ours:9.1f} {theirs:8.1f} {theirs / ours:7.2f}")


if __name__ == "__main__":
    asyncio.run(main())
