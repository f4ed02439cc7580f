"""Fixtures for real parts. Whatever one starts is stopped after the test."""

import contextlib
import itertools
import os

import pytest
from hypothesis import settings

from classique.client import Client
from classique.lobby.metrics import Metrics
from classique.lobby.node import open_node
from classique.lobby.services import Policy
from classique.lobby.thinking.compiled import compiled_engines
from classique.lobby.thinking.host import LocalHost
from tests.rig.archives import new_database, postgres  # noqa: F401
from tests.rig.play import PASSWORD
from tests.rig.processes import Node, RedisServer
from tests.rig.release import NoHistory, Release
from tests.rig.stores import STORES
from tests.rig.wire import Wire

# Before a test imports an engine. Nodes find the same folder.
COMPILED = contextlib.ExitStack()
COMPILED.enter_context(compiled_engines(print))
MEMBERS = itertools.count()

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
async def redis(tmp_path_factory):
    """Shared by all tests that do it no harm."""
    server = await RedisServer(tmp_path_factory.mktemp("redis")).start()
    yield server
    await server.kill()


@pytest.fixture(scope="session")
async def node(redis, tmp_path_factory):
    """Shared by all tests that do it no harm."""
    started = await Node(tmp_path_factory.mktemp("node"), redis).start()
    yield started
    await started.close()


@pytest.fixture(scope="session")
async def other_node(redis, tmp_path_factory):
    """A second node on the Redis of `node`."""
    started = await Node(tmp_path_factory.mktemp("node"), redis).start()
    yield started
    await started.close()


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    try:
        return Release(tmp_path_factory.mktemp("release"))
    except NoHistory as cause:
        if os.environ.get("CI") == "true":
            raise
        pytest.skip(str(cause))


@pytest.fixture
def host():
    """It gives seeded engines, in the test's own process."""
    with contextlib.closing(LocalHost(seed=1)) as made:
        yield made


@pytest.fixture
async def cleanup():
    async with contextlib.AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def start_redis(cleanup, tmp_path):
    numbers = itertools.count()

    async def start(*settings):
        server = await RedisServer(tmp_path / f"redis-{next(numbers)}", *settings).start()
        cleanup.push_async_callback(server.kill)
        return server

    return start


@pytest.fixture
def start_store(cleanup, tmp_path):
    """A real Redis of one of the kinds in STORES, which writes to its disk before it answers."""
    numbers = itertools.count()

    async def start(kind):
        store = STORES[kind](tmp_path / f"store-{next(numbers)}")
        cleanup.push_async_callback(store.kill)
        return await store.start()

    return start


@pytest.fixture
def start_node(cleanup, tmp_path):
    """A node that the test may `kill()` and `start()` again. Without a Redis it has a private one."""
    numbers = itertools.count()

    async def start(redis=None, **options):
        started = Node(tmp_path / f"node-{next(numbers)}", redis, **options)
        cleanup.push_async_callback(started.close)
        return await started.start()

    return start


@pytest.fixture
def client(cleanup):
    """A Python client of the nodes or relays given."""

    async def connect(*nodes, **options):
        addresses = [f"http://127.0.0.1:{each.port}" for each in nodes]
        return await cleanup.enter_async_context(Client(addresses, **options))

    return connect


@pytest.fixture
def member(client):
    """A Python client that has registered, under a name that no other test has."""

    async def register(*nodes):
        made = await client(*nodes)
        await made.register(f"Member-{next(MEMBERS)}", PASSWORD)
        return made

    return register


@pytest.fixture
def wire(cleanup):
    """A bare websocket to a node, which has said hello unless `hello` is false."""

    async def connect(node, hello=True, token=None, **options):
        opened = await Wire.open(node, **options)
        cleanup.push_async_callback(opened.socket.close)
        if hello:
            await opened.hello(token=token)
        return opened

    return connect


@pytest.fixture
def inner_node(cleanup):
    """A node inside the test's own process, for faults that no outside process can cause."""

    async def start(redis):
        return await cleanup.enter_async_context(open_node(redis.url, Policy(), Metrics()))

    return start
