"""Backups and restores that do not reach their end."""

import contextlib
import gzip
import os
import signal
import threading
from pathlib import Path

import pytest

from classique.lobby.archive.archive import open_archive
from classique.lobby.redis import keys
from classique.lobby.redis.check import StoreError, open_redis
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.streams.outbox import Outbox
from classique.lobby.tournaments.keys import TOURNAMENTS
from classique.lobby.upkeep.backup import records
from classique.lobby.upkeep.backup.restore import restore
from classique.lobby.upkeep.backup.whole_file import whole_file
from tests.rig.processes import CLASSIQUE, Process, command
from tests.rig.waiting import eventually

FIXTURES = Path(__file__).parents[3] / "fixtures"


async def test_half_a_restore_is_served_by_no_node_old_or_new(start_redis, start_node, wire):
    running, file = await start_node(redis := await start_redis()), FIXTURES / "format-2.backup"

    def stop_at_the_rooms(what, done, total):
        if what == "rooms restored":
            raise InterruptedError

    async with open_redis(redis.url) as link, open_archive(link, None) as archive:
        with pytest.raises(InterruptedError):
            await restore(link, archive, file, stop_at_the_rooms)
        cure = f"run classique restore {file} again"
        for refused in (("serve", "--port", 0), ("invite",)):
            status, told = await command(*refused, "--redis", redis.url)
            assert (status, cure in told) == (1, True)
        await eventually(lambda: cure in running.output)
        for path in ("/readyz", "/api/leaderboard/chess"):
            assert (await running.get(path)).json()["key"] == "server.restoring"
        assert (await (await wire(running, hello=False)).ask("hello"))["key"] == "server.restoring"

        with pytest.raises(StoreError, match="a part of another backup"):
            await restore(link, archive, FIXTURES / "format-1.backup", stop_at_the_rooms)
        await restore(link, archive, file, lambda *told: None)
    assert (await running.get("/readyz")).status_code == 200


async def test_a_restore_that_is_cut_off_between_a_commit_and_its_lists_makes_them_next_time(
    start_redis, monkeypatch
):
    redis, file = await start_redis(), FIXTURES / "format-2.backup"

    async def cut_off(*arguments):
        raise InterruptedError

    async with open_redis(redis.url) as link, open_archive(link, None) as archive:
        with monkeypatch.context() as patch, pytest.raises(InterruptedError):
            patch.setattr(Outbox, "deliver", cut_off)
            await restore(link, archive, file, lambda *told: None)
        outboxes = [names.outbox(shard) for names in (ROOMS, TOURNAMENTS) for shard in range(keys.SHARDS)]
        assert await redis.call("EXISTS", *outboxes)
        await restore(link, archive, file, lambda *told: None)
    assert not await redis.call("EXISTS", *outboxes)


async def test_a_restore_is_marked_while_it_still_checks_its_file(start_redis, tmp_path):
    redis, restoring = await start_redis(), Process(tmp_path)
    os.mkfifo(endless := tmp_path / "backup")
    header, record, *_ = map(records.packed, records.read(FIXTURES / "format-2.backup"))

    def write_for_ever():
        with contextlib.suppress(BrokenPipeError), gzip.open(endless, "wb", 0) as file:
            file.write(header)
            while True:
                file.write(record)

    threading.Thread(target=write_for_ever, daemon=True).start()
    restoring.spawn([CLASSIQUE, "restore", endless, "--redis", redis.url])
    try:
        await eventually(lambda: redis.call("EXISTS", keys.RESTORING))
    finally:
        assert await restoring.stop(signal.SIGTERM)
    assert restoring.output == "classique: interrupted; the restore is not finished, so run it again\n"
    assert await redis.call("EXISTS", keys.RESTORING)
    assert (await command("restore", FIXTURES / "format-1.backup", "--redis", redis.url))[0] == 0


def test_what_a_killed_backup_has_left_goes_with_the_next(tmp_path):
    (tmp_path / ".left.classique-partial").write_bytes(b"secrets")
    with whole_file(tmp_path / "slow") as slow:
        slow.write(bytes(100_000))
        with whole_file(tmp_path / "quick"):
            pass
    assert sorted(each.name for each in tmp_path.iterdir()) == ["quick", "slow"]
