"""Seasons, and the same evening again next week."""

import asyncio
import csv
import random
import time
from datetime import datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from classique.client import Refused
from classique.engine.tournaments.commands import Anonymise
from classique.lobby.players.by_name import id_by_name
from classique.lobby.tournaments.keys import TOURNAMENTS
from tests.rig.archives import flags, until_archived
from tests.rig.clubs import promote
from tests.rig.play import PASSWORD
from tests.rig.processes import command
from tests.rig.seasons import afresh, by_name, shown, wooden_evening
from tests.rig.waiting import eventually

KYIV = "Europe/Kiev"
NAMES = ["Анна", "Богдан", "Віра", "Гліб", "Дарина", "Євген", "Жанна"]


async def refusal(asked):
    with pytest.raises(Refused) as refused:
        await asked
    return refused.value.key


async def rows(boss, season):
    return [(row["player"]["name"], row["points"]) for row in (await boss.api.season(season))["standings"]]


async def test_forty_evenings_equal_their_standings_whatever_happens_and_in_a_backup(
    start_redis, start_node, member, client, tmp_path
):
    redis, chooser = await start_redis(), random.Random(29)
    node = await start_node(redis, flags=flags(database := f"sqlite:///{tmp_path}/games.sqlite"))
    boss, *members = [await member(node) for _ in range(3)]
    members += [await client(node) for _ in range(2)]
    points, best, evenings = [10, 7.5, 5, 1], 12, []
    season = await boss.seasons.make("Year", points=points, best=best)

    def result(board):
        return chooser.choice([[0], [0], [1], [1], []])

    async def check():
        table = await boss.api.season(season)
        assert shown(table) == await afresh(boss.api, counted, points, best)
        return table

    for _ in range(40):
        system, game = chooser.choice(["round_robin", "knockout"]), chooser.choice(["chess", "draughts"])
        come, rounds = chooser.sample(NAMES + members, chooser.randint(3, 6)), chooser.choice([1, 2, 9, 9, 9])
        evenings.append(await wooden_evening(boss, come, result, system, game, rounds, season=season))
    counted = [each.id for each in evenings]
    await until_archived(redis, *counted, names=TOURNAMENTS)
    tables = [await check()]
    assert [each["id"] for each in tables[0]["tournaments"]] == counted
    assert any(row.get("dropped") for row in tables[0]["standings"])

    ended = list(zip(evenings, tables[0]["tournaments"], strict=True))
    for evening, listed in chooser.sample([each for each in ended if each[1]["system"] != "knockout"], 8):
        boards = (await boss.api.tournament(evening.id, round=1))["boards"]
        board = chooser.choice([each for each in boards if len(each["players"]) == 2])
        await evening.score(1, board["board"], [int(board["winners"] == [0])], forfeit=listed["entrants"] > 4)
    tables.append(await check())
    await boss.seasons.take_out(counted.pop(chooser.randrange(40)))
    tables.append(await check())
    gone = members[0].player
    await members[0].close_account(PASSWORD)

    async def is_erased():
        return gone.name not in (await node.get(f"/api/seasons/{season}")).text

    await eventually(is_erased, 60)
    tables.append(await check())
    assert all(one != other for one, other in pairwise(tables))
    assert gone.name not in (await boss.api.season_csv(season)).decode()

    file, other = tmp_path / "games.backup", await start_redis()
    assert (await command("backup", file, "--redis", redis.url, "--database", database))[0] == 0
    assert (await command("restore", file, "--redis", other.url))[0] == 0
    restored = await client(await start_node(other))
    assert shown(await restored.api.season(season)) == shown(tables[-1])
    assert [each["evenings"] async for each in restored.api.seasons()] == [39]


async def test_an_online_evening_counts_with_its_correction_and_a_guests_new_name(
    club, node, other_node, client
):
    night = await club("round_robin", 2)
    boss, (first, second) = night.boss, night.players
    await boss.seasons.add(season := await boss.seasons.make("Autumn"), night.id)
    await night.tournament.begin()
    assert await rows(boss, season) == []
    (board,) = await night.boards(1)
    await night.play_round(1)
    await night.when(status="ended", season=season)
    elsewhere = await client(other_node)
    assert await eventually(lambda: rows(elsewhere, season)) == [
        (first.player.name, 10),
        (second.player.name, 8),
    ]
    await night.tournament.overrule(board["room"], [night.seated(board).index(second)])
    await second.register("Renamed in season", PASSWORD)
    assert await rows(elsewhere, season) == [("Renamed in season", 10), (first.player.name, 8)]


