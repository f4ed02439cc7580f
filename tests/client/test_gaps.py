"""A stream that skips an event is watched again."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from types import SimpleNamespace

import msgpack
import pytest
from websockets.asyncio.client import connect
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from tests.rig.play import play, sit_down
from tests.rig.processes import Node


@pytest.fixture
async def lossy(node: Node) -> AsyncIterator[SimpleNamespace]:
    """A proxy of `node` that drops, once each, the moves whose texts are in its `to_drop`."""
    proxy = SimpleNamespace(to_drop=set(), connections=0)

    async def relay(near: ServerConnection) -> None:
        async def upstream() -> None:
            with contextlib.suppress(ConnectionClosed):
                async for message in near:
                    await far.send(message)
            await far.close()

        async def downstream() -> None:
            with contextlib.suppress(ConnectionClosed):
                async for message in far:
                    if (text := msgpack.unpackb(message).get("text")) in proxy.to_drop:
                        proxy.to_drop.remove(text)
                    else:
                        await near.send(message)

        proxy.connections += 1
        async with connect(node.ws, proxy=None) as far:
            await asyncio.gather(upstream(), downstream())

    async with serve(relay, "127.0.0.1", 0) as server:
        proxy.port = server.sockets[0].getsockname()[1]
        yield proxy


async def test_a_watcher_gets_each_missed_move_once_and_in_order(node, lossy, client) -> None:
    rooms = await sit_down(await client(node), await client(node))
    watched = await (await client(lossy)).watch(rooms[0].id)

    for missed, following in ("e4", "e5"), ("Nf3", "Nc6"):
        lossy.to_drop.add(missed)
        await play(rooms, [missed, following])
        async with asyncio.timeout(20):
            await watched.until(lambda: watched.seq == rooms[0].seq)

    assert [frame.get("text") for frame in watched.frames] == [None, "e4", "e5", "Nf3", "Nc6"]
    assert (lossy.to_drop, lossy.connections) == (set(), 1)


async def test_a_player_who_missed_a_move_gets_the_turn_that_it_brought(node, lossy, client) -> None:
    white, black = await sit_down(await client(node), await client(lossy))
    lossy.to_drop.add("e4")
    await white.act("e4")
    await white.offer("draw")

    async with asyncio.timeout(20):
        turn = await anext(black.turns())

    assert "e7e5" in turn.actions
    assert not lossy.to_drop
