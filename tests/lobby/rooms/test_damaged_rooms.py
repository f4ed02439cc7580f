"""A room that cannot be read is left as it is, and left out of lists."""

import msgspec
import pytest
from msgspec import inspect

from classique.engine.games import GAMES
from classique.engine.referee.match import Match
from classique.lobby.rooms import keys as room_keys
from classique.lobby.rooms.entries import Entry
from classique.lobby.rooms.keys import ROOMS
from classique.protocol import encode
from tests.rig.processes import command

decode = msgspec.msgpack.decode
DAMAGE = {
    "a field of the match": lambda match: match.update(referee="Ann"),
    "a field of its clock": lambda match: match["table"]["clock"].update(hourglass=True),
    "a field of a player": lambda match: match["players"][0].update(title="master"),
    "a field of the state": lambda match: match.update(state=encode([*decode(match["state"]), "more"])),
    "an offer": lambda match: match.update(offers=[{"seat": 0, "what": "truce"}]),
}


async def damage(redis, room, change):
    """Changes the stored match, and moves the log's head as a commit would."""
    match = decode(await redis.call("HGET", ROOMS.state(room), "match"))
    change(match)
    match["at"] += 1
    await redis.call("HSET", ROOMS.state(room), "match", encode(match), "at", match["at"])


@pytest.mark.parametrize("extra", DAMAGE)
async def test_a_damaged_room_is_refused_unchanged_and_unlisted(redis, node, other_node, wire, extra):
    white, black = await wire(node), await wire(node)
    known, broken = [(await white.ok("create", game="chess", clock={"base": 600}))["room"] for _ in range(2)]
    for room in (known, broken):
        await black.ok("join", room=room)
    await damage(redis, broken, DAMAGE[extra])
    before = await redis.call("HGETALL", ROOMS.state(broken))

    for each in (white, await wire(other_node, token=white.token)):
        for t, fields in (("act", {"step": 1, "action": "e4"}), ("resign", {}), ("watch", {})):
            error = await each.ask(t, room=broken, **fields)
            assert (error["code"], error["key"]) == ("unavailable", "room.too_new")
        assert (await each.hello(token=white.token))["rooms"] == [known]
        await each.ok("lobby")
    listed = {each["room"] for each in (await node.get("/api/rooms", limit=200)).json()["rooms"]}
    assert listed & {known, broken} == {known}

    assert await redis.call("HGETALL", ROOMS.state(broken)) == before
    assert await redis.call("ZSCORE", room_keys.unfinished(white.player["id"]), broken)
    await redis.call("DEL", ROOMS.state(broken), ROOMS.log(broken))
    await white.ok("resign", room=known)


async def test_a_restore_says_that_it_leaves_a_damaged_room_out(start_redis, start_node, client, tmp_path):
    node = await start_node(redis := await start_redis())
    room = await (await client(node)).create("chess")
    await damage(redis, room.id, DAMAGE["a field of the match"])
    assert "1 rooms" in (await command("backup", tmp_path / "file", "--redis", redis.url))[1]
    status, told = await command("restore", tmp_path / "file", "--redis", f"{redis.url}/1")
    assert (status, "left out as damaged: 1" in told) == (0, True)


def structs_in(shape):
    if isinstance(shape, inspect.StructType):
        yield shape
    if isinstance(shape, msgspec.Struct):
        yield from structs_in(msgspec.structs.astuple(shape))
    elif isinstance(shape, tuple):
        for each in shape:
            yield from structs_in(each)


def test_every_stored_struct_notices_a_field_that_it_does_not_know():
    states = [rules.state_type for rules in GAMES.values() if hasattr(rules, "state_type")]
    found = {each.cls: each for each in structs_in(inspect.multi_type_info([Match, Entry, *states]))}
    assert {"Player", "Clocks", "Board"} < {each.__name__ for each in found}
    assert [cls for cls, shape in found.items() if not shape.forbid_unknown_fields] == []
