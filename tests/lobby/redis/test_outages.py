"""Outages that leave no gap in the heartbeats: refused writes, a clock that steps back, a quiet failover."""

import asyncio

import pytest
from msgspec.structs import replace

from classique.client import Clock, Result
from classique.engine.referee.match import Match
from classique.engine.refusals import Unavailable
from classique.lobby.archive.archive import open_archive
from classique.lobby.clock import keys
from classique.lobby.redis.check import open_redis
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.upkeep.backup.restore import restore
from classique.lobby.upkeep.backup.save import save
from tests.rig.play import play, sit_down
from tests.rig.processes import Node
from tests.rig.waiting import eventually

HOUR = 3_600_000


async def until_readiness(node, status):
    async def has_it():
        return (await node.get("/readyz")).status_code == status

    await eventually(has_it, 5)


async def stays_unready_past_the_flag(redis, node, room):
    await until_readiness(node, 503)

    async def flag_would_have_fallen():
        assert (await node.get("/readyz")).status_code == 503
        return (await redis.call("TIME"))[0] * 1000 > room.moves[-1]["deadline"]

    await eventually(flag_would_have_fallen)


async def goes_on_with_the_time_given_back(rooms):
    await rooms[0].until(lambda: rooms[0].result or rooms[0].frames[-1].get("kind") == "clock")
    await play(rooms, ["Nf3"])
    assert rooms[0].result is None


async def test_a_write_that_does_not_fit_stops_the_clocks_of_every_node(
    start_redis, start_node, inner_node, client
):
    redis = await start_redis()
    refused, node = await inner_node(redis), await start_node(redis)
    rooms = await sit_down(await client(node), await client(node), clock=Clock(2))
    await play(rooms, ["e4", "e5"])

    # Memory in use wavers by more than a move's size, so a larger write stands in for the move.
    await redis.call("CONFIG", "SET", "maxmemory", (await redis.call("INFO"))["used_memory"] + 500_000)
    with pytest.raises(Unavailable):
        await refused.redis.call("SET", "classique:large", bytes(1_000_000))
    await stays_unready_past_the_flag(redis, node, rooms[0])
    await redis.call("CONFIG", "SET", "maxmemory", 0)

    await goes_on_with_the_time_given_back(rooms)


async def test_a_move_that_is_refused_for_a_right_is_not_lost_on_time(start_redis, start_node, client, wire):
    node = await start_node(redis := await start_redis())
    white = await client(node)
    rooms = await sit_down(white, await client(node), clock=Clock(2))
    mover = await wire(node, token=white.token)
    await play(rooms, ["e4", "e5"])

    await redis.call("ACL", "SETUSER", "default", "-rpush")
    assert (await mover.refusal("act", room=rooms[0].id, step=3, action="Nf3"))[0] == "unavailable"
    await stays_unready_past_the_flag(redis, node, rooms[0])
    await redis.call("ACL", "SETUSER", "default", "+rpush")

    await goes_on_with_the_time_given_back(rooms)
    assert "'rpush'" in node.output and "ACL SETUSER" in node.output


async def test_the_clocks_run_on_after_the_clock_of_redis_has_stepped_back(start_redis, start_node, client):
    node = await start_node(redis := await start_redis())
    players = await client(node), await client(node)
    rooms = await sit_down(*players, clock=Clock(1.5))
    await play(rooms, ["e4", "e5"])
    await node.kill()

    # Moving what is stored an hour on is the same as setting the clock an hour back.
    key = ROOMS.state(rooms[0].id)
    match = Match.load(await redis.call("HGET", key, "match"))
    match = replace(match, at=match.at + HOUR, clocks=replace(match.clocks, since=match.clocks.since + HOUR))
    await redis.call("HSET", key, "match", match.dump(), "at", match.at)
    await redis.call("HSET", keys.HEARTBEAT, "last", match.at)
    await node.start()

    async def result():
        return (await node.get(f"/api/rooms/{rooms[0].id}")).json()["result"]

    assert Result(**await eventually(result, 5)).reason == "timeout"
    assert "clock has stepped back" in node.output


async def test_the_time_follows_a_clock_that_is_put_right_again(start_redis, inner_node):
    node = await inner_node(redis := await start_redis())
    began = (await node.heartbeat.lobby.moment()).now
    await redis.call("HSET", keys.HEARTBEAT, "last", began - 10, "ahead", HOUR)
    moment = await node.heartbeat.lobby.moment(within_ms=0)
    assert (moment.now - began < HOUR, moment.downtime < HOUR) == (True, True)


async def test_a_failover_behind_one_address(start_store, start_node, client, cleanup, tmp_path):
    old = await start_node(managed := await start_store("managed"))
    cleanup.push_async_callback((new := Node(tmp_path / "late", managed)).close)

    async with managed.failing_over():
        starting = asyncio.create_task(new.start())
        await eventually(lambda: "waiting for Redis" in new.output or starting.done())
        assert (await old.get("/readyz")).status_code == 503
    await starting
    await until_readiness(old, 200)

    (master,) = await managed.masters()
    assert len(await master.call("PUBSUB", "SHARDCHANNELS", keys.node("*"))) == 2
    players = await client(old), await client(new)
    async with asyncio.timeout(10):
        rooms = await asyncio.gather(*(each.seek("chess", clock=Clock(600)) for each in players))
        await play(rooms, ["e4", "e5"])


async def test_a_restore_into_a_redis_with_a_slower_clock_keeps_the_time(start_redis, inner_node, tmp_path):
    redis = await start_redis()
    later = (await redis.call("TIME"))[0] * 1000 + HOUR
    await redis.call("HSET", keys.HEARTBEAT, "last", later)
    async with open_redis(redis.url) as link, open_archive(link, None) as archive:
        await save(link, archive, tmp_path / "backup", lambda *progress: None)
    await redis.call("FLUSHALL")
    node = await inner_node(redis)
    await restore(node.redis, node.archive, tmp_path / "backup", lambda *progress: None)
    assert (await node.heartbeat.lobby.moment(within_ms=0)).now >= later
