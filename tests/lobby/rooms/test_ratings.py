"""Rated games: each counts once, and shows on profiles and leaderboards."""

import asyncio
import time

import pytest

from classique.client import Clock, Refused
from classique.engine.rating import Rating
from classique.lobby.players import keys as player_keys
from classique.lobby.redis.check import open_redis
from classique.lobby.rooms import keys
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.rooms.ratings import RATE, Ratings
from classique.lobby.streams.log import COMMIT
from classique.protocol import encode
from tests.rig.play import FOOLS_MATE, play, play_and_resign, play_at_random, sit_down
from tests.rig.processes import command
from tests.rig.relay import Relay
from tests.rig.waiting import eventually


async def standing(player, game="chess"):
    told = (await player.api.profile(player.player.name))["ratings"][game]
    return told["rating"], told["games"]


async def test_three_resignations_at_once_from_two_tabs_move_the_rating_once(node, other_node, member, wire):
    white, black = await member(node), await member(node)
    rooms = await sit_down(white, black, rated=True)
    await play(rooms, ["e4", "e5"])
    tabs = [await wire(each, token=black.token) for each in (node, other_node, other_node)]

    answers = await asyncio.gather(*(tab.ask("resign", room=rooms[0].id) for tab in tabs))

    assert sorted(answer.get("code", "ok") for answer in answers) == ["conflict", "conflict", "ok"]
    assert [await standing(each) for each in (white, black)] == [(1662, 1), (1338, 1)]
    assert await standing(white, "draughts") == (1500, 0)
    await rooms[0].until(lambda: rooms[0].ratings == [(1500, 1662), (1500, 1338)])
    (game,) = [game async for game in white.api.past_games(white.player.name, "chess")]
    assert (game["result"]["winners"], game["ratings"][0]) == ([0], {"before": 1500, "after": 1662})
    assert [rating for _, rating in await white.api.rating_history(white.player.name, "chess")] == [1662]


@pytest.mark.parametrize("last_call", [COMMIT, RATE], ids=["after the end", "after the rating"])
async def test_a_node_killed_as_a_rated_game_ends_moves_each_rating_once(
    redis, node, start_node, member, wire, last_call
):
    white, black = await member(node), await member(node)
    rooms = await sit_down(white, black, rated=True)
    await play(rooms, FOOLS_MATE[:3])
    room = rooms[0].id
    async with Relay(redis.port) as relay:
        relay.url = f"redis://127.0.0.1:{relay.port}"
        doomed = await start_node(relay)
        tab = await wire(doomed, token=black.token)
        # From this call on, the node hears nothing from Redis, so it does nothing more.
        relay.deaf_after = last_call.sha.encode()
        await tab.send("act", room=room, step=rooms[1].step, action=FOOLS_MATE[3])
        await eventually(lambda: relay.deaf)
        await doomed.kill()

    await eventually(lambda: redis.call("HEXISTS", ROOMS.state(room), "archive"))
    assert [await standing(each) for each in (white, black)] == [(1338, 1), (1662, 1)]
    await rooms[0].until(lambda: rooms[0].ratings)


async def test_games_of_one_player_that_end_at_once_all_count(node, other_node, member, client):
    me = await member(node)
    games = [await sit_down(me, await member(each), rated=True) for each in (node, other_node) * 3]
    await asyncio.gather(*map(play_and_resign, games))
    history = [rating for _, rating in await me.api.rating_history(me.player.name, "chess")]
    assert (history, await standing(me)) == (sorted(set(history)), (history[-1], 6))


async def test_casual_aborted_and_private_games(node, member):
    white, black = await member(node), await member(node)
    casual = await sit_down(white, black)
    await play(casual, FOOLS_MATE)
    await (await sit_down(white, black, rated=True))[0].abort()
    await (await sit_down(white, black, rated=True))[0].resign()
    assert await standing(white) == (1500, 0)

    await play_and_resign(await sit_down(white, black, rated=True, private=True))
    assert await standing(white) == (1662, 1)
    assert [game["room"] async for game in white.api.past_games(white.player.name)] == [casual[0].id]


