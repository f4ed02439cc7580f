"""Push messages, from a real node to a service on loopback.

That a device got nothing is shown by a later message: the next one that it gets, or one to another device.
"""

import asyncio
import json
import time

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.hashes import SHA256

from classique.client import Refused
from classique.lobby.players import keys as player_keys
from classique.lobby.push.sender import AT_ONCE
from classique.lobby.push.subscriptions import MOST_DEVICES
from classique.lobby.redis import keys as redis_keys
from classique.lobby.redis.keys import shard_of
from classique.lobby.rooms.keys import ROOMS
from tests.rig.play import FOOLS_MATE, PASSWORD, play, sit_down
from tests.rig.processes import command
from tests.rig.push import CURVE, Device, decoded, encoded
from tests.rig.waiting import eventually

DAY = 24 * 3600


@pytest.fixture
def subscriber(club, service, wire):
    """A guest's bare connection, with their `device`."""

    async def connect(device=None, **options):
        made = await wire(club, **options)
        made.device = device or service.device()
        await made.ok("subscribe", **made.device.subscription)
        return made

    return connect


@pytest.fixture
def leave(store):
    async def close(*wires):
        for each in wires:
            await each.socket.close()

        async def is_missed():
            channel = redis_keys.channel(player_keys.player(wires[0].player["id"]), 0)
            return (await store.call("PUBSUB", "SHARDNUMSUB", channel))[1] == 0

        await eventually(is_missed)

    return close


@pytest.fixture
def invite(club, wire):
    async def send(player, node=club):
        host = await wire(node)
        return (await host.ok("create", game="chess", invite=[player["id"]]))["room"]

    return send


def claims_of(request, key):
    """They must be signed with the server's key."""
    token, named = request.headers["authorization"].removeprefix("vapid t=").split(",k=")
    signed, _, signature = token.rpartition(".")
    numbers = (int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:]))
    public = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decoded(key))
    public.verify(encode_dss_signature(*numbers), signed.encode(), ec.ECDSA(SHA256()))
    assert named == key
    return json.loads(decoded(signed.partition(".")[2]))


async def test_a_player_who_is_away_is_told_of_a_start_and_of_a_turn(club, client, wire, service, leave):
    away, device, rival = await wire(club), service.device(), await client(club, name="Оля")
    await away.ok("subscribe", **device.subscription, site="club.test")
    room = (await away.ok("create", game="chess", seat=0, clock={"base": DAY, "per_move": True}))["room"]
    await leave(away)

    theirs = await rival.join(room)
    started = await device.next()
    assert [started[name] for name in ("kind", "room", "game", "on_turn")] == ["started", room, "chess", True]
    assert [each["name"] for each in started["others"]] == ["Оля"]

    back = await wire(club, token=away.token)
    await back.ok("watch", room=room)
    await back.ok("act", room=room, step=theirs.step, action="e2e4")
    await leave(back)
    await theirs.until(lambda: theirs.turn == 1)
    await theirs.act("e7e5")
    turn = await device.next()
    assert turn["kind"] == "turn"
    assert turn["deadline"] / 1000 == pytest.approx(time.time() + DAY, abs=60)

    first, second = device.requests
    assert first.headers["topic"] == second.headers["topic"]
    assert room not in str(second.headers)
    assert first.body[:16] != second.body[:16]
    assert int(second.headers["ttl"]) == pytest.approx(DAY, abs=60)
    claims = claims_of(second, await rival.push_key())
    assert (claims["aud"], claims["sub"]) == (f"https://{service.hosts[0]}", "https://club.test")
    assert time.time() + 3600 < claims["exp"] < time.time() + DAY


