"""What Classique needs to be allowed in Redis: the documented ACL, declared keys, and certificates."""

import importlib
import pkgutil
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
import trustme
from redis.asyncio import Redis

from classique import lobby
from classique.engine.refusals import Unavailable
from classique.lobby.clock import keys as clock_keys
from classique.lobby.clock.heartbeat import BEAT_SHARD
from classique.lobby.metrics import Metrics
from classique.lobby.node import open_node
from classique.lobby.redis.check import StoreError, open_redis
from classique.lobby.redis.keys import Saved
from classique.lobby.redis.scan import scan
from classique.lobby.redis.scripts import Script
from classique.lobby.reviews import keys as review_keys
from classique.lobby.reviews.queue import LEASE_REVIEW
from classique.lobby.services import Policy
from classique.lobby.tournaments.keys import audit_lease
from classique.lobby.upkeep import keys as upkeep_keys
from classique.lobby.upkeep.erasure.queue import Stage
from classique.lobby.upkeep.features import declared_keys
from classique.lobby.upkeep.keys import MIGRATION_LEASE
from tests.rig.archives import flags, until_archived
from tests.rig.every_feature import a_day_at_the_club, a_late_word, a_word_with_a_moderator
from tests.rig.play import PASSWORD, play_and_resign, sit_down
from tests.rig.processes import command, free_port
from tests.rig.waiting import eventually

ROOT = Path(__file__).parents[3]
ACL = re.search(r"```\n(ACL SETUSER .*?)```", (ROOT / "docs/redis.md").read_text(), re.DOTALL)[1].split()
SCRIPTS = {
    name: each
    for module in pkgutil.walk_packages(lobby.__path__, "classique.lobby.")
    if "migrations." not in module.name
    for name, each in vars(importlib.import_module(module.name)).items()
    if isinstance(each, Script)
}


def as_the_user(redis, database=0):
    return SimpleNamespace(url=f"redis://classique:PASSWORD@127.0.0.1:{redis.port}/{database}")


def is_of(family, key):
    shapes = {name: "|".join(map(re.escape, values)) for name, values in family.choices.items()}
    shapes |= {"shard": r"\d+", "digest": "[0-9a-f]{32}", "tag": "[^{}]+"}
    shape = re.sub(
        r"<(\w+)>", lambda name: f"({shapes.get(name[1], '[0-9A-Za-z]{12}')})", re.escape(family.template)
    )
    return re.fullmatch(shape, key)


async def kept_keys(store):
    """Those that a restore must give back under the same name."""
    kept = [family for family in declared_keys() if family.saved not in (Saved.NO, Saved.BY_CODE)]
    async with open_redis(store.url) as redis:
        names = [key async for found in scan(redis, "*") for key in found]
    return {key for key in names if any(is_of(family, key) for family in kept)}


async def test_under_the_documented_acl_every_feature_works_and_keeps_to_its_declared_keys(
    start_redis, start_node, client, member, wire, cleanup, tmp_path
):
    redis = await start_redis()
    await redis.call(*ACL)
    watcher = await cleanup.enter_async_context(Redis.from_url(redis.url, protocol=2, encoding="latin-1"))
    monitor = await cleanup.enter_async_context(watcher.monitor())
    node = await start_node(
        store := as_the_user(redis, 1), flags=("--push-hosts", "127.0.0.1", "--review-after", "600")
    )

    await a_day_at_the_club(node, client, member, wire)
    await a_word_with_a_moderator(store, await start_node(store, flags=("--members-only",)), client)
    before = await kept_keys(store)
    assert (await command("backup", tmp_path / "backup", "--redis", store.url))[0] == 0
    assert (await command("restore", tmp_path / "backup", "--redis", as_the_user(redis, 2).url))[0] == 0
    assert before & await kept_keys(store) <= await kept_keys(as_the_user(redis, 2))
    await a_late_word(
        store, node := await start_node(store, flags=flags(f"sqlite:///{tmp_path}/games")), client
    )
    await (leaver := await member(node)).create("chess")
    await play_and_resign(rooms := await sit_down(leaver, await member(node)))
    async with open_redis(store.url) as link:
        await until_archived(link, rooms[0].id)
    second_round = f"{Stage.REDIS_AGAIN}:{leaver.player.id}"
    await leaver.close_account(PASSWORD)
    async with open_redis(store.url) as link:
        await eventually(lambda: link.call("ZSCORE", upkeep_keys.CLOSING, second_round))
        # Only on a cluster do nodes come to this by themselves.
        await link.script(BEAT_SHARD, (clock_keys.shard_heartbeat(0),), 0, 0, 0)
    assert await redis.call("ACL", "LOG") == []

    await redis.call("ECHO", "the end")
    names, ran, script, declared = {each.sha: name for name, each in SCRIPTS.items()}, set(), None, []
    touched = set()
    while b'"the end"' not in (line := await monitor.connection.read_response()):
        verb, *words = re.findall(r'"((?:[^"\\]|\\.)*)"', line.decode())
        if words and re.fullmatch("classique:.*[^:]", words[0]) and not re.search("SUBSCRIBE|PUBLISH", verb):
            touched.add(words[0])
        if verb in ("EVAL", "EVALSHA"):
            script, declared = names.get(words[0], "one sent whole"), words[2 : 2 + int(words[1])]
            ran.add(script)
        elif b" lua] " in line and verb not in ("TIME", "PUBSUB", "SPUBLISH"):
            assert words[0] in declared, f"{script} runs {verb} on a key that it has not declared"
    # Only a refused write calls for a stall.
    assert set(SCRIPTS) - ran == {"STALL"}
    families = list(declared_keys())
    assert [key for key in touched if not any(is_of(family, key) for family in families)] == []
    unused = {each for each in families if not any(is_of(each, key) for key in touched)}
    # These come only with a migration, and with a tournament that has run for a while.
    assert unused <= {MIGRATION_LEASE.family, audit_lease}


async def test_the_documented_acl_has_every_command_that_the_source_names(redis):
    known = {name.decode().upper() for name in await redis.call("COMMAND LIST")}
    sources = [path.read_text() for path in (ROOT / "lobby").rglob("*") if path.suffix in (".py", ".lua")]
    named = known.intersection(word for text in sources for word in re.findall(r"""["']([A-Z]+)["']""", text))
    granted = {word[1:].partition("|")[0].upper() for word in ACL if word[0] == "+"}
    # CONFIG is only tried, for advice.
    assert named - {"AUTH", "READONLY", "CONFIG"} == granted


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
    async with open_redis(url := as_the_user(redis).url) as link:
        with pytest.raises(Unavailable):
            await link.script(LEASE_REVIEW, (review_keys.REVIEW_QUEUE, review_keys.REVIEW_JOBS), "me", 0, 0)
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
    async with open_redis(f"rediss://localhost:{port}?ssl_ca_certs={trusted}") as link:
        assert link.topology.masters == [("127.0.0.1", port)]
        await redis.call("CONFIG", "SET", *certificate("member.example"))
        if announced:
            (await link.topology.connect(link.topology.masters[0])).close()
        else:
            with pytest.raises(OSError, match="certificate verify failed"):
                await link.topology.connect(link.topology.masters[0])
