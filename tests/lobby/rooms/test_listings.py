"""Reading a list changes nothing, and what does not belong in one is skipped."""

import pytest
from msgspec.structs import replace

from classique.client import Clock
from classique.engine.referee.match import Match
from classique.lobby.rooms import keys
from classique.lobby.rooms.keys import ROOMS
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.waiting import eventually


@pytest.fixture
async def alone(start_redis, start_node):
    redis = await start_redis()
    return redis, await start_node(redis)


async def test_games_that_are_out_of_redis_for_a_while_keep_their_places(alone, member, wire):
    redis, node = alone
    me, other = await member(node), await member(node)
    await play(finished := await sit_down(me, other), FOOLS_MATE)
    running = await sit_down(me, other, private=True)
    stored = [ROOMS.state(rooms[0].id) for rooms in (finished, running)]
    for room in (*finished, *running):
        await room.unwatch()

    async def lists():
        past = [each["room"] async for each in me.api.past_games(me.player.name)]
        return past, (await (await wire(node)).hello(token=me.token))["rooms"]

    for key in stored:
        await redis.call("RENAME", key, f"away:{key}")
    assert await lists() == ([], [])
    for key in stored:
        await redis.call("RENAME", f"away:{key}", key)
    assert await lists() == ([finished[0].id], [running[0].id])


async def test_a_page_is_filled_past_rooms_that_are_gone_and_they_are_pruned(alone, client):
    redis, node = alone
    players = await client(node), await client(node)
    live = [(await sit_down(*players))[0].id for _ in range(3)]
    key = keys.listing("playing", keys.EVERY_GAME)
    for number in range(5):
        await redis.call("ZADD", key, 0, f"{'9' * 21}:23456789abc{'abcde'[number]}")

    first = (await node.get("/api/rooms", limit=2)).json()
    second = (await node.get("/api/rooms", limit=2, cursor=first["cursor"])).json()

    assert [[room["room"] for room in page["rooms"]] for page in (first, second)] == [live[:0:-1], live[:1]]
    assert second["cursor"] is None

    async def only_the_live_are_left():
        return await redis.call("ZCARD", key) == 3

    await eventually(only_the_live_are_left)


async def test_untimed_games_that_stand_still_make_way_until_they_move(alone, start_node, inner_node, client):
    redis, node = alone
    players = await client(node), await client(node)

    async def left_for(minutes, **table):
        rooms = await sit_down(*players, **table)
        for room in rooms:
            await room.unwatch()
        key = ROOMS.state(rooms[0].id)
        match = Match.load(await redis.call("HGET", key, "match"))
        aged = replace(match, at=match.at - minutes * 60_000)
        await redis.call("HSET", key, "match", aged.dump(), "at", aged.at)
        return rooms[0].id

    async def listed(**query):
        return [room["room"] for room in (await node.get("/api/rooms", **query)).json()["rooms"]]

    slow = await left_for(9)
    still = [await left_for(10) for _ in range(6)]
    assert await listed() == [slow]
    await (await inner_node(redis)).listings.prune()
    assert await listed(limit=1) == [slow]

    # The first node's own copy of the room has not aged.
    back = await client(await start_node(redis), token=players[0].token)
    await (await back.watch(still[0])).act("e4")

    async def it_is_back():
        return await listed() == await listed(game="chess") == [still[0], slow]

    await eventually(it_is_back)
    assert await left_for(10, clock=Clock(3600)) in await listed()


async def test_mine_can_be_asked_for_the_room_that_has_changed_and_tells_of_nobody_elses(node, wire):
    me, rival = await wire(node), await wire(node)
    first, second, over, theirs = [
        (await each.ok("create", game="chess", private=True))["room"] for each in (me, me, me, rival)
    ]
    await me.ok("abort", room=over)
    await rival.ok("join", room=first)
    whole = await me.ok("mine")
    some = await me.ok("mine", rooms=[theirs, over, second, second, "no {such} room"])
    assert some["rooms"] == [each for each in whole["rooms"] if each["room"] == second]
    await me.ok("act", room=first, step=1, action="e4")
    await me.next("changed", room=first)
