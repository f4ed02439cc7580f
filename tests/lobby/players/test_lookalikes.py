"""Nobody passes for another, and a name is found however a keyboard writes its apostrophe."""

import asyncio

import pytest

from classique.client import Refused
from classique.lobby.players import keys as player_keys
from classique.lobby.players.lookalikes import looks
from classique.lobby.players.names import folded
from classique.lobby.redis import keys as redis_keys
from tests.rig.play import PASSWORD


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Magnus", "Mаgnus"),
        ("magnus", "МAGNUS"),
        ("Magnus", "Magnus\ufe0f"),
        ("Magnus", "rnagnus"),
        ("Bill", "BiII"),
        ("Ivan", "lvan"),
        ("Bob", "В0b"),
        ("Оксана", "Oксaна"),
        ("Tomas", "Τοmas"),
        ("Zoë", "Zoё"),
        ("Мар'яна", "Марʻяна"),
    ],
)
def test_these_look_alike(name, other):
    assert looks(name) & looks(other)


def test_these_do_not():
    names = [
        "Magnus",
        "Magnús",
        "Магнус",
        "Mila",
        "Mlla",
        "Марія",
        "Мария",
        "Мар'яна",
        "Маряна",
        "bot1",
        "bot2",
    ]
    assert len(set().union(*map(looks, names))) == sum(len(looks(name)) for name in names)


def test_the_key_of_an_older_account_with_an_apostrophe_stays():
    assert {folded(f"Мар{each}яна") for each in "'’ʼ‘`"} == {"марʼяна"}


async def test_any_apostrophe_logs_in_finds_and_invites(node, client):
    owner, friend = await client(node), await client(node)
    await owner.register("Мар'яна", PASSWORD)
    for name in ("Мар’яна", "марʼяна"):
        await (phone := await client(node)).login(name, PASSWORD)
        assert phone.player == owner.player
        found = (await node.get("/api/players", q=name[:5])).json()["players"]
        assert [player["name"] for player in found] == ["Мар'яна"]
    room = await friend.create("chess", invite="Мар’яна")
    assert [each["room"] for each in (await owner.mine())["invitations"]] == [room.id]


async def test_of_two_lookalikes_at_once_one_registers_and_no_guest_takes_either(node, other_node, client):
    first, second = await client(node), await client(other_node)
    tries = first.register("Capablanca", PASSWORD), second.register("Cаpablanca", PASSWORD)
    refusals = [each for each in await asyncio.gather(*tries, return_exceptions=True) if each]
    assert [refusal.key for refusal in refusals] == ["name.lookalike"]
    with pytest.raises(Refused, match="belongs to an account"):
        await client(node, name="CapabIanca")


async def test_lookalikes_that_format_1_allowed_keep_working(start_redis, start_node, client):
    old, names = await start_node(redis := await start_redis()), ("Magnus", "Mаgnus", "Марʼяна")
    for name in names:
        await (await client(old)).register(name, PASSWORD)
        await redis.call("DEL", player_keys.LOOKS, player_keys.NAMES)
    await old.stop()
    await redis.call("SET", redis_keys.FORMAT, 1)
    new = await start_node(redis)
    with pytest.raises(Refused, match="looks too much like"):
        await (await client(new)).register("Мagnus", PASSWORD)
    for name in names:
        await (again := await client(new)).login(name.replace("ʼ", "'"), PASSWORD)
        assert again.player.name == name
