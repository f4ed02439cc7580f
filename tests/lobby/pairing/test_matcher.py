"""Seeks meet each other."""

import asyncio
import random
import time
from collections import Counter

import pytest

from classique.engine.games import set_table
from classique.engine.rating import Rating
from classique.lobby.ids import new_id
from classique.lobby.pairing import keys as pairing_keys
from classique.lobby.rooms import keys as room_keys
from classique.lobby.streams.log import COMMIT
from classique.lobby.streams.outbox import MARK_DELIVERED
from classique.protocol import encode
from classique.protocol.values import Player
from tests.rig.waiting import eventually


async def meet(one, two, table):
    """Two more seekers get each other, which shows that nobody else was in the queue."""
    for each in (one, two):
        await each.ok("seek", **table)
    return (await one.next("matched"))["room"] == (await two.next("matched"))["room"]


async def test_matched_follows_the_ok_and_its_room_can_be_watched_at_once(node, other_node, wire, table):
    one, two = await wire(node), await wire(other_node)
    await one.ok("seek", **table)
    await two.ok("seek", **table, variant="standard", rated=False)
    for each in (one, two):
        matched = await each.next("matched")
        assert [frame["t"] for frame in each.log if frame["t"] != "notice"] == ["ok", "ok", "matched"]
        assert (await each.ok("watch", room=matched["room"]))["seat"] == matched["seat"]
        assert (await each.next("snapshot"))["status"] == "playing"
        assert (await each.hello(token=each.token))["rooms"] == [matched["room"]]


async def test_a_crowd_on_two_nodes_ends_in_pairs(node, other_node, wire, table):
    crowd = [await wire(each) for each in (node, other_node) * 20]
    await asyncio.gather(*(each.ok("seek", **table) for each in crowd))
    seats = Counter([((told := await each.next("matched"))["room"], told["seat"]) for each in crowd])
    assert (len(seats), len({room for room, _ in seats})) == (40, 20)
    assert [len(await each.received("matched")) for each in crowd] == [1] * 40


async def test_other_tables_are_not_paired(node, wire, table):
    others = [
        table | {"game": "backgammon"},
        table | {"variant": "chess960"},
        {"game": "chess", "clock": table["clock"] | {"delay": 1}},
    ]
    for other in others:
        await (await wire(node)).ok("seek", **other)
    assert await meet(await wire(node), await wire(node), table)


async def test_a_player_never_meets_themselves(node, other_node, wire, table):
    tab = await wire(node)
    await tab.ok("seek", **table)
    assert await meet(await wire(other_node, token=tab.token), await wire(node), table)
    assert await tab.received("matched") == []


@pytest.mark.parametrize("ending", ["unseek", "another seek", "hanging up", "another game"])
async def test_a_seek_ends_with(node, other_node, redis, wire, table, ending):
    me = await wire(node)
    await me.ok("seek", **table)
    seek = pairing_keys.seek((await redis.call("GET", pairing_keys.seeker(me.player["id"]))).decode())
    if ending == "unseek":
        assert (await me.ok("unseek")).get("room") is None
    elif ending == "another seek":
        await me.ok("seek", **table | {"game": "backgammon"})
    elif ending == "another game":
        await me.ok("join", room=(await (await wire(other_node)).ok("create", game="chess"))["room"])
    else:
        await me.socket.close()

        async def withdrawn():
            return await redis.call("HGET", seek, "state") == b"ended"

        await eventually(withdrawn)
    assert await meet(await wire(other_node), await wire(node), table)


async def test_an_unseek_that_races_a_match_leaves_a_game_that_both_know_of_or_none(
    node, other_node, wire, table
):
    one, two = await wire(node), await wire(other_node)
    for _ in range(30):
        await one.ok("seek", **table)
        _, left = await asyncio.gather(two.ok("seek", **table), one.ok("unseek"))
        assert (await two.ok("unseek")).get("room") == left.get("room")
        if room := left.get("room"):
            for each in (one, two):
                assert (await each.next("matched"))["room"] == room


async def test_the_seek_of_a_killed_node_is_not_paired(redis, node, start_node, wire, table):
    doomed = await start_node(redis)
    await (await wire(doomed)).ok("seek", **table)
    await doomed.kill()
    assert await meet(await wire(node), await wire(node), table)


async def test_a_pairing_whose_node_died_is_opened_by_another(redis, node, wire):
    one, two, room = await wire(node), await wire(node), new_id()
    pairing = encode([set_table("chess"), Player(**one.player), Player(**two.player)])
    await redis.call("HSET", pairing_keys.PAIRINGS, room, pairing)

    async def rooms():
        return (await two.hello(token=two.token))["rooms"]

    assert await eventually(rooms) == [room]


