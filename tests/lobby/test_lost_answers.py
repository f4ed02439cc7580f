"""Work that a message sets off is done even if Redis fails just then, as the message comes only once."""

import pytest
from websockets.exceptions import ConnectionClosed

from classique.lobby.players.tokens import CHECK_TOKEN
from classique.lobby.rooms import keys
from classique.lobby.rooms.chat_log import READ_CHAT
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.processes import command
from tests.rig.relay import Relay
from tests.rig.waiting import eventually


@pytest.fixture
async def shaky(start_redis, start_node):
    """A Redis, a node on it, and a node whose calls go through a relay."""
    redis = await start_redis()
    async with Relay(redis.port) as relay:
        relay.url = f"redis://127.0.0.1:{relay.port}"
        yield redis, await start_node(redis), await start_node(relay), relay


async def is_closed(connection):
    with pytest.raises(ConnectionClosed):
        await connection.next("never")
    return connection.socket.close_code == 1008


@pytest.mark.parametrize("change", ["ban", "logout"])
async def test_a_ban_or_a_logout_takes_effect_though_the_recheck_fails(shaky, wire, change):
    redis, sound, node, relay = shaky
    tab = await wire(node)
    relay.hang_up_at = CHECK_TOKEN.sha.encode()
    if change == "ban":
        await command("ban", tab.player["id"], "--redis", redis.url)
    else:
        await (await wire(sound, token=tab.token)).ok("logout")
    assert (await is_closed(tab), relay.hang_up_at) == (True, None)


async def test_a_logout_that_fails_is_finished_later(shaky, wire):
    _, sound, node, relay = shaky
    me = await wire(node)
    tab = await wire(sound, token=me.token)
    relay.hang_up_at = b"HDEL"
    assert (await me.refusal("logout"))[0] == "unavailable"
    assert await is_closed(tab)


async def test_a_chat_line_arrives_though_reading_it_fails(shaky, client):
    _, sound, node, relay = shaky
    rooms = await sit_down(await client(sound), await client(node))
    relay.hang_up_at = READ_CHAT.sha.encode()
    await rooms[0].chat("hello")
    await eventually(lambda: rooms[1].lines)
    assert relay.hang_up_at is None


async def test_the_new_ratings_arrive_though_reading_them_fails(shaky, member, client):
    _, sound, node, relay = shaky
    rooms = await sit_down(await member(sound), await member(sound), rated=True)
    watched = await (await client(node)).watch(rooms[0].id)
    relay.hang_up_at = keys.RATED.encode()
    await play(rooms, FOOLS_MATE)
    await eventually(lambda: watched.ratings)
    assert relay.hang_up_at is None
