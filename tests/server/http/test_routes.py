"""The HTTP routes."""

import re

import pytest

from tests.rig.play import FOOLS_MATE, play, sit_down


async def test_the_page_and_all_that_it_names_come_from_the_server(node):
    page = await node.get("/room/anything")
    assert page.text == (await node.get("/")).text
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assets = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assets.remove("/app.webmanifest")
    assert (await node.get("/app.webmanifest")).json()["name"] == "Classique"
    assert assets
    for asset in assets:
        assert "immutable" in (await node.get(asset)).raise_for_status().headers["cache-control"]
    assert "chessground" in (await node.get("/notices.txt")).text


@pytest.mark.parametrize("path", ["/healthz", "/readyz"])
async def test_health(node, path):
    assert (await node.get(path)).json() == {"status": "ok"}


async def test_the_games_are_described(node):
    games = {game["game"]: game for game in (await node.get("/api/games")).json()["games"]}
    assert games["chess"]["variants"] == ["standard", "chess960"]
    assert games["backgammon"]["options"] == {
        "points": {"default": 1, "min": 1, "max": 25},
        "cube": {"default": True, "values": [True, False]},
    }


@pytest.mark.parametrize(
    ("path", "parameters", "status", "code"),
    [
        ("/api/rooms/23456789abcd", {}, 404, "not_found"),
        ("/api/rooms/%7B%0A/export", {}, 404, "not_found"),
        ("/nowhere", {}, 404, "not_found"),
        ("/assets/%2E%2E", {}, 404, "not_found"),
        ("/assets/%00", {}, 404, "not_found"),
        ("/api/rooms", {"game": "go"}, 400, "bad_request"),
        ("/api/rooms", {"limit": "0"}, 400, "bad_request"),
        ("/api/rooms", {"limit": "\u00b2"}, 400, "bad_request"),
        ("/api/rooms", {"cursor": "+"}, 400, "bad_request"),
    ],
)
async def test_errors_are_json(node, path, parameters, status, code):
    response = await node.get(path, **parameters)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert response.json()["message"]


async def test_live_public_rooms_are_listed_in_pages(start_redis, start_node, client):
    node = await start_node(await start_redis())
    players = await client(node), await client(node)
    live = [(await sit_down(*players, game))[0].id for game in ("chess", "backgammon", "chess")]
    await sit_down(*players, private=True)
    await players[0].create("chess")
    await (await sit_down(*players))[0].resign()

    first = (await node.get("/api/rooms", limit=2)).json()
    second = (await node.get("/api/rooms", limit=2, cursor=first["cursor"])).json()

    assert [room["room"] for room in first["rooms"] + second["rooms"]] == live[::-1]
    assert second["cursor"] is None
    assert [room["room"] for room in (await node.get("/api/rooms", game="backgammon")).json()["rooms"]] == [
        live[1]
    ]


async def test_a_finished_game_is_read_and_exported_through_any_node(node, other_node, client):
    rooms = await sit_down(await client(node), await client(node))
    await play(rooms, FOOLS_MATE)

    snapshot = (await other_node.get(f"/api/rooms/{rooms[0].id}")).json()
    export = await other_node.get(f"/api/rooms/{rooms[0].id}/export")

    assert (snapshot["seat"], snapshot["moves"]) == (None, rooms[0].moves)
    assert snapshot["result"] == {"winners": [1], "reason": "checkmate"}
    assert export.text.endswith("\n\n1. f3 e5 2. g4 Qh4# 0-1\n")
    assert export.headers["content-disposition"].endswith('.pgn"')


async def test_a_waiting_table_has_no_export(node, client):
    room = await (await client(node)).create("chess", private=True)
    assert (await node.get(f"/api/rooms/{room.id}/export")).status_code == 409
