"""Kozel on a server: an evening in pairs, its own rating, and its file."""

from classique.client import Clock
from classique.lobby.rooms import keys
from tests.rig.play import PASSWORD, play_at_random
from tests.rig.processes import command
from tests.rig.waiting import eventually

KOZEL = {"variant": "kozel", "options": {"points": 30}, "rated": True, "clock": Clock(600)}


async def test_the_lower_pair_wins_the_evening_and_a_rating_that_is_not_that_of_dominoes(
    start_node, start_redis, member, client, tmp_path
):
    node = await start_node(redis := await start_redis())
    ann, bob, cat, dan = players = [await member(node) for _ in range(4)]
    night = await ann.tournaments.organise("Kozel", "knockout", "dominoes", **KOZEL)
    for one, other in ((ann, cat), (cat, ann), (bob, dan), (dan, bob)):
        await (await one.tournaments.attend(night.id)).enter(other.player.id)
    await night.begin()

    async def told(part):
        return (await node.get(f"/api/tournaments/{night.id}")).json()[part]

    async def opened():
        return next((board["room"] for board in await told("boards")), None)

    board = await eventually(opened)
    rooms = [await each.watch(board) for each in players]
    await play_at_random(rooms)
    await rooms[0].until(lambda: rooms[0].ratings)

    score = {each.player.id: room.view["score"][room.seat] for each, room in zip(players, rooms, strict=True)}
    lower = {player for player, own in score.items() if own < 30}
    assert {each["id"] for each in await eventually(lambda: told("winners"))} == lower
    leaders = (await node.get("/api/leaderboard/kozel")).json()["players"]
    assert {each["id"] for each in leaders if each["rating"] > 1500} == lower
    assert (await node.get("/api/leaderboard/dominoes")).json()["players"] == []
    ratings = (await ann.api.profile(ann.player.name))["ratings"]
    mine = ratings["kozel"]["rating"]
    assert (ratings["kozel"]["games"], ratings["dominoes"]["games"]) == (1, 0)
    assert [rating for _, rating in await ann.api.rating_history(ann.player.name, "kozel")] == [mine]
    for variant, rating in (("kozel", mine), ("block", 1500)):
        assert (await ann.create("dominoes", variant=variant, seat=0)).players[0].rating == rating

    assert (await command("verify", f"{node.url}/room/{board}"))[0] == 0
    (copy,) = (await bob.api.import_games(await bob.api.export(board)))["rooms"]
    assert (await bob.api.snapshot(copy))["view"]["score"] == rooms[0].view["score"]

    assert (await command("backup", file := tmp_path / "backup", "--redis", redis.url))[0] == 0
    new = await start_node(restored := await start_redis())
    assert (await command("restore", file, "--redis", restored.url))[0] == 0
    assert (await new.get("/api/leaderboard/kozel")).json()["players"] == leaders
    await (await client(new, token=ann.token)).close_account(PASSWORD)

    async def is_erased():
        return not await restored.call("HEXISTS", keys.ratings("kozel"), ann.player.id)

    await eventually(is_erased)
