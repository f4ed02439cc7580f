"""Registering, logging in and out, and what an operator can do."""

import asyncio
import signal

import pytest
from websockets.exceptions import ConnectionClosed

from classique.client import Refused
from classique.lobby.players import keys as player_keys
from classique.lobby.players.names import folded
from classique.lobby.redis import keys as redis_keys
from classique.lobby.redis.connection import Connection
from classique.lobby.redis.target import Login
from tests.rig.play import FOOLS_MATE, PASSWORD, play, sit_down
from tests.rig.processes import command


async def is_turned_away(connection):
    with pytest.raises(ConnectionClosed):
        await connection.next("never")
    return connection.socket.close_code == 1008


async def test_a_guest_keeps_their_games_and_finds_them_on_another_device(node, other_node, redis, client):
    me, opponent = await client(node), await client(node)
    finished = await sit_down(me, opponent)
    await play(finished, FOOLS_MATE)
    running, guest_id = (await sit_down(me, opponent))[0], me.player.id

    await me.register("Оленка_1", PASSWORD)
    elsewhere = await client(other_node)
    watched = await elsewhere.watch(running.id)
    await elsewhere.login("оЛЕНКА_1", PASSWORD)

    assert (elsewhere.player, elsewhere.player.id, elsewhere.player.name) == (me.player, guest_id, "Оленка_1")
    assert elsewhere.unfinished == [running.id]
    await watched.until(lambda: watched.seat == 0)
    assert [game["room"] async for game in me.api.past_games("ОЛЕНКА_1")] == [finished[0].id]
    stored = repr(await redis.call("HGETALL", player_keys.account(folded("Оленка_1"))))
    assert ("$argon2id$" in stored, PASSWORD in stored) == (True, False)


@pytest.mark.parametrize(
    ("first", "second"), [("Straße", "STRASSE"), ("Їжак", "і\u0308ЖАК"), ("Wide", "ｗｉｄｅ")]
)
async def test_a_name_is_taken_whatever_its_case_or_form(node, wire, first, second):
    await (await wire(node)).ok("register", name=first, password=PASSWORD)
    other = await wire(node)
    for t, fields in (("register", {"password": PASSWORD}), ("hello", {}), ("hello", {"token": other.token})):
        assert (await other.refusal(t, name=second, **fields))[0] == "conflict"


async def test_of_many_who_register_one_name_at_once_one_gets_it(node, other_node, wire):
    crowd = [await wire(each) for each in (node, other_node) * 3]
    answers = await asyncio.gather(
        *(each.ask("register", name="Contested", password=PASSWORD) for each in crowd)
    )
    assert sorted(answer.get("code", "ok") for answer in answers) == ["conflict"] * 5 + ["ok"]


async def test_a_logout_leaves_no_token_from_before_the_account(node, wire):
    me = await wire(node)
    as_guest = me.token
    await me.ok("register", name="Careful", password=PASSWORD)
    await me.ok("logout")
    assert (await me.refusal("hello", token=as_guest))[0] == "unauthorized"


async def test_a_guest_loses_a_name_that_somebody_registers(node, client):
    guest = await client(node, name="Wanted")
    await (await client(node)).register("wanted", PASSWORD)
    assert (await client(node, token=guest.token)).player.name.startswith("Guest ")


@pytest.mark.parametrize(
    ("name", "password", "field"),
    [
        ("", PASSWORD, "name"),
        ("   ", PASSWORD, "name"),
        ("x" * 10_000, PASSWORD, "name"),
        ("two/words", PASSWORD, "name"),
        ("<b>", PASSWORD, "name"),
        ("Fine", "short", "password"),
        ("Fine", None, "password"),
    ],
    ids=range(7),
)
async def test_a_bad_name_or_password_changes_nothing(node, wire, name, password, field):
    me = await wire(node)
    code, reason = await me.refusal("register", name=name, password=password)
    assert (code, reason.startswith(field)) == ("bad_request", True)
    assert (await me.hello(token=me.token))["player"] == me.player
    assert (await node.get("/api/players/Fine")).status_code == 404


async def test_an_account_keeps_its_name_and_cannot_register_again(node, member):
    me = await member(node)
    with pytest.raises(Refused, match="conflict"):
        await me.register("Second", PASSWORD)
    with pytest.raises(Refused, match="forbidden"):
        await me.request("hello", token=me.token, name="Second")


