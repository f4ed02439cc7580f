"""What a node has yet to send is sent by another when it stops."""

import asyncio

from classique.client import Clock
from classique.engine.controls import PerMove
from classique.lobby.metrics import Metrics
from classique.lobby.node import open_node
from classique.lobby.push import unsent
from classique.lobby.push.keys import UNSENT
from classique.lobby.rooms import notices
from classique.lobby.rooms.keys import REMINDERS
from classique.lobby.services import Policy
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.push import PushService
from tests.rig.waiting import eventually


async def test_a_killed_nodes_messages_are_sent_once_it_is_back(
    cleanup, tmp_path, start_redis, start_node, wire, inner_node
):
    service = await cleanup.enter_async_context(PushService(tmp_path))
    node = await start_node(redis := await start_redis(), **service.node_options)
    away, asleep, leaver, host = [await wire(node) for _ in range(4)]
    served, stuck, busy, phone, erased = [service.device() for _ in range(5)]
    stuck.answers, busy.answers, erased.answers = [None], ["503 Busy\r\nRetry-After: 4"], [None]
    for who, device in (away, served), (away, stuck), (away, busy), (asleep, phone), (leaver, erased):
        await who.ok("subscribe", **device.subscription)
        await who.ok("visibility", hidden=True)

    async def invite(who):
        return (await host.ok("create", game="chess", invite=[who.player["id"]]))["room"]

    async def waiting(count):
        return await redis.call("ZCARD", UNSENT) == count

    first, _ = await invite(away), await invite(leaver)
    await asyncio.gather(served.next(), stuck.next(), busy.next(), erased.next())
    await eventually(lambda: waiting(3))
    # The node is still waiting to hear whether this one has a page in sight.
    second = await invite(asleep)
    await node.kill()
    await unsent.forget((await inner_node(redis)).redis, [leaver.player["id"]])
    assert await waiting(3)
    await node.start()

    assert [(await each.next())["room"] for each in (stuck, busy, phone)] == [first, first, second]
    await eventually(lambda: waiting(0))
    assert [len(each.requests) for each in (served, stuck, busy, phone, erased)] == [1, 2, 2, 1, 1]


async def test_a_reminder_that_a_node_took_and_did_not_send_is_sent_by_another(
    start_redis, start_node, client, monkeypatch
):
    node, told = await start_node(redis := await start_redis()), []
    rooms = await sit_down(await client(node), await client(node), clock=Clock(3600, per_move=True))
    await play(rooms, FOOLS_MATE[:2])
    await node.stop()

    async def tell(services, room, *rest):
        told.append(room)
        if len(told) == 1:
            await asyncio.Event().wait()

    async def is_settled():
        return not await redis.call("EXISTS", REMINDERS)

    monkeypatch.setattr(notices, "tell_to_hurry", tell)
    monkeypatch.setattr(PerMove, "reminder", 2 * 3600 * 1000)
    await redis.call("ZADD", REMINDERS, 0, rooms[0].id)
    async with open_node(redis.url, Policy(), Metrics()):
        await eventually(lambda: told)
    async with open_node(redis.url, Policy(), Metrics()):
        await eventually(is_settled)
    assert told == [rooms[0].id] * 2
