"""A cluster's master that is away stops its own games, and no others."""

import asyncio
import signal
import time

from redis.crc import key_slot

from classique.client import Clock
from classique.lobby.clock import keys
from classique.lobby.redis.keys import shard_of
from classique.lobby.rooms.keys import ROOMS
from tests.rig.play import play, sit_down
from tests.rig.waiting import eventually

SLACK_MS = 1000
"""What a loaded machine may take between a move and the fault, or between its end and the next beat."""


def master_of(key):
    return key_slot(key.encode()) * 3 // 16384


async def one_on_each_master(first, second, **table):
    found = {}
    while len(found) < 3:
        rooms = await sit_down(first, second, **table)
        if found.setdefault(master_of(ROOMS.state(rooms[0].id)), rooms) is not rooms:
            await rooms[0].abort()
    return [found[master] for master in range(3)]


async def push_pawns(rooms):
    """Each side pushes a pawn that has not moved."""
    file = "abcdefgh"[len(rooms[0].moves) // 2]
    await play(rooms, [f"{file}3", f"{file}6"])


def refunds(rooms):
    return [frame for frame in rooms[0].frames if frame.get("kind") == "clock"]


async def test_with_each_master_frozen_in_turn_the_others_games_go_on_and_its_own_are_refunded(
    start_store, start_node, client
):
    cluster = await start_store("cluster")
    nodes = await asyncio.gather(start_node(cluster), start_node(cluster))
    players = [await client(node) for node in nodes]
    games = await one_on_each_master(*players, clock=Clock(600))
    await asyncio.gather(*map(push_pawns, games))

    for frozen, server in enumerate(cluster.servers):
        others = [each for each in games if each is not games[frozen]]
        await push_pawns(games[frozen])
        logged = [len(node.output) for node in nodes]
        last = next(frame for frame in reversed(games[frozen][0].frames) if frame.get("kind") == "move")
        earlier = len(refunds(games[frozen]))
        server.child.send_signal(signal.SIGSTOP)
        began = time.monotonic()

        await asyncio.gather(*map(push_pawns, others))
        for node, length in zip(nodes, logged, strict=True):
            await eventually(lambda node=node, length=length: "cannot be used" in node.output[length:])
            assert (await node.get("/readyz")).status_code == 200
        await asyncio.gather(*map(push_pawns, others))
        if frozen != master_of(keys.HEARTBEAT):
            listed = {each["room"] async for each in players[0].api.live()}
            assert listed == {rooms[0].id for rooms in others}

        frozen_ms = (time.monotonic() - began) * 1000
        server.child.send_signal(signal.SIGCONT)
        await games[frozen][0].until(lambda own=games[frozen], earlier=earlier: len(refunds(own)) > earlier)
        refund = refunds(games[frozen])[-1]
        assert refund["at"] - last["at"] > frozen_ms - 10 > 2 * SLACK_MS
        assert last["clocks"][0] - refund["clocks"][0] < SLACK_MS
        for node, length in zip(nodes, logged, strict=True):
            await eventually(lambda node=node, length=length: "answers again" in node.output[length:])


async def test_a_flag_falls_with_nobody_connected_while_the_lobbys_master_is_frozen(
    start_store, start_node, client
):
    cluster, lobby = await start_store("cluster"), master_of(keys.HEARTBEAT)
    node = await start_node(cluster)
    players = await client(node), await client(node)
    rooms = (await one_on_each_master(*players, clock=Clock(3)))[(lobby + 1) % 3]
    await push_pawns(rooms)
    for each in players:
        await each.__aexit__()
    cluster.servers[lobby].child.send_signal(signal.SIGSTOP)

    async def has_flagged():
        return (await node.get(f"/api/rooms/{rooms[0].id}")).json()["result"]

    async def is_over():
        playing = ROOMS.active(shard_of(rooms[0].id))
        return not await cluster.servers[(lobby + 1) % 3].call("SISMEMBER", playing, rooms[0].id)

    await eventually(is_over)
    assert await has_flagged() == {"winners": [1], "reason": "timeout"}


async def test_a_master_whose_memory_is_full_stops_only_its_own_games(start_store, start_node, client, wire):
    cluster = await start_store("cluster")
    node = await start_node(cluster)
    white = await client(node)
    full, *others = await one_on_each_master(white, await client(node), clock=Clock(600))
    mover = await wire(node, token=white.token)
    await push_pawns(full)

    await cluster.servers[0].call("CONFIG", "SET", "maxmemory", 1)
    assert (await mover.refusal("act", room=full[0].id, step=full[0].step, action="h3"))[0] == "unavailable"
    await asyncio.gather(*map(push_pawns, others))
    await cluster.servers[0].call("CONFIG", "SET", "maxmemory", 0)

    await full[0].until(lambda: refunds(full))
    await push_pawns(full)