async def test_a_secretary_keeps_a_season(node, redis, member, client):
    boss, stranger = await member(node), await member(node)
    assert await refusal((await client(node)).seasons.make("Mine")) == "season.guest"
    assert await refusal(boss.seasons.make("Autumn", points="ten")) == "season.points_word"
    season, other = await boss.seasons.make("Autumn", points="3; 1,5; 1"), await boss.seasons.make("Winter")
    one = await wooden_evening(boss, ["=Анна", "Іван Сезонний", "Віра"], by_name, season=season)
    await (ivan := await client(node)).register("Сезонний Іван", PASSWORD)
    two = await wooden_evening(boss, ["Анка", ivan], by_name, game="draughts")
    await boss.seasons.add(season, two.id)
    assert await rows(boss, season) == [("=Анна", 3), ("Анка", 3), ("Сезонний Іван", 3), ("Віра", 1)]

    anna, anka, _, vira = [row["player"]["id"] for row in (await boss.api.season(season))["standings"]]
    assert await refusal(boss.seasons.merge(season, anna, vira)) == "season.two_people"
    await boss.seasons.merge(season, anka, anna)
    file = (await node.get(f"/api/seasons/{season}/csv", language="uk", zone=KYIV)).content
    heading, *lines = csv.reader(file.decode("utf-8-sig").splitlines(), delimiter=";")
    assert (file[:3], heading[:4]) == (b"\xef\xbb\xbf", ["Місце", "Гравець", "Очки", "Вечори"])
    assert lines[:2] == [["1", "'=Анна", "6", "2", "1", "1"], ["2", "Сезонний Іван", "3", "2", "2", "2"]]
    await boss.seasons.separate(season, anna)
    await boss.seasons.edit(season, name="Осінь", best=1)
    assert "Сезонний Іван;1,5;2;2;2" in (await node.get(f"/api/seasons/{season}/csv", language="uk")).text

    theirs = await stranger.seasons.make("Theirs")
    assert await refusal(stranger.seasons.add(theirs, one.id)) == "season.organiser_only"
    for asked in (
        stranger.tournaments.organise("Cup", "swiss", "chess", season=season),
        stranger.seasons.take_out(one.id),
        stranger.seasons.edit(season, name="Mine"),
        stranger.seasons.merge(season, anka, anna),
        stranger.seasons.delete(season),
    ):
        assert await refusal(asked) == "season.maker_only"
    hidden = boss.tournaments.organise("Cup", "swiss", "chess", season=season, private=True)
    assert await refusal(hidden) == "season.private"

    await promote(redis, stranger.player.name)
    await stranger.seasons.add(other, two.id)
    listed = [(each["name"], each["evenings"]) async for each in boss.api.seasons(boss.player.id)]
    assert sorted(listed) == [("Winter", 1), ("Осінь", 1)]
    await stranger.seasons.delete(season)
    await promote(redis, stranger.player.name, undo=True)
    assert await refusal(boss.api.season(season)) == "season.unknown"
    assert (await boss.api.tournament(one.id))["season"] is None


async def test_a_member_keeps_their_row_when_a_namesake_is_erased(node, redis, member, client, inner_node):
    boss, namesake = await member(node), await client(node)
    await namesake.register("Олег Тезка", PASSWORD)
    season = await boss.seasons.make("Spring", points=[2, 1])
    first = await wooden_evening(boss, ["Олег Тезка", "Яна"], by_name, season=season)
    await wooden_evening(boss, [namesake, "Яна"], by_name, season=season)
    await (await inner_node(redis)).tournaments.run(first.id, Anonymise(id_by_name("Олег Тезка")))
    assert await rows(boss, season) == [("Anonymous", 2), ("Олег Тезка", 2), ("Яна", 2)]


def local(time):
    return datetime.fromtimestamp(time / 1000, ZoneInfo(KYIV)).replace(tzinfo=None)


async def test_same_again_makes_one_evening_however_often_it_is_asked(node, other_node, member, client):
    boss = await member(node)
    season = await boss.seasons.make("Autumn")
    first = await wooden_evening(boss, NAMES[:2], by_name, game="draughts", season=season, description="Tea")
    phones = boss, await client(other_node, token=boss.token)
    asked = await asyncio.gather(
        *(each.request("again", tournament=first.id, zone=KYIV) for each in phones * 2)
    )
    (id,) = {each["tournament"] for each in asked}
    last, made = await boss.api.tournament(first.id), await boss.api.tournament(id)
    same = ("name", "game", "system", "wooden", "season", "description")
    assert [made[each] for each in same] == [last[each] for each in same]
    assert (made["entrants"], made["awaited"], made["weekly"]) == (0, "organiser", False)
    assert (
        timedelta(minutes=-15) < local(made["starts"]) - local(last["starts"]) - timedelta(7) <= timedelta()
    )
    assert await refusal(first.again("Europe/Atlantis")) == "season.bad_zone"
    assert (
        await refusal((await member(node)).request("again", tournament=id, zone=KYIV))
        == "season.organiser_only"
    )
    await boss.request("cancel", tournament=id)


async def test_each_week_is_made_once_over_two_nodes_and_a_restart_until_it_is_stopped(
    start_redis, start_node, member
):
    redis = await start_redis()
    nodes = await asyncio.gather(start_node(redis), start_node(redis))
    boss, starts = await member(*nodes), (int(time.time()) + 3600) * 1000
    season = await boss.seasons.make("Thursdays")
    evening = await boss.tournaments.organise("Blitz", "swiss", "chess", starts=starts, season=season)
    await evening.weekly(KYIV)

    async def successor():
        is_done = not (await boss.api.tournament(evening.id))["weekly"]
        coming = [each for each in (await boss.api.season(season))["tournaments"] if each["id"] != evening.id]
        return is_done and coming

    # Any 32 weeks have a change of the clocks. The hour that those skip has a test of its own.
    for week in range(1, 33):
        await evening.cancel()
        if week == 2:
            await asyncio.gather(*(each.kill() for each in nodes))
            await asyncio.gather(*(each.start() for each in nodes))
        (made,) = await eventually(successor)
        assert local(made["starts"]) == local(starts) + timedelta(weeks=week) or local(starts).hour == 3
        evening = await boss.tournaments.attend(made["id"])
    assert evening.frame["weekly"]
    await evening.weekly(None)
    await evening.cancel()
    assert ((await boss.api.tournament(evening.id))["weekly"], await boss.api.tournaments()) == (False, [])
