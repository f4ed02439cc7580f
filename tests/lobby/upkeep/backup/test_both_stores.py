"""Backups of a server that has a database, and whose games move there meanwhile."""

import asyncio
import contextlib
import os
import pty
import re
import sys
import time

import pytest

from classique.client import Clock
from classique.lobby.archive.archive import open_archive
from classique.lobby.archive.location import locate
from classique.lobby.players import keys as player_keys
from classique.lobby.redis.check import StoreError, open_redis
from classique.lobby.rooms import keys as room_keys
from classique.lobby.tournaments import keys as tournament_keys
from classique.lobby.tournaments.keys import TOURNAMENTS
from classique.lobby.upkeep.backup import restore, save, sources
from classique.server.commands.backups import ProgressLine
from tests.rig.archives import flags, is_archived, until_archived
from tests.rig.play import FOOLS_MATE, PASSWORD, play, play_and_resign, sit_down
from tests.rig.processes import command
from tests.rig.push import Device
from tests.rig.searching import holding, in_backup, in_database, in_redis
from tests.rig.waiting import eventually

HOUR = 3600


@contextlib.asynccontextmanager
async def stores(redis, database):
    async with open_redis(redis.url) as link, open_archive(link, locate(database, None)) as archive:
        yield link, archive


async def run(job, redis, database, file, progress=lambda *told: None):
    async with stores(redis, database) as (link, archive):
        return await job(link, archive, file, progress)


async def a_rated_game(one, two):
    await play_and_resign(rooms := await sit_down(one, two, rated=True))
    await rooms[0].until(lambda: rooms[0].ratings)
    return rooms


async def win_round(node, tournament, round, players):
    """The first of the two players wins."""

    async def opened():
        info = (await node.get(f"/api/tournaments/{tournament}")).json()
        room = info["round"] == round and info["boards"] and info["boards"][0]["room"]
        return room and (await node.get(f"/api/rooms/{room}")).is_success and room

    room = await eventually(opened)
    await play(rooms := [await each.watch(room) for each in players], FOOLS_MATE[:2])
    await rooms[1].resign()
    return room


async def test_all_of_a_club_goes_from_sqlite_to_postgresql_and_back_and_to_no_database(
    start_redis, start_node, postgres, member, client, tmp_path
):
    node = await start_node(flags=("--no-rate-limits", "--archive-after", "0", "--push-hosts", "127.0.0.1"))
    one, two = await member(node), await member(node)
    ended, running = [
        await one.tournaments.organise("Cup", "round_robin", "chess", clock=Clock(600), rest=0, double=double)
        for double in (False, True)
    ]
    for tournament in (ended, running):
        await asyncio.gather(*(each.tournaments.enter(tournament.id) for each in (one, two)))
    old, private = await a_rated_game(one, two), await sit_down(one, two, private=True)
    await old[0].chat("well played")
    await one.review(old[0].id)
    await play_and_resign(private)
    slow = await sit_down(one, two, clock=Clock(86_400, per_move=True))
    paused = await sit_down(one, two, clock=Clock(600))
    for rooms in (slow, paused):
        await play(rooms, FOOLS_MATE[:2])
    await paused[0].offer("pause")
    await paused[1].accept("pause")
    for tournament in (ended, running):
        await tournament.begin()
        await win_round(node, tournament.id, 1, (one, two))
    await one.subscribe(**Device(f"https://127.0.0.1:{node.port}").subscription)

    await command("promote", one.player.name, "--data", node.data)
    await one.desk.report(old[0].id, two.player.id, "too good")
    await asyncio.gather(one.desk.make_code(), one.desk.mute(two.player.id))

    async def is_moved():
        return (await node.metrics())["classique_archive_backlog"] == 0 and (await node.get(places)).json()[
            "places"
        ]

    places = f"/api/players/{one.player.name}/tournaments"
    await eventually(is_moved, 40)

    async def seen_on(node):
        me, name = await client(node, token=one.token), one.player.name
        room = await me.watch(old[0].id)
        await room.until(lambda: room.lines and room.ratings)
        paths = (
            *(f"rooms/{old[0].id}{part}" for part in ("", "/review", "/export")),
            *(f"players/{name}{part}" for part in ("/rooms", "/results", "/ratings/chess", "/tournaments")),
            *(f"tournaments/{ended.id}/trf", "leaderboard/chess"),
        )
        return {path: (await node.get(f"/api/{path}")).text.replace(node.url, "") for path in paths} | {
            "history": [(each["room"], each["outcome"]) for each in (await me.request("history"))["rooms"]],
            "room": (room.lines, room.ratings),
            "desk": [{**await me.request(what), "id": 0} for what in ("desk", "desk_record")],
            "key": (await me.request("pushkey"))["key"],
            "waiting": [((room := await me.watch(each[0].id)).moves, room.paused) for each in (slow, paused)],
        }

    before, file, source = await seen_on(node), tmp_path / "backup", ("--data", node.data)
    status, told = await command("backup", file, *source)
    assert (status, "1 rated games, 2 tournaments" in told) == (0, True), told
    for database in (await postgres.new_database(), f"sqlite:///{tmp_path}/back.sqlite", ""):
        await run(restore.restore, redis := await start_redis(), database, file)
        assert bool(await is_archived(redis, old[0].id)) == bool(database)
        await node.stop()
        node = await start_node(redis, flags=flags(database, HOUR))
        assert await seen_on(node) == before
        await run(save.save, redis, database, file)

    assert await redis.call("ZSCORE", room_keys.REMINDERS, slow[0].id)
    assert await redis.call("HEXISTS", player_keys.player(one.player.id), "push")
    players = [await client(node, token=each.token) for each in (one, two)]
    await win_round(node, running.id, 2, players)
    await eventually(lambda: redis.call("ZSCORE", tournament_keys.placed_in(one.player.id), running.id))


