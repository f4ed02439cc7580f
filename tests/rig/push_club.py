"""Fixtures for a module with a node of its own, which sends to a push service on loopback."""

import pytest

from tests.rig.processes import Node, RedisServer
from tests.rig.push import PushService


@pytest.fixture(scope="module")
async def service(tmp_path_factory):
    async with PushService(tmp_path_factory.mktemp("push")) as started:
        yield started


@pytest.fixture(scope="module")
async def store(tmp_path_factory):
    started = await RedisServer(tmp_path_factory.mktemp("redis")).start()
    yield started
    await started.kill()


@pytest.fixture(scope="module")
async def club(service, store, tmp_path_factory):
    started = await Node(tmp_path_factory.mktemp("node"), store, **service.node_options).start()
    yield started
    await started.close()
