"""The computer at a table."""

import asyncio
import json
import os
import signal
from pathlib import Path

import pytest

from classique.client import Clock, Refused
from classique.engine.games import GAMES
from tests.rig.play import play, sit_down
from tests.rig.waiting import eventually


async def reply(room):
    """Plays any action, and waits until it is my turn again."""
    turn = await anext(room.turns())
    await room.act(turn.actions[0], turn.step)
    await room.until(lambda: room.turn == room.seat)


def workers(node):
    children = Path(f"/proc/{node.child.pid}/task").glob("*/children")
    return [int(pid) for listed in children for pid in listed.read_text().split()]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


async def test_it_answers_in_every_game_at_every_level_while_people_play_on(node, client):
    me = await client(node)
    rooms = [await me.create(game, seat=1, computer=level) for game in GAMES for level in (1, 2, 3)]
    people = await sit_down(me, await client(node))

    async def a_few_turns(room):
        while not any(move["kind"] == "move" and move["seat"] == 0 for move in room.moves):
            await reply(room)

    await asyncio.gather(play(people, ["e4", "e5"]), *map(a_few_turns, rooms))

    assert [room.players[0].computer for room in rooms] == [1, 2, 3] * len(GAMES)
    assert all(room.online == [True, True] for room in rooms)
    assert "found no move" not in node.output


async def test_it_fills_a_waiting_table_at_its_hosts_word(node, client):
    host = await (await client(node)).create("dominoes", options={"players": 4}, private=True)
    friend = await (await client(node)).join(host.id)
    with pytest.raises(Refused, match="forbidden"):
        await friend.fill(1)
    with pytest.raises(Refused, match="bad_request: computer"):
        await host.fill(7)
    await host.fill(2)
    assert (host.status, [player.computer for player in host.players]) == ("playing", [None, None, 2, 2])


async def test_it_moves_first_in_a_rematch(node, client):
    me = await client(node)
    first = await me.create("chess", computer=1, clock=Clock(60))
    await first.resign()
    await first.offer("rematch")
    second = await me.watch(first.next)
    await second.until(lambda: second.moves)
    assert (second.seat, second.moves[0]["seat"]) == (1, 0)


async def test_it_carries_on_after_its_node_or_its_process_dies(redis, node, start_node, client):
    doomed = await start_node(redis)
    room = await (await client(doomed, node)).create("draughts", computer=3)
    await reply(room)
    (worker,) = workers(doomed)
    os.kill(worker, signal.SIGKILL)
    await eventually(lambda: not workers(doomed))
    await reply(room)

    (worker,) = workers(doomed)
    await room.act((await room.legal())[0])
    await doomed.kill()

    await room.until(lambda: len(room.moves) == 6)
    await eventually(lambda: not is_running(worker))


async def test_computers_do_not_play_on_among_themselves(node, client):
    room = await (await client(node)).create("dominoes", options={"players": 3, "points": 250}, computer=1)
    await reply(room)
    await room.resign()
    await room.until(lambda: room.result)
    assert (list(room.result.winners), room.result.reason) == ([1, 2], "resignation")


async def test_several_have_names_of_their_own_in_the_export_and_the_rematch(node, client):
    me = await client(node)
    lone = await me.create("chess", seat=0, computer=2)
    room = await me.create("dominoes", options={"players": 3}, seat=0, computer=1)
    await room.until(lambda: room.turn == room.seat)
    await reply(room)
    await room.resign()
    await room.offer("rematch")
    await room.until(lambda: room.next)
    again = await me.watch(room.next)

    assert lone.players[1].name == "Computer level 2"
    exported = json.loads(await me.api.export(room.id))["players"]
    assert [player["name"] for player in exported[1:]] == ["Computer 2 (level 1)", "Computer 3 (level 1)"]
    assert [each.name for each in again.players if each.computer] == [
        "Computer 1 (level 1)",
        "Computer 3 (level 1)",
    ]
