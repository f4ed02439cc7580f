"""Guests, their names and tokens, and what is kept of them and their rooms."""

import pytest

from classique.engine.refusals import BadRequest
from classique.lobby.players import keys as player_keys
from classique.lobby.players.names import guest_name
from classique.lobby.redis.keys import shard_of
from classique.lobby.rooms import keys as room_keys
from classique.lobby.rooms.keys import ROOMS
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.waiting import eventually


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Гість 7", "Гість 7"),
        ("  guest_1-a ", "guest_1-a"),
        ("\uff27uest\u00a01", "Guest 1"),
        ("e\u0301" * 20, "\u00e9" * 20),
        ("अतिथि", "अतिथि"),
    ],
)
def test_names_of_any_script(typed, name):
    assert guest_name(typed) == name


@pytest.mark.parametrize(
    "typed",
    ["", "a", "a" * 21, "a\nb", "a\u202eb", "\u0301ab", "ab" + "\u0316" * 9, "\u3164\u3164", 'a"b'],
)
def test_what_is_no_name(typed):
    with pytest.raises(BadRequest, match="name"):
        guest_name(typed)


async def test_a_token_is_the_same_player_on_any_node_and_is_not_stored(node, other_node, redis, client):
    first = await client(node, name="Гість")
    again = await client(other_node, token=first.token)
    renamed = await client(node, token=first.token, name="Guest 2")

    assert again.player == first.player
    assert (renamed.player.id, renamed.player.name) == (first.player.id, "Guest 2")
    stored = b"".join(file.read_bytes() for file in (redis.folder / "appendonlydir").iterdir())
    assert first.player.id.encode() in stored
    assert first.token.partition(".")[2].encode() not in stored


async def test_a_guest_expires_only_until_they_have_played(node, redis, client):
    players = await client(node), await client(node)
    key = player_keys.player(players[0].player.id)
    assert await redis.call("TTL", key) > 0
    await sit_down(*players)
    await client(node, token=players[0].token)
    assert await redis.call("TTL", key) == -1


async def test_another_hello_does_not_keep_the_seats_of_the_first(node, client, wire):
    players = await client(node), await client(node)
    rooms = await sit_down(*players)
    me = await wire(node, token=players[1].token)
    await me.ok("watch", room=rooms[0].id, legal=True)
    await me.hello()
    await play(rooms, ["e4"])
    assert await me.received("legal") == []


async def test_a_finished_game_is_compacted_and_kept_and_a_cancelled_table_expires(node, redis, client):
    players = await client(node), await client(node)
    rooms, table = await sit_down(*players), await players[0].create("chess")
    await play(rooms, FOOLS_MATE)
    await table.abort()

    assert await redis.call("EXISTS", ROOMS.log(rooms[0].id), ROOMS.log(table.id)) == 0
    assert await redis.call("TTL", ROOMS.state(rooms[0].id)) == -1
    assert await redis.call("TTL", ROOMS.state(table.id)) > 0
    assert (await client(node, token=players[0].token)).unfinished == []


async def test_a_room_that_a_dying_node_left_in_its_outbox_is_delivered_by_another(node, redis, client):
    players = await client(node), await client(node)
    room, _ = await sit_down(*players)
    key = room_keys.unfinished(players[0].player.id)
    await redis.call("DEL", key)
    await redis.call("ZADD", ROOMS.outbox(shard_of(room.id)), room.seq, room.id)
    assert await eventually(lambda: redis.call("ZRANGE", key, 0, -1)) == [room.id.encode()]


async def test_the_lobby_shows_public_tables_then_their_games(start_redis, start_node, client):
    redis = await start_redis()
    node, other_node = await start_node(redis), await start_node(redis)
    host, visitor = await client(node), await client(other_node)
    hidden, table = await host.create("chess", private=True), await host.create("chess")
    lobby = visitor.lobby()

    tables = [each["room"] for each in (await anext(lobby))["tables"]]
    assert table.id in tables
    assert hidden.id not in tables

    await visitor.join(table.id)
    async for frame in lobby:
        if table.id in [each["room"] for each in frame["games"]] and frame["online"] >= 2:
            assert table.id not in [each["room"] for each in frame["tables"]]
            break
    await lobby.aclose()
