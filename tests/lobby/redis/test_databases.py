"""Servers on different databases of one Redis."""

import asyncio
from types import SimpleNamespace

from classique.lobby.players import directory, keys, notices
from classique.lobby.redis.check import open_redis
from tests.rig.play import sit_down
from tests.rig.processes import command


def database(redis, number):
    return SimpleNamespace(url=f"{redis.url}/{number}")


async def test_what_happens_to_a_restored_copy_is_not_shown_in_the_live_game(
    start_redis, start_node, client, wire, tmp_path
):
    redis = await start_redis()
    node, rehearsal = await asyncio.gather(start_node(redis), start_node(database(redis, 1)))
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
    async with open_redis(database(redis, 1).url) as link:
        await link.call("HSET", keys.player(player), "name", "Double")
        await notices.notify(link, player, letter | {"database": 1})
        assert not (await directory.look_up(link, player)).online
    async with open_redis(redis.url) as link:
        await notices.notify(link, player, letter | {"database": 0})
    assert (await me.next("notice"))["database"] == 0
