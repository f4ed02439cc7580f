"""Every malformed frame gets an error with a reason, and leaves the connection open."""

import random

import msgpack
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.rig.play import sit_down

DEEP = b"\x83\xa1t\xa4ping\xa1x" + b"\x91" * 16_000 + b"\xc0\xa1y\xc0"


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ('{"t": "ping"}', "not text"),
        (["a fragmented ", "text"], "not text"),
        (b"", "msgpack"),
        (b"\xc1", "msgpack"),
        (b"\x81\xa1t", "msgpack"),
        (msgpack.packb({"t": "ping"}) * 2, "one msgpack map"),
        (msgpack.packb([1, 2]), "msgpack map"),
        (msgpack.packb(None), "msgpack map"),
        (msgpack.packb({1: 2}), "msgpack map"),
        (msgpack.packb({"t": "ping", "id": "one"}), "id: "),
        (b"\xdf\xff\xff\xff\xff", "msgpack"),
        (b"\x82\xa1t\xa5hello\xa4name\xa2\xff\xfe", "UTF-8"),
        (b"\x83\xa1t\xa4seek\xa4game\xa5chess\xa7options\xdf\xff\xff\xff\xff", "msgpack"),
        pytest.param(DEEP, "nested too deeply", id="deep"),
    ],
)
async def test_a_frame_that_cannot_be_read(node, wire, message, reason):
    me = await wire(node)
    await me.socket.send(message)
    error = await me.next("error")
    assert (error["code"], error.get("id")) == ("bad_request", None)
    assert reason in error["message"]
    await me.ok("ping")


@pytest.mark.parametrize(
    ("t", "fields", "named"),
    [
        ("dance", {}, "no request 'dance'"),
        (None, {}, "t: "),
        (7, {}, "t: "),
        ("join", {}, "room is missing"),
        ("join", {"room": None}, "room: "),
        ("join", {"room": 5}, "room: "),
        ("act", {"room": "x", "step": "1", "action": "e4"}, "step: "),
        ("act", {"room": "x", "step": True, "action": "e4"}, "step: "),
        ("act", {"room": "x", "step": -1, "action": "e4"}, "step: "),
        ("act", {"room": "x", "step": 1, "action": b"e4"}, "action: "),
        ("watch", {"room": "x", "after": 1.5}, "after: "),
        ("seek", {"game": "go"}, "game: "),
        ("seek", {"game": "chess", "variant": ""}, "variant: "),
        ("seek", {"game": "chess", "clock": {}}, "clock.base is missing"),
        ("seek", {"game": "chess", "clock": {"base": 0}}, "clock.base"),
        ("seek", {"game": "chess", "clock": {"base": 31_536_000}}, "clock.base"),
        ("seek", {"game": "chess", "clock": {"base": float("nan")}}, "clock.base"),
        ("seek", {"game": "chess", "clock": {"base": 60, "increment": 181}}, "clock.increment"),
        ("seek", {"game": "chess", "clock": {"base": 60, "delay": -1}}, "clock.delay"),
        ("seek", {"game": "backgammon", "options": {"points": 0}}, "options.points"),
        ("seek", {"game": "backgammon", "options": {"points": [1]}}, "options"),
        ("create", {"game": "chess", "seat": 2}, "seat"),
        ("create", {"game": "chess", "position": "8/8 w"}, "position: "),
        ("hello", {"name": " "}, "name"),
        ("hello", {"name": "x" * 10_000}, "name"),
        ("hello", {"name": "<b>bold</b>"}, "name"),
    ],
)
async def test_a_bad_field_is_named(node, wire, t, fields, named):
    me = await wire(node)
    code, message = await me.refusal(t, **fields)
    assert code == "bad_request"
    assert named in message
    assert (await me.hello(token=me.token))["rooms"] == []


async def test_unknown_fields_are_ignored_and_nil_is_absent(node, wire):
    me = await wire(node)
    table = {
        "variant": None,
        "options": None,
        "clock": {"base": 60.0, "delay": None, "new": 1},
        "rated": None,
    }
    made = await me.ok("create", game="chess", private=True, seat=None, later=[{"x": 1}], **table)
    await me.ok("watch", room=made["room"], after=None)
    assert repr((await me.next("snapshot"))["clock"]) == repr({"base": 60, "increment": 0, "delay": 0})


async def test_hello_comes_first(node, wire):
    me = await wire(node, hello=False)
    for t in ("lobby", "unseek", "unlobby"):
        assert (await me.refusal(t))[0] == "unauthorized"
    for token in ("", "nonsense", "23456789abcd.nonsense", "{x}\r\n"):
        assert (await me.refusal("hello", token=token))[0] == "unauthorized"
    assert (await me.hello())["protocol"] == 1


@pytest.mark.parametrize("room", ["23456789abcd", "", "*", "{1}:log\r\n", "\u0439" * 3000])
@pytest.mark.parametrize("t", ["join", "watch", "legal", "resign", "abort", "act"])
async def test_no_such_room(node, wire, t, room):
    assert (await (await wire(node)).refusal(t, room=room, step=1, action="e4"))[0] == "not_found"


async def test_a_guest_cannot_ask_for_a_rated_table(node, wire):
    me = await wire(node)
    for t in ("seek", "create"):
        assert (await me.refusal(t, game="chess", rated=True))[0] == "forbidden"


async def test_without_an_id_only_a_failure_is_answered(node, wire):
    me = await wire(node)
    await me.send("ping")
    await me.send("join", room="nowhere")
    assert [error["code"] for error in await me.received("error")] == ["not_found"]
    assert len(me.log) == 3


async def test_a_request_may_come_in_fragments(node, wire):
    me = await wire(node)
    message = msgpack.packb({"t": "ping", "id": 99})
    await me.socket.send([message[:2], message[2:5], message[5:]])
    assert (await me.next(id=99))["t"] == "ok"


async def test_damaged_frames_are_each_answered_and_change_no_game(node, client, wire):
    rooms = await sit_down(await client(node), await client(node))
    me, chooser = await wire(node), random.Random(2)
    samples = [
        {"t": "act", "id": 1, "room": rooms[0].id, "step": 1, "action": "e2e4"},
        {"t": "resign", "id": 1, "room": rooms[0].id},
        {
            "t": "create",
            "id": 1,
            "game": "chess",
            "clock": {"base": 0},
            "options": {"a": 1},
            "position": "8/8 w",
            "variant": "?",
        },
    ]
    for _ in range(2000):
        message = bytearray(msgpack.packb(chooser.choice(samples)))
        for _ in range(chooser.randint(1, 3)):
            message[chooser.randrange(len(message))] = chooser.randrange(256)
        await me.socket.send(bytes(message))
    errors = await me.received("error")
    assert len(errors) == 2000
    assert {error["code"] for error in errors} == {"bad_request", "forbidden", "not_found"}
    assert (await node.get(f"/api/rooms/{rooms[0].id}")).json()["seq"] == rooms[0].seq


@pytest.mark.parametrize(
    "message", [bytes(16 * 1024 + 1), [bytes(9000), bytes(9000)]], ids=["whole", "in parts"]
)
async def test_a_message_over_the_limit_closes_with_1009(node, wire, message):
    me = await wire(node)
    with pytest.raises(ConnectionClosed):
        await me.socket.send(message)
        await me.next()
    assert me.socket.close_code == 1009


async def test_a_page_of_another_site_cannot_connect(node, wire):
    await wire(node, origin=node.url)
    with pytest.raises(InvalidStatus, match="403"):
        await wire(node, origin="https://elsewhere.example")
