"""The main job: find an opponent, play to the end, and be watched."""

import asyncio
import hashlib
import hmac

from classique.client import Clock, Result
from tests.rig.play import FOOLS_MATE, play, play_at_random, sit_down


async def test_two_seekers_on_two_nodes_play_to_mate_while_a_third_watches(node, other_node, client):
    one, two, three = await client(node), await client(other_node), await client(other_node)
    rooms = await asyncio.gather(*(each.seek("chess", clock=Clock(301, 2)) for each in (one, two)))
    watched = await three.watch(rooms[0].id)
    assert rooms[0].id == rooms[1].id
    assert {rooms[0].seat, rooms[1].seat, watched.seat} == {0, 1, None}

    await play([*rooms, watched], FOOLS_MATE)

    for room in (*rooms, watched):
        await room.until(lambda room=room: room.result)
        assert room.result == Result((1,), "checkmate")
        assert [move["text"] for move in room.moves] == ["f3", "e5", "g4", "Qh4#"]


async def test_all_see_the_same_dice_and_they_follow_from_the_committed_secret(node, other_node, client):
    rooms = await sit_down(await client(node), await client(other_node), "backgammon", options={"points": 3})
    watched = await (await client(node)).watch(rooms[0].id)

    await play_at_random(rooms)
    await watched.until(lambda: watched.result)

    assert rooms[0].moves == rooms[1].moves == watched.moves
    assert watched.result.reason == "points"
    secret = bytes.fromhex(watched.frames[-1]["secret"])
    assert hashlib.sha256(secret).hexdigest() == watched.frames[0]["commitment"]
    dice = [die for event in watched.moves if event["kind"] == "roll" for die in event["dice"]]
    numbers = (hmac.digest(secret, n.to_bytes(8, "big"), "sha256") for n in range(len(dice)))
    assert dice == [int.from_bytes(number, "big") % 6 + 1 for number in numbers]


async def test_the_secret_is_in_no_frame_or_route_before_the_end(node, client):
    rooms = await sit_down(await client(node), await client(node), "backgammon")
    paths = [f"/api/rooms/{rooms[0].id}", f"/api/rooms/{rooms[0].id}/export", "/api/rooms"]
    shown = repr(rooms[0].frames) + "".join([(await node.get(path)).text for path in paths])

    await rooms[0].resign()

    secret = rooms[0].frames[-1]["secret"]
    assert len(secret) == 64
    assert secret not in shown + node.output
    assert (await node.get(paths[0])).json()["secret"] == secret


async def test_a_table_of_three_plays_on_when_one_resigns(node, other_node, client):
    players = [await client(each) for each in (node, other_node, node)]
    made = await players[0].create("dominoes", options={"players": 3, "points": 50})
    first, second, third = made, await players[1].join(made.id), await players[2].join(made.id)

    await second.resign()
    assert [turn async for turn in second.turns()] == []
    assert (await players[1].request("hello", token=players[1].token))["rooms"] == []
    await play_at_random([first, third])

    assert (first.gone, first.result.reason) == ({1}, "points")
    assert 1 not in first.result.winners
    assert any(move["seat"] == 1 for move in first.moves)
