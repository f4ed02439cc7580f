"""A site with a name of its own, under a root path, which the club's own site may read."""

import httpx
import pytest
import typer

from classique.client import Client
from classique.server.commands import place
from classique.server.process.listener import address_of, listen
from tests.rig.play import sit_down
from tests.rig.processes import Node

NAME, CLUB = 'The "Rook" <b>&</b> [Crown]; Львів \\', "https://club.example"


@pytest.fixture(scope="module")
async def site(redis, tmp_path_factory):
    flags = ("--name", NAME, "--root-path", "play/games/", "--origins", "https://Club.example/standings.html")
    started = await Node(tmp_path_factory.mktemp("node"), redis, flags=flags).start()
    yield started
    await started.close()


async def test_everything_lives_under_the_root_path_and_the_health_checks_at_the_root_too(site):
    assert f"ready at {site.url}/play/games/\n" in site.output
    for path in (
        "/healthz",
        "/readyz",
        *(f"/play/games/{each}" for each in ("", "readyz", "api/games", "tv")),
    ):
        assert (await site.get(path)).status_code == 200, path
    for path in ("/", "/api/games", "/metrics", "/play/gamesapi/games", "/play/games/none"):
        assert (await site.get(path)).json()["key"] == "route.unknown", path
    assert (await site.get("/play/games", a="b")).headers["Location"] == "/play/games/?a=b"
    with pytest.raises(ConnectionError, match="404"):
        await Client(site.url).__aenter__()


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("chess", '[Site "The \\"Rook\\" <b>&</b> [Crown]; Львів \\\\, room '),
        ("draughts", '[Site "The \\"Rook\\" <b>&</b> [Crown]; Львів \\\\, room '),
        ("backgammon", '; [Site "The Rook <b>&</b> Crown Львів \\, room '),
        ("dominoes", '"site":"The \\"Rook\\" <b>&</b> [Crown]; Львів \\\\"'),
    ],
)
async def test_the_python_client_plays_there_and_an_export_has_the_name_as_text(site, game, line):
    async with Client(f"{site.url}/play/games/") as one, Client(f"{site.url}/play/games") as two:
        rooms = await sit_down(one, two, game)
        await rooms[0].resign()
        assert line in await two.api.export(rooms[0].id)


async def test_only_a_listed_site_may_read_the_answers_and_never_with_a_cookie(site):
    async with httpx.AsyncClient(base_url=f"{site.url}/play/games/api", trust_env=False) as http:
        for path in ("/leaderboard/chess", "/rooms/none"):
            allowed = (await http.get(path, headers={"Origin": CLUB})).headers
            assert allowed["Access-Control-Allow-Origin"] == CLUB
            assert "Access-Control-Allow-Credentials" not in allowed
            other = await http.get(path, headers={"Origin": "https://other.example"})
            assert "Access-Control-Allow-Origin" not in other.headers
        asking = {"Access-Control-Request-Method": "GET", "Access-Control-Request-Headers": "authorization"}
        assert (await http.options("/rooms", headers={"Origin": CLUB} | asking)).status_code == 200


def test_the_flags_are_read_as_an_operator_types_them():
    for typed in ("games", "/games", "games/", " //games// ", "https://club.example/games/"):
        assert place.root_path(typed) == "/games"
    assert place.root_path("/") == place.root_path("") == ""
    assert place.site_name(" Rook\u00a0and\n Crown ") == "Rook and Crown"
    assert place.origin("HTTPS://шахи.example:443/") == "https://xn--80aq2bk.example"
    for bad in ("/a b", "/../x", "/{id}", '/"><', "/ігри", "/games?x"):
        with pytest.raises(typer.BadParameter, match="is not a path such as /games"):
            place.root_path(bad)
    for bad in (" ", "x" * 61, "bell\a"):
        with pytest.raises(typer.BadParameter):
            place.site_name(bad)


def test_the_address_that_is_announced_for_all_interfaces_has_the_root_path():
    with listen("127.0.0.1", 0) as listener:
        link = f"http://localhost:{listener.getsockname()[1]}/games/"
        assert address_of("0.0.0.0", listener, "/games").split()[0] == link
