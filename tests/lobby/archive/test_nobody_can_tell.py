"""An archived room does all that it did in Redis."""

import asyncio
import json

from classique.client import Clock
from classique.lobby.archive.sql import streams
from classique.lobby.metrics import ARCHIVED
from classique.lobby.redis.copies import wall_time
from classique.lobby.redis.keys import shard_of
from classique.lobby.rooms import keys
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.tournaments.keys import TOURNAMENTS
from tests.rig.archives import flags, is_archived, query
from tests.rig.play import FOOLS_MATE, play, play_at_random, sit_down
from tests.rig.processes import command
from tests.rig.waiting import eventually


async def test_a_room_reads_the_same_and_takes_chat_and_a_rematch(
    new_database, open_house, start_node, client, wire
):
    house = await open_house(await new_database())
    redis, keeping, (one, two), fan = house.redis, house.node, house.members, await wire(house.node)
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
    moving = await start_node(redis, flags=flags(house.database))
    for room in rooms:
        await eventually(lambda room=room: is_archived(redis, room))
    await eventually(lambda: redis.call("GET", keys.LEDGER_MOVED))
    assert await everything(moving) == await everything(keeping) == before
    for room in rooms:
        left = [key for key in await redis.call("KEYS", f"*{room}*") if not key.endswith(b":presence")]
        assert left == []
    assert await redis.call("EXISTS", keys.RATED, keys.LEDGER, keys.played(one.player.id)) == 0
    assert (await command("verify", f"{moving.url}/room/{rooms[1]}"))[0] == 0

    await chess[1].chat("again?")
    await chess[0].until(lambda: len(chess[0].lines) == 3)
    await house.archive(rooms[0])
    await chess[0].offer("rematch")
    await house.archive(rooms[0])
    await chess[1].accept("rematch")
    await house.archive(rooms[0])

    late = await (await client(moving)).watch(rooms[0])
    await late.until(lambda: late.ratings)
    assert [line.text for line in late.lines] == ["good luck", "f3 loses", "again?"]
    assert (await one.api.snapshot(late.next))["status"] == "playing"
    assert (await one.api.profile(name))["ratings"]["chess"]["games"] == 1
    assert len((await one.request("history"))["rooms"]) == 2
    assert (await moving.get("/api/rooms/aaaaaaaaaaaa")).status_code == 404

    for days, kept in (29, True), (31, False):
        await query(house.database, streams.forget_expired, wall_time() + days * 86_400_000)
        assert bool((await house.mover.archive.read(ROOMS.name, rooms))[rooms[0]].sets) == kept

    counts = await keeping.metrics()
    assert [
        counts[f"classique_{each}_total"] for each in ("games_started", "games_ended", "registrations")
    ] == [3, 2, 2]
    assert counts["classique_archive_up"] == 1
    await asyncio.gather(moving.stop(), keeping.stop())
    logged = [
        json.loads(line) for line in (moving.output + keeping.output).splitlines() if '"activity"' in line
    ]
    assert [sum(each[name] for each in logged) for name in ("games_ended", "registrations")] == [2, 2]
    assert sum(each["archived"] for each in logged) + house.mover.metrics.total(ARCHIVED) == 5


async def test_a_tournament_and_a_review_are_kept_too(new_database, open_house, wire):
    house = await open_house(await new_database())
    boss, rival = house.members
    night = await boss.tournaments.organise("Club night", "knockout", "chess", clock=Clock(180), rest=0)
    entered = [await each.tournaments.enter(night.id) for each in house.members]
    await night.begin()
    await play(rooms := [await anext(each.games()) for each in entered], FOOLS_MATE)
    room, tournament = await house.put_away(rooms), f"/api/tournaments/{night.id}"
    queue = TOURNAMENTS.finished(shard_of(night.id))
    await eventually(lambda: house.redis.call("ZSCORE", queue, night.id))

    async def everything():
        paths = [tournament + part for part in ("", "/export", "/csv")]
        paths += ["/api/tournaments", f"/api/players/{house.name}/tournaments"]
        return [(await house.node.get(path)).raise_for_status().text for path in paths]

    before = await everything()
    await house.archive(room)
    await house.archive(night.id, names=TOURNAMENTS)
    assert await everything() == before
    await (await wire(house.node)).ok("attend", tournament=night.id)
    async with house.mover.tournaments.use(night.id) as fresh:
        await fresh.catch_up()
        assert fresh.state.status == "ended"

    review = await rival.review(room)
    assert len(review["moves"]) == 4
    await house.archive(room)
    assert await rival.api.review(room) == review
