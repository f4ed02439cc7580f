"""What a node refuses, what it sends, and the files that it gives."""

import io
import json
import zipfile

import chess.pgn
import pytest

from classique.client import Refused
from classique.lobby.tournaments import keys
from classique.lobby.tournaments.listings import MOST_A_DAY, MOST_ENTERED, MOST_UNFINISHED
from classique.protocol import tournaments
from tests.protocol.test_real_frames import fit
from tests.rig.play import PASSWORD
from tests.rig.waiting import eventually

SWISS = {"name": "Club night", "system": "swiss", "game": "chess", "clock": {"base": 180}}


async def test_refusals_reach_the_client(club, node, wire):
    night, guest = await club("swiss", 2), await wire(node)
    here = {"tournament": night.id}
    for request, fields, code, key in [
        ("organise", SWISS, "forbidden", "guest_organiser"),
        ("begin", here, "forbidden", "organiser_only"),
        ("withdraw", here, "conflict", "not_entered"),
        ("enter", {"tournament": "A" * 12}, "not_found", "unknown"),
        ("attend", {"tournament": "{a}:*"}, "not_found", "unknown"),
    ]:
        answer = await guest.ask(request, **fields)
        assert (answer["code"], answer["key"]) == (code, f"tournament.{key}")
    with pytest.raises(Refused, match="2 entrants can be paired for at most 1"):
        await night.tournament.begin()
    with pytest.raises(Refused, match="system"):
        await night.boss.request("organise", **SWISS | {"system": "ladder"})
    answers = [await night.get("/trf"), await night.get("/export"), await night.get(round="-1")]
    assert [each.status_code for each in answers] == [409, 409, 400]
    assert (await node.get("/api/tournaments/none/csv")).status_code == 404


async def test_the_limits_of_an_account_and_a_connection(start_redis, start_node, wire):
    boss = await wire(await start_node(redis := await start_redis(), flags=()))
    await boss.ok("register", name="Organiser", password=PASSWORD)

    async def organise(count):
        return [(await boss.ok("organise", **SWISS))["tournament"] for _ in range(count)]

    ids = await organise(MOST_UNFINISHED)
    assert (await boss.ask("organise", **SWISS))["key"] == "limit.open_tournaments"
    answers = [await boss.ask("attend", tournament=each) for each in ids[:9]]
    assert [each.get("key") for each in answers] == [None] * 8 + ["limit.attended"]
    for _ in range(MOST_A_DAY - MOST_UNFINISHED):
        await boss.ok("cancel", tournament=ids.pop())
        ids += await organise(1)
    await boss.ok("cancel", tournament=ids.pop())
    refused = await boss.ask("organise", **SWISS)
    assert refused["key"] == "limit.tournaments_a_day" and refused["retry_after"] > 23 * 3600_000

    others = (part for number in range(MOST_ENTERED) for part in (1, f"{number:012}"))
    await redis.call("ZADD", keys.involved_in(boss.player["id"]), *others)
    await redis.call("ZREM", keys.involved_in(boss.player["id"]), ids[0])
    assert (await boss.ask("enter", tournament=ids[0]))["key"] == "tournament.in_too_many"


async def test_frames_and_bodies_fit_their_structs_and_the_client_reads_them(club, node, wire):
    night, viewer = await club("swiss", 3, rounds=1), await wire(node)
    winner, api = night.players[0], night.boss.api
    await winner.register(name := f"Fit-{night.id}", PASSWORD)
    await viewer.ok("attend", tournament=night.id)
    await night.tournament.begin()
    await night.play_round(1)
    await viewer.next("tournament", status="ended")
    for frame in await viewer.received("tournament"):
        fit(frame, tournaments.TournamentFrame)
    fit(await api.tournament(night.id, round="all"), tournaments.TournamentInfo)
    fit({"tournaments": await api.tournaments()}, tournaments.TournamentList)

    async def places():
        return [each async for each in api.places(name)]

    (place,) = await eventually(places)
    fit(place, tournaments.Place)
    assert (await api.tournament_file(night.id, "trf")).startswith(b"012 Club night\n")
    (row,) = (await night.info(player=winner.player.id))["standings"]
    assert row["player"]["name"] == name and len((await night.info(offset=1, limit=1))["standings"]) == 1


async def test_a_name_stays_text_in_the_games(member, node, client):
    name, boss = '=1+1 "Кубок" \\ [x]', await member(node)
    files, rival = {}, await client(node)
    for game in ("chess", "dominoes"):
        cup = await boss.tournaments.organise(name, "knockout", game)
        await cup.enter()
        await rival.tournaments.enter(cup.id)
        await cup.begin()
        await (await anext(cup.games())).resign()
        files[game] = await boss.api.tournament_file(cup.id)
    assert files["chess"].decode().startswith('[Event "=1+1 \\"Кубок\\" \\\\ [x]"]\n')
    assert chess.pgn.read_game(io.StringIO(files["chess"].decode())).headers["Result"] == "0-1"
    with zipfile.ZipFile(io.BytesIO(files["dominoes"])) as packed:
        (file,) = packed.namelist()
        assert file.startswith("round-1-board-1-") and json.loads(packed.read(file))
