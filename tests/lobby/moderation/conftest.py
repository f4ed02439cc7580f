"""Two nodes for members only, on the Redis that the open nodes use too."""

import pytest

from tests.rig.processes import Node


@pytest.fixture(scope="session")
async def doors(redis, tmp_path_factory):
    flags = ("--members-only", "--no-rate-limits")
    started = [await Node(tmp_path_factory.mktemp("node"), redis, flags=flags).start() for _ in range(2)]
    yield started
    for each in started:
        await each.close()
