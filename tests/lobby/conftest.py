"""Nodes inside the test's own process, for faults that no outside process can cause."""

import pytest

from classique.lobby.metrics import Metrics
from classique.lobby.node import open_node
from classique.lobby.services import Policy


@pytest.fixture
def inner_node(cleanup):
    async def start(redis):
        return await cleanup.enter_async_context(open_node(redis.url, Policy(), Metrics()))

    return start
