"""Per-move games, pauses and odds, on real nodes."""

import asyncio
import math

import pytest
from msgspec.structs import replace

from classique.client import Clock, Refused
from classique.lobby.clock import keys as clock_keys
from classique.lobby.ids import new_id
from classique.lobby.redis.check import open_redis
from classique.lobby.redis.keys import shard_of
from classique.lobby.rooms import keys as room_keys
from classique.lobby.rooms.entries import ROOM
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.streams.log import EMPTY, Change, Log
from classique.protocol.values import Player
from tests.engine.sitting import Sitting
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.waiting import eventually

DAY = 86_400
DAILY = {"base": DAY, "per_move": True}


async def pause(rooms):
    await rooms[0].offer("pause")
    await rooms[1].accept("pause")
    for room in rooms:
        await room.until(lambda room=room: room.paused)


@pytest.mark.parametrize(
    ("table", "key"),
    [
        ({"clock": DAILY | {"increment": 1}}, "clock.per_move_extras"),
        ({"clock": DAILY | {"delay": 1}}, "clock.per_move_extras"),
        ({"clock": DAILY | {"bases": [60, 60]}}, "clock.per_move_extras"),
        ({"clock": DAILY | {"base": 4}}, "clock.bad_turn"),
        ({"clock": DAILY | {"base": 14 * DAY + 1}}, "clock.bad_turn"),
        ({"clock": DAILY | {"base": math.inf}}, "clock.bad_turn"),
        ({"clock": {"base": DAY}}, "clock.too_long"),
        ({"clock": {"base": math.nan}}, "frame.bad_field"),
        ({"clock": {"base": 60, "bases": []}}, "clock.bases_count"),
        ({"clock": {"base": 60, "bases": [60, 60, 60]}}, "clock.bases_count"),
        ({"clock": {"base": 60, "bases": [60, 0]}}, "frame.bad_field"),
        ({"clock": {"base": 60, "bases": [60, 30]}, "rated": True}, "table.rated_odds"),
        ({"t": "seek", "clock": {"base": 60, "bases": [60, 30]}}, "seek.odds"),
        ({"clock": DAILY, "reuse": True, "private": True}, "table.reuse_special"),
    ],
)
async def test_a_table_that_makes_no_sense_is_refused_with_its_reason(node, member, table, key):
    with pytest.raises(Refused) as refused:
        await (await member(node)).request(**{"t": "create", "game": "chess"} | table)
    assert (refused.value.code, refused.value.key) == ("bad_request", key)


async def test_a_per_move_game_ends_on_time_with_nobody_there_after_a_restart(start_redis, start_node, wire):
    node = await start_node(redis := await start_redis())
    white, black = await wire(node), await wire(node)
    room = (await white.ok("create", game="chess", clock={"base": 6, "per_move": True}))["room"]
    await black.ok("join", room=room)
    for step, (mover, action) in enumerate([(white, "e4"), (black, "e5")], 1):
        await mover.ok("act", room=room, step=step, action=action)
    await node.kill()
    await node.start()

    # Only Redis is asked, since a read through the node would itself let the flag fall.
    async def has_ended():
        return not await redis.call("SISMEMBER", ROOMS.active(shard_of(room)), room)

    await eventually(has_ended)
    late = await wire(node)
    await late.ok("watch", room=room, after=0)
    end = await late.next(kind="end")
    assert end["result"] == {"winners": [1], "reason": "timeout"}
    deadline = [event["deadline"] for event in await late.received("event") if "deadline" in event][-1]
    downtime = int(await redis.call("HGET", clock_keys.HEARTBEAT, "downtime"))
    second_move = (await late.next(kind="move", seat=1))["at"]
    assert end["at"] >= deadline >= second_move + 6000
    assert deadline <= second_move + 6000 + downtime
    await eventually(lambda: is_empty(redis, room_keys.REMINDERS))


async def is_empty(redis, key):
    return not await redis.call("EXISTS", key)


async def test_a_paused_game_loses_no_time_across_a_kill_of_everything(start_redis, start_node, client):
    node = await start_node(redis := await start_redis("--appendfsync", "always"))
    players = [await client(node), await client(node)]
    rooms = await sit_down(*players, clock=Clock(600, 2))
    await play(rooms, FOOLS_MATE[:2])
    await pause(rooms)
    clocks = rooms[0].clocks
    for each in (node, redis):
        await each.kill()
    for each in (redis, node):
        await each.start()

    (listed,) = (await players[0].mine())["rooms"]
    (public,) = (await node.get("/api/rooms")).json()["rooms"]
    assert (listed["paused"], listed["clocks"], public["paused"]) == (True, clocks, True)
    await players[1].ping()
    await rooms[0].resume()
    resumed = rooms[0].frames[-1]
    assert (resumed["kind"], resumed["clocks"]) == ("resume", clocks)
    assert rooms[0].deadline == resumed["at"] + clocks[0]
    await play(rooms, FOOLS_MATE[2:])


async def test_a_game_resumes_only_with_both_at_the_board_and_a_bot_then_plays_on(node, other_node, client):
    players = [await client(node), await client(other_node)]
    white, black = await sit_down(*players, clock=Clock(600))
    await play([white, black], FOOLS_MATE[:2])
    turns = white.turns()
    turn = await anext(turns)
    await pause([white, black])
    await black.unwatch()
    await white.until(lambda: white.online == [True, False])
    assert white.claimable == [None, None]
    with pytest.raises(Refused) as refused:
        await white.resume()
    assert (refused.value.code, refused.value.details) == ("conflict", {"name": players[1].player.name})

    black = await players[1].watch(white.id)
    await black.resume()
    assert await anext(turns) == turn


