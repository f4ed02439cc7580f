"""Makes the archive refuse writes as a full disk does, until a node has run into that."""

import contextlib
from collections.abc import AsyncIterator

import psutil

from tests.rig.databases import Postgres
from tests.rig.processes import Node
from tests.rig.waiting import eventually

_ROOM_FOR_THE_LOG = 8000
_REFUSE = """
CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$;
CREATE TRIGGER refuse BEFORE INSERT OR UPDATE ON streams EXECUTE FUNCTION refuse();
"""


async def fill(nodes: list[Node], postgres: Postgres | None, database: str) -> None:
    async def is_noticed() -> bool:
        told = await nodes[0].metrics()
        return not told["classique_archive_up"] and told.get("classique_archive_backlog", 0) > 0

    async with _by_a_trigger(postgres, database.rpartition("/")[2]) if postgres else _by_a_limit(nodes):
        await eventually(is_noticed, 90)


@contextlib.asynccontextmanager
async def _by_a_limit(nodes: list[Node]) -> AsyncIterator[None]:
    """No node can write far into any file."""
    processes = [psutil.Process(node.child.pid) for node in nodes]
    usual = processes[0].rlimit(psutil.RLIMIT_FSIZE)
    for node, process in zip(nodes, processes, strict=True):
        process.rlimit(psutil.RLIMIT_FSIZE, (len(node.output) + _ROOM_FOR_THE_LOG, usual[1]))
    try:
        yield
    finally:
        for process in processes:
            process.rlimit(psutil.RLIMIT_FSIZE, usual)


@contextlib.asynccontextmanager
async def _by_a_trigger(postgres: Postgres, name: str) -> AsyncIterator[None]:
    await postgres.execute(name, _REFUSE)
    try:
        yield
    finally:
        await postgres.execute(name, "DROP FUNCTION refuse CASCADE")
