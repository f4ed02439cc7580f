"""What a player repeats, and a very long match, cost no more than they must."""

import asyncio
import random
import socket
import threading
from functools import partial
from unittest.mock import Mock

import httpx
import msgspec
import pytest
from msgspec.structs import replace
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Frame, Opcode

from classique.engine.games import GAMES
from classique.engine.referee.commands import Offer
from classique.engine.referee.match import WAITING_MS
from classique.lobby.ids import new_id
from classique.lobby.players import keys as player_keys
from classique.lobby.redis.check import open_redis
from classique.lobby.rooms import frames
from classique.lobby.rooms.entries import ROOM
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.streams import compaction
from classique.lobby.streams.log import EMPTY, Change, Log
from classique.protocol import encode
from classique.server.http.app import application
from classique.server.limits import Limits
from classique.server.site import Site
from classique.server.ws.writer import Writer
from tests.engine.sitting import Sitting


@pytest.fixture(scope="module")
async def long_match(redis):
    sitting = Sitting("backgammon", options={"points": 25, "cube": False})
    sitting.play_at_random(random.Random(1), 3000)
    async with open_redis(redis.url) as link:
        await Log(link, ROOM, room := new_id()).commit(EMPTY, Change(sitting.match, sitting.log))
    return room


async def test_a_join_costs_redis_the_same_after_many_have_come_and_gone(start_redis, start_node, wire):
    node = await start_node(redis := await start_redis())
    room = (await (await wire(node)).ok("create", game="dominoes", options={"players": 3}))["room"]

    async def removals_for_a_visit():
        before, visitor = await removals(), await wire(node)
        await visitor.ok("join", room=room)
        await visitor.ok("abort", room=room)
        return await removals() - before

    async def removals():
        return (await redis.call("INFO", "commandstats"))["cmdstat_zrem"]["calls"]

    counts = [await removals_for_a_visit() for _ in range(30)]
    assert counts[-1] == counts[0]


async def test_a_match_is_exported_once_until_its_next_event(redis, inner_node, long_match, monkeypatch):
    node, made, rules = await inner_node(redis), [], GAMES["backgammon"]
    export = rules.export
    monkeypatch.setattr(rules, "export", lambda record: made.append(record) or export(record))
    async with httpx.AsyncClient(
        transport=httpx.ASGITransport(application(Site(node, Limits()))), base_url="http://node"
    ) as http:
        path = f"/api/rooms/{long_match}/export"
        first, again = [
            await http.get(path, headers={"Accept-Encoding": each}) for each in ("gzip", "identity")
        ]
        assert (first.text, len(made)) == (again.text, 1)
        await node.rooms.run(long_match, Offer("0", "rematch"))
        assert ((await http.get(path)).status_code, len(made)) == (200, 2)


async def test_a_long_snapshot_is_compressed_for_a_client_that_can_take_it(node, wire, long_match):
    received = {}
    for compression in ("deflate", None):
        me = await wire(node, compression=compression)
        protocol, chunks = me.socket.protocol, []
        receive = protocol.receive_data
        protocol.receive_data = lambda data, receive=receive, chunks=chunks: (
            chunks.append(data),
            receive(data),
        )
        await me.ok("watch", room=long_match)
        received[compression] = await me.next("snapshot"), sum(map(len, chunks))
    assert received["deflate"][0] == received[None][0]
    assert 5 * received["deflate"][1] < received[None][1] > 500_000


async def test_a_long_match_is_read_and_written_beside_the_event_loop(
    redis, inner_node, long_match, monkeypatch
):
    node, threads = await inner_node(redis), {}

    def noted(name, job, *arguments):
        threads[name] = threading.current_thread()
        return job(*arguments)

    for owner, name in ((compaction, "expand"), (GAMES["backgammon"], "export"), (frames, "snapshot")):
        monkeypatch.setattr(owner, name, partial(noted, name, getattr(owner, name)))
    async with httpx.AsyncClient(
        transport=httpx.ASGITransport(application(Site(node, Limits()))), base_url="http://node"
    ) as http:
        answer, _ = [await http.get(f"/api/rooms/{long_match}{tail}") for tail in ("", "/export")]
    assert len(threads) == 3
    assert threading.main_thread() not in threads.values()
    async with node.rooms.use(long_match) as room:
        sent = msgspec.msgpack.decode(encode(frames.snapshot(room.id, room.match, room.log, None)))
        assert answer.json() == sent
        assert compaction.expand(compaction.compress(room.log)) == list(map(encode, room.log))


async def test_a_snapshot_that_is_overtaken_while_it_is_compressed_is_made_again():
    sent, extension = [], PerMessageDeflate(True, True, 15, 15, {"level": 5})
    writer = Writer(Mock(), Mock(is_closing=bool, write=sent.append), Mock())
    writer.is_open, writer.window_bits = True, 15
    old, new = b"a" * 70_000, b"a" * 69_999 + b"b"
    for message in (old, new):
        await writer.prepare(old)
        writer.send(message)
    assert sent == [
        Frame(Opcode.BINARY, each).serialize(mask=False, extensions=[extension]) for each in (old, new)
    ]


async def test_a_steady_reader_is_not_closed_for_several_long_snapshots(node, wire, long_match):
    (small := socket.socket()).setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    small.connect(("127.0.0.1", node.port))
    me = await wire(node, sock=small, compression=None)
    await asyncio.gather(*(me.send("watch", room=long_match) for _ in range(5)))
    assert len(await me.received("snapshot")) == 5


async def test_making_and_ending_tables_in_a_loop_meets_a_limit(redis, start_node, wire):
    me = await wire(await start_node(redis, flags=("--open-tables", "2")))
    for ending, fields in [("abort", {}), ("resign", {"computer": 1})] * 3:
        await me.ok(ending, room=(room := (await me.ok("create", game="chess", **fields))["room"]))
        assert 0 < await redis.call("TTL", ROOMS.state(room)) <= 24 * 3600
    refusal = await me.ask("create", game="chess")
    assert (refusal["key"], 0 < refusal["retry_after"] <= 600_000) == ("limit.discarded_tables", True)


@pytest.mark.parametrize("moves", [0, 2])
def test_an_untimed_game_against_the_computer_ends_and_is_kept_only_if_it_was_played(moves):
    sitting = Sitting("chess")
    person, other = sitting.match.players
    sitting.match = replace(sitting.match, players=(person, replace(other, computer=1)))
    sitting.play_at_random(random.Random(1), moves)
    for _ in range(2):
        sitting.wait(4 * WAITING_MS)
    assert (sitting.match.result.reason, ROOM.kept_for(sitting.match)) == (
        ("timeout", None) if moves else ("aborted", 86_400)
    )


async def test_a_guest_who_only_walks_away_from_the_computer_is_not_kept(redis, node, wire):
    me = await wire(node)
    room = (await me.ok("create", game="chess", computer=1))["room"]
    await me.ok("act", room=room, step=1, action="e4")
    assert await redis.call("TTL", key := player_keys.player(me.player["id"])) > 0
    await me.ok("resign", room=room)
    assert await redis.call("TTL", key) == -1
