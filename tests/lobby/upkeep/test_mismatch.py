"""A data folder that was copied while its server ran, so that its two stores are of different moments."""

import shutil

from redis.asyncio import Redis

from classique.lobby.rooms.keys import LEDGER_MOVED
from tests.rig.play import play_and_resign, sit_down
from tests.rig.processes import command
from tests.rig.waiting import eventually


async def refusal(data):
    status, told = await command("serve", "--port", 0, "--data", data)
    assert (status, told.count("\n")) == (1, 1), told
    return told


async def test_the_start_says_what_is_missing_and_a_repair_goes_on(
    start_node, member, tmp_path, tmp_path_factory
):
    node = await start_node(
        data=tmp_path_factory.mktemp("d"), flags=("--no-rate-limits", "--archive-after", "0")
    )
    one, two = await member(node), await member(node)
    games, copies, archive = [], [tmp_path / "early", tmp_path / "late"], node.data / "archive.sqlite"

    async def has_handed_over():
        async with Redis(unix_socket_path=str(node.data / "redis.sock"), protocol=2) as redis:
            return await redis.get(LEDGER_MOVED) == b"%d" % len(games)

    for copy in copies:
        await play_and_resign(rooms := await sit_down(one, two, rated=True))
        games.append(rooms[0].id)
        await eventually(has_handed_over)
        shutil.copytree(node.data, copy, ignore=shutil.ignore_patterns("*.sock", "*.pid"))
    profile = f"/api/players/{one.player.name}"
    ratings = (await node.get(profile)).json()["ratings"]
    early, late = copies
    (early / archive.name).rename(tmp_path / archive.name)
    (late / archive.name).rename(early / archive.name)
    (tmp_path / archive.name).rename(late / archive.name)

    assert "lacks 1 game and 1 rating change that" in await refusal(late)
    status, told = await command("backup", file := tmp_path / "backup", "--data", late)
    assert (status, "lacks 1 game" in told, "1 rooms" in told) == (0, True, True)
    assert "name another file" in (await command("backup", file, "--data", late))[1]
    assert "agree now" in (await command("repair", "--data", late))[1]
    assert (await command("backup", file, "--data", late))[1].startswith("Saved")
    await command("restore", file, "--data", tmp_path / "restored")
    for data in (late, tmp_path / "restored"):
        node = await start_node(data=data)
        assert [(await node.get(f"/api/rooms/{each}")).status_code for each in games] == [200, 404]
        assert (await node.get(profile)).json()["ratings"] == ratings
    await node.stop()

    assert "knows nothing of 1 game" in await refusal(early)
    await command("repair", "--data", early)
    node = await start_node(data=early)
    assert (await node.get(f"/api/rooms/{games[1]}")).status_code == 200
    await node.stop()

    with (archive := early / "archive.sqlite").open("r+b") as torn:
        torn.seek(16384)
        torn.write(bytes(3 * 16384))
    (early / "redis.pid").touch()
    assert "is damaged" in await refusal(early)
    archive.unlink()
    assert "run classique repair" in await refusal(early)
    assert "lacks 2 games" in (await command("repair", "--data", early))[1]