async def test_an_offer_an_ending_and_a_refusal_are_told(club, wire, subscriber, leave):
    away, rival = await subscriber(), await wire(club)
    slow = (await rival.ok("create", game="chess", clock={"base": DAY, "per_move": True}))["room"]
    live = (await rival.ok("create", game="chess", clock={"base": 600}))["room"]
    for room in (slow, live):
        await away.ok("join", room=room)
    await rival.ok("offer", room=live, what="pause")
    await away.ok("accept", room=live, what="pause")
    challenge = (await away.ok("create", game="chess", invite=[rival.player["id"]]))["room"]
    await leave(away)

    async def told_after(t, room, **fields):
        await rival.ok(t, room=room, **fields)
        while (message := await away.device.next())["kind"] == "started":
            pass
        assert message["room"] == room
        return message["kind"], message["what"] or message["outcome"]

    assert await told_after("offer", slow, what="draw") == ("offered", "draw")
    assert await told_after("act", slow, step=1, action="e4") == ("turn", "draw")
    assert await told_after("resign", slow) == ("ended", "won")
    assert await told_after("offer", slow, what="rematch") == ("offered", "rematch")
    assert await told_after("offer", live, what="resume") == ("offered", "resume")
    assert await told_after("refuse", challenge) == ("ended", "refused")


async def test_time_running_low_is_told(club, wire, subscriber, leave):
    away, rival = await subscriber(), await wire(club)
    room = (await away.ok("create", game="chess", seat=0, clock={"base": 5, "per_move": True}))["room"]
    await rival.ok("join", room=room)
    await away.ok("watch", room=room)
    await leave(away)
    while (message := await away.device.next())["kind"] != "hurry":
        pass
    assert message["room"] == room
    assert message["deadline"] / 1000 == pytest.approx(time.time(), abs=20)


async def test_only_a_page_in_sight_on_any_node_keeps_a_message_back(
    store, start_node, service, subscriber, wire, invite, leave
):
    other_node = await start_node(store, **service.node_options)
    looking, hidden, dead, last = [await subscriber() for _ in range(4)]
    await hidden.ok("visibility", hidden=True)
    # A start against the computer is worth no message.
    await hidden.ok("create", game="chess", seat=0, computer=1)
    await looking.ok("visibility", hidden=True)
    second_page = await wire(other_node, token=looking.token)
    await second_page.ok("mine")
    dead.socket.transport.pause_reading()
    await last.ok("visibility", hidden=True)

    for each in (looking, hidden, dead):
        await invite(each.player)
    await invite(last.player, other_node)
    for each in (hidden, dead, last):
        assert (await each.device.next())["kind"] == "invited"
    dead.socket.transport.resume_reading()

    await leave(looking, second_page)
    room = await invite(looking.player)
    assert (await looking.device.next())["room"] == room
    assert len(looking.device.requests) == 1


async def test_a_program_keeps_no_message_from_its_players_phone(club, client, service, invite):
    script, phone = await client(club), service.device()
    await script.subscribe(**phone.subscription)
    room = await invite({"id": script.player.id})
    assert (await phone.next())["room"] == room


async def test_a_notice_that_the_outbox_repeats_is_sent_once(store, subscriber, invite, leave, wire, club):
    await leave(away := await subscriber())
    room = await invite(away.player)
    await away.device.next()

    await store.call("HDEL", ROOMS.state(room), "delivered")
    await store.call("ZADD", outbox := ROOMS.outbox(shard_of(room)), 1, room)

    async def is_delivered():
        return await store.call("ZSCORE", outbox, room) is None

    await eventually(is_delivered)
    later = await invite(away.player)
    assert (await away.device.next())["room"] == later


async def test_what_the_service_answers_decides_what_becomes_of_a_subscription(
    club, service, wire, invite, leave, store
):
    away, elsewhere = await wire(club), service.device(1)
    # Only a service's first failure in a minute is logged, so the busy one is another.
    devices = gone, unknown, moved, busy = [service.device(host) for host in (0, 0, 0, 1)]
    gone.answers, unknown.answers = ["410 Gone"], ["404 Not Found"]
    moved.answers = [f"307 Moved\r\nLocation: {elsewhere.subscription['endpoint']}"]
    busy.answers = ["429 Slow down\r\nRetry-After: 1"]
    for device in devices:
        await away.ok("subscribe", **device.subscription)
    await leave(away)

    first = await invite(away.player)
    assert [(await busy.next())["room"] for _ in range(2)] == [first, first]

    async def are_dropped():
        stored = await store.call("HGET", player_keys.player(away.player["id"]), "push")
        return gone.path.encode() not in stored and unknown.path.encode() not in stored

    await eventually(are_dropped)
    second = await invite(away.player)
    assert [(await moved.next())["room"] for _ in range(2)] == [first, second]
    await busy.next()
    assert [len(each.requests) for each in (*devices, elsewhere)] == [1, 1, 2, 3, 0]
    assert "307" in club.output
    assert moved.path not in club.output