async def test_the_computer_agrees_to_a_pause_and_moves_only_after_it(node, client):
    room = await (await client(node)).create("draughts", clock=Clock(600), computer=1, seat=1)
    await room.offer("pause")
    await room.until(lambda: room.paused)
    await room.resume()
    await room.until(lambda: room.moves and room.turn == 1)
    kinds = [frame.get("kind") for frame in room.frames]
    assert kinds[kinds.index("pause") + 1] == "resume"


async def test_each_turn_is_told_and_so_is_one_that_runs_low(node, other_node, wire):
    white, black = await wire(node), await wire(other_node)
    room = (await white.ok("create", game="chess", clock={"base": 5, "per_move": True}))["room"]
    await black.ok("join", room=room)
    assert (await white.next("notice", kind="started"))["timed"] is False
    await white.next("notice", kind="turn")
    await white.ok("act", room=room, step=1, action="e4")
    await black.next("notice", kind="turn")
    (mine,) = (await black.ok("mine"))["rooms"]
    assert (await black.next("notice", kind="hurry"))["deadline"] >= mine["deadline"]
    await black.next("notice", kind="ended")
    kinds = [notice["kind"] for notice in await black.received("notice")]
    assert kinds == ["started", "turn", "hurry", "ended"]


async def test_an_untimed_turn_that_has_stood_for_weeks_gets_its_last_call(redis, node, wire):
    me, sitting = await wire(node), Sitting("chess")
    sitting.play("e4", "e5")
    match = replace(sitting.match, players=(Player(me.player["id"], "Late"), sitting.match.players[1]))
    async with open_redis(redis.url) as link:
        await link.call("HSET", ROOMS.state(room := new_id()), "delivered", match.seq)
        await Log(link, ROOM, room).commit(EMPTY, Change(match, sitting.log))
    call = await me.next("notice", kind="hurry", room=room)
    (listed,) = (await me.ok("mine"))["rooms"]
    assert call["deadline"] == listed["deadline"] == listed["at"] + 3000 * DAY


async def test_a_per_move_table_waits_for_its_absent_host_and_leaves_their_seek_alone(redis, node, wire):
    table = {"game": "backgammon", "clock": {"base": 3 * DAY + 1, "per_move": True}}
    host, visitor = await wire(node), await wire(node)
    made = [(await host.ok("create", **table, reuse=True))["room"] for _ in range(2)]
    assert made[0] == made[1]
    assert await redis.call("ZSCORE", room_keys.WAITING_PLAYERS, f"{made[0]}:{host.player['id']}") is None
    await host.socket.close()
    await visitor.ok("seek", **table)
    assert (await visitor.next("matched"))["room"] == made[0]
    assert "awaited" not in (await node.get(f"/api/rooms/{made[0]}")).json()

    host = await wire(node, token=host.token)
    second = (await host.ok("create", **table, reuse=True))["room"]
    seek = (await host.ok("seek", game="chess", clock={"base": 7141}))["seek"]
    assert (await visitor.ok("create", **table, reuse=True))["room"] == second
    assert (await host.ok("mine"))["seek"]["id"] == seek


async def test_two_seeks_for_a_per_move_game_meet(node, client):
    clock, players = Clock(2 * DAY + 1, per_move=True), [await client(node), await client(node)]
    rooms = await asyncio.gather(*(each.seek("dominoes", clock=clock) for each in players))
    assert rooms[0].id == rooms[1].id
    assert rooms[0].deadline == rooms[0].frames[0]["at"] + 1000 * clock.base


@pytest.mark.parametrize(("rotate", "seat"), [(False, 0), (True, 1)])
async def test_without_rotation_a_rematch_keeps_the_odds_with_the_same_person(node, client, rotate, seat):
    players = [await client(node), await client(node)]
    (chess,) = (each for each in await players[0].api.games() if each["game"] == "chess")
    position = chess["odds"]["standard"]["queen"][0]
    rooms = await sit_down(*players, clock=Clock(300, bases=[60, 300]), position=position, rotate=rotate)
    await rooms[0].give_time()
    await rooms[1].until(lambda: rooms[1].clocks == [60_000, 315_000])
    await rooms[0].resign()
    for room in rooms:
        await room.offer("rematch")
    await rooms[0].until(lambda: rooms[0].next)
    again = await players[0].watch(rooms[0].next)
    assert (again.seat, again.clocks, again.view["fen"]) == (seat, [60_000, 300_000], position)


async def test_a_player_cannot_pile_up_games_without_end_nor_can_an_address(redis, start_node, wire):
    node = await start_node(redis, flags=("--open-tables", "1", "--games-per-minute", "9"))
    me = await wire(node)
    for clock, expected in [(DAILY, "ok"), (None, "ok"), (None, "ok"), (DAILY, "error"), (None, "error")]:
        room = (await (await wire(node)).ok("create", game="chess", clock=clock, private=True))["room"]
        assert (answer := await me.ask("join", room=room))["t"] == expected
    assert (answer["key"], answer["details"]) == ("limit.unfinished_games", {"most": 3})
    old = (await me.ok("mine"))["rooms"][0]["room"]
    await me.ok("abort", room=old)
    await me.ok("join", room=room)
    assert (await me.ask("offer", room=old, what="rematch"))["key"] == "limit.unfinished_games"
    live = [await me.ask("create", game="chess", clock={"base": 600}, private=True)]
    for _ in range(2):
        room = (await (await wire(node)).ok("create", game="chess", clock={"base": 600}, private=True))[
            "room"
        ]
        live.append(await me.ask("join", room=room))
    assert [each.get("details") for each in live] == [None, None, {"most": 5}]

    answers = [await (await wire(node)).ask("create", game="chess", private=True) for _ in range(25)]
    assert {"what": "games"} in [each.get("details") for each in answers]
