"""Backups, and the stored data of earlier releases."""

import asyncio
import gzip
from pathlib import Path

import pytest

from classique.client import Clock
from tests.rig.lichess import Program
from tests.rig.play import PASSWORD, play, play_and_resign, play_at_random, sit_down
from tests.rig.processes import command
from tests.rig.waiting import eventually

FIXTURES = Path(__file__).parents[3] / "fixtures"


async def test_a_backup_taken_in_mid_play_goes_on_in_another_kind_of_redis(
    start_store, start_node, member, client, tmp_path
):
    old = await start_node()
    white, black = await member(old), await member(old)
    await play_and_resign(await sit_down(white, black, rated=True))
    running = await sit_down(white, black, rated=True, clock=Clock(600))
    await play(running, ["e4", "e5"])
    await running[1].chat("back soon")
    program = await white.make_token("my board")
    busy = [
        await sit_down(
            await client(old), await client(old), "backgammon", options={"points": 25, "cube": False}
        )
        for _ in range(3)
    ]
    playing = asyncio.gather(*map(play_at_random, busy))

    status, told = await command("backup", file := tmp_path / "games.backup", "--data", old.data)
    playing.cancel()
    assert (status, "5 rooms" in told, file.stat().st_mode & 0o777) == (0, True, 0o600)

    new = await start_node(cluster := await start_store("cluster"))
    assert (await command("restore", file, "--redis", cluster.url))[0] == 0
    for rooms in busy:
        moves = (await new.get(f"/api/rooms/{rooms[0].id}")).json()["moves"]
        assert moves == rooms[0].moves[: len(moves)]
    for path in (f"players/{white.player.name}", f"players/{white.player.name}/rooms", "leaderboard/chess"):
        assert (await new.get(f"/api/{path}")).json() == (await old.get(f"/api/{path}")).json()
    back = await client(new, token=white.token)
    (room,) = [await back.watch(each) for each in back.unfinished]
    await room.until(lambda: room.lines)
    assert (room.lines[0].text, room.frames[0]["at"] > running[0].moves[-1]["at"]) == ("back soon", True)
    await room.resign()
    assert (await back.api.profile(white.player.name))["ratings"]["chess"]["games"] == 2
    assert [each["name"] for each in await back.tokens()] == ["my board"]
    async with Program(new.url, program) as board:
        events = await board.events()
        await back.close_account(PASSWORD)
        assert await events.is_cut()
        assert (await board.refusal("/api/account", "GET"))[0] == 401
    await eventually(lambda: is_anonymous(new, room.id))

    status, told = await command("restore", file, "--redis", cluster.url)
    assert (status, "has games or accounts already" in told) == (1, True)
    assert (await command("backup", file, "--redis", cluster.url))[0] == 0
    assert "5 rooms" in (await command("restore", file, "--data", tmp_path / "fresh"))[1]


async def is_anonymous(node, room):
    return (await node.get(f"/api/rooms/{room}")).json()["players"][0].get("erased")


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-200],
        lambda data: gzip.compress(gzip.decompress(data)[:-14]),
        lambda data: b"",
        lambda data: b"[Event]",
    ],
    ids=range(4),
)
async def test_a_damaged_backup_restores_nothing(start_redis, tmp_path, damage):
    redis = await start_redis()
    (file := tmp_path / "damaged").write_bytes(damage((FIXTURES / "format-1.backup").read_bytes()))
    status, told = await command("restore", file, "--redis", redis.url)
    assert (status, "is not a whole backup" in told, told.count("\n")) == (1, True, 1)
    assert await redis.call("KEYS", "*") == [b"classique:format"]


async def test_a_backup_that_cannot_be_written_or_has_no_source_gets_one_line(redis, tmp_path):
    assert await command("backup", tmp_path / "no" / "file", "--redis", redis.url) == (
        1,
        f"classique: cannot write {tmp_path}/no/file: No such file or directory\n",
    )
    assert (
        "there is no data of Classique" in (await command("backup", tmp_path / "file", "--data", tmp_path))[1]
    )