async def test_a_service_that_never_answers_delays_no_move_and_no_other_service(
    club, client, service, subscriber, invite, leave
):
    stuck = service.device(1)
    stuck.answers = [None] * AT_ONCE
    await leave(away := await subscriber(stuck))
    await leave(other := await subscriber())
    players = await client(club), await client(club)
    await asyncio.gather(*(invite(away.player) for _ in range(AT_ONCE + 2)))
    await eventually(lambda: len(stuck.requests) >= AT_ONCE)

    await play(rooms := await sit_down(*players), FOOLS_MATE)
    await invite(other.player)
    await other.device.next()

    assert rooms[0].result
    # All of that came before any of the requests ended, as that would have let the next one start.
    assert len(stuck.requests) == AT_ONCE


async def test_a_subscription_follows_a_login_and_ends_with_its_token(
    club, store, subscriber, invite, leave, wire
):
    laptop = await subscriber()
    member = (await laptop.ok("register", name="Pushed", password=PASSWORD))["player"]
    phone, lent, quiet = [await subscriber() for _ in range(3)]
    for each in (phone, lent, quiet):
        await each.ok("login", name="Pushed", password=PASSWORD)
    await lent.ok("logout")
    await quiet.ok("unsubscribe", **quiet.device.subscription)
    await leave(laptop, phone, lent, quiet)

    await invite(phone.player)
    room = await invite(member)
    assert [(await each.device.next())["room"] for each in (laptop, phone)] == [room, room]

    assert (await command("reset-password", "Pushed", "--redis", store.url))[0] == 0
    await invite(member)
    await leave(last := await subscriber())
    await invite(last.player)
    await last.device.next()
    assert [len(each.device.requests) for each in (laptop, phone, lent, quiet)] == [1, 1, 0, 0]


async def test_a_device_has_one_player_and_a_player_has_so_many_devices(service, subscriber, invite, leave):
    before = await subscriber()
    after = await subscriber(before.device)
    oldest, *others = [service.device() for _ in range(MOST_DEVICES)]
    for device in (oldest, after.device, *others):
        await after.ok("subscribe", **device.subscription)
    await leave(before)
    await leave(after)

    await invite(before.player)
    room = await invite(after.player)
    assert {(await device.next())["room"] for device in (after.device, *others)} == {room}
    assert (len(after.device.requests), oldest.requests) == (1, [])


async def test_subscriptions_and_the_key_survive_a_restore(
    store, start_redis, start_node, service, subscriber, wire, invite, tmp_path
):
    key = (await (away := await subscriber()).ok("pushkey"))["key"]
    node = await start_node(empty := await start_redis(), **service.node_options)
    assert (await (await wire(node)).ok("pushkey"))["key"] != key

    assert (await command("backup", tmp_path / "backup", "--redis", store.url))[0] == 0
    assert (await command("restore", tmp_path / "backup", "--redis", empty.url))[0] == 0
    room = await invite(away.player, node)
    assert (await away.device.next())["room"] == room
    assert claims_of(away.device.requests[0], key)


async def test_a_bad_subscription_is_refused_with_its_reason(club, client, service):
    me, good = await client(club), service.device().subscription
    endpoint, point = good["endpoint"], decoded(good["keys"]["p256dh"])
    for address, changed, key in [
        (endpoint.replace("https", "http"), {}, "push.bad_endpoint"),
        (Device(f"https://127.0.0.1:{club.port}").subscription["endpoint"], {}, "push.unlisted_host"),
        (endpoint + "a" * 2048, {}, "frame.bad_field"),
        (endpoint, {"p256dh": encoded(point[:-1] + bytes([point[-1] ^ 1]))}, "push.bad_key"),
        (endpoint, {"p256dh": "ключ"}, "push.bad_key"),
        (endpoint, {"auth": encoded(b"short")}, "push.bad_auth"),
        (endpoint, {"auth": "a"}, "push.bad_auth"),
    ]:
        with pytest.raises(Refused) as refusal:
            await me.subscribe(address, good["keys"] | changed)
        assert (refusal.value.code, refusal.value.key) == ("bad_request", key)
    await me.subscribe(**good)
    await me.unsubscribe(endpoint)
