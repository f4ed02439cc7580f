"""Whatever is killed on its way to the archive, a game reads the same, and is listed and rated once."""

import asyncio

import msgpack
import psutil
import pytest

from classique.lobby.archive import keys as archive_keys
from classique.lobby.archive.sql import schema
from classique.lobby.rooms import keys
from classique.lobby.rooms.keys import ROOMS
from tests.rig.archives import flags, query
from tests.rig.movers import STEPS, FrozenMover
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.relay import Relay
from tests.rig.waiting import eventually


async def rated_game(house):
    rooms = await sit_down(*house.members, rated=True)
    await rooms[0].chat("good luck")
    await play(rooms, FOOLS_MATE)
    return await house.put_away(rooms)


async def everything(house):
    """None while the database is away."""
    paths = [f"/api/players/{house.name}{part}" for part in ("/rooms", "", "/results", "/export")]
    answers = [await house.node.get(path, game="chess") for path in paths]
    if any(each.status_code == 503 for each in answers):
        return None
    assert [each["room"] for each in answers[0].json()["rooms"]] == house.rooms[::-1]
    assert answers[1].json()["ratings"]["chess"]["games"] == len(house.rooms)
    assert [each["lost"] for each in answers[2].json()["results"]] == [len(house.rooms)]
    return [each.text for each in answers]


async def finish_the_move(house):
    async def is_all_gone():
        return not await house.redis.call("EXISTS", keys.LEDGER, keys.RATED)

    await house.archive(house.rooms[-1])
    await eventually(is_all_gone)
    assert not await house.redis.call("EXISTS", *(keys.played(each.player.id) for each in house.members))


async def rows(house, table):
    return len(await query(house.database, lambda connection: connection.execute(table.select()).all()))


async def test_a_node_is_killed_at_each_step(new_database, open_house):
    """SQLite runs inside the node, so it is killed with it."""
    house = await open_house(await new_database())
    for step in STEPS:
        await rated_game(house)
        before = await everything(house)
        async with FrozenMover(house.redis, house.database, step) as mover:
            await mover.frozen()
        assert await everything(house) == before, step
        await finish_the_move(house)
        assert await everything(house) == before, step
    counts = [await rows(house, table) for table in (schema.streams, schema.played, schema.ledger)]
    assert counts == [len(STEPS), 2 * len(STEPS), len(STEPS)]


async def test_postgresql_is_killed_at_each_step(postgres, open_house):
    house = await open_house(await postgres.new_database())
    for step in STEPS:
        await rated_game(house)
        before = await eventually(lambda: everything(house))
        async with FrozenMover(house.redis, house.database, step) as mover:
            await mover.frozen()
            await postgres.kill()
            try:
                await mover.thaw()
            finally:
                await postgres.start()
        assert await eventually(lambda: everything(house)) == before, step
        await finish_the_move(house)
        assert await everything(house) == before, step
    assert await rows(house, schema.ledger) == len(STEPS)


async def test_a_line_of_chat_on_the_way_is_not_lost_and_a_slow_node_writes_over_nothing(
    new_database, open_house, wire
):
    house = await open_house(await new_database())
    for step in ("sealed", "committed"):
        room = await rated_game(house)
        async with FrozenMover(house.redis, house.database, step) as slow:
            await slow.frozen()
            await (await wire(house.node)).ok("chat", room=room, text=step)
            if step == "sealed":
                await house.archive(room)
            await slow.thaw()
        await finish_the_move(house)
        copies = await house.mover.archive.read(ROOMS.name, [room])
        assert [msgpack.unpackb(line)[2] for line in copies[room].members(0)[::2]] == ["good luck", step]


async def test_with_the_database_down_play_goes_on_and_the_past_is_unavailable(
    postgres, open_house, start_node, wire
):
    house = await open_house(await postgres.new_database())
    first, name = await rated_game(house), house.name
    await finish_the_move(house)
    await postgres.kill()
    try:
        # It has no copy of the first game, and starts although its database is down.
        late = await start_node(house.redis, flags=flags(house.database))
        second = await rated_game(house)
        await eventually(lambda: "the archive cannot be used" in late.output)
        for path in (f"rooms/{first}", f"rooms/{first}/export", f"rooms/{first}/review"):
            assert (await late.get(f"/api/{path}")).json()["key"] == "archive.away"
        for part in ("rooms", "results", "export"):
            assert (await late.get(f"/api/players/{name}/{part}")).status_code == 503
        me = await wire(late, token=house.members[0].token)
        asked = {"history": {}, "watch": {"room": first}, "chat": {"room": first, "text": "hello"}}
        for t, fields in asked.items():
            assert (await me.refusal(t, **fields))[0] == "unavailable"
        paths = f"/api/rooms/{second}", f"/api/players/{name}", "/readyz", "/api/rooms/aaaaaaaaaaaa"
        assert [(await late.get(path)).status_code for path in paths] == [200, 200, 200, 404]
        counts = await late.metrics()
        assert (counts["classique_archive_up"], counts["classique_archive_backlog"]) == (0, 1)
    finally:
        await postgres.start()
    await finish_the_move(house)
    assert await eventually(lambda: everything(house))
    await eventually(lambda: "the archive answers again" in late.output)
    assert (await late.metrics())["classique_archive_backlog"] == 0
    assert "s3cret" not in late.output


@pytest.mark.skipif(not psutil.LINUX, reason="it limits the files of another process")
async def test_a_database_that_takes_no_writes_is_down_on_every_node_and_logged_once(
    open_house, start_node, tmp_path
):
    house = await open_house(f"sqlite:///{tmp_path}/games.sqlite")
    full = await start_node(house.redis, flags=(*flags(house.database), "--workers", "1"))
    process = psutil.Process(full.child.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (16_000, usual[1]))
    await rated_game(house)
    failures = set()

    async def has_failed_twice():
        assert await everything(house)
        failures.add(await house.redis.call("HGET", archive_keys.DATABASE, "failed"))
        await asyncio.sleep(0.5)
        return len(failures - {None}) == 2

    await eventually(has_failed_twice, 40)
    assert [(await each.metrics())["classique_archive_up"] for each in (full, house.node)] == [0, 0]
    assert [full.output.count(each) for each in ("the archive cannot be used", "answers again")] == [1, 0]
    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    await eventually(lambda: "the archive answers again" in full.output, 40)
    counts = await full.metrics()
    assert (counts["classique_archive_up"], counts["classique_archive_backlog"]) == (1, 0)


async def test_a_connection_that_is_dropped_in_silence_costs_at_most_the_query_that_is_on_it(
    postgres, open_house, cleanup
):
    firewall = await cleanup.enter_async_context(Relay(postgres.port))
    direct = await postgres.new_database()
    house = await open_house(direct.replace(f":{postgres.port}/", f":{firewall.port}/"))
    path = f"/api/players/{house.name}/rooms"

    async def statuses(count):
        return [each.status_code for each in await asyncio.gather(*map(house.node.get, [path] * count))]

    assert await statuses(4) == [200] * 4
    firewall.forget()
    assert await statuses(1) + await statuses(4) == [200] * 5

    firewall.hold_at = b"FROM played"
    stuck = asyncio.create_task(statuses(1))
    await eventually(lambda: firewall.holding)
    assert await stuck + await statuses(4) == [503] + [200] * 4
    firewall.holding = False
