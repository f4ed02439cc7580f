"""What a real node sends fits the protocol's types, with no field added or missing."""

import asyncio
from typing import Any, get_args

import httpx
import msgpack
import msgspec

from classique.client import Clock
from classique.protocol import answers, encode, events, frames, notices, requests, routes, tournaments
from classique.server.ws.handler_table import HANDLERS
from tests.rig.clubs import promote
from tests.rig.play import FOOLS_MATE, PASSWORD, play, play_at_random, sit_down


def fit(value: dict[str, Any], shape: Any) -> type:
    """Decodes the value, checks that encoding gives it back, and returns the struct that it took."""
    decoded = msgspec.convert(value, shape)
    assert msgpack.unpackb(encode(decoded)) == value
    return type(decoded)


async def test_every_kind_of_frame_fits_its_struct(node, redis, member, wire) -> None:
    one, two, watcher = await member(node), await member(node), await wire(node)
    await watcher.ok("lobby")
    await watcher.next("lobby")

    await watcher.ok("wish", games=["chess"])
    casual = await one.create("chess", clock=Clock(600))
    await watcher.next(kind="seeking")
    await watcher.ok("watch", room=casual.id, legal=True)
    await watcher.ok("join", room=casual.id)
    await casual.until(lambda: casual.turn == 0)
    await casual.act("e4")
    await watcher.next("legal")
    await casual.offer("takeback")
    await watcher.ok("accept", room=casual.id, what="takeback")
    await casual.offer("draw")
    await watcher.ok("decline", room=casual.id, what="draw")
    await watcher.ok("chat", room=casual.id, text="Good luck")
    await watcher.next("chat")

    await watcher.ok("follow", player=two.player.id)
    rated = await sit_down(one, two, rated=True, clock=Clock(600))
    await watcher.ok("watch", room=rated[0].id)
    await play(rated, FOOLS_MATE)
    await watcher.next("ratings")
    await rated[0].offer("rematch")
    await rated[1].accept("rematch")
    await watcher.next(kind="rematch")

    waiting = await one.create("dominoes", options={"players": 3})
    await watcher.ok("watch", room=waiting.id)
    await (await two.join(waiting.id)).abort()
    await watcher.next(kind="leave")

    for game, options, kind in ("backgammon", {}, "roll"), ("dominoes", {"points": 250}, "deal"):
        rooms = await sit_down(one, two, game, options=options)
        await watcher.ok("watch", room=rooms[0].id)
        playing = asyncio.create_task(play_at_random(rooms))
        await watcher.next(kind=kind, room=rooms[0].id)
        playing.cancel()
        await asyncio.wait([playing])
        await watcher.ok("watch", room=rooms[0].id)

    await watcher.ok("seek", game="chess", clock={"base": 7101})
    await one.seek("chess", clock=Clock(7101))
    await watcher.next("matched")
    await watcher.refusal("watch", room="none")

    await watcher.ok("mine")
    invitation = await one.create(
        "chess", invite=watcher.player["id"], position="4k3/8/8/8/8/8/8/R3K3 w - - 0 1"
    )
    await watcher.ok("watch", room=invitation.id, after=0)
    await watcher.ok("refuse", room=invitation.id, why="later")
    await watcher.ok("watch", room=invitation.id)
    await watcher.ok("seek", game="chess", clock={"base": 7102})
    await watcher.ok("lobby")
    await one.join((await watcher.ok("create", game="chess", private=True))["room"])
    await watcher.next(kind="unsought")
    linked = await watcher.ok("create", game="chess", clock={"base": 60}, link=True)
    await watcher.ok("watch", room=linked["room"])
    await one.join(linked["room"])
    await watcher.next(kind="clock")
    await one.request("offer", room=linked["room"], what="pause")
    await watcher.next(kind="offered")
    slow = await watcher.ok("create", game="chess", clock={"base": 5, "per_move": True}, computer=1)
    await watcher.ok("watch", room=slow["room"])
    await watcher.ok("autoplay", room=slow["room"], moves=True)
    await watcher.ok("offer", room=slow["room"], what="pause")
    await watcher.ok("resume", room=slow["room"])
    await watcher.next(kind="hurry")

    cup = await one.tournaments.organise("Chatty cup", "swiss", "chess", clock=Clock(60))
    await cup.say("hello")
    await watcher.ok("attend", tournament=cup.id)
    await watcher.next("said")

    await watcher.ok("register", name="Typed-moderator", password=PASSWORD)
    await promote(redis, "Typed-moderator")
    await watcher.next(kind="desk", moderator=True)
    await one.desk.report(rated[0].id, two.player.id)
    await watcher.next(kind="desk")

    shapes = {"event": events.AnyEvent, "error": answers.Error, "notice": notices.AnyNotice}
    shapes["tournament"] = tournaments.TournamentFrame
    seen = {fit(each, shapes.get(each["t"], frames.AnyFrame)) for each in watcher.log if each["t"] != "ok"}
    assert seen >= set(get_args(events.AnyEvent | frames.AnyFrame | notices.AnyNotice | answers.Error))


