"""Evenings at wooden boards on a real node: who may enter whom, and what the end puts on profiles."""

import pytest

from classique.client import Refused
from tests.rig.clubs import promote
from tests.rig.waiting import eventually


@pytest.fixture
async def secretary(node, redis, member):
    await promote(redis, (client := await member(node)).player.name)
    return client


async def organise(boss, system="round_robin", game="chess", **wishes):
    return await boss.tournaments.organise("Thursday", system, game, wooden=True, rest=None, **wishes)


async def info(node, evening, **query):
    return (await node.get(f"/api/tournaments/{evening.id}", **query)).json()


async def play_out(node, evening, ranking):
    """Whoever is earlier in the `ranking` of names wins. It stops short of the finish."""
    while (now := await info(node, evening))["awaited"] != "finish":
        if now["awaited"] == "organiser":
            await evening.begin()
        for board in (each for each in now["boards"] if each["winners"] is None):
            places = [ranking.index(each["name"]) for each in board["players"]]
            await evening.score(board["round"], board["board"], [places.index(min(places))])


async def games_of(client, count):
    async def all_there():
        rooms = (await client.request("history"))["rooms"]
        return rooms if len(rooms) == count and all(each.get("ratings", True) for each in rooms) else None

    return await eventually(all_there)


async def key_of(request):
    with pytest.raises(Refused) as refusal:
        await request
    return refusal.value.key


async def test_the_end_of_a_rated_evening_moves_each_rating_once(node, member, secretary):
    ann, bob = await member(node), await member(node)
    evening = await organise(secretary, rated=True, double=True)
    for each in (ann, bob):
        await evening.enter(player=each.player.name)
    await evening.enter(name="Іван Петренко")
    await play_out(node, evening, [ann.player.name, bob.player.name, "Іван Петренко"])
    assert (await ann.request("history"))["rooms"] == []
    assert {each["room"] for each in (await info(node, evening, round="all"))["boards"]} == {None}

    await evening.begin()
    games, _ = await games_of(ann, 4), await games_of(bob, 4)
    assert {(each["wooden"], each["tournament"], each["outcome"], each["view"]) for each in games} == {
        (True, evening.id, "won", None)
    }
    assert sorted(each["rated"] for each in games) == [False, False, True, True]
    rating = (await node.get(f"/api/players/{ann.player.name}")).json()["ratings"]["chess"]
    assert rating["games"] == 2 and rating["rating"] > 1500
    score = await bob.request("versus", player=ann.player.id)
    assert (score["won"], score["lost"], score["drawn"]) == (0, 2, 0)
    places = (await node.get(f"/api/players/{bob.player.name}/tournaments")).json()["places"]
    assert [(each["rank"], each["tournament"]["wooden"]) for each in places] == [(2, True)]
    assert (await ann.request("mine"))["news"] == []

    assert await key_of(evening.score(1, 1, [])) == "wooden.final"
    assert await key_of(evening.overrule(games[0]["room"], [])) == "tournament.no_board"
    assert await key_of(ann.review(games[0]["room"])) == "wooden.no_moves"
    assert await key_of(ann.request("analyse", room=games[0]["room"])) == "wooden.no_moves"
    assert (await ann.watch(games[0]["room"])).result.reason == "wooden"
    assert (await node.get(f"/api/players/{ann.player.name}/export", game="chess")).status_code == 200


async def test_nobody_but_a_moderator_puts_a_result_on_a_profile(node, member):
    boss, ann = await member(node), await member(node)
    assert await key_of(organise(boss, rated=True)) == "wooden.rated"
    evening = await organise(boss)
    assert await key_of(evening.enter(player=ann.player.name)) == "wooden.enter_member"
    hers = await ann.tournaments.enter(evening.id)
    assert await key_of(hers.enter(name="Somebody")) == "tournament.organiser_only"
    await evening.enter(player=boss.player.id)
    await evening.begin()
    assert await key_of(hers.score(1, 1, [0])) == "tournament.organiser_only"
    await play_out(node, evening, [boss.player.name, ann.player.name])
    await evening.begin()

    over = await info(node, evening)
    assert (over["ending"], over["on_profiles"]) == ("finished", False)
    assert (await node.get(f"/api/players/{ann.player.name}/tournaments")).json()["places"] == []
    assert await evening.score(1, 1, [0])
    assert (await info(node, evening))["winners"][0]["id"] == ann.player.id
    assert (await ann.request("history"))["rooms"] == []


async def test_a_moderator_who_is_one_no_longer_rates_nothing(node, redis, secretary):
    evening = await organise(secretary, rated=True)
    for name in ("Ann", "Bob"):
        await evening.enter(name=name)
    await play_out(node, evening, ["Ann", "Bob"])
    await promote(redis, secretary.player.name, undo=True)
    assert await key_of(evening.score(1, 1, [])) == "wooden.rated"
    (winner, _) = (row["player"]["id"] for row in (await info(node, evening))["standings"])
    assert await key_of(evening.enter(player=secretary.player.id, instead=winner)) == "wooden.enter_member"