async def test_an_account_that_a_crash_left_half_made_can_be_logged_in_to(node, redis, member, client):
    me = await member(node)
    await redis.call("DEL", player_keys.player(me.player.id))
    await (again := await client(node)).login(me.player.name, PASSWORD)
    assert (await client(node, token=again.token)).player == me.player


async def test_guesses_are_throttled_over_all_connections_and_nodes(redis, node, start_node, member, wire):
    name, limited = (await member(node)).player.name, await start_node(redis, flags=())
    guessers = [await wire(limited) for _ in range(9)]
    answers = await asyncio.gather(
        *(each.ask("login", name=name.upper(), password="a guess") for each in guessers)
    )
    assert sorted(answer["code"] for answer in answers) == ["rate_limited"] * 4 + ["unauthorized"] * 5
    assert all(answer["retry_after"] > 0 for answer in answers if answer["code"] == "rate_limited")
    assert await guessers[0].refusal("login", name="Nobody", password=PASSWORD) == next(
        (answer["code"], answer["message"]) for answer in answers if answer["code"] == "unauthorized"
    )


async def test_logging_out_ends_the_token_in_every_tab_but_no_other_device(
    node, other_node, member, client, wire
):
    me, phone = await member(node), await client(node)
    await phone.login(me.player.name, PASSWORD)
    token, tab = me.token, await wire(other_node, token=me.token)

    await me.logout()

    assert not me.player.account
    assert await is_turned_away(tab)
    assert (await (await wire(node, hello=False)).refusal("hello", token=token))[0] == "unauthorized"
    assert (await client(node, token=phone.token)).player.account


async def test_an_operator_mutes_and_bans(redis, node, member, wire):
    me = await member(node)
    name, room, tab = me.player.name, await me.create("chess", private=True), await wire(node, token=me.token)

    assert await command("mute", me.player.id, "--redis", redis.url) == (0, f"{name} is muted\n")
    assert (await tab.refusal("chat", room=room.id, text="hello"))[0] == "forbidden"
    await command("mute", name, "--undo", "--redis", redis.url)
    await tab.ok("chat", room=room.id, text="hello")

    await command("ban", name.lower(), "--redis", redis.url)
    assert await is_turned_away(tab)
    visitor = await wire(node)
    assert (await visitor.refusal("hello", token=me.token))[0] == "forbidden"
    assert (await visitor.refusal("login", name=name, password=PASSWORD))[0] == "forbidden"
    assert await command("ban", "Nobody", "--redis", redis.url) == (
        1,
        "classique: there is no account 'Nobody'\n",
    )


async def test_a_ban_that_falls_in_the_middle_of_a_hello_takes_effect(start_redis, start_node, wire):
    node = await start_node(redis := await start_redis())
    me, tab = await wire(node), await wire(node, hello=False)
    await me.hello(token=me.token)
    operator = await Connection.open(("127.0.0.1", redis.port), Login())

    # Redis finds the hello's first call waiting, and the ban behind it.
    redis.child.send_signal(signal.SIGSTOP)
    await tab.send("hello", id=1, token=me.token)
    for _ in range(2):
        await me.ok("ping")
    ban = [
        operator.ask("HSET", player_keys.player(me.player["id"]), "banned", 1),
        operator.ask("SPUBLISH", redis_keys.channel(player_keys.PLAYER_CHANGES, 0), me.player["id"]),
    ]
    await asyncio.sleep(0)
    redis.child.send_signal(signal.SIGCONT)
    await asyncio.gather(*ban)
    operator.close()

    assert (await tab.next(id=1))["t"] == "error" or await is_turned_away(tab)


@pytest.mark.parametrize("running", [True, False])
async def test_an_operator_resets_a_password_in_a_data_folder(start_node, wire, running):
    node = await start_node()
    token = (await (await wire(node)).ok("register", name="Forgetful", password=PASSWORD))["token"]
    if not running:
        await node.stop()

    status, told = await command("reset-password", "forgetful", "--data", node.data)

    visitor = await wire(node if running else await node.start())
    assert (await visitor.refusal("hello", token=token))[0] == "unauthorized"
    assert (await visitor.refusal("login", name="Forgetful", password=PASSWORD))[0] == "unauthorized"
    assert status == 0
    await visitor.ok("login", name="Forgetful", password=told.split()[-1])
