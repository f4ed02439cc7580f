"""Challenges, seeks and the stream of events, through lichess's API."""

import json

from classique.client import Client, Clock
from tests.rig.play import FOOLS_MATE, PASSWORD
from tests.rig.waiting import eventually


async def test_a_challenge_is_told_with_each_of_its_fates(node, other_node, program):
    one, two = await program(node), await program(other_node)
    early = await one.post(
        f"/api/challenge/{two.name}", days=3, variant="chess960", color="black", rated="true"
    )
    assert early["timeControl"] == {"type": "correspondence", "daysPerTurn": 3}
    assert (early["finalColor"], early["url"]) == ("black", f"{node.url}/room/{early['id']}")
    sent, received = await one.events(), await two.events()
    assert (await sent.next())["challenge"] == early
    assert (await received.next())["challenge"] | {"url": early["url"]} == early | {"direction": "in"}
    listed = await two.get("/api/challenge")
    assert ([each["id"] for each in listed["in"]], listed["out"]) == ([early["id"]], [])
    assert await one.refusal(f"/api/challenge/{early['id']}/accept") == (404, "lichess.no_challenge")
    assert await two.refusal(f"/api/challenge/{early['id']}/cancel") == (404, "lichess.no_challenge")

    await two.post(f"/api/challenge/{early['id']}/decline", reason="tooSlow")
    declined = await sent.next()
    assert (declined["type"], declined["challenge"]["declineReasonKey"]) == (
        "challengeDeclined",
        "timecontrol",
    )
    assert await two.refusal(f"/api/challenge/{early['id']}/accept") == (404, "lichess.no_challenge")

    second = await one.post(f"/api/challenge/{two.name}", **{"clock.limit": 0, "clock.increment": 1})
    assert (await received.next("challenge"))["challenge"]["speed"] == "bullet"
    await one.post(f"/api/challenge/{second['id']}/cancel")
    assert (await received.next())["type"] == "challengeCanceled"

    third = await one.post(f"/api/challenge/{two.name}", color="white")
    for _ in range(2):
        await two.post(f"/api/challenge/{third['id']}/accept")
    game = (await sent.next("gameStart"))["game"]
    assert (game["gameId"], game["isMyTurn"], game["opponent"]["username"]) == (third["id"], True, two.name)
    await one.do(third["id"], "abort")
    assert (await sent.next())["game"]["status"]["name"] == "aborted"


async def test_a_bot_refuses_another_game_at_once_and_a_persons_program_leaves_it(node, program, member):
    bot, board, person = await program(node), await program(node, bot=False), await member(node)
    streams = [await each.events() for each in (bot, board)]
    kept, refused = [await person.create("backgammon", invite=[each.name]) for each in (board, bot)]
    await refused.until(lambda: refused.result)
    assert refused.frames[-1]["closed"]["why"] == "game"
    for each, stream in zip((bot, board), streams, strict=True):
        chess = await person.create("chess", invite=[each.name])
        assert (await stream.next())["challenge"]["id"] == chess.id
    assert await board.refusal(f"/api/challenge/{kept.id}/accept") == (404, "lichess.no_challenge")
    assert (await board.owner.join(kept.id)).seat == 1


async def test_an_offer_of_a_rematch_is_a_challenge(node, program, game_with):
    bot = await program(node)
    events, room = await bot.events(), await game_with(bot, node, clock=Clock(600))
    await room.act(FOOLS_MATE[0])
    await bot.do(room.id, f"move/{FOOLS_MATE[1]}")
    await room.resign()
    await events.next("gameFinish")
    for answer in ("decline", "accept"):
        await room.offer("rematch")
        challenge = (await events.next("challenge"))["challenge"]
        assert (challenge["rematchOf"], challenge["finalColor"]) == (room.id, "black")
        await bot.post(f"/api/challenge/{challenge['id']}/{answer}")
        if answer == "decline":
            assert (await events.next())["type"] == "challengeCanceled"
    last = {each["type"]: each for each in [await events.next(), await events.next()]}
    await room.until(lambda: room.next)
    assert (last["gameStart"]["game"]["gameId"], last["gameStart"]["game"]["color"]) == (room.next, "white")
    assert last["challengeCanceled"]["challenge"]["id"] == room.id


