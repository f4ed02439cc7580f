"""The usual move is answered without a task. Nobody can tell, whatever comes at the same moment."""

import asyncio
import signal

import pytest

from classique.client import Clock
from tests.rig.play import play, sit_down


@pytest.fixture
def under_way(client, wire):
    async def start(node, other_node):
        white = await client(node)
        rooms = await sit_down(white, await client(other_node), clock=Clock(600))
        await play(rooms, ["e4", "e5"])
        return rooms, await wire(node, token=white.token), await wire(other_node, token=white.token)

    return start


async def test_what_follows_a_move_on_its_connection_takes_effect_after_it(node, under_way):
    rooms, mover, _ = await under_way(node, node)
    room, step = rooms[0].id, rooms[0].step
    await mover.send("act", id=101, room=room, step=step, action="g1f3")
    await mover.send("resign", id=102, room=room)
    await mover.next(id=102)
    assert [(frame["t"], frame["id"]) for frame in mover.log if frame.get("id", 0) > 100] == [
        ("ok", 101),
        ("ok", 102),
    ]
    await rooms[1].until(lambda: rooms[1].result)
    assert len(rooms[1].moves) == 3


async def test_of_rival_moves_that_wait_for_redis_on_two_nodes_one_is_made(
    start_redis, start_node, under_way, wire
):
    redis = await start_redis()
    nodes = await asyncio.gather(start_node(redis), start_node(redis))
    rooms, *movers = await under_way(*nodes)
    movers.append(await wire(nodes[0], token=movers[0].token))
    idle = [await wire(each) for each in nodes]

    redis.child.send_signal(signal.SIGSTOP)
    for mover, action in zip(movers, ("g1f3", "b1c3", "d2d4"), strict=True):
        await mover.send("act", id=101, room=rooms[0].id, step=rooms[0].step, action=action)
    await asyncio.gather(*(each.ok("ping") for each in idle))
    redis.child.send_signal(signal.SIGCONT)

    answers = [await mover.next(id=101) for mover in movers]
    assert sorted(each.get("code", "ok") for each in answers) == ["ok", "stale", "stale"]
    for room in rooms:
        await room.until(lambda room=room: len(room.moves) == 3)
    assert rooms[0].moves == rooms[1].moves
