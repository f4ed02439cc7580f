"""An archived room does all that it did in Redis."""

import asyncio
import json

from classique.client import Clock
from classique.lobby.store import keys
from tests.rig.archives import flags, until_archived
from tests.rig.play import FOOLS_MATE, play, play_at_random, sit_down
from tests.rig.processes import command
from tests.rig.waiting import eventually


async def test_a_room_reads_the_same_and_takes_chat_and_a_rematch(
    new_database, start_redis, start_node, member, client, wire, tmp_path
):
    redis, database = await start_redis(), await new_database()
    keeping = await start_node(redis, flags=flags(database, 3600))
    one, two, fan = await member(keeping), await member(keeping), await wire(keeping)
    chess = await sit_down(one, two, rated=True, clock=Clock(600))
    await chess[0].chat("good luck")
    await fan.ok("chat", room=chess[0].id, text="f3 loses")
    await play(chess, FOOLS_MATE)
    await play_at_random(dice := await sit_down(one, two, "backgammon", private=True))
    rooms, name = [chess[0].id, dice[0].id], one.player.name

    async def everything(node):
        paths = [f"/api/rooms/{room}{part}" for room in rooms for part in ("", "/export")]
        paths += [f"/api/players/{name}{part}" for part in ("", "/ratings/chess", "/results", "/export")]
        watcher = await wire(node, token=one.token)
        for room in rooms:
            await watcher.ok("watch", room=room)
        await watcher.ok("watch", room=rooms[0], after=3)
        past = [each | {"spectators": 0} for each in (await watcher.ok("history"))["rooms"]]
        told = [each for each in watcher.log if each["t"] in ("snapshot", "event", "chat", "ratings")]
        return past, told, [(await node.get(path, game="chess")).text for path in paths]

    before = await everything(keeping)
    assert [each["room"] for each in before[0]] == rooms[::-1]
    assert {each["t"] for each in before[1]} == {"snapshot", "event", "chat", "ratings"}
    moving = await start_node(redis, flags=flags(database))
    await until_archived(redis, *rooms)
    await eventually(lambda: redis.call("GET", keys.LEDGER_MOVED))
    assert await everything(moving) == await everything(keeping) == before
    for room in rooms:
        left = [key for key in await redis.call("KEYS", f"*{room}*") if not key.endswith(b":presence")]
        assert left == []
    assert (
        await redis.call(
            "EXISTS", keys.RATED, keys.LEDGER, keys.played(one.player.id), keys.finished(one.player.id, None)
        )
        == 0
    )
    (saved := tmp_path / "game.mat").write_text(await one.api.export(rooms[1]))
    assert (await command("verify", saved))[0] == 0

    await chess[1].chat("again?")
    await chess[0].until(lambda: len(chess[0].lines) == 3)
    await until_archived(redis, rooms[0])
    await chess[0].offer("rematch")
    await until_archived(redis, rooms[0])
    await chess[1].accept("rematch")
    await until_archived(redis, rooms[0])

    late = await (await client(moving)).watch(rooms[0])
    await late.until(lambda: late.ratings)
    assert [line.text for line in late.lines] == ["good luck", "f3 loses", "again?"]
    assert (await one.api.snapshot(late.next))["status"] == "playing"
    assert (await one.api.profile(name))["ratings"]["chess"]["games"] == 1
    assert len((await one.request("history"))["rooms"]) == 2
    assert (await moving.get("/api/rooms/aaaaaaaaaaaa")).status_code == 404

    counts = await keeping.metrics()
    assert [
        counts[f"classique_{each}_total"] for each in ("games_started", "games_ended", "registrations")
    ] == [3, 2, 2]
    assert counts["classique_archive_up"] == 1
    await asyncio.gather(moving.stop(), keeping.stop())
    logged = [
        json.loads(line) for line in (moving.output + keeping.output).splitlines() if '"activity"' in line
    ]
    assert sum(each["archived"] for each in logged) == 5