async def test_a_seek_or_a_challenge_stands_while_its_stream_is_open(node, program, member):
    board, person = await program(node, bot=False), await member(node)

    async def stands(what):
        return bool((await board.owner.mine()).get(what))

    async def is_withdrawn(what):
        return not await stands(what)

    for what, form in ("seek", {}), ("rooms", {"color": "black"}):
        seek = await board.stream("/api/board/seek", "POST", time=98.5, increment=11, **form)
        assert await stands(what)
        await seek.close()
        await eventually(lambda what=what: is_withdrawn(what))

    for answer in ("declined", None, "accepted"):
        stream = await board.stream(f"/api/challenge/{person.player.name}", "POST", keepAliveStream="true")
        room = (await stream.next())["id"]
        if answer is None:
            await stream.close()
            await eventually(lambda: is_withdrawn("rooms"))
            continue
        await (person.join(room) if answer == "accepted" else person.refuse(room))
        assert [await stream.next(), await stream.next()] == [{"done": answer}, None]

    seek = await board.stream("/api/board/seek", "POST", time=98.5, increment=11, color="black")
    assert (await person.seek("chess", clock=Clock(5910, increment=11))).seat == 0
    assert await seek.next() is None

    slow = await board.post("/api/board/seek", days=13, variant="chess960")
    await person.join(slow["id"])
    assert len((await board.get("/api/account/playing"))["nowPlaying"]) == 3
    assert len((await board.get("/api/account/playing", nb=2))["nowPlaying"]) == 2


async def test_a_game_against_the_computer(node, program):
    bot = await program(node)
    game = await bot.post("/api/challenge/ai", level=3, color="white", variant="chess960")
    full = await (await bot.game(game["id"])).next()
    assert (full["black"]["aiLevel"], full["initialFen"]) == (3, game["fen"])
    assert (await bot.owner.mine())["rooms"][0]["players"][1]["computer"] == 2


async def test_a_game_against_the_computer_goes_on_after_it_has_given_way(node, program, game_with):
    board = await program(node, bot=False)
    room = (await board.post("/api/challenge/ai", level=1, color="white", **{"clock.limit": 600}))["id"]

    async def is_paused():
        return (await node.get(f"/api/rooms/{room}")).json().get("paused")

    for step in (lambda: board.game(room), lambda: board.do(room, "move/e2e4")):
        other = await game_with(board, node, clock=Clock(600))
        await eventually(is_paused)
        await other.abort()
        await step()
        assert not await is_paused()


async def test_a_bot_with_a_stream_is_online(node, other_node, program):
    async with Client(node.url) as owner:
        await owner.register("Lonely Bot", PASSWORD)
        bot = await program(other_node, owner=owner)

    async def is_listed(at=node):
        lines = (await at.get("/api/bot/online", nb=512)).text.splitlines()
        return "Lonely Bot" in [json.loads(each)["username"] for each in lines]

    async def is_gone():
        (status,) = (await node.get("/api/users/status", ids="lonely bot")).json()
        return "online" not in status and not await is_listed() and not await is_listed(other_node)

    # The call that made it a bot, on the other node, was no connection.
    await eventually(is_gone)
    events = await bot.events()
    await eventually(is_listed)
    await events.close()
    await eventually(is_gone)


async def test_bad_parameters_are_named(node, program, member):
    bot, name = await program(node), (await member(node)).player.name
    challenge = f"/api/challenge/{name}"
    for path, form, named in (
        (challenge, {"variant": "atomic"}, "variant"),
        (challenge, {"clock.limit": "nan"}, "clock.limit"),
        (challenge, {"clock.limit": "0"}, "clock.base"),
        (challenge, {"rated": "perhaps"}, "rated"),
        (challenge, {"fen": "8/8/8"}, "FEN"),
        (challenge, {"days": "1.5"}, "days"),
        ("/api/challenge/ai", {}, "level"),
        ("/api/board/seek", {"increment": 3}, "time"),
    ):
        answer = await bot.http.post(path, data=form)
        assert (answer.status_code, named in answer.json()["error"]) == (400, True), answer.text
    for body in (b"{", b'{"rated": [' * 3000, b'{"fen": "\\ud800"}'):
        assert (await bot.http.post(challenge, content=body)).json()["key"] == "lichess.bad_body"
    assert await bot.refusal("/api/challenge/open") == (404, "route.unknown")
    assert await bot.refusal("/api/challenge/nobody-at-all") == (404, "player.unknown")
    assert (await bot.get("/api/challenge"))["out"] == []
