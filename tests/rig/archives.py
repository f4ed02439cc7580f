"""Fixtures for the archive, and ways to wait for it."""

import contextlib
import functools
import itertools

import pytest

from classique.engine.refusals import Unavailable
from classique.lobby.archive.location import locate
from classique.lobby.metrics import Metrics
from classique.lobby.node import open_node
from classique.lobby.redis.keys import shard_of
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.services import Policy
from tests.rig.databases import Postgres
from tests.rig.waiting import eventually


@pytest.fixture(scope="session")
async def postgres():
    """Shared by all tests. One that kills it starts it again."""
    async with contextlib.AsyncExitStack() as stack:
        stack.push_async_callback((server := Postgres()).close)
        yield await server.start()


@pytest.fixture(params=["sqlite", "postgresql"])
def new_database(request, tmp_path):
    """Makes an empty database, and gives its URL. The test runs once on each kind."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    numbers = itertools.count()

    async def new_file():
        return f"sqlite:///{tmp_path}/games-{next(numbers)}.sqlite"

    return new_file


def flags(database, after=0):
    return "--no-rate-limits", "--database", database, "--archive-after", str(after)


async def is_archived(redis, stream, names=ROOMS):
    """Whether only the archive has it."""
    moved = await redis.call("HEXISTS", names.archived(shard_of(stream)), stream)
    return moved and not await redis.call("EXISTS", names.state(stream))


async def until_archived(redis, *streams, names=ROOMS, by=None):
    """It cuts short a lease, and the time that a stream stays once it is brought back.

    A node in the test's process, given as `by`, moves them without waiting for its next round.
    """

    async def has_left(stream):
        await redis.call("ZADD", names.finished(shard_of(stream)), "XX", 0, stream)
        if by:
            with contextlib.suppress(Unavailable):
                await by.archiving.work()
        return await is_archived(redis, stream, names)

    for stream in streams:
        await eventually(functools.partial(has_left, stream), 40)


def open_mover(redis, database):
    """A node in the test's process, which moves only what `until_archived` tells it to."""
    return open_node(redis.url, Policy(), Metrics(), locate(database, None))


async def query(url, function, *arguments):
    """Runs a function of a connection."""
    # Every run of the tests imports this file, and few need SQL.
    from classique.lobby.archive.sql.database import Database

    database = Database(locate(url, None))
    try:
        return await database.run(function, *arguments)
    finally:
        await database.close()
