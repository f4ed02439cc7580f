"""A player's past games are the same in Redis, in the archive and in both: listed, counted and exported."""

import io
import zipfile
from datetime import UTC, datetime

import chess.pgn
import httpx
import pytest

from classique.client import Refused
from classique.lobby.rooms import keys
from tests.rig.play import FOOLS_MATE, PASSWORD, play, sit_down

HOSTILE = ["' OR 1=1 --", "%", "_", "a\0b", "*", "\N{PILE OF POO}"]


async def finish(house, first, second, game, loser, **table):
    """A draw if there is no loser."""
    rooms = await sit_down(first, second, game, **table)
    for _ in range(4):
        await rooms[0].until(lambda: rooms[0].turn is not None)
        await play(rooms, (await rooms[rooms[0].turn].legal())[:1])
    if loser is None:
        await rooms[0].offer("draw")
        await rooms[1].accept("draw")
    else:
        await rooms[loser].resign()
    return await house.put_away(rooms)


async def ids(rows):
    return [each["room"] async for each in rows]


async def test_filters_pages_scores_and_exports_wherever_the_games_are(
    new_database, open_house, client, wire
):
    house = await open_house(await new_database())
    (me, rival), guest, name = house.members, await client(house.node), house.name
    won = await finish(house, me, rival, "chess", 1, rated=True)
    drawn = await finish(house, rival, me, "chess", None)
    hidden = await finish(house, me, rival, "chess", 0, private=True)
    lost = await finish(house, guest, me, "backgammon", 1)
    draughts = await finish(house, me, guest, "draughts", 1, private=True)
    await (await sit_down(me, rival))[0].abort()
    await play(await sit_down(me, rival), FOOLS_MATE[:2])
    ended = {each["room"]: each["ended"] async for each in me.past.games()}
    chosen = [
        ({}, [draughts, lost, hidden, drawn, won]),
        ({"game": "chess"}, [hidden, drawn, won]),
        ({"game": "dominoes"}, []),
        ({"opponent": f" @{rival.player.name.upper()}"}, [hidden, drawn, won]),
        ({"opponent": guest.player.id}, [draughts, lost]),
        ({"outcome": "won"}, [draughts, won]),
        ({"outcome": "drawn"}, [drawn]),
        ({"outcome": "lost", "game": "chess"}, [hidden]),
        ({"rated": True}, [won]),
        ({"rated": False, "until": ended[hidden]}, [hidden, drawn]),
        ({"since": ended[drawn], "until": ended[lost]}, [lost, hidden, drawn]),
        ({"until": 0}, []),
    ]
    bare = await wire(house.node, token=me.token)

    async def check():
        for filters, rooms in chosen:
            assert await ids(me.past.games(**filters)) == rooms, filters
            public = [each for each in rooms if each not in (hidden, draughts)]
            assert await ids(me.api.past_games(name, **filters)) == public, filters
        pages, cursor = [], None
        while cursor or not pages:
            page = await bare.ok("history", limit=2, cursor=cursor)
            pages, cursor = [*pages, [each["room"] for each in page["rooms"]]], page["cursor"]
        assert pages == [[draughts, lost], [hidden, drawn], [won]]
        assert await ids(guest.past.games()) == [draughts, lost]

        assert await me.past.versus(rival.player.name) == {"won": 1, "lost": 1, "drawn": 1}
        assert await me.api.versus(rival.player.name, name) == {"won": 0, "lost": 1, "drawn": 1}
        assert await me.api.versus(name, guest.player.id, "chess") == {"won": 0, "lost": 0, "drawn": 0}
        assert await me.past.results(game="chess") == [
            {"game": "chess", "seat": 0, "won": 1, "lost": 1, "drawn": 0},
            {"game": "chess", "seat": 1, "won": 0, "lost": 0, "drawn": 1},
        ]
        assert [each["lost"] for each in await me.api.results(name)] == [1, 0, 0]

        pgn = io.StringIO((await me.api.export_games(name, game="chess")).decode())
        assert [chess.pgn.read_game(pgn).headers["Result"] for _ in range(2)] == ["1/2-1/2", "1-0"]
        assert chess.pgn.read_game(pgn) is None
        with zipfile.ZipFile(io.BytesIO(await me.past.export())) as files:
            texts = [files.read(each).decode() for each in files.namelist()]
        singles = [await me.api.export(room) for room in (hidden, drawn, won, lost, draughts)]
        assert [each.split() for each in texts] == [
            each.split() for each in ("\n".join(singles[:3]), *singles[3:])
        ]
        with zipfile.ZipFile(io.BytesIO(await me.api.export_games(name, game="dominoes"))) as files:
            assert files.namelist() == []

    await check()
    await house.archive(won, lost, hidden)
    # Both stores list a game whose mover has died before it took it from Redis's lists.
    listed = await house.redis.call("ZRANGE", keys.played(me.player.id), 0, 0)
    await house.archive(drawn)
    await house.redis.call("ZADD", keys.played(me.player.id), 0, *listed)
    await check()
    await house.archive(draughts)
    await guest.register("Newcomer", PASSWORD)
    await check()

    for text in HOSTILE:
        assert (await bare.refusal("history", opponent=text))[0] == "not_found"
        for field in ("game", "cursor", "outcome"):
            assert (await bare.refusal("history", **{field: text}))[0] in ("bad_request", "not_found")
    assert (await bare.ok("history", since=2**53, cursor="999999999999999:z"))["rooms"] == []
    assert len((await bare.ok("history", until=2**53))["rooms"]) == 5


@pytest.mark.parametrize(
    ("query", "told"),
    [
        ({"outcome": "win"}, "outcome must be one of won, lost, drawn"),
        ({"rated": "maybe"}, "rated must be one of true"),
        ({"since": "31.03.2026"}, "since must be a time in milliseconds or a day such as 2026-03-31"),
        ({"until": "2026-02-30"}, "until must be a time"),
        ({"since": "-1"}, "since must be a time"),
        ({"since": "2026-04-01", "until": "2026-03-31"}, "since must not be later than until"),
        ({"opponent": "Nobody"}, "there is no player"),
        ({"game": "go"}, "game"),
        ({"cursor": "17"}, "cursor must be one that an earlier page gave"),
    ],
)
async def test_a_filter_that_makes_no_sense_is_explained(node, member, query, told):
    player = f"/api/players/{(await member(node)).player.name}"
    for route in ("rooms",) if "cursor" in query else ("rooms", "results", "export"):
        answer = await node.get(f"{player}/{route}", **query)
        assert answer.status_code in (400, 404) and told in answer.json()["message"]


async def test_without_a_database_history_works_and_takes_a_query_as_people_type_it(node, member):
    me, other = await member(node), await member(node)
    await play(rooms := await sit_down(me, other, rated=True), FOOLS_MATE)
    (game,) = [each async for each in me.past.games()]
    assert (game["room"], game["seat"], game["outcome"], game["private"]) == (rooms[0].id, 0, "lost", False)

    day = datetime.fromtimestamp(game["ended"] / 1000, UTC).date().isoformat()
    typed = {"outcome": " Lost", "rated": "TRUE", "since": day, "until": f"{day} ", "opponent": ""}
    assert len((await node.get(f"/api/players/{me.player.name}/rooms", **typed)).json()["rooms"]) == 1
    with pytest.raises(Refused, match="nobody is their own opponent"):
        await me.past.versus(me.player.name)
    async with httpx.AsyncClient(base_url=node.url, trust_env=False) as http:
        for headers in ({}, {"Authorization": "Bearer wrong"}):
            assert (await http.get("/api/history/export", headers=headers)).status_code == 401
