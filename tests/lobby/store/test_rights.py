"""What Classique needs to be allowed in Redis: the documented ACL, declared keys, and certificates."""

import asyncio
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
import trustme
from redis.asyncio import Redis

from classique.client import Clock
from classique.engine.refusals import Unavailable
from classique.lobby.metrics import Metrics
from classique.lobby.node import open_node
from classique.lobby.services import Policy
from classique.lobby.store import keys, scripts
from classique.lobby.store.check import StoreError, open_link
from tests.rig.archives import flags
from tests.rig.clubs import join, promote
from tests.rig.play import FOOLS_MATE, PASSWORD, play, sit_down
from tests.rig.processes import command, free_port
from tests.rig.push import Device
from tests.rig.waiting import eventually

ROOT = Path(__file__).parents[3]
ACL = re.search(r"```\n(ACL SETUSER .*?)```", (ROOT / "docs/operating.md").read_text(), re.DOTALL)[1].split()
SCRIPTS = {name: each for name, each in vars(scripts).items() if isinstance(each, scripts.Script)}


def as_the_user(redis, database=0):
    return SimpleNamespace(url=f"redis://classique:PASSWORD@127.0.0.1:{redis.port}/{database}")


async def a_day_at_the_club(node, client, member, wire):
    one, two = await member(node), await member(node)
    await (await client(node)).login(one.player.name, PASSWORD)
    await two.change_password(PASSWORD, PASSWORD)
    await one.request("follow", player=two.player.id)
    await one.api.search("Mem")
    rooms = await asyncio.gather(*(each.seek("chess", clock=Clock(600), rated=True) for each in (one, two)))
    await rooms[0].chat("good luck")
    await play(rooms, FOOLS_MATE)
    await rooms[0].until(lambda: rooms[0].ratings)
    await one.review(rooms[0].id)
    await rooms[0].offer("rematch")
    await rooms[1].accept("rematch")
    await two.subscribe(**Device(f"https://127.0.0.1:{node.port}").subscription)
    await one.request("create", game="chess", invite=[two.player.id])
    cup = await one.tournaments.organise("Cup", "knockout", "chess", clock=Clock(60, per_move=True))
    for each in (one, two):
        await each.tournaments.enter(cup.id)
    await cup.begin()
    await (await anext(cup.games())).resign()
    await cup.until(lambda: cup.frame["winners"])

    host, guest = await wire(node), await wire(node)
    await host.ok("lobby")
    for game in ("chess", "dominoes"):
        await host.ok("seek", game=game)
    await host.ok("unseek")
    table = (await host.ok("create", game="draughts"))["room"]
    await host.ok("watch", room=table)
    await guest.ok("seek", game="draughts")
    await guest.next("matched")
    room = (await host.ok("create", game="chess", private=True, clock={"base": 600}))["room"]
    await guest.ok("join", room=room)
    await host.ok("create", game="chess", clock={"base": 5, "per_move": True}, computer=1)
    await host.next("notice", kind="hurry")
    await node.metrics()


async def a_word_with_a_moderator(store, node, client):
    one, two = [await join(await client(node), store) for _ in range(2)]
    await promote(store, one.player.name)
    await one.desk.report((await sit_down(one, two))[0].id, two.player.id)
    await one.desk.close_report((await one.desk.read())["reports"][0]["id"])
    await one.desk.ban(two.player.id)


async def a_late_word(store, node, client):
    """In a rated game that has gone to the archive."""
    async with open_link(store.url) as link:
        (room,) = await link.call("HKEYS", keys.RATED)
        await eventually(lambda: link.call("GET", keys.LEDGER_MOVED))
    await (await (await client(node)).watch(room.decode())).chat("well played")
    await node.metrics()


