"""The Python client on a bad network."""

import asyncio

import pytest

from classique.client import Client, Clock, Refused
from tests.rig.play import play, sit_down
from tests.rig.processes import free_port
from tests.rig.relay import Relay
from tests.rig.waiting import eventually


@pytest.fixture
async def relay(node):
    async with Relay(node.port) as opened:
        yield opened


async def test_a_move_made_while_cut_off_is_played_on_return(node, relay, client):
    white, black = await sit_down(await client(relay), await client(node))
    relay.down = True
    relay.cut()
    move = asyncio.create_task(white.act("e4"))
    await black.until(lambda: black.online == [False, True])
    relay.down = False
    await move
    await black.until(lambda: black.moves)
    assert white.moves == black.moves


async def test_a_move_whose_answer_was_lost_is_played_once_and_the_reply_arrives(node, relay, client):
    white, black = await sit_down(await client(relay), await client(node))
    relay.deaf = True
    move = asyncio.create_task(white.act("e4"))
    await black.until(lambda: black.turn == 1)
    await black.act("e5")
    relay.cut()
    await move
    await white.until(lambda: white.seq == black.seq)
    assert [frame["text"] for frame in white.frames if frame.get("kind") == "move"] == ["e4", "e5"]


async def test_a_resignation_whose_answer_was_lost_succeeds(node, relay, client):
    white, black = await sit_down(await client(relay), await client(node))
    relay.deaf = True
    resigning = asyncio.create_task(white.resign())
    await black.until(lambda: black.result)
    relay.cut()
    await resigning
    assert white.result == black.result


async def test_a_table_whose_answer_was_lost_is_not_made_twice(node, relay, client):
    me = await client(relay)
    relay.deaf = True
    creating = asyncio.create_task(me.create("chess", private=True))

    async def tables():
        return (await client(node, token=me.token)).unfinished

    await eventually(tables)
    relay.cut()
    with pytest.raises(Refused, match="unavailable"):
        await creating
    await me.ping()
    assert len(me.unfinished) == 1


async def test_a_seek_that_was_paired_unheard_finds_its_room(node, relay, client):
    me, other = await client(relay), await client(node)
    relay.deaf = True
    seeking = asyncio.create_task(me.seek("chess", clock=Clock(7001)))
    room = await other.seek("chess", clock=Clock(7001))
    relay.cut()
    assert (await seeking).id == room.id


async def test_a_seek_is_placed_again_after_a_break(node, relay, client):
    me, other = await client(relay), await client(node)
    seeking = asyncio.create_task(me.seek("chess", clock=Clock(7002)))
    await me.ping()
    relay.cut()
    await me.ping()
    assert (await other.seek("chess", clock=Clock(7002))).id == (await seeking).id


async def test_a_cancelled_seek_is_withdrawn(node, client):
    me, *others = [await client(node) for _ in range(3)]
    seeking = asyncio.create_task(me.seek("chess", clock=Clock(7003)))
    await me.ping()
    seeking.cancel()
    await asyncio.wait([seeking])
    one, two = await asyncio.gather(*(each.seek("chess", clock=Clock(7003)) for each in others))
    assert one.id == two.id


async def test_a_refusal_is_raised_with_its_code_and_reason(node, client):
    white, _ = await sit_down(await client(node), await client(node))
    with pytest.raises(Refused) as refused:
        await white.act("e2e5")
    assert (refused.value.code, refused.value.message) == ("illegal", "the pawn on e2 cannot go to e5")


async def test_events_runs_from_the_snapshot_to_the_end(node, client):
    rooms = await sit_down(await client(node), await client(node))
    await play(rooms, ["e4"])
    await rooms[0].resign()
    assert [frame.get("kind") async for frame in rooms[1].events()] == [None, "move", "end"]


async def test_no_server_and_a_bad_token_fail_at_once(node, client):
    with pytest.raises(ConnectionError, match="cannot reach Classique"):
        async with Client(f"127.0.0.1:{free_port()}"):
            pass
    with pytest.raises(Refused, match="unauthorized"):
        await client(node, token="nonsense")


async def test_closing_the_client_ends_whatever_waits_on_it(node):
    async with Client(node.url) as me:
        room = await me.create("chess", private=True)
        waiting = asyncio.create_task(room.until(lambda: room.result))
    with pytest.raises(ConnectionError, match="closed"):
        await waiting
