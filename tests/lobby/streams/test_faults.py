"""Nodes that die, and a Redis that restarts, freezes, drops messages or forgets."""

import asyncio
import random
import shutil
import signal

import pytest

from classique.client import Clock, Refused, Result
from classique.engine.games import set_table
from classique.lobby.rooms import keys
from classique.lobby.rooms.keys import ROOMS
from classique.protocol import encode
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.relay import Relay
from tests.rig.waiting import eventually


@pytest.fixture
async def alone(start_redis, start_node):
    """A Redis and a node that a test may harm."""
    redis = await start_redis("--appendfsync", "always")
    return redis, await start_node(redis)


def is_gapless(room):
    first, *rest = room.frames
    return [(frame["t"], frame["seq"]) for frame in rest] == [
        ("event", seq) for seq in range(first["seq"] + 1, room.seq + 1)
    ]


async def test_players_resume_on_the_other_node_after_kill_9_in_mid_play(redis, node, start_node, client):
    doomed = await start_node(redis)
    table = {"options": {"points": 5, "cube": False}, "clock": Clock(4321)}
    pairs = [(await client(doomed, node), await client(node)) for _ in range(4)]
    games = [await asyncio.gather(*(each.seek("backgammon", **table) for each in pair)) for pair in pairs]
    audience = await client(doomed, node)
    watched = [await audience.watch(rooms[0].id) for rooms in games]
    confirmed = {rooms[0].id: [] for rooms in games}

    async def bot(room):
        chooser = random.Random(room.seat)
        async for turn in room.turns():
            await room.act(action := chooser.choice(turn.actions), turn.step)
            confirmed[room.id].append((turn.step + 1, action))

    async def kill():
        await watched[0].until(lambda: watched[0].seq > 30)
        await doomed.kill()
        assert not any(room.result for room in watched)

    await asyncio.gather(kill(), *(bot(room) for rooms in games for room in rooms))

    for rooms, seen in zip(games, watched, strict=True):
        await seen.until(lambda seen=seen: seen.result)
        stored = (await node.get(f"/api/rooms/{seen.id}")).json()["moves"]
        acts = [(move["step"], move["action"]) for move in stored if move.get("action") not in (None, "pass")]
        assert acts == sorted(confirmed[seen.id])
        assert all(room.moves == stored for room in (*rooms, seen))
        assert all(is_gapless(room) for room in rooms)


async def test_the_players_of_a_killed_node_are_shown_as_away(redis, node, start_node, client):
    doomed = await start_node(redis)
    _, room = await sit_down(await client(doomed), await client(node))
    await room.until(lambda: room.online == [True, True])
    await doomed.kill()
    await room.until(lambda: room.online == [False, True])


async def test_a_flag_falls_with_nobody_connected_and_its_node_dead(redis, node, start_node, wire):
    doomed = await start_node(redis)
    white, black = await wire(doomed), await wire(doomed)
    room = (await white.ok("create", game="chess", clock={"base": 2}))["room"]
    await black.ok("join", room=room)
    await white.ok("act", room=room, step=1, action="e4")
    await black.ok("act", room=room, step=2, action="e5")
    await doomed.kill()

    # Asking a node would itself make the flag fall, so the test looks into Redis.
    await eventually(lambda: redis.call("HEXISTS", ROOMS.state(room), "archive"))

    snapshot = (await node.get(f"/api/rooms/{room}")).json()
    assert snapshot["result"] == {"winners": [1], "reason": "timeout"}
    assert snapshot["clocks"] == [0, 2000]


async def test_a_move_after_the_flag_is_refused(node, client):
    rooms = await sit_down(await client(node), await client(node), clock=Clock(1))
    await play(rooms, ["e4", "e5"])
    await rooms[0].until(lambda: rooms[0].result)
    assert rooms[0].result == Result((1,), "timeout")
    with pytest.raises(Refused, match="conflict"):
        await rooms[0].act("Nf3")


async def test_the_time_that_the_only_node_was_down_is_given_back(alone, client):
    redis, node = alone
    rooms = await sit_down(await client(node), await client(node), clock=Clock(3))
    await play(rooms, ["e4", "e5"])
    await node.kill()

    async def flag_would_have_fallen():
        return (await redis.call("TIME"))[0] * 1000 > rooms[0].moves[-1]["deadline"]

    await eventually(flag_would_have_fallen)
    await node.start()

    snapshot = (await node.get(f"/api/rooms/{rooms[0].id}")).json()
    assert snapshot["status"] == "playing"
    assert snapshot["at"] > rooms[0].moves[-1]["deadline"]
    await rooms[0].until(lambda: any(frame.get("kind") == "clock" for frame in rooms[0].frames))


async def test_while_redis_is_away_requests_are_unavailable_and_play_resumes_by_itself(alone, client, wire):
    redis, node = alone
    rooms = await sit_down(await client(node), await client(node))
    await play(rooms, FOOLS_MATE[:2])
    visitor = await wire(node)

    await redis.kill()
    assert (await visitor.refusal("legal", room=rooms[0].id))[0] == "unavailable"
    assert [(await node.get(path)).status_code for path in ("/healthz", "/readyz")] == [200, 503]
    await asyncio.gather(play(rooms, FOOLS_MATE[2:]), redis.start())

    await visitor.ok("legal", room=rooms[0].id)
    assert [move["action"] for move in rooms[0].moves] == FOOLS_MATE
    assert all(is_gapless(room) for room in rooms)


