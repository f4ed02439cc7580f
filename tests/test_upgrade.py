"""What earlier releases have stored opens whole, their programs still play, and their nodes must be stopped.

Each release wrote its own fixtures. Never write them again.
"""

import asyncio
import gzip
import json
import shutil
from pathlib import Path

import pytest

from classique.client import Clock, Refused
from classique.engine.audit import audit
from classique.lobby.clock import keys as clock_keys
from classique.lobby.redis import keys as redis_keys
from classique.lobby.redis.check import FORMAT, open_redis
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.upkeep import keys as upkeep_keys
from classique.protocol.levels import level_of
from classique.server.process.private_redis import url_of_folder
from tests.rig.archives import is_archived
from tests.rig.play import PASSWORD, play, play_at_random, sit_down
from tests.rig.processes import Process, command
from tests.rig.waiting import eventually

FIXTURES = Path(__file__).parent / "fixtures"
RELEASED_BOT = """
import asyncio, sys
import classique.client
from classique.client import Client, Clock

async def main(address):
    async with Client(address) as me:
        await me.register("Released", "correct horse")
        room = await me.seek(sys.argv[2], clock=Clock(600), rated=True)
        await room.chat("good luck")
        async for turn in room.turns():
            await room.act(turn.actions[0], turn.step)
        await room.until(lambda: room.ratings)
        assert [past["room"] async for past in me.api.past_games("Released")] == [room.id]
        print(classique.client.__file__, room.seq, room.result.reason, room.ratings, sep="\\n")

asyncio.run(main(sys.argv[1]))
"""


async def stored_by(format, data, source="data folder"):
    """Fills the data folder, and gives what is known of it."""
    if source == "backup":
        assert (await command("restore", FIXTURES / f"format-{format}.backup", "--data", data))[0] == 0
    else:
        shutil.unpack_archive(FIXTURES / f"format-{format}.tar.gz", data, filter="data")
        (data / "redis.log").touch()
    return json.loads(gzip.decompress((FIXTURES / f"format-{format}.json.gz").read_bytes()))


def holds(now, then):
    """Later releases may add fields, and a rating's deviation widens with time."""
    if isinstance(then, dict):
        return all(holds(now[name], value) for name, value in then.items() if name != "deviation")
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("source", ["data folder", "backup"])
@pytest.mark.parametrize("format", [1, 2])
async def test_what_a_release_has_stored_opens_whole_and_its_games_go_on(
    start_node, client, tmp_path, format, source
):
    known = await stored_by(format, tmp_path / "data", source)
    node = await start_node(data=tmp_path / "data")

    for path, then in known["routes"].items():
        assert holds((await node.get(path)).json(), then), path
    first, second = await client(node, token=known["token"]), await client(node)
    await second.login(known["second"], PASSWORD)
    assert set(first.unfinished) == set(known["running"])
    with url_of_folder(tmp_path / "data", print, False) as url:
        async with open_redis(url) as link:
            for room in known["running"]:
                if (await first.api.snapshot(room))["clock"]:
                    continue
                # An untimed turn has its 30 days from now, and the last call comes three days before.
                calls = float(await link.call("ZSCORE", ROOMS.deadlines(redis_keys.shard_of(room)), room))
                assert round((calls - await first.ping()) / 86_400_000) == 27
    for room in known["running"]:
        rooms = [await each.watch(room) for each in (first, second)]
        await play_at_random(rooms)
        assert audit(json.dumps(await first.api.snapshot(room))).game == rooms[0].game
    for name in (known["second"].upper(), known["second"].replace("e", "е")):
        with pytest.raises(Refused, match="conflict"):
            await (await client(node)).register(name, PASSWORD)


@pytest.mark.parametrize("source", ["data folder", "backup"])
async def test_a_stored_computer_keeps_its_strength_and_a_weaker_review_is_made_again(
    start_node, client, wire, tmp_path, source
):
    known = await stored_by(2, tmp_path / "data", source)
    node = await start_node(data=tmp_path / "data")
    me, listener = await client(node, token=known["third"]), await wire(node)
    for room_id, name in known["levels"].items():
        computer = (room := await me.watch(room_id)).players[1]
        assert (computer.computer, computer.name.endswith(f"({name})")) == (level_of(name), True)
        await listener.ok("watch", room=room_id, after=1)
        assert (await listener.next("event", room=room_id, kind="join"))["player"]["computer"] == level_of(
            name
        )
        if room.game == "draughts":
            await room.act((await room.legal())[0])
            await room.until(lambda room=room: len(room.moves) == 4)
            assert (await me.api.snapshot(room_id))["players"][1]["computer"] == level_of(name)

    await (odd := await me.watch(known["unsupported"])).act("h3")
    await odd.until(lambda: len(odd.moves) == 4)
    assert "the engine cannot take this position" in node.output

    assert "Blunder" in await me.api.export(known["reviewed"], review=True)
    assert (await me.api.review(known["reviewed"]))["status"] == "waiting"
    review = await me.review(known["reviewed"])
    assert (review["engine"], review["version"], "line" in review["moves"][2]) == ("Stockfish 19", 1, True)


