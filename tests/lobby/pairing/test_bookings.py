"""Nobody is started in two timed games by what they had left standing."""

import asyncio

import pytest

from classique.lobby.ids import new_id
from classique.lobby.rooms import keys
from tests.rig.relay import Relay
from tests.rig.waiting import eventually


async def statuses(player):
    return sorted(room["status"] for room in (await player.ok("mine"))["rooms"])


async def test_a_timed_game_ends_what_lapses_and_leaves_the_rest(node, other_node, wire, new_table, meet):
    me, rival, friend = await wire(node), await wire(other_node), await wire(other_node)
    over = (await me.ok("create", **new_table()))["room"]
    await rival.ok("join", room=over)
    await rival.ok("resign", room=over)
    await me.ok("offer", room=over, what="rematch", lapse=True)
    invitation = (await me.ok("create", **new_table(), lapse=True, invite=[friend.player["id"]]))["room"]
    theirs = (await rival.ok("create", **new_table("dominoes"), options={"players": 3}, lapse=True))["room"]
    await me.ok("join", room=theirs)
    kept = (await me.ok("create", **new_table(), link=True))["room"]
    await meet(me, game="chess")
    await me.ok("create", **new_table(), computer=1)
    assert await statuses(me) == ["playing", "playing", "waiting", "waiting", "waiting"]

    await meet(me, **new_table())

    assert (await friend.next(kind="ended", room=invitation))["cause"] == "lapsed"
    assert (await rival.refusal("accept", room=over, what="rematch"))[0] == "conflict"
    assert [each["room"] for each in (await me.ok("mine"))["rooms"] if each["status"] == "waiting"] == [kept]
    assert await statuses(rival) == ["waiting"]


@pytest.mark.parametrize("store", ["single", "cluster"])
async def test_of_all_that_are_accepted_at_once_exactly_one_is_played(
    start_store, start_node, wire, new_table, store
):
    redis = await start_store(store)
    nodes = [await start_node(redis) for _ in range(2)]
    me, others = await wire(nodes[0]), [await wire(nodes[number % 2]) for number in range(5)]
    for number in range(12):
        others = others[1:] + others[:1]
        over = (await me.ok("create", **new_table()))["room"]
        await others[0].ok("join", room=over)
        await me.ok("resign", room=over)
        await me.ok("offer", room=over, what="rematch", lapse=True)
        kinds = [{"link": True}, {"invite": [others[2].player["id"]]}]
        rooms = [(await me.ok("create", **new_table(), lapse=True, **kind))["room"] for kind in kinds]
        seek = (await me.ok("seek", **(sought := new_table())))["seek"]
        requests = [
            others[0].ask("accept", room=over, what="rematch"),
            *(other.ask("join", room=room) for other, room in zip(others[1:], rooms, strict=False)),
            others[3].ask("take", seek=f"{seek}-0"),
            others[4].ask("seek", **sought),
        ]
        answers = await asyncio.gather(*requests[number % 5 :], *requests[: number % 5])
        await others[4].ok("unseek")

        async def has_one_game():
            return await statuses(me) == ["playing"]

        await eventually(has_one_game)
        assert {answer.get("code") for answer in answers} <= {None, "conflict"}
        assert [status for other in others for status in await statuses(other)] == ["playing"]
        await me.ok("abort", room=(await me.ok("mine"))["rooms"][0]["room"])


async def test_one_whose_seek_has_just_been_paired_does_not_accept_blindly(node, wire, new_table):
    me, host, other = [await wire(node) for _ in range(3)]
    room = (await host.ok("create", **new_table(), lapse=True, link=True))["room"]
    await other.ok("seek", **(table := new_table()))
    await me.send("seek", **table)
    assert (await me.ask("join", room=room))["key"] == "room.other_game_begun"
    await me.ok("abort", room=(await me.next("matched"))["room"])
    await me.ok("join", room=room)


@pytest.mark.parametrize("started", ["me", "other", None])
async def test_the_claim_of_a_node_that_died_is_decided_by_its_room(
    redis, node, wire, new_table, meet, started
):
    me, friend, other = [await wire(node) for _ in range(3)]
    room, claimed = (await me.ok("create", **new_table(), lapse=True, link=True))["room"], new_id()
    if started:
        # The claimed game starts as if its node had died before the outbox.
        lapsing = keys.lapsing(me.player["id"])
        await redis.call("DEL", lapsing)
        claimed = await meet({"me": me, "other": other}[started], **new_table())
        await redis.call("DEL", keys.booking(me.player["id"]))
    await redis.call("HSET", keys.booking(me.player["id"]), "claim", f"{claimed} 1 dead")
    assert (await friend.ask("join", room=room))["t"] == ("error" if started == "me" else "ok")


async def test_a_pairing_that_opens_late_still_comes_first(start_redis, start_node, wire, new_table):
    redis = await start_redis()
    async with Relay(redis.port) as relay:
        relay.url = f"redis://127.0.0.1:{relay.port}"
        node, doomed = await start_node(redis), await start_node(relay)
        me, friend, other, table = await wire(node), await wire(node), await wire(doomed), new_table()
        seek = (await me.ok("seek", **table))["seek"]
        relay.hold_at = b"sides:chess"
        await other.send("take", seek=seek)
        await eventually(lambda: relay.holding)
        await doomed.kill()
        relay.cut()
        relay.holding = False

    room = (await me.ok("create", **new_table(), lapse=True, link=True))["room"]
    assert (await friend.refusal("join", room=room))[0] == "conflict"
    assert await statuses(me) == ["playing"]
