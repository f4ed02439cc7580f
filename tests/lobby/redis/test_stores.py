"""Each kind of Redis that `--redis` takes, and what goes wrong with each."""

import asyncio
import contextlib
import json
import signal

import trustme
from redis.asyncio import RedisCluster
from redis.crc import key_slot

from classique.client import Clock, Refused
from classique.lobby.clock import keys as clock_keys
from classique.lobby.pairing import keys as pairing_keys
from classique.lobby.redis.check import open_redis, risks
from classique.lobby.rooms.keys import ROOMS
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.processes import command, free_port
from tests.rig.waiting import eventually


async def plays_across_two_nodes(store, start_node, client, harm=None):
    nodes = await asyncio.gather(*(start_node(store, flags=getattr(store, "flags", ())) for _ in range(2)))
    players = [await client(node) for node in nodes]
    rooms = await asyncio.gather(*(each.seek("chess", clock=Clock(600)) for each in players))
    await play(rooms, FOOLS_MATE[:2])
    await asyncio.gather(play(rooms, FOOLS_MATE[2:3]), *([harm(rooms[0].id)] if harm else []))
    await play(rooms, FOOLS_MATE[3:])

    async def read():
        # Sentinel drops a server's clients whenever it reconfigures it, and HTTP is not retried.
        with contextlib.suppress(Refused):
            return await players[0].api.snapshot(rooms[0].id)

    stored = await eventually(read)
    return rooms[0].moves == rooms[1].moves == stored["moves"] and stored["result"]["reason"] == "checkmate"


async def test_tls_with_a_user_a_password_and_a_database(start_redis, start_node, client, tmp_path):
    authority, port = trustme.CA(), free_port()
    authority.cert_pem.write_to_path(trusted := tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
        own := tmp_path / "own.pem"
    )
    tls = {"port": port, "cert-file": own, "key-file": own, "ca-cert-file": trusted, "auth-clients": "no"}
    redis = await start_redis(
        *(word for name, value in tls.items() for word in (f"--tls-{name}", str(value)))
    )
    await redis.call("ACL", "SETUSER", "games", "on", ">p@ss/word", "~classique:*", "&classique:*", "+@all")
    untrusting = f"rediss://games:p%40ss%2Fword@127.0.0.1:{port}/3"

    status, told = await command("serve", "--port", 0, "--redis", untrusting)
    assert (status, "certificate verify failed" in told, "p%40ss" in told) == (1, True, False)
    plain, redis.url = redis.url, f"{untrusting}?ssl_ca_certs={trusted}"
    assert await plays_across_two_nodes(redis, start_node, client)
    redis.url = plain
    assert list(await redis.call("INFO", "keyspace")) == ["db3"]


async def test_a_game_goes_on_while_its_slot_and_the_lobbys_go_round_a_cluster(
    start_store, start_node, client
):
    cluster = await start_store("cluster")

    async def reshard(room):
        for key in (ROOMS.state(room), clock_keys.HEARTBEAT) * 3:
            await cluster.move(key_slot(key.encode()))

    assert await plays_across_two_nodes(cluster, start_node, client, reshard)


async def test_a_pairing_is_not_overlooked_while_half_of_the_lobby_has_moved(start_store, start_node, wire):
    node = await start_node(cluster := await start_store("cluster"))
    me, other = await wire(node), await wire(node)
    for each in (me, other):
        await each.ok("seek", game="chess")
    room = (await me.next("matched"))["room"]

    async with cluster.moving(key_slot(pairing_keys.PAIRINGS.encode()), pairing_keys.seeker(me.player["id"])):
        assert (await me.ok("unseek"))["room"] == room


async def test_a_game_starts_at_once_while_the_lobby_is_moving(start_store, start_node, wire):
    node = await start_node(cluster := await start_store("cluster"))
    host, guest, slot = await wire(node), await wire(node), key_slot(pairing_keys.PAIRINGS.encode())
    first, second = [(await host.ok("create", game="chess", clock={"base": 600}))["room"] for _ in range(2)]

    async with cluster.moving(slot):
        await guest.ok("join", room=first)
        errors = [await server.call("INFO", "errorstats") for server in cluster.servers]
    # A call that waits for a slot is put off a hundred times.
    assert 0 < sum(each.get("errorstat_TRYAGAIN", {"count": 0})["count"] for each in errors) < 100
    assert "cannot be used" not in node.output

    await guest.ok("seek", game="draughts")
    async with cluster.moving(slot):
        await guest.ok("join", room=second)

    async with RedisCluster.from_url(cluster.url, decode_responses=True) as redis:
        seek = pairing_keys.seek(await redis.get(pairing_keys.seeker(guest.player["id"])))

        async def has_ended():
            return await redis.hget(seek, "state") == "ended"

        assert await eventually(has_ended)


