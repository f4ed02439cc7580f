"""Nobody passes for another, and a name is found however a keyboard writes its apostrophe."""

import asyncio
import re
from pathlib import Path

import pytest

from classique.client import Refused
from classique.lobby.players import keys as player_keys
from classique.lobby.players.lookalikes import looks
from classique.lobby.players.names import folded
from classique.lobby.players.reserved import is_reserved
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


def test_what_passes_for_the_computer_or_a_closed_account_is_reserved():
    posing = (
        "Computer level 3, computer_easy, C0MPUTER-2, Соmрutеr, Cornputer, Cómputer, Com puter, "
        "Комп’ютер легкий, КОМПЮТЕР, Kомпʼютeр, KOMП'ЮTEP, Компьютер, ПК 2 легкий, пк1, "
        "ANONYMOUS, Anonymous2, An0nymous, Анонім, Aнoнiм, АНОНІМ, you"
    )
    assert [name for name in posing.split(", ") if not is_reserved(name)] == []
    assert not any(map(is_reserved, ("Compton", "Anon", "Антоніна", "Young", "Виталій", "Пилип", "Guest 12")))


def test_each_name_that_the_page_gives_is_reserved():
    web, given = Path(__file__).parents[3] / "web" / "src", []
    for folder, words in {
        "strings": "anonymous|you|name|numbered",
        "features/moderation": "operator|gone",
    }.items():
        for file in (web / folder).glob("words*.ts"):
            given += re.findall(rf'^ +(?:{words}): .*?["`](.+)["`],$', file.read_text(), re.MULTILINE)
    names = [name.replace("\\u00a0${number}", " 2") for name in given]
    assert (len(names) >= 12, [name for name in names if not is_reserved(name)]) == (True, [])


async def test_nobody_takes_a_reserved_name_and_a_guest_who_had_one_loses_it(redis, node, client):
    guest = await client(node)
    for attempt in (client(node, name="Computer level 3"), guest.register("Anonymous", PASSWORD)):
        with pytest.raises(Refused, match="the site itself uses"):
            await attempt
    await redis.call("HSET", player_keys.player(guest.player.id), "name", "Computer level 3")
    assert (await client(node, token=guest.token)).player.name.startswith("Guest ")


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