async def test_a_review_that_nobody_has_asked_for_passes_a_wooden_board_over(
    node, redis, secretary, inner_node
):
    """A member's first puzzle queues all their latest games for one."""
    evening = await organise(secretary)
    await evening.enter(player=secretary.player.id)
    await evening.enter(name="Bob")
    await play_out(node, evening, [secretary.player.name, "Bob"])
    await evening.begin()
    (game,) = await games_of(secretary, 1)
    assert await (await inner_node(redis)).reviewer.record(game["room"]) is None


async def test_a_pasted_list_finds_members_and_tells_who_is_there_twice(node, client, member, secretary):
    await (olha := await client(node)).register("Ольга Дерев’янко", "a long password")
    evening = await organise(secretary)
    await evening.enter(name="Іван Петренко")
    text = "1. ПЕТРЕНКО Iван\n2. Дерев'янко Ольга\n3. José Ruiz\n4. Ruiz, Jose\n5. " + "x" * 61
    read = await evening.read_names(text)
    assert [each["problem"] and each["problem"]["key"] for each in read] == [
        "wooden.entered",
        None,
        None,
        "wooden.listed_twice",
        "wooden.bad_name",
    ]
    assert read[1]["players"][0]["id"] == olha.player.id and read[2]["players"][0]["by_name"]
    assert (await (await organise(await member(node))).read_names(text))[1]["players"][0]["by_name"]

    assert await key_of(evening.enter(name="петренко  іван")) == "wooden.entered"
    await evening.enter(name="Ольга Деревянко")
    assert await key_of(evening.enter(player=olha.player.id)) == "wooden.entered"
    assert await key_of(olha.tournaments.enter(evening.id)) == "wooden.entered"
    await evening.withdraw((await info(node, evening))["standings"][1]["player"]["id"])
    assert await evening.enter(player=olha.player.id)


async def test_a_wrong_name_is_corrected_and_may_turn_out_to_be_a_member(node, member, secretary):
    ann, evening = await member(node), await organise(secretary)
    for name in ("Аня", "bob"):
        await evening.enter(name=name)
    await play_out(node, evening, ["Аня", "bob"])
    wrong, bob = (row["player"]["id"] for row in (await info(node, evening))["standings"])
    assert await key_of(evening.enter(name="Bob", instead=wrong)) == "wooden.entered"
    await evening.enter(name="Bob", instead=bob)
    await evening.enter(player=ann.player.id, instead=wrong)
    assert await key_of(evening.enter(name="Cat", instead=ann.player.id)) == "wooden.not_by_name"
    await evening.begin()
    (game,) = await games_of(ann, 1)
    assert (game["outcome"], game["players"][1]["name"]) == ("won", "Bob")


async def test_a_score_from_two_phones_counts_once(node, other_node, client, secretary):
    evening = await organise(secretary, "swiss", rounds=1)
    for name in ("Ann", "Bob", "Cat"):
        await evening.enter(name=name)
    await evening.begin()
    await eventually(lambda: evening.frame["boards"])
    again = await (await client(other_node, token=secretary.token)).tournaments.attend(evening.id)

    assert (await evening.score(1, 1, [0], first=True), await again.score(1, 1, [0], first=True)) == (
        True,
        False,
    )
    assert await key_of(again.score(1, 1, [1], first=True)) == "wooden.scored"
    assert await key_of(again.score(1, 2, [0])) == "wooden.bye"
    assert await key_of(again.score(1, 3, [0])) == "wooden.no_board"
    assert await key_of(again.score(1, 1, [0, 1])) == "tournament.bad_winners"
    assert (await info(node, evening))["boards"][0]["winners"] == [0]


@pytest.mark.parametrize(
    ("game", "wishes"),
    [("dominoes", {"options": {"players": 4, "teams": True}}), ("backgammon", {}), ("draughts", {})],
)
async def test_every_game_is_rated_and_so_are_pairs(node, member, secretary, game, wishes):
    evening = await organise(secretary, "knockout", game, rated=True, **wishes)
    team = 1 + evening.frame["pairs"]
    players = [await member(node) for _ in range(2 * team)]
    for side in (players[:team], players[team:]):
        await evening.enter(*(each.player.id for each in side[1:]), player=side[0].player.id)
    await play_out(node, evening, [each.player.name for each in players])
    await evening.begin()

    games = [(await games_of(each, 1))[0] for each in players]
    assert [each["outcome"] for each in games] == ["won"] * team + ["lost"] * team
    assert [each["ratings"][each["seat"]]["after"] > 1500 for each in games] == [True] * team + [False] * team