@pytest.mark.parametrize("players", [3, 4])
async def test_seeks_fill_a_table_of_three_or_four(node, other_node, wire, table, players):
    crowd = [await wire(each) for each in (node, other_node) * players]
    for each in crowd:
        await each.ok("seek", **table | {"game": "dominoes", "options": {"players": players}})
    told = [await each.next("matched") for each in crowd]
    for party in (told[:players], told[players:]):
        assert sorted((each["room"], each["seat"]) for each in party) == [
            (party[0]["room"], seat) for seat in range(players)
        ]


async def rated(redis, member, node, wire, *ratings):
    """Connections of new accounts with these chess ratings."""
    players = [await member(node) for _ in ratings]
    for player, rating in zip(players, ratings, strict=True):
        await redis.call("HSET", room_keys.ratings("chess"), player.player.id, encode(Rating(rating)))
    return [await wire(node, token=player.token) for player in players]


async def test_a_rated_seek_takes_the_closest_rating(redis, node, member, wire, table):
    far, near, casual, me = await rated(redis, member, node, wire, 1100, 2030, 2000, 2000)
    for each in (far, near, casual, me):
        await each.ok("seek", **table, rated=each is not casual)
    assert (await me.next("matched"))["room"] == (await near.next("matched"))["room"]
    assert await far.received("matched") == await casual.received("matched") == []


async def test_two_lone_players_meet_however_far_apart(redis, node, member, wire, table):
    one, two = await rated(redis, member, node, wire, 600, 2900)
    for each in (one, two):
        await each.ok("seek", **table, rated=True)
    assert await two.received("matched") == []

    seek = await redis.call("GET", pairing_keys.seeker(one.player["id"]))
    await redis.call("HINCRBY", pairing_keys.seek(seek.decode()), "at", -25_000)
    assert (await one.next("matched"))["room"] == (await two.next("matched"))["room"]


async def test_colours_alternate(node, other_node, wire, table):
    one, two, seats = await wire(node), await wire(other_node), []
    for _ in range(6):
        for each in (one, two):
            await each.ok("seek", **table)
        seats.append((await one.next("matched"))["seat"])
        await two.next("matched")
    assert seats in ([0, 1] * 3, [1, 0] * 3)


async def test_with_seeks_cancels_and_drops_at_random_nobody_is_in_two_rooms_or_with_a_ghost(
    node, other_node, wire, table
):
    async def visitor(chooser):
        """Their token, the room that they were told of, and when they gave up without one."""
        me = await wire(chooser.choice((node, other_node)))
        while True:
            await asyncio.sleep(chooser.random() * 0.4)
            await me.ok("seek", **table)
            await asyncio.sleep(chooser.random() * 0.01)
            if chooser.random() < 0.3:
                me.socket.transport.abort()
                return me, "dropped", time.time() * 1000
            if room := (await me.ok("unseek"))["room"]:
                return me, (await me.next("matched", room=room))["room"], None
            if chooser.random() < 0.3:
                return me, None, None

    outcomes = await asyncio.gather(*(visitor(random.Random(seed)) for seed in range(120)))
    assert await meet(await wire(node), await wire(other_node), table)

    checker, seated = await wire(node), Counter()
    for me, told, dropped_at in outcomes:
        rooms = (await checker.hello(token=me.token))["rooms"]
        seated.update(rooms)
        if told != "dropped":
            assert rooms == ([told] if told else [])
        elif rooms:
            (room,) = rooms
            # A pairing can cross with a hang-up that the node has yet to hear of, but not come later.
            assert (await node.get(f"/api/rooms/{room}")).json()["at"] < dropped_at + 1000
    assert set(seated.values()) == {2}


@pytest.mark.parametrize("nodes", [1, 2])
async def test_a_pairing_is_opened_once(start_redis, start_node, wire, table, nodes):
    redis = await start_redis()
    started = [await start_node(redis) for _ in range(nodes)]
    one, two = await wire(started[0]), await wire(started[-1])
    assert await meet(one, two, table)

    await redis.call("CONFIG", "SET", "slowlog-log-slower-than", 0, "slowlog-max-len", 10_000)
    for each in (one, two):
        await each.ok("seek", **table)
    (room,) = {(await each.next("matched"))["room"].encode() for each in (one, two)}

    calls = [entry[3] for entry in await redis.call("SLOWLOG", "GET", -1)]
    ran = Counter(call[1].decode() for call in calls if call[0] == b"EVALSHA" and room in call)
    assert (ran[COMMIT.sha], ran[MARK_DELIVERED.sha]) == (1, 1)
