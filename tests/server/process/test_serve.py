"""`classique serve`: starting, failing to start, stopping and starting again."""

import asyncio
import os
import signal
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from classique.client import Clock
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.processes import CLASSIQUE, Process, free_port
from tests.rig.waiting import eventually


@pytest.fixture
def failure(tmp_path):
    """The one line that a server prints as it gives up."""

    async def run(*flags, env=None):
        process = Process(tmp_path / "failing")
        process.spawn([CLASSIQUE, "serve", *map(str, flags)], {"CLASSIQUE_PORT": "0"} | (env or {}))
        try:
            assert await asyncio.to_thread(process.child.wait, 60) == 1
        finally:
            process.child.kill()
        (line,) = [line for line in process.output.splitlines() if "installing conda-forge's" not in line]
        return line

    return run


def redis_pid(node):
    return int((node.data / "redis.pid").read_text())


async def test_a_redis_that_cannot_be_reached_is_named_without_its_password(failure):
    port = free_port()
    line = await failure(env={"CLASSIQUE_REDIS": f"redis://:sesame@127.0.0.1:{port}"})
    assert f"cannot use Redis at redis://***@127.0.0.1:{port}" in line
    assert "sesame" not in line


@pytest.mark.parametrize(
    "url", ["localhost:6379", "redis://127.0.0.1:port", "redis://127.0.0.1:1?colour=red"]
)
async def test_a_url_that_is_not_one_of_redis(failure, url):
    assert "is not a Redis URL" in await failure("--redis", url)


async def test_a_wrong_password(failure, start_redis):
    redis = await start_redis()
    await redis.call("CONFIG", "SET", "requirepass", "sesame")
    assert "password" in await failure("--redis", redis.url)


async def test_data_of_a_newer_format_is_left_alone(failure, start_redis):
    redis = await start_redis()
    await redis.call("SET", "classique:format", 99)
    assert "newer Classique" in await failure("--redis", redis.url)
    assert await redis.call("DBSIZE") == 1


async def test_a_port_in_use(failure, node, tmp_path):
    assert f"port {node.port} on 127.0.0.1 is in use" in await failure(
        "--port", node.port, "--data", tmp_path / "data"
    )


@pytest.mark.parametrize("folder", ["file", "file/below"])
async def test_a_data_folder_that_cannot_be_written(failure, tmp_path, folder):
    (tmp_path / "file").touch()
    assert f"cannot write to the data folder {tmp_path / folder}" in await failure(
        "--data", tmp_path / folder
    )


async def test_without_redis_or_a_network_it_says_how_to_get_one(failure, tmp_path):
    nowhere = f"http://127.0.0.1:{free_port()}"
    empty = {"PATH": str(tmp_path), "HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    offline = {"https_proxy": nowhere, "HTTPS_PROXY": nowhere, "no_proxy": "", "NO_PROXY": ""}
    line = await failure("--data", tmp_path / "data", env=empty | offline)
    assert "install redis-server 7 or later" in line
    assert "--redis" in line


async def test_a_second_server_leaves_a_data_folder_in_use_alone(failure, start_node):
    node = await start_node()
    assert f"Its data is in {node.data}\n" in node.output
    assert "another Classique is using" in await failure("--data", node.data)
    assert (await node.get("/readyz")).status_code == 200


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
async def test_a_stop_closes_with_1012_and_takes_the_private_redis_along(start_node, wire, how):
    node = await start_node()
    me = await wire(node)
    assert await node.stop(how) == 0
    with pytest.raises(ConnectionClosed):
        await me.next()
    assert me.socket.close_code == 1012
    assert not (node.data / "redis.pid").exists()


@pytest.mark.parametrize("redis_too", [False, True], ids=["redis orphaned", "redis killed too"])
async def test_after_kill_9_the_same_command_brings_back_the_same_games(
    start_node, client, tmp_path, redis_too
):
    node = await start_node(data=tmp_path / ("far too deep for a socket's path " * 5))
    players = await client(node), await client(node)
    finished, running = await sit_down(*players), await sit_down(*players, clock=Clock(600))
    dice = await sit_down(*players, "backgammon")
    await play(finished, FOOLS_MATE)
    await play(running, FOOLS_MATE[:3])

    await node.kill()
    if redis_too:
        os.kill(redis_pid(node), signal.SIGKILL)
    await node.start()

    again = await client(node, token=players[1].token)
    assert sorted(again.unfinished) == sorted([running[0].id, dice[0].id])
    for rooms in (finished, running, dice):
        assert (await again.watch(rooms[0].id)).moves == rooms[1].moves
    await play(running, FOOLS_MATE[3:])
    await running[0].until(lambda: running[0].result)
    assert running[0].result.reason == "checkmate"


async def test_a_private_redis_that_dies_is_started_again(start_node, client):
    node = await start_node()
    rooms = await sit_down(await client(node), await client(node))
    await play(rooms, ["e4"])
    os.kill(redis_pid(node), signal.SIGKILL)
    await play(rooms, ["e5"])
    assert [move["text"] for move in rooms[0].moves] == ["e4", "e5"]


async def test_a_flood_is_rate_limited_unless_the_limits_are_lifted(redis, node, start_node, wire):
    limited = await start_node(redis, flags=())
    for each, expected in ((limited, {"rate_limited"}), (node, set())):
        me = await wire(each)
        for _ in range(3000):
            await me.send("ping")
        errors = await me.received("error")
        assert {error["code"] for error in errors} == expected
        assert all(error["retry_after"] > 0 for error in errors)


async def test_a_stalled_reader_is_closed_with_1013_and_holds_up_nobody(node, client, wire):
    rooms = await sit_down(await client(node), await client(node))
    await play(rooms, ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6"])
    small = socket.socket()
    small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    small.connect(("127.0.0.1", node.port))
    stalled = await wire(node, sock=small)
    earlier = node.output.count("does not keep up")

    stalled.socket.transport.pause_reading()
    for _ in range(1500):
        await stalled.send("watch", room=rooms[0].id)
    await eventually(lambda: node.output.count("does not keep up") > earlier)
    await play(rooms, ["Ba4"])

    stalled.socket.transport.resume_reading()
    with pytest.raises(ConnectionClosed):
        await stalled.next("never")
    assert stalled.socket.close_code == 1013
    await eventually(lambda: rooms[0].spectators == 0)
