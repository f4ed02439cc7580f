"""The last release and today's code work together: on one Redis, on one data folder, as client and server.

The tests use only what is public: the protocol, the routes, the command line and the Python client.
"""

import asyncio
import itertools
import re
from pathlib import Path

import pytest

from classique.client import Clock
from tests.rig.play import FOOLS_MATE, PASSWORD, play, play_at_random, sit_down
from tests.rig.processes import Process, command
from tests.rig.waiting import eventually

ADDED_FIELDS = {"rooms": ("position", "clocks", "deadline", "running"), "games": ("odds",)}
"""What the rows of these lists lack in the release."""
ADDED_KEYS = ("levels", "site")
"""What the answers themselves lack."""
RELEASED_BOT = """
import asyncio, sys
import classique.client
from classique.client import Client, Clock

async def main(address):
    async with Client(address) as me:
        await me.register("Released", "correct horse")
        room = await me.seek(sys.argv[2], clock=Clock(600), rated=True)
        await room.chat("good luck")
        async for turn in room.turns():
            await room.act(turn.actions[0], turn.step)
        await room.until(lambda: room.ratings)
        assert [past["room"] async for past in me.api.past_games("Released")] == [room.id]
        print(classique.client.__file__, room.seq, room.result.reason, room.ratings, sep="\\n")

asyncio.run(main(sys.argv[1]))
"""


@pytest.fixture(params=["old first", "new first"])
async def nodes(request, release, start_redis, start_node):
    """An old and a new node on one Redis, in both orders. The first is the one that found Redis empty."""
    redis, kinds = await start_redis(), [{"program": release.program}, {}]
    return [await start_node(redis, **kind) for kind in kinds[:: 1 if request.param == "old first" else -1]]


async def until_all(rooms, condition):
    async with asyncio.timeout(20):
        for room in rooms:
            await room.until(lambda room=room: condition(room))


def without_corrections(export):
    """The release wrote fewer tags, and left out the number of a move that follows a comment."""
    return re.sub(r"\[(Round|\w+Elo|\w+Rating) .*\]|\d+\.\.\.", "", export).split()


async def answers(node, paths):
    """What each route gives: parsed if it is JSON, and otherwise as text."""
    found = {}
    for path in paths:
        response = (await node.get(path)).raise_for_status()
        found[path] = (
            response.json()
            if "json" in response.headers["content-type"]
            else without_corrections(response.text)
        )
        if isinstance(found[path], dict):
            for key in ADDED_KEYS:
                found[path].pop(key, None)
            for name, added in ADDED_FIELDS.items():
                for row, field in itertools.product(found[path].get(name, ()), added):
                    row.pop(field, None)
    return found


async def assert_same_answers(nodes, paths):
    """A node may be a moment behind the other, so they are asked again for a while."""
    told = []

    async def agree():
        told[:] = [await answers(node, paths) for node in nodes]
        return told[0] == told[1]

    try:
        await eventually(agree, 10)
    except TimeoutError:
        assert told[0] == told[1]
    return told[0]


def routes_of_room(room):
    return [f"/api/rooms/{room.id}", f"/api/rooms/{room.id}/export"]


def routes_of_player(name):
    return [f"/api/players/{name}{route}" for route in ("", "/rooms", "/ratings/chess")]


async def test_the_old_node_and_its_computer_load_only_old_code(release, start_redis, start_node, client):
    node = await start_node(await start_redis(), program=release.program, env={"PYTHONVERBOSE": "1"})
    room = await (await client(node)).create("chess", computer=1, seat=1)
    await until_all([room], lambda room: room.moves)

    # Python names each file that it loads, or else the compiled copy of it in `__pycache__`.
    loaded = re.findall(
        r"# code object from '?(.*/classique)/((?:engine|lobby|protocol|server|web)/.*)", node.output
    )
    assert {Path(package) for package, _ in loaded} == {release.package}
    assert any(re.match(r"lobby/computer/.*worker\.", file) for _, file in loaded)