async def test_what_changes_during_a_backup_is_all_there_after_a_restore_that_was_cut_off(
    start_redis, start_node, member, client, tmp_path, monkeypatch
):
    redis, database = await start_redis(), f"sqlite:///{tmp_path}/old.sqlite"
    node = await start_node(redis, flags=flags(database, HOUR))
    one, two, leaver = await member(node), await member(node), await client(node)
    await leaver.register("Leaver", PASSWORD)
    archived = await a_rated_game(one, two)
    await until_archived(redis, archived[0].id)
    await eventually(lambda: redis.call("GET", room_keys.LEDGER_MOVED))
    recent = await a_rated_game(one, leaver)
    await play(running := await sit_down(one, two, rated=True), FOOLS_MATE[:2])

    def after(source, change):
        read = getattr(sources, source)

        async def read_and_change(*arguments):
            async for batch in read(*arguments):
                yield batch
            if TOURNAMENTS not in arguments:
                await change()

        monkeypatch.setattr(sources, source, read_and_change)

    async def end_a_game():
        await running[1].resign()
        await until_archived(redis, running[0].id)

    async def agree_a_rematch():
        await archived[0].offer("rematch")
        await archived[1].accept("rematch")
        await until_archived(redis, recent[0].id, archived[0].id)

    after("ledger", end_a_game)
    after("every_stream", agree_a_rematch)
    after("streams", lambda: leaver.close_account(PASSWORD))
    counts = await run(save.save, redis, database, file := tmp_path / "backup")
    assert (counts["room"], counts["rated"], bool(holding(in_backup(file), "Leaver"))) == (4, 2, True)
    await node.stop()
    with pytest.raises(StoreError, match="belongs to another server"):
        await run(restore.restore, redis := await start_redis(), database, file)

    database, steps = f"sqlite:///{tmp_path}/new.sqlite", []

    def stop_at_a_new_step(*told):
        if "restored" in told[0] and told not in steps:
            steps.append(told)
            raise InterruptedError

    for _ in range(4):
        with pytest.raises(InterruptedError):
            await run(restore.restore, redis, database, file, stop_at_a_new_step)
    with pytest.raises(StoreError, match="restore is not finished"):
        await run(save.save, redis, database, tmp_path / "half")
    await run(restore.restore, redis, database, file, stop_at_a_new_step)
    assert ("rooms restored", 4, 4) in steps

    node = await start_node(redis, flags=flags(database, HOUR))
    rematch = (await node.get(f"/api/rooms/{archived[0].id}")).json()["next"]
    assert (await node.get(f"/api/rooms/{rematch}")).json()["status"] == "playing"
    assert (await node.get(f"/api/players/{one.player.name}")).json()["ratings"]["chess"]["games"] == 3
    assert len((await node.get(f"/api/players/{one.player.name}/rooms")).json()["rooms"]) == 3

    async def is_erased():
        return not holding(await in_redis(redis.url) | await in_database(database), "Leaver")

    await eventually(is_erased)


def test_progress_is_a_line_now_and_then_in_a_log_and_one_line_on_a_terminal(monkeypatch, capsys):
    def show():
        with monkeypatch.context() as patch:
            patch.setattr(time, "monotonic", iter(range(13)).__next__)
            with contextlib.closing(ProgressLine()) as line:
                for second in range(1, 13):
                    line.show("rooms saved", 1000 * second, 12_000)

    show()
    assert capsys.readouterr().err.splitlines() == [
        f"{n},000 of 12,000 rooms saved ({percent}%)" for n, percent in ((1, 8), (6, 50), (11, 91))
    ]
    screen, terminal = pty.openpty()
    with os.fdopen(terminal, "w") as stream, os.fdopen(screen, "rb", buffering=0) as shown:
        monkeypatch.setattr(sys, "stderr", stream)
        show()
        stream.write("end")
        stream.flush()
        text = b""
        while not text.endswith(b"end"):
            text += shown.read(4096)
    assert re.fullmatch(rb"(\r[^\r\n]+%\)){12}\r +\rend", text)