async def test_the_games_of_format_1_go_to_the_archive_though_the_migration_was_interrupted(
    start_node, client, tmp_path
):
    known = await stored_by(1, data := tmp_path / "data")
    ended = {then["room"] for then in known["routes"].values() if then.get("result")}
    with url_of_folder(data, print, False) as url:
        async with open_redis(url) as link:
            await link.call("SET", upkeep_keys.MIGRATING, 1)
            await link.call("SET", redis_keys.FORMAT, FORMAT)
    node = await start_node(data=data, flags=("--archive-after", "0"))
    with url_of_folder(data, print, False) as url:
        async with open_redis(url) as link:
            for room in ended:
                await eventually(lambda room=room: is_archived(link, room), 40)
            assert not await link.call("EXISTS", upkeep_keys.MIGRATING)
    assert {each["room"] async for each in (await client(node, token=known["token"])).past.games()} == ended


async def test_a_backup_leaves_the_format_as_it_is_and_other_commands_migrate(tmp_path):
    known = await stored_by(2, data := tmp_path / "data")
    for words, format in ((("backup", tmp_path / "file"), 2), (("mute", known["second"]), FORMAT)):
        assert (await command(*words, "--data", data))[0] == 0
        with url_of_folder(data, print, False) as url:
            async with open_redis(url) as link:
                assert int(await link.call("GET", redis_keys.FORMAT)) == format


@pytest.mark.parametrize("kind", ["single", "cluster"])
async def test_all_nodes_must_stop_for_a_new_format_and_the_clocks_get_the_pause_back(
    kind, release, start_store, start_node, client
):
    old = await start_node(store := await start_store(kind), program=release.program)
    players = await client(old), await client(old)
    await play(rooms := await sit_down(*players, clock=Clock(60)), ["e4", "e5"])
    status, said = await command("serve", "--redis", store.url, "--port", 0)
    assert (status, said.count("\n")) == (1, 1)
    assert "a node of stored format 2 runs on this Redis" in said and "stop all nodes first" in said

    before = rooms[0].moves[-1]["deadline"] - (await players[0].request("ping"))["time"]
    await old.kill()
    white = await client(await start_node(store), token=players[0].token)
    left = (await white.api.snapshot(rooms[0].id))["deadline"] - (await white.request("ping"))["time"]
    assert before - 1400 < left <= before + 300
    with pytest.raises(AssertionError, match="holds the data of a newer Classique"):
        await old.start()


async def test_a_node_that_has_missed_an_upgrade_stores_nothing_more(start_redis, start_node, wire):
    me = await wire(node := await start_node(redis := await start_redis()))
    await redis.call("HSET", clock_keys.HEARTBEAT, "format", FORMAT + 1)
    await eventually(lambda: "upgrade this node" in node.output)

    async def is_refused():
        return (await me.ask("create", game="chess")).get("code") == "unavailable"

    await eventually(is_refused)


@pytest.mark.parametrize("game", ["chess", "dominoes"])
async def test_the_released_client_plays_on_a_new_node(
    game, release, start_redis, start_node, member, cleanup, tmp_path
):
    node = await start_node(await start_redis())
    bot = Process(tmp_path / "bot")
    bot.spawn([*release.python, "-c", RELEASED_BOT, node.url, game])
    cleanup.push_async_callback(bot.kill)

    async def oppose():
        room = await (await member(node)).seek(game, clock=Clock(600), rated=True)
        await play_at_random([room])
        await room.until(lambda: room.ratings and room.lines)
        return room

    opponent = asyncio.create_task(oppose())
    cleanup.callback(opponent.cancel)
    assert await asyncio.to_thread(bot.child.wait, 60) == 0, bot.output
    room = await opponent
    client_file = release.package / "client" / "__init__.py"
    assert bot.output.splitlines() == [
        str(each) for each in (client_file, room.seq, room.result.reason, room.ratings)
    ]
