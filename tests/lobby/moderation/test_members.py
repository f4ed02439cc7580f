"""The list of members, accounts that a moderator makes, and names with spaces."""

import pytest

from classique.client import Refused
from classique.lobby.players import directory
from classique.lobby.players import keys as player_keys
from classique.lobby.redis.check import open_redis
from tests.rig.clubs import invite, join, promote
from tests.rig.play import PASSWORD
from tests.rig.processes import command


@pytest.fixture
async def secretary(doors, redis, client):
    made = await join(await client(doors[0]), redis)
    await promote(redis, made.player.name)
    return made


async def listed(asker):
    return {each["player"]["name"]: each async for each in asker.members()}


async def key_of(request):
    with pytest.raises(Refused) as refusal:
        await request
    return refusal.value.key


async def test_members_see_each_other_and_a_moderator_sees_how_they_came(doors, redis, client, secretary):
    code, newcomer, stranger = await invite(redis), await client(doors[1]), await client(doors[1])
    await newcomer.register("Фросина Бджола", PASSWORD, code=code)
    await secretary.desk.make_account("Онуфрій Бджола")
    await secretary.desk.ban((await secretary.desk.make_account("Хома Брут"))["player"]["id"])

    plain, full = await listed(newcomer), await listed(secretary)
    assert {name for each in plain.values() for name in each} == {"player", "online", "moderator"}
    assert (plain["Фросина Бджола"]["online"], plain["Онуфрій Бджола"]["online"]) == (True, False)
    assert plain[secretary.player.name]["moderator"]
    assert ("Хома Брут" in plain, full["Хома Брут"]["banned"]) == (False, True)
    assert full["Фросина Бджола"]["code"] == code
    assert full["Фросина Бджола"]["since"] <= full["Онуфрій Бджола"]["since"] <= await secretary.ping()
    assert full["Онуфрій Бджола"]["maker"]["id"] == secretary.player.id
    assert await key_of(listed(stranger)) == "club.members_only"


async def test_the_pages_have_everybody_once(start_redis, start_node, client):
    node = await start_node(redis := await start_redis())
    names = {f"{number:012}": f"Гравець {number}" for number in range(401)}
    async with open_redis(redis.url) as link:
        for id, name in names.items():
            await link.call("HSET", player_keys.player(id), "name", name, "account", name)
            await directory.index(link, name, id)
    found = [each["player"]["name"] async for each in (await client(node)).members()]
    assert sorted(found) == sorted(names.values())


async def test_a_made_account_is_taken_over_once(doors, client, secretary):
    made = await secretary.desk.make_account("Устим Дзвонар")
    name, secret = made["player"]["name"], made["password"]
    phones = [await client(door) for door in doors]
    assert await key_of(phones[0].login(name, secret, new="short")) == "account.password_length"
    assert (await listed(secretary))[name]["unclaimed"]

    await phones[0].login(name, secret, new=PASSWORD)
    assert phones[0].player.id == made["player"]["id"]
    assert "unclaimed" not in (await listed(secretary))[name]
    assert await key_of(phones[1].login(name, secret, new="not my account")) == "account.wrong_password"
    await phones[1].login(name, PASSWORD)
    assert await key_of(secretary.desk.make_account("устим  дзвонар")) == "name.taken"


async def test_an_account_whose_making_was_cut_short_is_mended_by_the_next_try(
    redis, client, doors, secretary
):
    player = (await secretary.desk.make_account("Леся Недороблена"))["player"]
    await redis.call("DEL", player_keys.player(player["id"]))
    assert await key_of(secretary.desk.make_account(player["name"])) == "name.taken"
    await (await client(doors[0])).login(player["name"], await secretary.desk.reset_password(player["name"]))


async def test_a_name_with_spaces_goes_wherever_names_go(node, redis, client, secretary):
    name, owner = "Дар’яна Квітка-Основ’яненко Молодша Друг", await client(node)
    await owner.register("\ufeff " + name.replace(" ", "\u00a0 ").replace("-", "–") + "\t", PASSWORD)
    assert owner.player.name == name
    await (await client(node)).login(name.upper().replace("’", "ʼ").replace(" ", "  "), PASSWORD)
    assert (await client(node, token=owner.token, name=name)).player == owner.player
    assert (await owner.api.profile(name))["id"] == owner.player.id
    for typed in ("Дар'яна Кв", "квітка-", "Молодша Д"):
        assert [each["name"] for each in (await node.get("/api/players", q=typed)).json()["players"]] == [
            name
        ]
    assert await command("mute", name, "--redis", redis.url) == (0, f"{name} is muted\n")
    await secretary.desk.mute(name, undo=True)

    for posing in (name.replace(" ", "_"), name.replace(" ", ""), name.replace("а", "a")):
        assert await key_of(secretary.desk.make_account(posing)) == "name.lookalike"
    await secretary.desk.make_account("Оля Пчілка")
    assert await key_of(client(node, name="Oля Пчілка")) == "name.registered"
    for posing in ("Guest 1234", "Гiсть 1234"):
        assert await key_of(secretary.desk.make_account(posing)) == "name.reserved"
    assert await key_of(secretary.desk.make_account(name + "а")) == "name.length"

    owner_id = owner.player.id.encode()
    await owner.close_account(PASSWORD)
    assert not any(owner_id in row for row in await redis.call("ZRANGE", player_keys.LATER_WORDS, 0, -1))