async def test_a_game_goes_on_through_a_sentinel_failover(start_store, start_node, client):
    sentinels = await start_store("sentinel")
    status, told = await command("serve", "--port", 0, "--redis", sentinels.sentinels[0].url)
    assert (status, "redis+sentinel://" in told) == (1, True)
    assert await plays_across_two_nodes(sentinels, start_node, client, lambda room: sentinels.fail_over())


async def test_a_move_is_shown_to_nobody_until_the_replica_has_it(start_redis, start_node, client, wire):
    master = await start_redis("--repl-diskless-sync-delay", "0")
    replica = await start_redis("--replicaof", "127.0.0.1", str(master.port))
    await eventually(lambda: replica.call("CLIENT", "LIST", "TYPE", "master"))

    async def move_reaches_the_master():
        """It does not if other work is already waiting for the replica. Fresh nodes then try again."""
        replica.child.send_signal(signal.SIGCONT)
        nodes = [await start_node(master, flags=("--redis-replicas", "1")) for _ in range(2)]
        white = await client(nodes[0])
        rooms = await sit_down(white, await client(nodes[1]))
        mover, reader = await wire(nodes[0], token=white.token), await wire(nodes[1])

        replica.child.send_signal(signal.SIGSTOP)
        assert (await mover.refusal("act", room=rooms[0].id, step=1, action="e4"))[0] == "unavailable"
        return await master.call("HGET", ROOMS.state(rooms[0].id), "seq") != b"3" and (rooms, reader)

    rooms, reader = await eventually(move_reaches_the_master)
    assert await master.call("HGET", ROOMS.state(rooms[0].id), "seq") == b"4"
    assert (await reader.refusal("watch", room=rooms[0].id))[0] == "unavailable"
    assert rooms[0].moves == rooms[1].moves == []
    replica.child.send_signal(signal.SIGCONT)

    for room in rooms:
        await room.until(lambda room=room: room.moves)


async def test_a_redis_out_of_memory_is_unavailable_and_play_resumes(start_redis, start_node, client, wire):
    node = await start_node(redis := await start_redis())
    white = await client(node)
    rooms, mover = await sit_down(white, await client(node)), await wire(node, token=white.token)

    await redis.call("CONFIG", "SET", "maxmemory", 1)
    assert (await mover.refusal("act", room=rooms[0].id, step=1, action="d4"))[0] == "unavailable"
    assert (await node.get("/readyz")).status_code == 503
    await redis.call("CONFIG", "SET", "maxmemory", 0)

    await play(rooms, FOOLS_MATE)
    await eventually(lambda: "Redis answers again" in node.output)
    logged = [json.loads(line) for line in node.output.splitlines() if line.startswith("{")]
    assert [(line["level"], line.get("cause", "")[:3]) for line in logged] == [
        ("warning", "OOM"),
        ("info", ""),
    ]


async def test_a_redis_that_can_lose_games_is_refused_unless_it_is_a_throwaway(start_redis, start_node):
    redis = await start_redis("--maxmemory-policy", "volatile-lru", "--appendonly", "no")
    status, told = await command("serve", "--port", 0, "--redis", redis.url)
    assert (status, told.count("\n")) == (1, 1)
    assert all(cure in told for cure in ("policy noeviction", "appendonly yes", "--throwaway-redis"))
    await start_node(redis, flags=("--throwaway-redis",))

    await start_redis("--replicaof", "127.0.0.1", str(redis.port))
    await redis.call("CONFIG", "SET", "maxmemory-policy", "noeviction")
    async with open_redis(redis.url) as link:

        async def is_safe():
            return not await risks(link, redis.url)

        await eventually(is_safe)
