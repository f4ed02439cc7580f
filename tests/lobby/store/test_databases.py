"""Servers on different databases of one Redis, of this release and of the last."""

import asyncio
from types import SimpleNamespace

import pytest

from classique.lobby.players import directory, notices
from classique.lobby.store import keys
from classique.lobby.store.check import open_link
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.processes import command
from tests.rig.waiting import eventually

SOONER_THAN_A_POLL = 2


def database(redis, number):
    return SimpleNamespace(url=f"{redis.url}/{number}")


@pytest.mark.parametrize(("live", "copy"), [("new", "new"), ("old", "new"), ("both", "old")])
async def test_what_happens_to_a_restored_copy_is_not_shown_in_the_live_game(
    live, copy, release, start_redis, start_node, client, wire, tmp_path
):
    redis, programs = await start_redis(), {"new": {}, "old": {"program": release.program}}
    node, rehearsal, *_ = await asyncio.gather(
        start_node(redis, **programs.get(live, {})),
        start_node(database(redis, 1), **programs[copy]),
        *([start_node(redis, **programs["old"])] if live == "both" else []),
    )
    players = await client(node), await client(node)
    rooms = await sit_down(*players, "backgammon")
    for verb, store in (("backup", redis), ("restore", database(redis, 1))):
        assert (await command(verb, tmp_path / "backup", "--redis", store.url))[0] == 0

    double = await wire(rehearsal, token=players[0].token)
    await double.ok("resign", room=rooms[0].id)

    # The line follows on the same channel whatever the other database has sent.
    await rooms[0].chat("still here")
    await rooms[1].until(lambda: rooms[1].lines)
    assert [frame for room in rooms for frame in room.frames if frame.get("kind") == "end"] == []


async def test_a_player_is_reached_and_online_only_in_their_own_database(redis, node, wire):
    me = await wire(node)
    player, letter = me.player["id"], {"t": "notice", "kind": "test"}
    async with open_link(database(redis, 1).url) as link:
        await link.call("HSET", keys.player(player), "name", "Double")
        await notices.notify(link, player, letter | {"database": 1})
        assert not (await directory.look_up(link, player)).online
    async with open_link(redis.url) as link:
        await notices.notify(link, player, letter | {"database": 0})
    assert (await me.next("notice"))["database"] == 0


async def test_a_game_across_an_old_and_a_new_node_in_another_database(
    release, start_redis, start_node, client
):
    store = database(redis := await start_redis(), 5)
    new = await start_node(store)
    white = await client(new)
    rooms = [await white.create("chess", seat=0)]
    # The room is being watched already when the old node comes.
    old = await start_node(store, program=release.program)
    rooms.append(await (await client(old)).join(rooms[0].id))

    async with asyncio.timeout(SOONER_THAN_A_POLL):
        await rooms[0].until(lambda: rooms[0].status == "playing")
        await play(rooms, FOOLS_MATE)
        for room in rooms:
            await room.chat("well played")
        for room in rooms:
            await room.until(lambda room=room: len(room.lines) == 2)

    async def only_the_nodes_own_channel_lacks_the_number():
        names = await redis.call("PUBSUB", "SHARDCHANNELS")
        return len([name for name in names if not name.endswith(b"@5")]) == 1

    await old.stop()
    await eventually(only_the_nodes_own_channel_lacks_the_number)
