"""Whatever stops the private Redis, the operator reads the cause and the cure."""

import asyncio
import json
import resource
import shutil
from datetime import datetime

import psutil

from tests.rig.play import play, sit_down
from tests.rig.processes import command
from tests.rig.waiting import eventually


def logged(node, message):
    lines = [json.loads(line) for line in node.output.splitlines() if line.startswith("{")]
    return [line for line in lines if message in line["message"]]


def redis_of(node):
    return psutil.Process(int((node.data / "redis.pid").read_text()))


async def test_a_full_disk_is_named_and_tried_again_ever_more_slowly(start_node, client):
    node = await start_node()
    rooms = await sit_down(await client(node), await client(node))
    (journal,) = (node.data / "appendonlydir").glob("*.incr.aof")
    await eventually(lambda: journal.stat().st_size > 8000)

    # The journal cannot grow past this limit, while the logs are far below it. Each new Redis inherits it.
    server = psutil.Process(node.child.pid)
    for process in (server, redis_of(node)):
        process.rlimit(resource.RLIMIT_FSIZE, (journal.stat().st_size, resource.RLIM_INFINITY))
    await eventually(lambda: len(logged(node, "has stopped")) == 3)
    server.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    await play(rooms, ["e4"])

    stops = logged(node, "has stopped")
    assert all("is full" in stop["cause"] and "free some space" in stop["cause"] for stop in stops)
    last, again = (datetime.fromisoformat(line["time"]) for line in (stops[-1], logged(node, "again")[-1]))
    assert (again - last).total_seconds() >= 2


async def test_a_deleted_socket_or_journal_is_made_again_unless_the_games_would_be_lost(
    start_node, client, tmp_path
):
    node = await start_node()
    rooms = await sit_down(await client(node), await client(node))
    (socket := node.data / "redis.sock").unlink()
    await eventually(socket.exists, 5)
    await play(rooms, ["e4"])
    assert (await command("backup", tmp_path / "backup", "--data", node.data))[0] == 0
    assert "socket was deleted" in logged(node, "has stopped")[0]["cause"]

    shutil.rmtree(journal := node.data / "appendonlydir")
    await eventually(lambda: list(journal.glob("*.base.aof")) and not list(journal.glob("temp*")))
    await node.stop()
    await node.start()
    assert len((await node.get(f"/api/rooms/{rooms[0].id}")).json()["moves"]) == 1

    shutil.rmtree(journal)
    socket.unlink()
    await eventually(lambda: logged(node, "files were removed or moved"))
    await play(rooms, ["e5"])


async def test_a_kill_and_damaged_files_are_named(start_node):
    node = await start_node()
    redis_of(node).kill()
    assert "out of memory" in (await eventually(lambda: logged(node, "has stopped")))[0]["cause"]
    await node.stop()

    (journal,) = (node.data / "appendonlydir").glob("*.incr.aof")
    journal.write_bytes(b"*1\r\nrubbish\r\n" + journal.read_bytes())
    async with asyncio.timeout(20):
        status, told = await command("serve", "--port", 0, "--data", node.data)
    assert (status, told.count("\n"), "are damaged" in told, "restore a backup" in told) == (1, 1, True, True)
