"""Several workers on one port, their metrics, and stopping in good order."""

import asyncio
import json
import signal

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from classique.lobby.streams.log import COMMIT
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.relay import Relay
from tests.rig.waiting import eventually

THREE = ("--workers", "3", "--no-rate-limits")


def workers(node):
    return [child for child in psutil.Process(node.child.pid).children() if "redis" not in child.name()]


def have_ended(processes):
    return not any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in processes)


async def on_each_worker(node, client):
    """A client on each, since the others are held still while it connects."""
    await eventually(lambda: len(workers(node)) == 3)
    clients, processes = [], workers(node)
    for chosen in processes:
        others = [each for each in processes if each is not chosen]
        for each in others:
            each.suspend()
        clients.append(await client(node))
        for each in others:
            each.resume()
    return clients


async def test_workers_play_together_and_any_of_them_counts_for_all(start_node, client, wire):
    node = await start_node(flags=THREE)
    white, black, third = await on_each_worker(node, client)
    await play(await sit_down(white, black), FOOLS_MATE)
    running = await sit_down(black, third, private=True)
    await play(running, ["e4"])
    await (await wire(node)).refusal("resign", room=running[0].id)

    expected = {
        "connections": 4,
        "moves_total": 5,
        "rooms": 1,
        'refusals_total{code="forbidden"}': 1,
        "commit_seconds_count": 9,
    }
    for told in await asyncio.gather(*(node.metrics() for _ in range(6))):
        assert {name: told[f"classique_{name}"] for name in expected} == expected
    assert not any(each.token in node.output or running[0].id in node.output for each in (white, black))


async def test_a_killed_worker_is_replaced_and_none_outlives_a_killed_parent(start_node, client):
    node = await start_node(flags=THREE)
    white, black, _ = await on_each_worker(node, client)
    rooms, first = await sit_down(white, black), workers(node)
    await play(rooms, FOOLS_MATE[:1])

    first[0].kill()
    await play(rooms, FOOLS_MATE[1:2])
    await eventually(lambda: len(processes := workers(node)) == 3 and first[0] not in processes)
    assert (await node.metrics())["classique_moves_total"] == 2
    (logged,) = [json.loads(line) for line in node.output.splitlines() if "worker" in line and line[0] == "{"]
    assert (logged["level"], logged["status"]) == ("warning", -9)

    orphans = workers(node)
    await node.kill()
    await node.start()
    await play(rooms, FOOLS_MATE[2:])
    assert have_ended(orphans)


@pytest.mark.parametrize("flags", [(), THREE])
async def test_on_sigterm_a_commit_under_way_is_answered_before_the_close(
    redis, start_node, client, wire, flags
):
    async with Relay(redis.port) as relay:
        relay.url = f"redis://127.0.0.1:{relay.port}"
        node = await start_node(relay, flags=flags)
        white = await client(node)
        rooms, mover = await sit_down(white, await client(node)), await wire(node, token=white.token)
        processes, idle = workers(node), await wire(node)

        relay.hold_at = COMMIT.sha.encode()
        await mover.send("act", id=99, room=rooms[0].id, step=1, action="e4")
        await eventually(lambda: relay.holding)
        node.child.send_signal(signal.SIGTERM)
        await eventually(lambda: idle.socket.close_code)
        relay.holding = False

        assert (await mover.next(id=99))["t"] == "ok"
        with pytest.raises(ConnectionClosed):
            await mover.next("never")
        assert (mover.socket.close_code, await asyncio.to_thread(node.child.wait, 20)) == (1012, 0)
        assert have_ended(processes)