async def test_under_the_documented_acl_all_works_and_each_script_keeps_to_its_keys(
    start_redis, start_node, client, member, wire, cleanup, tmp_path
):
    redis = await start_redis()
    await redis.call(*ACL)
    watcher = await cleanup.enter_async_context(Redis.from_url(redis.url, protocol=2, encoding="latin-1"))
    monitor = await cleanup.enter_async_context(watcher.monitor())
    node = await start_node(store := as_the_user(redis, 1), flags=("--push-hosts", "127.0.0.1"))

    await a_day_at_the_club(node, client, member, wire)
    await a_word_with_a_moderator(store, await start_node(store, flags=("--members-only",)), client)
    assert (await command("backup", tmp_path / "backup", "--redis", store.url))[0] == 0
    assert (await command("restore", tmp_path / "backup", "--redis", as_the_user(redis, 2).url))[0] == 0
    await a_late_word(
        store, node := await start_node(store, flags=flags(f"sqlite:///{tmp_path}/games")), client
    )
    await (leaver := await member(node)).create("chess")
    await leaver.close_account(PASSWORD)
    async with open_link(store.url) as link:
        await eventually(lambda: link.call("ZCOUNT", keys.CLOSING, 1, "+inf"))
        # Only on a cluster do nodes come to this by themselves.
        await link.script(scripts.BEAT_SHARD, (keys.shard_heartbeat(0),), 0, 0, 0)
    assert await redis.call("ACL", "LOG") == []

    await redis.call("ECHO", "the end")
    names, ran, script, declared = {each.sha: name for name, each in SCRIPTS.items()}, set(), None, []
    while b'"the end"' not in (line := await monitor.connection.read_response()):
        verb, *words = re.findall(r'"((?:[^"\\]|\\.)*)"', line.decode())
        if verb in ("EVAL", "EVALSHA"):
            script, declared = names.get(words[0], "one sent whole"), words[2 : 2 + int(words[1])]
            ran.add(script)
        elif b" lua] " in line and verb not in ("TIME", "PUBSUB", "SPUBLISH"):
            assert words[0] in declared, f"{script} runs {verb} on a key that it has not declared"
    # Only a refused write calls for a stall.
    assert set(SCRIPTS) - ran == {"STALL"}


async def test_the_documented_acl_has_every_command_that_the_source_names(redis):
    known = {name.decode().upper() for name in await redis.call("COMMAND LIST")}
    sources = [path.read_text() for path in (ROOT / "lobby").rglob("*") if path.suffix in (".py", ".lua")]
    named = known.intersection(word for text in sources for word in re.findall(r"""["']([A-Z]+)["']""", text))
    granted = {word[1:].partition("|")[0].upper() for word in ACL if word[0] == "+"}
    assert named - {"AUTH", "READONLY"} == granted


@pytest.mark.parametrize(
    ("taken", "named"),
    [
        ("-info", "'info'"),
        ("-evalsha", "'evalsha'"),
        ("-time", "'time'"),
        ("-rpush", "'rpush'"),
        ("-ssubscribe", "'ssubscribe'"),
        ("resetchannels", "classique:"),
        ("resetkeys", "key"),
    ],
)
async def test_a_missing_right_is_named_at_the_start(start_redis, taken, named):
    await (redis := await start_redis()).call(*ACL, taken)
    with pytest.raises(StoreError, match=f"{named}.*ACL SETUSER") as error:
        async with open_node(as_the_user(redis).url, Policy(), Metrics()):
            pass
    assert ("Sentinel" in str(error.value), error.value.passes_within) == (False, 0)


async def test_a_right_that_only_a_later_script_needs_is_named_too(start_redis):
    await (redis := await start_redis()).call(*ACL, "-zrange")
    async with open_link(url := as_the_user(redis).url) as link:
        with pytest.raises(Unavailable):
            await link.script(scripts.LEASE_REVIEW, (keys.REVIEW_QUEUE, keys.REVIEW_JOBS), "me", 0, 0)
        assert "'zrange'" in str(link.failure(url))


@pytest.mark.parametrize("announced", [False, True])
async def test_a_cluster_may_have_certificates_for_names_only(start_redis, tmp_path, announced):
    """The cluster names its member by 127.0.0.1, which no certificate here has."""
    authority, port = trustme.CA(), free_port()
    authority.cert_pem.write_to_path(trusted := tmp_path / "ca.pem")

    def certificate(name):
        authority.issue_cert(name).private_key_and_cert_chain_pem.write_to_path(path := tmp_path / name)
        return ("tls-cert-file", str(path), "tls-key-file", str(path))

    redis = await start_redis(
        *(f"--{word}" if word.startswith("tls-") else word for word in certificate("localhost")),
        *("--tls-port", str(port), "--tls-ca-cert-file", trusted, "--tls-auth-clients", "no"),
        *("--cluster-enabled", "yes", "--cluster-port", str(free_port()), "--tls-cluster", "yes"),
        *("--cluster-announce-ip", "127.0.0.1", "--cluster-announce-hostname", "member.example" * announced),
    )
    await redis.call("CLUSTER", "ADDSLOTSRANGE", 0, 16383)

    async def is_up():
        return b"cluster_state:ok" in await redis.call("CLUSTER", "INFO")

    await eventually(is_up)
    async with open_link(f"rediss://localhost:{port}?ssl_ca_certs={trusted}") as link:
        assert link.topology.masters == [("127.0.0.1", port)]
        await redis.call("CONFIG", "SET", *certificate("member.example"))
        if announced:
            (await link.topology.connect(link.topology.masters[0])).close()
        else:
            with pytest.raises(OSError, match="certificate verify failed"):
                await link.topology.connect(link.topology.masters[0])
