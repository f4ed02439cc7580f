"""A server for members tells a stranger nothing, by any route or request that the code has."""

import re
from typing import get_args

import httpx
import msgspec.inspect as shapes
import pytest

from classique.client import Api, Refused
from classique.lobby.metrics import Metrics
from classique.lobby.node import open_node
from classique.lobby.services import Policy
from classique.protocol import TOKEN_COOKIE, requests
from classique.server.http.app import all_routes
from classique.server.http.members import OpenRoute
from classique.server.limits import Limits
from classique.server.site import Site
from tests.rig.clubs import invite, join
from tests.rig.lichess import Program
from tests.rig.play import FOOLS_MATE, PASSWORD, play, sit_down
from tests.rig.processes import command
from tests.rig.waiting import eventually


@pytest.fixture
async def evening(doors, redis, client):
    """The values of a real member, game and tournament, by the names that routes and requests give them."""
    one, two = [await join(await client(doors[0]), redis) for _ in range(2)]
    rooms = await sit_down(one, two, rated=True)
    await rooms[0].chat("between us")
    await play(rooms, FOOLS_MATE)
    await rooms[0].until(lambda: rooms[0].ratings)
    await sit_down(one, two)
    event = await one.request(
        "organise", name="Closed cup", system="swiss", game="chess", rounds=3, clock={"base": 60}
    )
    values = {"name": one.player.name, "other": two.player.name, "player": one.player.id, "game": "chess"}
    return one, values | {"room": rooms[0].id, "tournament": event["tournament"]}


def filled(path, values):
    kind = "tournament" if "tournament" in path.partition("{")[0] else "room"
    return re.sub(r"\{(\w+)\}", lambda name: values.get(name[1], values[kind]), path)


def sample(shape, name, values):
    match shape:
        case shapes.StructType():
            return {each.name: sample(each.type, each.name, values) for each in shape.fields if each.required}
        case shapes.Metadata():
            return sample(shape.type, name, values)
        case shapes.UnionType():
            return sample(shape.types[0], name, values)
        case shapes.LiteralType():
            return shape.values[0]
        case shapes.ListType():
            return []
        case shapes.BoolType():
            return True
        case shapes.IntType():
            return 1
        case shapes.StrType():
            return values.get(name, "something")
    raise NotImplementedError(shape)


async def test_no_route_tells_a_stranger_of_a_member_or_a_game(doors, redis, evening, wire):
    (insider, real), guest = evening, await wire(doors[0])
    made_up = {name: "chess" if name == "game" else "abcdefghijkm" for name in real}
    async with open_node(redis.url, Policy(), Metrics()) as inner:
        routes = all_routes(Site(inner, Limits()))
    strangers = [
        {},
        {"Authorization": f"Bearer {guest.token}"},
        {"Cookie": f"{TOKEN_COOKIE}={guest.token}"},
        {"Authorization": f"Bearer {insider.player.id}.guessed"},
    ]
    telling = set()
    async with httpx.AsyncClient(base_url=doors[0].url, trust_env=False, params={"q": "Insider"}) as http:
        for route in routes:
            path, is_open = filled(route.path, real), isinstance(route, OpenRoute)
            assert not (is_open and route.path.startswith(("/api", "/metrics")))
            method = "GET" if "GET" in route.methods else "POST"
            unknown = await http.request(method, filled(route.path, made_up))
            for headers in strangers:
                answer = await http.request(method, path, headers=headers)
                assert (answer.status_code, answer.text) == (unknown.status_code, unknown.text), path
                assert (answer.status_code == 401) is not is_open, path
                assert "Insider" not in answer.text
            assert method == "POST" or ((await http.head(path)).status_code == 401) is not is_open
            async with http.stream(
                method, path, headers={"Authorization": f"Bearer {insider.token}"}
            ) as answer:
                assert answer.status_code not in (401, 403), path
                if "/stream/" not in path and b"Insider" in await answer.aread():
                    telling.add(route.path)
    assert {"/api/rooms", "/api/rooms/{id}/export", "/api/players", "/api/tournaments/{id}"} <= telling


async def test_no_request_tells_a_stranger_of_a_member_or_a_game(doors, evening, wire):
    (insider, real), guest, answers = evening, await wire(doors[0]), {}
    await insider.request("create", game="chess", invite=[guest.player["id"]])
    for request in map(shapes.type_info, get_args(requests.AnyRequest)):
        answer = await guest.ask(request.tag, **sample(request, "", real))
        answers[request.tag] = answer.get("key", "ok")

    assert {t: key for t, key in answers.items() if key != "club.members_only"} == {
        "hello": "ok",
        "ping": "ok",
        "register": "code.needed",
        "login": "account.wrong_password",
    }
    assert (await guest.hello(name=real["name"]))["player"]["name"].startswith("Guest")
    assert (await guest.ask("register", name=real["name"], password=PASSWORD, code="x"))[
        "key"
    ] == "code.wrong"
    assert {frame["t"] for frame in guest.log} == {"ok", "error"}
    assert not [value for value in (*real.values(), "Insider") if value in str(guest.log)]


async def test_a_guest_from_before_the_door_was_closed_is_a_stranger_until_they_register(
    node, doors, redis, wire
):
    before = await wire(node)
    room = (await before.ok("create", game="chess", private=True))["room"]
    tabs = [await wire(door, hello=False) for door in doors]
    for tab in tabs:
        assert (await tab.hello(token=before.token))["rooms"] == []
    assert (await tabs[1].refusal("watch", room=room))[0] == "forbidden"

    welcome = await tabs[0].ok("register", name="Old-hand", password=PASSWORD, code=await invite(redis))
    assert welcome["rooms"] == [room]

    async def may_watch():
        return (await tabs[1].ask("watch", room=room))["t"] == "ok"

    await eventually(may_watch)
    await tabs[0].ok("logout")
    await tabs[0].hello()
    assert (await tabs[0].refusal("lobby"))[0] == "forbidden"


async def test_a_members_program_passes_the_door(doors, redis, client):
    member = await join(await client(doors[0]), redis)
    async with Program(doors[1].url, await member.make_token("board")) as program:
        assert (await program.get(f"/api/user/{member.player.name}"))["username"] == member.player.name
        game = await program.post("/api/challenge/ai", level=1, color="white")
        assert (await (await program.events()).next())["game"]["gameId"] == game["id"]


async def test_a_member_reads_the_routes_by_header_or_cookie_until_they_are_banned(doors, redis, evening):
    insider, real = evening
    behind_a_password = Api(doors[1].url.replace("://", "://proxy:secret@"), token=insider.token)
    for api in (insider.api, behind_a_password):
        assert real["name"] in await api.export(real["room"])
    status, said = await command("verify", f"{doors[0].url}/room/{real['room']}")
    assert (status, "is for its members" in said) == (2, True)

    assert (await command("ban", real["name"], "--redis", redis.url))[0] == 0
    for api in (behind_a_password, Api(doors[0].url)):
        with pytest.raises(Refused) as refusal:
            await api.snapshot(real["room"])
        assert refusal.value.code == "unauthorized"