async def test_a_rated_game_with_chat_a_spectator_and_a_rematch(nodes, client, member, wire):
    first, second = nodes
    # The seek is stored before it is answered, so it is the second node that makes the pairing.
    early, late = await member(first), await member(second)
    seeker = await wire(first, token=early.token)
    await seeker.ok("seek", game="chess", clock={"base": 600}, rated=True)
    paired = await late.seek("chess", clock=Clock(600), rated=True)
    assert (await seeker.next("matched"))["room"] == paired.id
    rooms = [await early.watch(paired.id), paired]
    spectators = [await (await client(node)).watch(paired.id) for node in nodes]
    everybody = rooms + spectators

    await play(everybody, FOOLS_MATE[:2])
    for room, line in zip(rooms, ["good luck", "you too"], strict=True):
        await room.chat(line)
    await until_all(everybody, lambda room: [line.text for line in room.lines] == ["good luck", "you too"])
    await until_all(everybody, lambda room: room.spectators == 2 and room.online == [True, True])
    live = await assert_same_answers(nodes, ["/api/games", "/api/rooms", *routes_of_room(paired)])
    assert [summary["room"] for summary in live["/api/rooms"]["rooms"]] == [paired.id]

    await play(everybody, FOOLS_MATE[2:])
    await until_all(everybody, lambda room: room.ratings)
    (_, loser), (_, winner) = paired.ratings
    assert loser < 1500 < winner
    assert [room.ratings for room in everybody] == [paired.ratings] * 4

    await rooms[0].offer("rematch")
    await rooms[1].accept("rematch")
    await until_all(everybody, lambda room: room.next)
    again = [await player.watch(paired.next) for player in (early, late)]
    assert [room.seat for room in again] == [1 - room.seat for room in rooms]
    await play(again, FOOLS_MATE)
    await until_all(again, lambda room: room.ratings)

    names = [player.player.name for player in (early, late)]
    paths = ["/api/rooms", "/api/leaderboard/chess", *routes_of_room(paired), *routes_of_room(again[0])]
    told = await assert_same_answers(
        nodes, paths + [path for name in names for path in routes_of_player(name)]
    )
    for name in names:
        assert told[f"/api/players/{name}"]["ratings"]["chess"]["games"] == 2
        assert [past["room"] for past in told[f"/api/players/{name}/rooms"]["rooms"]] == [
            paired.next,
            paired.id,
        ]

    visitor = await client(second)
    await visitor.login(names[0], PASSWORD)
    assert visitor.player.id == early.player.id


async def test_both_nodes_send_the_same_frames_of_a_game_with_hidden_hands(nodes, client, wire):
    players = [await client(node) for node in nodes]
    rooms = await sit_down(*players, "dominoes", options={"points": 40}, clock=Clock(600))
    room = rooms[0].id
    hands = [set(each.view["hand"]) for each in rooms]
    assert [len(hand) for hand in hands] == [7, 7] and hands[0].isdisjoint(hands[1])

    # Each seat and a spectator follow the game on both nodes at once.
    tokens = [*(player.token for player in players), None]
    pairs = [[await wire(node, token=token) for node in nodes] for token in tokens]
    for pair in pairs:
        for each in pair:
            await each.ok("watch", room=room)
        assert await pair[0].next("snapshot") == await pair[1].next("snapshot")
    await assert_same_answers(nodes, routes_of_room(rooms[0]))

    await play_at_random(rooms)
    for token, pair in zip(tokens, pairs, strict=True):
        for each in pair:
            await each.next("event", kind="end")
        events = await pair[0].received("event")
        assert events == await pair[1].received("event")
        assert {"hand" in event["view"] for event in events if "view" in event} == {token is not None}
    await assert_same_answers(nodes, routes_of_room(rooms[0]))
    assert (await command("verify", f"{nodes[0].url}/room/{room}"))[0] == 0


@pytest.mark.parametrize("game", ["backgammon", "draughts"])
async def test_a_whole_game_is_played_across_both(game, nodes, client):
    rooms = await sit_down(*[await client(node) for node in nodes], game, clock=Clock(600, increment=1))
    await play_at_random(rooms)
    assert rooms[0].result == rooms[1].result
    assert rooms[0].moves == rooms[1].moves
    await assert_same_answers(nodes, routes_of_room(rooms[0]))


async def test_a_data_folder_of_the_release_opens_and_its_games_go_on(release, start_node, client, member):
    old = await start_node(program=release.program)
    players = [await member(old), await member(old)]
    finished = await sit_down(*players, rated=True)
    await finished[0].chat("well played")
    await play(finished, FOOLS_MATE)
    await until_all(finished, lambda room: room.ratings)
    running = [await sit_down(*players, game) for game in ("chess", "backgammon", "draughts", "dominoes")]
    for rooms in running:
        for _ in range(3):
            await until_all(rooms, lambda room: room.turn is not None)
            await play(rooms, (await rooms[rooms[0].turn].legal())[:1])
    waiting = await players[0].create("chess", private=True)
    name = players[0].player.name
    paths = ["/api/rooms", "/api/leaderboard/chess", *routes_of_player(name)]
    paths += [path for rooms in (finished, *running) for path in routes_of_room(rooms[0])]
    before = await answers(old, paths)
    assert await old.stop() == 0

    new = await start_node(data=old.data)
    assert await answers(new, paths) == before
    by_password, by_token = await client(new), await client(new, token=players[1].token)
    await by_password.login(name, PASSWORD)
    assert set(by_token.unfinished) == {rooms[0].id for rooms in running}
    await until_all([await by_token.watch(finished[0].id)], lambda room: room.lines)
    assert (await by_token.join(waiting.id)).seat == 1
    for rooms in running:
        resumed = [await player.watch(rooms[0].id) for player in (by_password, by_token)]
        assert [room.view for room in resumed] == [room.view for room in rooms]
        await play_at_random(resumed)
        assert (await command("verify", f"{new.url}/room/{rooms[0].id}"))[0] == 0


