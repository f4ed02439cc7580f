"""Several calls of one client wait for opponents at once."""

import asyncio

import pytest

from classique.client import Clock, Refused, Table
from tests.rig.play import PASSWORD
from tests.rig.waiting import eventually


async def sought(me, count):
    async def tables():
        seek = (await me.mine())["seek"]
        return seek if seek and len(seek["tables"]) == count else None

    return await eventually(tables)


async def test_two_seeks_for_one_table_give_two_games(node, client):
    me, *others = [await client(node) for _ in range(3)]
    rooms = await asyncio.gather(
        *(each.seek("chess", clock=Clock(3301)) for each in (me, me)), oppose(others)
    )
    assert {room.id for room in rooms[:2]} == {room.id for room in rooms[2]} and rooms[0].id != rooms[1].id


async def oppose(others):
    return [await other.seek("chess", clock=Clock(3301)) for other in others]


async def test_each_call_gets_its_own_table_or_its_own_refusal(node, client):
    me, other = await client(node), await client(node)
    wishes = [{"variant": None}, {"variant": "no such"}, {"variant": "chess960"}]
    plain, bad, shuffled = [
        asyncio.create_task(me.seek("chess", clock=Clock(3302), **each)) for each in wishes
    ]
    with pytest.raises(Refused, match="no such"):
        await bad
    await sought(me, 2)
    theirs = await other.seek_any(
        [Table("draughts", clock=Clock(3302)), Table("chess", "chess960", clock=Clock(3302))]
    )
    assert ((await shuffled).id, plain.done()) == (theirs.id, False)

    taken = await other.take((await sought(me, 1))["id"] + "-0")
    assert (await plain).id == taken.id


async def test_a_seek_that_another_game_ends_does_not_wait_for_good(node, client):
    me = await client(node)
    waiting = asyncio.create_task(me.seek("chess", clock=Clock(3303)))
    await sought(me, 1)
    room = await me.join((await (await client(node)).create("chess", private=True, clock=Clock(60))).id)
    with pytest.raises(Refused) as refusal:
        await waiting
    assert (refusal.value.key, refusal.value.details) == ("seek.gone", {"reason": "started"})
    notices = me.notices()
    told = [await anext(notices) for _ in range(2)]
    assert {notice["kind"]: notice.get("room") for notice in told} == {"started": room.id, "unsought": None}


async def test_a_refused_call_leaves_the_seek_of_another_device_alone(node, client, wire):
    me = await client(node)
    page = await wire(node, token=me.token)
    waiting = asyncio.create_task(me.seek("chess", clock=Clock(3304)))
    await sought(me, 1)
    newer = (await page.ok("seek", game="chess", clock={"base": 3305}))["seek"]
    for call in (waiting, me.take("gone")):
        with pytest.raises(Refused, match="has ended"):
            await call
    assert (await me.mine())["seek"]["id"] == newer


async def test_a_seek_goes_on_after_a_login_and_takes_nil_options(node, client, member):
    me, account, table = (
        await client(node),
        await member(node),
        {"clock": Clock(3306), "options": {"points": None}},
    )
    waiting = asyncio.create_task(me.seek("backgammon", **table))
    await sought(me, 1)
    await me.login(account.player.name, PASSWORD)
    theirs = await (await client(node)).seek("backgammon", **table)
    assert ((await waiting).id, theirs.players[1 - theirs.seat].id) == (theirs.id, account.player.id)
