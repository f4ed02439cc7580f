"""Stories that between them call every route, and run every command."""

import json
from functools import partial

from classique.web import BUNDLE
from tests.rig.processes import Node, RedisServer

_PLAIN = """
    /healthz /readyz /metrics /app.webmanifest /notices.txt /service-worker.js /spare-token
    /pictures/site.png /pictures/games/{game}/{variant}.png /pictures/rooms/{id}.png /api/games /api/rooms
    /api/tournaments /api/seasons /api/seasons/{id} /api/seasons/{id}/csv /api/tournaments/{id}
    /api/tournaments/{id}/export /api/tournaments/{id}/csv /api/players/{name}
    /api/players/{name}/ratings/{game} /api/leaderboard/{game} /api/players/{name}/rooms
    /api/players/{name}/results /api/players/{name}/versus/{other} /api/players/{name}/export
    /api/players/{name}/tournaments /api/history/export /api/account /api/account/playing /api/bot/online
    /api/user/{name} /api/challenge /api/stream/event /game/export/{id} /api/games/user/{name}
"""


async def reading(club):
    call, addresses = club.meter.call, json.loads((BUNDLE / "addresses.json").read_bytes())
    parts = {
        "game": "chess",
        "name": club.secretary.name,
        "other": club.members[1].id,
        "token": club.tokens[0],
    }
    for path in (*addresses["pages"], *addresses["embeds"], *_PLAIN.split()):
        id = club.season if "season" in path else club.evening if "tournament" in path else None
        variant = "chess960" if "pictures" in path else "chess"
        await call(f"GET {path}", id=id or club.chooser.choice(club.chess), variant=variant, **parts)
    await call("GET /assets/{name}", name=max((BUNDLE / "assets").glob("*.js"), key=_size).name)
    await call("GET /api/players", query={"q": "Уча"})
    await call("GET /api/users/status", query={"ids": ",".join(each.id for each in club.members[:100])})
    await call("POST /api/token/test", body=",".join(club.tokens))
    await call("GET /api/tournaments/{id}/trf", id=club.chooser.choice(club.evenings))
    for note, game in (("a long game of chess", club.long_chess), ("a long match", club.long_match)):
        room = await club.store(game, secretary=False)
        for path in ("/api/rooms/{id}", "/api/rooms/{id}/export"):
            await call(f"GET {path}", note, id=room)


async def importing(club):
    path = f"/api/players/{club.secretary.id}/export?game=chess"
    wire, file = await club.newcomer(), (await club.meter.http.get(path)).content
    answer = await club.meter.call("POST /api/import", token=wire.token, body=file)
    await club.meter.ask(wire, "forget", room=json.loads(answer)["rooms"][0])


async def lichess(club):
    boss, rival = (partial(club.meter.call, token=token) for token in club.tokens[:2])
    clock = {"clock.limit": 600, "clock.increment": 0, "color": "white"}

    async def challenge():
        return json.loads(await boss("POST /api/challenge/{name}", name=club.members[1].name, query=clock))[
            "id"
        ]

    await club.meter.call("POST /api/bot/account/upgrade", token=(await club.newcomer()).token)
    await boss("POST /api/challenge/open", "refused", status=404)
    await boss("POST /api/challenge/{id}/cancel", id=await challenge())
    await rival("POST /api/challenge/{id}/decline", id=await challenge())
    await club.boss.ok("abort", room=json.loads(await boss("POST /api/board/seek", query={"days": 2}))["id"])
    for api in ("/api/bot/game", "/api/board/game"):
        made = json.loads(await boss("POST /api/challenge/ai", query=clock | {"level": 1}))
        await boss(f"POST {api}/{{id}}/abort", id=made["id"])
        await rival("POST /api/challenge/{id}/accept", id=(id := await challenge()))
        await boss(f"GET {api}/stream/{{id}}", id=id)
        for player, move in ((boss, "e2e4"), (rival, "e7e5"), (boss, "g1f3")):
            await player(f"POST {api}/{{id}}/move/{{move}}", id=id, move=move)
        for what in ("draw", "takeback"):
            await boss(f"POST {api}/{{id}}/{what}/{{answer}}", id=id, answer="yes")
        await boss(f"POST {api}/{{id}}/chat", id=id, query={"text": "гарної гри"})
        await boss(f"GET {api}/{{id}}/chat", id=id)
        for what in ("claim-victory", "claim-victory/", "berserk"):
            await boss(f"POST {api}/{{id}}/{what}", "refused", id=id, status=400)
        await boss(f"POST {api}/{{id}}/resign", id=id)


async def commands(club):
    """Last, and once, as they change the club."""
    run, name, redis = club.meter.run, club.members[-1].name, club.stores[:2]
    for command in ("reset-password", "mute", "promote", "ban"):
        await run(command, name, *redis)
    await run("invite", *redis)
    await club.redis.call("CONFIG", "SET", "appendfsync", "always")
    await run("doctor", *club.stores)
    await run("repair", *club.stores)
    await run("verify", f"{club.node.url}/api/rooms/{await club.store(club.long_match)}")
    await run("backup", file := club.folder / "backup", *club.stores)
    club.stack.push_async_callback((empty := await RedisServer(club.folder / "empty").start()).kill)
    restored = "--database", f"sqlite:///{club.folder}/restored.sqlite"
    await run("restore", file, "--redis", empty.url, *restored)
    await run("erase", club.secretary.name, *club.stores)
    async with club.meter.timing("classique serve", "start and stop"):
        await (await Node(club.folder / "second", empty, flags=restored).start()).close()


def _size(file):
    return file.stat().st_size


STORIES = reading, importing, lichess
