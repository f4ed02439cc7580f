"""What a messenger finds behind a link: the markup's own title, sentence and picture."""

import asyncio
import html
import re
import struct

import httpx
import pytest

from classique.client import Clock
from classique.engine.games import GAMES
from classique.engine.games.backgammon import picture as backgammon
from classique.engine.games.draughts import picture as draughts
from classique.server.http.previews.boards import Board
from classique.server.http.previews.painter import paint
from classique.server.http.previews.wording import wordings
from tests.rig.play import FOOLS_MATE, PASSWORD, play
from tests.rig.waiting import eventually

VARIANTS = [(game, variant) for game, rules in GAMES.items() for variant in rules.variants]


async def fetch(url, **headers):
    async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
        return await http.get(url, headers={name.replace("_", "-"): value for name, value in headers.items()})


async def preview(node, path, **headers):
    page = await fetch(node.url + path, **headers)
    assert page.status_code == 200
    found = re.findall(r'<meta property="og:(title|description|image)" content="([^"]*)" />', page.text)
    return {name: html.unescape(value) for name, value in found}


async def picture(told):
    answer = await fetch(told["image"])
    assert answer.headers["Content-Type"] == "image/png", answer.text
    assert struct.unpack(">4sII", answer.content[12:24]) == (b"IHDR", 1200, 630)
    return answer.content


async def test_a_game_tells_its_players_and_its_board_until_a_name_is_erased(node, member):
    one, two = await member(node), await member(node)
    white, black = one.player.name, two.player.name
    room = await one.create("chess", clock=Clock(450, increment=3), rated=True, link=True)
    told = await preview(node, path := f"/room/{room.id}")
    assert (told["title"], told["description"]) == (
        f"{white} invites you to a game",
        "Chess · 7:30+3 · Rated · Waiting for a player",
    )

    await play([room, await two.join(room.id)], FOOLS_MATE)
    ended = await preview(node, path)
    assert ended["title"] == f"{white} – {black}"
    assert ended["image"] != told["image"]
    assert await picture(ended) == paint([Board("chess", "standard", room.view)])
    in_ukrainian = await preview(node, f"{path}?language=uk")
    assert in_ukrainian["description"] == f"Шахи · 7:30+3 · На рейтинг · Перемога: {black} · Мат"
    assert await preview(node, path, Accept_Language="de, uk-UA;q=0.9, en;q=0.8") == in_ukrainian

    await room.until(lambda: room.ratings)
    profile = await preview(node, f"/player/{black.upper()}")
    assert (profile["title"], profile["description"]) == (black, f"Chess {room.ratings[1][1]}?")
    await picture(profile)

    async def is_anonymous():
        return (await preview(node, path))["title"] == f"{white} – Anonymous"

    await two.close_account(PASSWORD)
    await eventually(is_anonymous)
    assert black not in (await node.get(path)).text
    assert await preview(node, f"/player/{black}") == await preview(node, "/")


async def test_a_tournament_and_a_season_tell_their_names_as_text(node, member):
    me, name = await member(node), '"><script>$name {}</script>'
    cup = await me.tournaments.organise(name, "swiss", "draughts", variant="english", clock=Clock(300))
    await cup.enter()
    told = await preview(node, f"/tournament/{cup.id}")
    assert told["title"] == name
    assert told["description"] == (
        f"Swiss · Draughts · English · 5+0 · Open for entry · Entrants: 1 · Organised by {me.player.name}"
    )
    assert await picture(told) == paint([Board("draughts", "english")])
    await cup.cancel()
    season = await me.request("make_season", name=name)
    told = await preview(node, f"/season/{season['season']}?language=uk")
    assert (told["title"], told["description"]) == (name, "Таблиця сезону")


async def test_what_is_private_looks_like_what_does_not_exist(node, member):
    me = await member(node)
    room = await me.create("chess", private=True, computer=1)
    cup = await me.tournaments.organise("Secret", "swiss", "chess", private=True)
    (imported,) = (await me.api.import_games('[White "Secret"]\n\n1. e4 e5'))["rooms"]
    plain = await node.get("/")
    for path in f"/room/{room.id}", f"/room/{imported}/review", f"/tournament/{cup.id}", "/room/{no}%00":
        assert (await node.get(path)).text == plain.text
    answers = [await node.get(f"/pictures/rooms/{each}.png") for each in (room.id, imported, "abcdefghijkm")]
    assert {(each.status_code, each.text) for each in answers} == {(404, answers[0].text)}
    assert (await node.get("/pictures/games/chess/russian.png")).status_code == 404
    await picture(await preview(node, "/"))


async def test_a_picture_of_dominoes_has_only_the_line(node, client):
    room = await (await client(node, name="Гість 1234")).create("dominoes", variant="kozel", computer="easy")
    turn = await anext(room.turns())
    told = await preview(node, f"/room/{room.id}")
    assert told["title"] == "Guest 1234 – Computer (easy)"
    assert turn.view["hand"]
    assert await picture(told) == paint([Board("dominoes", "kozel", {"line": turn.view["line"]})])


async def test_a_ukrainian_site_behind_a_proxy_limits_new_pictures_and_needs_no_redis(
    start_redis, start_node
):
    flags = "--name", "Клуб", "--root-path", "/games", "--http-per-second", "20"
    node = await start_node(redis := await start_redis(), flags=flags)
    site = f"http://127.0.0.1:{node.port}"
    page = await fetch(f"{site}/games/", X_Forwarded_Host="club.example, inner", X_Forwarded_Proto="https")
    assert 'content="https://club.example/games/pictures/site.png"' in page.text
    assert 'content="Шахи, нарди, шашки й доміно, без реєстрації."' in page.text

    pictures = [f"{site}/games/pictures/games/{game}/{name}.png" for game, name in VARIANTS]
    statuses = [each.status_code for each in await asyncio.gather(*map(fetch, pictures))]
    assert set(statuses) == {200, 429}
    assert (await fetch(pictures[statuses.index(200)])).status_code == 200

    await redis.kill()
    assert (await preview(node, "/games/room/abcdefghijkm"))["title"] == "Клуб"


@pytest.mark.parametrize(("game", "variant"), VARIANTS)
def test_every_variant_has_words_and_a_picture(game, variant):
    for words in wordings().values():
        assert words.games[game].title
        assert variant == "standard" or words.variant(game, variant)
    assert len(paint([Board(game, variant)])) > 10_000


def middles(drawing, colour):
    return re.findall(
        rf'<g fill="{colour}"[^>]*><circle cx="([\d.]+)" cy="([\d.]+)"', "".join(drawing.shapes)
    )


def test_pieces_stand_where_their_variant_has_them():
    lone = {"board": [[0] * 26, [0] * 24 + [1, 0]], "dice": None}
    assert middles(backgammon.draw("standard", lone), backgammon.EBONY) == [("750.0", "631")]
    assert middles(backgammon.draw("long", lone), backgammon.EBONY) == [("30.0", "631")]
    assert middles(draughts.draw("russian", {"fen": "W:W:BKa1"}), backgammon.EBONY) == [("30.0", "450.0")]
    assert middles(draughts.draw("english", {"fen": "B:W:B4"}), backgammon.EBONY) == [("30.0", "450.0")]
    assert paint([Board("dominoes", "draw", {"line": []})]) != paint([Board("dominoes", "draw")])
