"""Changing a password: who is logged out by it, and what a wrong guess, a race or an outage leaves."""

import asyncio

import pytest

from classique.client import Refused
from classique.lobby.players.tokens import KEEP_TOKEN
from tests.lobby.players.test_accounts import is_turned_away
from tests.rig.play import PASSWORD
from tests.rig.relay import Relay

NEW = "новий пароль, й довгий "


async def logged_in(connection, name, password=PASSWORD):
    return (await connection.ok("login", name=name, password=password))["token"]


async def test_it_logs_out_the_other_devices_on_every_node(node, other_node, member, wire):
    me, near, far = await member(node), await wire(node), await wire(other_node)
    name, tab = me.player.name, await wire(other_node, token=me.token)
    tokens = [await logged_in(each, name) for each in (near, far)]

    await me.change_password(PASSWORD, NEW)

    assert await is_turned_away(near)
    assert await is_turned_away(far)
    await tab.ok("mine")
    visitor = await wire(node, token=me.token)
    for token in tokens:
        assert (await visitor.refusal("hello", token=token))[0] == "unauthorized"
    assert (await visitor.refusal("login", name=name, password=PASSWORD))[0] == "unauthorized"
    await logged_in(visitor, name, NEW.replace("й", "и\N{COMBINING BREVE}"))


async def test_a_refused_change_changes_nothing(node, member, client, wire):
    me, phone = await member(node), await wire(node)
    token = await logged_in(phone, me.player.name)

    with pytest.raises(Refused, match="not your current password"):
        await me.change_password("a guess", NEW)
    with pytest.raises(Refused, match="8 to 200 characters"):
        await me.change_password(PASSWORD, "short")
    with pytest.raises(Refused, match="a guest has no account"):
        await (await client(node)).change_password(PASSWORD, NEW)

    await phone.ok("hello", token=token)
    await logged_in(phone, me.player.name)


async def test_its_guesses_count_with_those_at_login(redis, node, start_node, member, wire):
    me, limited = await member(node), await start_node(redis, flags=())
    tabs = [await wire(limited, token=me.token) for _ in range(8)]
    answers = await asyncio.gather(
        *(each.ask("change_password", old="a guess", new=NEW) for each in tabs[:4]),
        *(each.ask("login", name=me.player.name, password="a guess") for each in tabs[4:]),
    )
    assert sorted(answer["code"] for answer in answers) == ["rate_limited"] * 3 + ["unauthorized"] * 5


@pytest.mark.parametrize("same_token", [True, False])
async def test_of_two_changes_at_once_one_holds(node, other_node, member, wire, same_token):
    me = await member(node)
    tokens = [me.token, me.token if same_token else await logged_in(await wire(node), me.player.name)]
    devices = [await wire(node, token=tokens[0]), await wire(other_node, token=tokens[1])]

    answers = await asyncio.gather(
        *(each.ask("change_password", old=PASSWORD, new=f"{NEW}{n}") for n, each in enumerate(devices)),
        return_exceptions=True,
    )

    [winner] = [n for n, each in enumerate(answers) if isinstance(each, dict) and each["t"] == "ok"]
    await logged_in(await wire(node, token=tokens[winner]), me.player.name, f"{NEW}{winner}")


async def test_the_others_are_logged_out_though_redis_fails_midway(start_redis, start_node, member, wire):
    redis = await start_redis()
    async with Relay(redis.port) as relay:
        relay.url = f"redis://127.0.0.1:{relay.port}"
        node = await start_node(relay)
        me, phone = await member(node), await wire(node)
        await logged_in(phone, me.player.name)
        relay.hang_up_at = KEEP_TOKEN.sha.encode()
        laptop = await wire(node, token=me.token)
        assert (await laptop.refusal("change_password", old=PASSWORD, new=NEW))[0] == "unavailable"
        assert await is_turned_away(phone)