async def test_a_slow_redis_is_unavailable(start_redis, start_node, wire):
    async with Relay((await start_redis()).port) as relay:
        relay.url = f"redis://127.0.0.1:{relay.port}"
        me = await wire(node := await start_node(relay))
        room = (await me.ok("create", game="chess", computer=1))["room"]

        async def is_unready():
            return (await node.get("/readyz")).status_code == 503

        relay.delay = 1.1
        await eventually(is_unready)
        assert (await me.refusal("act", room=room, step=1, action="e4"))[0] == "unavailable"


async def test_a_seek_whose_answer_is_lost_is_paired_once(start_redis, start_node, wire):
    redis = await start_redis()
    async with Relay(redis.port) as relay:
        relay.url = f"redis://127.0.0.1:{relay.port}"
        first, second = await wire(await start_node(redis)), await wire(await start_node(relay))
        await first.ok("seek", game="draughts")
        relay.deaf_after = keys.open_tables(encode(set_table("draughts"))).encode()
        assert (await second.refusal("seek", game="draughts"))[0] == "unavailable"
        room = (await first.next("matched"))["room"]
        relay.cut()

        async def seek_again():
            return (await second.ask("seek", game="draughts"))["t"] == "ok"

        await eventually(seek_again)
        assert (await second.next("matched"))["room"] == room


async def test_a_commit_whose_answer_is_lost_is_shown_and_counts_once(start_redis, start_node, client, wire):
    redis = await start_redis()
    async with Relay(redis.port) as relay:
        relay.url = f"redis://127.0.0.1:{relay.port}"
        node = await start_node(relay)
        players = await client(node), await client(node)
        rooms = await sit_down(*players)
        white, act = (
            await wire(node, token=players[0].token),
            {"room": rooms[0].id, "step": 1, "action": "e4"},
        )

        relay.deaf_after = b"e2e4"
        asked = asyncio.create_task(white.refusal("act", **act))
        await eventually(lambda: relay.deaf)
        assert (await asked)[0] == "unavailable"
        assert await redis.call("HGET", ROOMS.state(rooms[0].id), "seq") == b"4"
        relay.cut()

        await rooms[1].until(lambda: rooms[1].moves)
        await players[0].request("act", **act)
        await play(rooms, ["e5"])
        assert [move["text"] for move in rooms[0].moves] == ["e4", "e5"]


async def test_a_frozen_redis_costs_no_move(alone, client, wire):
    redis, node = alone
    rooms = await sit_down(await client(node), await client(node))
    visitor = await wire(node)

    redis.child.send_signal(signal.SIGSTOP)
    move = asyncio.create_task(play(rooms, ["e4"]))
    assert (await visitor.refusal("lobby"))[0] == "unavailable"
    redis.child.send_signal(signal.SIGCONT)

    await move
    assert [move["text"] for move in rooms[1].moves] == ["e4"]


async def test_moves_made_while_a_subscription_was_down_arrive(alone, start_node, client):
    redis, node = alone
    rooms = await sit_down(await client(node), await client(node))
    watched = await (await client(await start_node(redis))).watch(rooms[0].id)

    await redis.call("CLIENT", "KILL", "TYPE", "pubsub")
    await redis.call("SCRIPT", "FLUSH")
    await play(rooms, FOOLS_MATE)

    await watched.until(lambda: watched.result)
    assert watched.moves == rooms[0].moves
    assert is_gapless(watched)


async def test_when_redis_loses_writes_clients_get_a_snapshot_and_no_fork(alone, client, wire, tmp_path):
    redis, node = alone
    rooms = await sit_down(await client(node), await client(node))
    await play(rooms, ["e4"])
    shutil.copytree(redis.folder / "appendonlydir", tmp_path / "older")
    await play(rooms, ["e5", "Nf3"])
    lost = rooms[0].moves[-1]

    await redis.kill()
    shutil.copytree(tmp_path / "older", redis.folder / "appendonlydir", dirs_exist_ok=True)
    await redis.start()

    for room in rooms:
        await room.until(lambda room=room: len(room.moves) == 1)
    await play(rooms, ["c5", "Nc3"])
    assert [move["text"] for move in rooms[0].moves] == ["e4", "c5", "Nc3"]
    late = await wire(node)
    await late.ok("watch", room=rooms[0].id, after=lost["seq"], at=lost["at"])
    assert (await late.next("snapshot"))["moves"] == rooms[0].moves


async def test_watchers_are_told_when_a_room_is_gone_altogether(redis, node, client):
    room = await (await client(node)).create("chess", private=True)
    await redis.call("DEL", ROOMS.state(room.id), ROOMS.log(room.id))
    with pytest.raises(Refused, match="not_found"):
        await room.until(lambda: False)