async def test_only_accounts_play_rated_and_never_from_a_position_or_the_computer(node, member, client):
    me, guest = await member(node), await client(node)
    room = await me.create("chess", rated=True, private=True)
    for code, attempt in [
        ("forbidden", lambda: guest.join(room.id)),
        ("forbidden", lambda: guest.seek("chess", rated=True)),
        ("forbidden", lambda: room.fill(1)),
        ("forbidden", lambda: me.create("chess", rated=True, computer=1)),
        ("bad_request", lambda: me.create("draughts", rated=True, position="W:Wa1:Bh8")),
    ]:
        with pytest.raises(Refused, match=code):
            await attempt()
    assert (await me.request("hello", token=me.token))["rooms"] == [room.id]


async def test_a_rated_table_of_three(node, member):
    players = [await member(node) for _ in range(3)]
    rooms = await asyncio.gather(
        *(each.seek("dominoes", options={"players": 3, "points": 30}, rated=True) for each in players)
    )
    await play_at_random(rooms)
    await rooms[0].until(lambda: rooms[0].ratings)
    for player, room in zip(players, rooms, strict=True):
        rating, games = await standing(player, "dominoes")
        assert (rating > 1600, games) == (room.seat in room.result.winners, 1)


async def test_the_leaderboard_and_the_live_list_put_the_best_first(start_redis, start_node, member, client):
    node = await start_node(redis := await start_redis())
    players = [await member(node) for _ in range(4)]
    await redis.call("HSET", keys.ratings("chess"), players[3].player.id, encode(Rating(1400, 50, at=2**50)))
    for winner, loser in ((0, 1), (0, 2), (3, 2)):
        await play_and_resign(await sit_down(players[winner], players[loser], rated=True))

    leaders = [row async for row in players[0].api.leaderboard("chess")]
    assert [row["id"] for row in leaders] == [players[each].player.id for each in (3, 0, 1, 2)]
    first = (await node.get("/api/leaderboard/chess", limit=3)).json()
    assert (await node.get("/api/leaderboard/chess", cursor=first["cursor"])).json() == {
        "players": leaders[3:],
        "cursor": None,
    }

    timed = {"clock": Clock(600)}
    strong = await sit_down(players[0], players[3], **timed)
    weak = await sit_down(players[1], players[2], **timed)
    untimed = await sit_down(players[0], players[3])
    viewer = await client(node)
    assert [game["room"] async for game in viewer.api.live("chess")] == [
        each[0].id for each in (strong, weak, untimed)
    ]
    tv = viewer.tv()
    assert (await anext(tv)).id == strong[0].id

    async def spectators():
        return (await anext(viewer.api.live()))["spectators"] == 1

    await eventually(spectators)
    await strong[0].resign()
    assert (await anext(tv)).id == weak[0].id

    await command("ban", players[0].player.name, "--redis", redis.url)
    assert players[0].player.id not in [row["id"] async for row in viewer.api.leaderboard("chess")]


async def test_a_page_of_leaders_is_full_and_idle_time_makes_a_rating_provisional(
    start_redis, start_node, member
):
    node = await start_node(redis := await start_redis())
    idle, now = await member(node), int(time.time() * 1000)
    marks = ["bot", "banned", "bot", None, "bot", "bot", "bot", None, "banned"]
    ratings = {f"p{n}": Rating(2000 - n, 60, games=30, at=now) for n in range(len(marks))}
    ratings[idle.player.id] = Rating(2100, 60, games=30, at=now - 2 * 365 * 86_400_000)
    for (player, rating), mark in zip(ratings.items(), [*marks, None], strict=True):
        await redis.call("HSET", keys.ratings("chess"), player, encode(rating))
        await redis.call("ZADD", keys.leaderboard("chess"), rating.rating + 100_000, player)
        await redis.call("HSET", player_keys.player(player), "name", player, mark or "push", 1)

    async def pages(limit):
        found, cursor = [], "0"
        while cursor:
            page = (await node.get("/api/leaderboard/chess", limit=limit, cursor=cursor)).json()
            found, cursor = [*found, [row["id"] for row in page["players"]]], page["cursor"]
        return found

    assert await pages(3) == [["p3", "p7", idle.player.id]]
    async with open_redis(redis.url) as link:
        await Ratings(link).rerank()
    assert await pages(1) == [["p3"], ["p7"], [idle.player.id]]
    await redis.call("HSET", player_keys.player(idle.player.id), "name", idle.player.name)
    shown = (await idle.api.profile(idle.player.name))["ratings"]["chess"]
    assert (shown["deviation"], shown["provisional"]) == (140, True)
    assert (await idle.create("chess")).players[0].provisional
