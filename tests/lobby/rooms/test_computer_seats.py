"""The computer at a table."""

import asyncio
import json
import os
import signal
from pathlib import Path

import psutil
import pytest

from classique.client import Clock, Refused
from classique.engine.games import GAMES
from classique.protocol.levels import LEVELS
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
    rooms = [await me.create(game, seat=1, computer=level) for game in GAMES for level in LEVELS]
    people = await sit_down(me, await client(node))

    async def a_few_turns(room):
        while not any(move["kind"] == "move" and move["seat"] == 0 for move in room.moves):
            await reply(room)

    await asyncio.gather(play(people, ["e4", "e5"]), *map(a_few_turns, rooms))

    assert [room.players[0].computer for room in rooms] == [1, 2, 3, 4, 5, 6] * len(GAMES)
    assert all(room.online == [True, True] for room in rooms)
    assert "engine" not in node.output


async def test_it_fills_a_waiting_table_at_its_hosts_word(node, client):
    host = await (await client(node)).create("dominoes", options={"players": 4}, private=True)
    friend = await (await client(node)).join(host.id)
    with pytest.raises(Refused, match="forbidden"):
        await friend.fill(1)
    with pytest.raises(Refused, match="bad_request: computer"):
        await host.fill(7)
    with pytest.raises(Refused, match="bad_request: computer"):
        await host.fill("hard")
    await host.fill("easy")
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


async def test_it_is_not_seated_at_a_position_that_stockfish_cannot_take(node, client):
    me, position = await client(node), "4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -"
    for seating in (
        me.create("chess", position=position, computer=1),
        (await me.create("chess", position=position)).fill(1),
    ):
        with pytest.raises(Refused, match="the engine cannot take this position: white has more pieces"):
            await seating


async def test_one_guests_hundred_tables_leave_another_a_master_that_mates_in_two(start_node, client):
    node = await start_node()
    greedy, other = await client(node), await client(node)
    await asyncio.gather(*(greedy.create("chess", seat=1, computer="master") for _ in range(100)))
    mate = "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16"
    room = await other.create("chess", seat=1, computer="master", position=mate)
    await room.until(lambda: room.moves)
    assert room.moves[0]["text"] == "Qb8+"


@pytest.mark.parametrize(("how", "harm"), [("crashed", signal.SIGKILL), ("hung", signal.SIGSTOP)])
async def test_a_stockfish_that_fails_is_started_again_with_one_line_in_the_log(
    how, harm, start_redis, start_node, client
):
    node = await start_node(await start_redis())
    room = await (await client(node)).create("chess", computer="easy")
    await reply(room)
    (worker,) = workers(node)
    (stockfish,) = psutil.Process(worker).children()
    stockfish.send_signal(harm)
    await reply(room)
    logged = [json.loads(line) for line in node.output.splitlines() if line.startswith("{")]
    assert [(line["message"], line["game"], line["how"]) for line in logged] == [
        ("an engine has failed", "chess", how)
    ]
    await eventually(lambda: not is_running(stockfish.pid))


async def test_a_node_imports_no_engine(start_node, client):
    node = await start_node()
    await reply(await (await client(node)).create("draughts", computer=1))
    libraries = "".join(each.path for each in psutil.Process(node.child.pid).memory_maps())
    assert ("uvloop" in libraries, "numpy" in libraries, "llvmlite" in libraries) == (True, False, False)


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

    assert lone.players[1].name == "Computer (easy)"
    exported = json.loads(await me.api.export(room.id))["players"]
    assert [player["name"] for player in exported[1:]] == ["Computer 2 (beginner)", "Computer 3 (beginner)"]
    assert [each.name for each in again.players if each.computer] == [
        "Computer 1 (beginner)",
        "Computer 3 (beginner)",
    ]
