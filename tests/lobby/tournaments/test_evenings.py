"""Whole tournaments on a real node, in each system and each game."""

import asyncio
import csv
import io
import random
import zipfile

import chess.pgn
import pytest

from classique.client import Clock
from tests.rig.play import FOOLS_MATE, PASSWORD, play
from tests.rig.waiting import eventually


async def play_every_game(player, tournament):
    chooser = random.Random(0)
    async for room in (await player.tournaments.attend(tournament)).games():
        async for turn in room.turns():
            await (
                room.resign() if len(room.moves) > 8 else room.act(chooser.choice(turn.actions), turn.step)
            )


async def test_a_swiss_of_five_runs_to_its_files(club, node, other_node):
    night = await club("swiss", 5, rounds=3, on=(node, other_node))
    await night.tournament.begin()
    notice = await anext(night.players[0].notices())
    assert (notice["kind"], notice["tournament"]) == ("started", night.id)
    for round in (1, 2, 3):
        await night.play_round(round)
    info = await night.when(status="ended")

    assert (info["ending"], info["winners"][0]["id"]) == ("finished", night.players[0].player.id)
    assert sum(await night.points()) == 9
    assert list(info["standings"][0]["tiebreaks"]) == ["buchholz_cut1", "buchholz", "sonneborn_berger"]
    first = (await night.info(round=1))["boards"]
    assert [(each["entrants"], each["winners"]) for each in first] == [
        ([1, 3], [0]),
        ([4, 2], [1]),
        ([5], [0]),
    ]
    assert first[2]["room"] is None and len((await night.info(round="all"))["boards"]) == 9

    file = io.StringIO((await night.get("/export")).text)
    games = list(iter(lambda: chess.pgn.read_game(file), None))
    assert [(each.headers["Event"], each.headers["Round"]) for each in games] == [
        ("Club night", round) for round in "112233"
    ]
    assert (await night.get("/trf")).text.count("\n001 ") == 5
    rows = list(csv.DictReader(io.StringIO((await night.get("/csv")).content.decode("utf-8-sig"))))
    assert (rows[0]["name"], rows[0]["points"], len(rows)) == (night.players[0].player.name, "3", 5)


@pytest.mark.parametrize(
    ("system", "game", "games"), [("knockout", "backgammon", 2), ("round_robin", "draughts", 3)]
)
async def test_bots_play_an_event_through(club, system, game, games):
    night = await club(system, 3, game)
    await night.tournament.begin()
    await asyncio.gather(*(play_every_game(each, night.id) for each in night.players))
    assert sum(await night.points()) == games
    export = await night.get("/export")
    if game == "backgammon":
        assert len(zipfile.ZipFile(io.BytesIO(export.content)).namelist()) == games
    else:
        assert export.text.count('[Event "Club night"]') == games


async def test_pairs_agree_and_face_each_other_in_dominoes(club):
    night = await club("knockout", 4, "dominoes", options={"players": 4, "teams": True})
    ann, bob, cat, dan = night.players
    entries = [await each.tournaments.attend(night.id) for each in night.players]
    assert len((await night.info())["unpaired"]) == 4
    assert not await entries[0].enter(cat.player.id)
    await entries[2].until(lambda: entries[2].frame["me"]["asked_by"])
    assert await entries[2].enter(ann.player.id)
    await entries[1].enter(dan.player.id)
    await entries[3].enter(bob.player.id)
    await night.tournament.begin()

    (board,) = await night.boards(1)
    assert night.seated(board) == [ann, bob, cat, dan]
    await asyncio.gather(*(play_every_game(each, night.id) for each in night.players))
    winners = {each["id"] for each in (await night.info())["winners"]}
    assert winners in ({ann.player.id, cat.player.id}, {bob.player.id, dan.player.id})


async def test_an_arena_pairs_those_who_attend_until_its_time_is_up(club, node, other_node):
    night = await club("arena", 3, duration=20, on=(node, other_node))
    await (await night.players[2].tournaments.attend(night.id)).unattend()
    await night.tournament.begin()
    (first,) = await night.boards(1)
    rooms = await night.rooms(first)
    await rooms[1].berserk()
    await play(rooms, ["g1f3", "g8f6", "b1c3", "b8c6", "a2a3", "a7a6", "b2b3", "b7b6", "d2d3", "d7d6"])
    await play(rooms, ["e2e3", "e7e6", "h2h3", "h7h6"])
    await rooms[0].resign()

    # They are the last two, so they meet again.
    (second,) = (await night.when(lambda info: info["boards"], round=2))["boards"]
    assert second["players"] == first["players"][::-1]
    await play(rooms := await night.rooms(second), FOOLS_MATE[:2])
    await night.when(status="ended", ending="finished")
    await play(rooms, FOOLS_MATE[2:])
    assert sorted(await night.points()) == [0, 0, 3]


async def test_a_round_robin_by_days_starts_all_its_games_at_once(club):
    night = await club("round_robin", 4, clock=Clock(86_400, per_move=True))
    await night.tournament.begin()
    await night.when(unfinished=6)
    assert len((await night.players[0].mine())["rooms"]) == 3


async def test_it_starts_on_time_and_rests_between_rounds(club):
    night = await club("round_robin", 0)
    starts = await night.boss.ping() + 2500
    timed = await club("round_robin", 2, double=True, starts=starts, rest=1)
    await timed.play_round(1)
    resting = await timed.when(lambda info: info["awaited"] == "rest" or info["round"] == 2)
    await timed.play_round(2)
    assert resting["starts"] >= starts
    assert (await timed.when(status="ended"))["standings"][0]["points"] == 2


async def test_the_lobby_and_a_profile_list_public_tournaments(club, node, wire):
    night, hidden = await club("knockout", 2), await club("knockout", 2, private=True)
    viewer, winner = await wire(node), night.players[0]
    await viewer.ok("lobby")
    listed = await viewer.lobby_where(
        lambda frame: any(each["id"] == night.id for each in frame["tournaments"])
    )
    assert hidden.id not in [each["id"] for each in listed["tournaments"]]
    assert [each["id"] for each in (await hidden.players[0].mine())["tournaments"]] == [hidden.id]

    await winner.register(name := f"Champ-{night.id}", PASSWORD)
    await night.when(lambda info: info["standings"][0]["player"]["name"] == name)
    await night.tournament.begin()
    await night.play_round(1)

    async def places():
        return (await node.get(f"/api/players/{name}/tournaments")).json()["places"]

    (place,) = await eventually(places)
    assert (place["tournament"]["id"], place["rank"], place["points"]) == (night.id, 1, 1)
    public = {
        each["id"]: each["status"] for each in (await node.get("/api/tournaments")).json()["tournaments"]
    }
    assert public[night.id] == "ended" and hidden.id not in public
    assert (await winner.mine())["tournaments"] == []