async def test_every_kind_of_ok_fits_its_struct(node, redis, wire) -> None:
    me, other = await wire(node), await wire(node)
    room = (await other.ok("create", game="chess", seat=1))["room"]
    await (host := await wire(node)).ok("register", name="Typed-host", password=PASSWORD)
    soon = (await me.ok("ping"))["time"] + 3_600_000
    asked = [
        requests.Hello(token=me.token),
        requests.Register("Typed", PASSWORD),
        requests.Login("Typed", PASSWORD),
        requests.ChangePassword(PASSWORD, PASSWORD),
        requests.MakeToken("typed"),
        requests.Tokens(),
        requests.Ping(),
        requests.Follow(other.player["id"]),
        requests.PushKey(),
        requests.Contacts(),
        requests.Create(game="chess", private=True),
        requests.Seek(game="chess", clock=requests.Clock(7103)),
        requests.Mine(),
        requests.Unseek(),
        requests.Watch(room),
        requests.Join(room),
        requests.Legal(room),
        requests.Unwatch(room),
        requests.Puzzle("chess"),
        requests.Solve((await me.ok("puzzle", daily=True))["puzzle"], [], give_up=True),
        requests.Puzzles((await me.ok("create", game="chess"))["room"]),
        requests.Analyse("backgammon", moves=["3-1", "8/5 6/5", "6-5"], since=0),
        requests.Hint((await me.ok("create", game="chess", computer=1))["room"]),
        requests.History(),
        (
            cup := requests.Organise(
                name="Typed cup", system="round_robin", game="chess", clock=requests.Clock(60)
            )
        ),
        requests.Enter((await host.ok(**msgspec.to_builtins(cup)))["tournament"]),
        requests.MakeSeason("Typed season"),
        requests.Results(),
        requests.Versus(other.player["id"]),
        requests.Report(other.player["id"], room),
        requests.Inspect("Typed"),
        requests.Moderate(other.player["id"], "mute"),
        requests.MakeCode(),
        requests.MakeAccount("Typed by hand"),
        requests.Members(),
        requests.Holiday(),
        requests.Again((await host.ok(**msgspec.to_builtins(cup), starts=soon))["tournament"], "Europe/Kyiv"),
        requests.Desk(),
        requests.DeskRecord(),
        requests.CloseAccount(PASSWORD),
    ]
    for request in asked:
        if isinstance(request, requests.Inspect):
            await promote(redis, request.player)
        fit(await me.ok(**msgspec.to_builtins(request)), answers.ANSWERS.get(type(request), answers.Ok))
    evening = (await host.ok(**msgspec.to_builtins(cup), wooden=True))["tournament"]
    for request in (
        requests.Enter(evening, name="Ann"),
        requests.ReadNames(evening, "Ann\nBob"),
        requests.Enter(evening, name="Bob"),
        requests.Begin(evening),
        requests.ScoreBoard(evening, 1, 1, [0]),
    ):
        fit(await host.ok(**msgspec.to_builtins(request)), answers.ANSWERS.get(type(request), answers.Ok))


def test_each_request_has_a_handler_that_gives_its_answer() -> None:
    assert HANDLERS.keys() == set(requests.BY_TAG.values())
    for request, handler in HANDLERS.items():
        given = handler.__annotations__["return"]
        assert answers.ANSWERS.get(request, answers.Ok) in (given, *get_args(given)), request


async def test_every_kind_of_http_body_fits_its_struct(node, member) -> None:
    one, two = await member(node), await member(node)
    over = await sit_down(one, two, rated=True)
    await play(over, FOOLS_MATE)
    await over[0].until(lambda: over[0].ratings)
    await sit_down(one, two)
    player = f"/api/players/{one.player.name}"
    shapes = {
        "/readyz": routes.Health,
        "/api/games": routes.GameList,
        "/api/rooms": routes.RoomPage,
        f"/api/rooms/{over[0].id}": frames.Snapshot,
        "/api/rooms/none": answers.Problem,
        f"/api/players?q={one.player.name}": routes.Found,
        player: routes.Profile,
        f"{player}/rooms": routes.RoomPage,
        f"{player}/ratings/chess": routes.RatingHistory,
        "/api/leaderboard/chess": routes.LeaderPage,
    }
    async with httpx.AsyncClient(base_url=node.url, trust_env=False) as http:
        bodies = {path: (await http.get(path)).json() for path in shapes}

    # msgspec decodes no union of untagged structs, so a game's options are taken one by one.
    del shapes["/api/games"]
    for game in bodies["/api/games"]["games"]:
        assert tuple(game) == routes.GameInfo.__struct_fields__
        for option in game["options"].values():
            fit(option, routes.ChoiceOption if "values" in option else routes.RangeOption)
    for path, shape in shapes.items():
        fit(bodies[path], shape)
