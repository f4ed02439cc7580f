"""The backups that a server makes by itself, and what the doctor says of them."""

import time
from datetime import date, timedelta

from classique.lobby.upkeep.keys import CLOSED
from classique.server.process import daily_backups
from classique.server.process.daily_backups import Plan, backups_in
from tests.rig.play import sit_down
from tests.rig.processes import command
from tests.rig.waiting import eventually


def plant(folder, *ages):
    folder.mkdir(exist_ok=True)
    for age in ages:
        (folder / f"daily-{date.today() - timedelta(age)}.backup").write_text("cut off")


def ages_in(folder):
    return sorted((date.today() - day).days for day in backups_in(folder))


async def test_a_server_keeps_a_week_of_backups_and_the_doctor_sees_them(start_node, client):
    node = await start_node()
    await sit_down(await client(node), await client(node))
    await node.stop()
    plant(folder := node.data / "backups", 3, 6, 7, 30)
    (folder / "mine.backup").touch()
    status, told = await command("doctor", "--data", node.data)
    assert (status, told.count("Wrong:"), "is not a whole backup" in told) == (1, 1, True), told

    await node.start()
    await eventually(lambda: "the daily backup is made" in node.output)
    assert (ages_in(folder), (folder / "mine.backup").exists()) == ([0, 3, 6], True)
    assert '"rooms": 1' in node.output
    status, told = await command("doctor", "--data", node.data)
    assert (status, told.splitlines()[-1]) == (0, "Nothing is wrong."), told
    for fact in ("Python", "1 worker", "GiB in", f"daily-{date.today()}.backup", "played by Stockfish"):
        assert fact in told


async def test_the_last_backup_outlives_its_week_but_not_a_closed_accounts(
    start_redis, tmp_path, monkeypatch, caplog
):
    redis, plan = await start_redis(), Plan(folder := tmp_path / "backups", makes_new=True)
    monkeypatch.setattr(daily_backups, "LEFT_FREE", 2**62)
    plant(folder, 10, 11)
    for days_ago, left in ((12, [10]), (5, [10]), (8, [])):
        await redis.call("ZADD", CLOSED, (time.time() - days_ago * 86_400) * 1000, days_ago)
        await daily_backups.run(plan, redis.url, None)
        assert (ages_in(folder), len(list(folder.iterdir()))) == (left, len(left))
    assert "nearly full" in caplog.records[-1].cause

    plant(folder, 7)
    await daily_backups.run(plan._replace(makes_new=False), redis.url, None)
    assert ages_in(folder) == []