@pytest.mark.parametrize("game", ["chess", "dominoes"])
async def test_the_released_client_plays_on_a_new_node(
    game, release, start_redis, start_node, member, cleanup, tmp_path
):
    node = await start_node(await start_redis())
    bot = Process(tmp_path / "bot")
    bot.spawn([*release.python, "-c", RELEASED_BOT, node.url, game])
    cleanup.push_async_callback(bot.kill)

    async def oppose():
        room = await (await member(node)).seek(game, clock=Clock(600), rated=True)
        await play_at_random([room])
        await until_all([room], lambda room: room.ratings and room.lines)
        return room

    opponent = asyncio.create_task(oppose())
    cleanup.callback(opponent.cancel)
    assert await asyncio.to_thread(bot.child.wait, 60) == 0, bot.output
    room = await opponent
    client_file = release.package / "client" / "__init__.py"
    assert bot.output.splitlines() == [
        str(each) for each in (client_file, room.seq, room.result.reason, room.ratings)
    ]


async def test_new_kinds_of_table_wait_until_the_last_old_node_has_gone(
    release, start_redis, start_node, wire, member
):
    redis = await start_redis()
    old, new = await start_node(redis, program=release.program), await start_node(redis)
    me, other = await wire(new), await member(old)
    for kind in ({"invite": [other.player.name]}, {"link": True}, {"rotate": False}):
        assert (await me.ask("create", game="chess", **kind))["key"] == "server.upgrading"
    organiser = await wire(new, token=other.token)
    cup = await organiser.ask("organise", name="Cup", system="knockout", game="chess")
    assert cup["key"] == "server.upgrading"
    plain = await me.ok("create", game="chess", clock={"base": 60}, lapse=True)
    assert (await other.join(plain["room"])).status == "playing"
    assert await redis.call("GET", "classique:format") == b"1"

    await old.stop()
    await me.ok("create", game="chess", invite=[other.player.name])

    async def is_found():
        return (await new.get("/api/players", q=other.player.name)).json()["players"]

    assert [each["id"] for each in await eventually(is_found)] == [other.player.id]
    with pytest.raises(AssertionError, match="holds the data of a newer Classique"):
        await old.start()


async def test_new_clocks_and_pauses_wait_for_the_old_node_whose_lists_go_on_working(
    release, start_redis, start_node, wire
):
    redis = await start_redis()
    old, new = await start_node(redis, program=release.program), await start_node(redis)
    me, other = await wire(new), await wire(old)
    timed, untimed = [
        (await me.ok("create", game="chess", clock=each))["room"] for each in ({"base": 600}, None)
    ]
    for room in (timed, untimed):
        await other.ok("join", room=room)
    per_move = {"game": "chess", "clock": {"base": 86_400, "per_move": True}}
    new_kinds = [
        ("create", per_move),
        ("seek", per_move),
        ("seek", {"tables": [{"game": "draughts"}, per_move]}),
        ("create", {"game": "chess", "clock": {"base": 60, "bases": [60, 30]}}),
        ("offer", {"room": timed, "what": "pause"}),
        ("autoplay", {"room": untimed, "moves": True}),
    ]
    for t, fields in new_kinds:
        code, message = await me.refusal(t, **fields)
        assert (code, "is being upgraded" in message) == ("unavailable", True)

    # A gift changes only what the release stores too, so its node keeps it.
    await me.ok("give_time", room=timed)
    await me.ok("act", room=timed, step=1, action="e4")
    await other.ok("act", room=timed, step=2, action="e5")
    assert (await old.get(f"/api/rooms/{timed}")).json()["clocks"] == [600_000, 615_000]
    assert set((await other.hello(token=other.token))["rooms"]) == {timed, untimed}
    await other.ok("lobby")
    assert {game["room"] for game in (await other.next("lobby"))["games"]} == {timed, untimed}

    await old.stop()
    for t, fields in new_kinds:
        await me.ok(t, **fields)
    with pytest.raises(AssertionError, match="holds the data of a newer Classique"):
        await old.start()


async def test_an_old_seek_meets_any_table_of_a_new_one(release, start_redis, start_node, wire):
    redis = await start_redis()
    old, new = (
        await wire(await start_node(redis, program=release.program)),
        await wire(await start_node(redis)),
    )
    await new.ok("seek", tables=[{"game": "chess"}, {"game": "draughts"}])
    await old.ok("seek", game="draughts")
    assert (await old.next("matched"))["room"] == (await new.next("matched"))["room"]
