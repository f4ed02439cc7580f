"""Slow work yields to the node."""

import os

from classique.lobby import workers
from tests.rig.waiting import eventually


async def test_a_worker_shares_the_nodes_session_where_its_niceness_counts():
    async with workers.running("classique.lobby.rooms.computer.worker") as worker:
        assert (os.getsid(worker.pid), os.getpgid(worker.pid)) == (os.getsid(0), worker.pid)
        await eventually(lambda: os.getpriority(os.PRIO_PROCESS, worker.pid) >= 15)
