"""Slow work yields to the node."""

import os
import sys

import pytest

from classique.lobby import workers
from tests.rig.waiting import eventually


async def test_a_worker_shares_the_nodes_session_where_its_niceness_counts():
    async with workers.running("classique.lobby.rooms.computer.worker") as worker:
        assert (os.getsid(worker.pid), os.getpgid(worker.pid)) == (os.getsid(0), worker.pid)
        await eventually(lambda: os.getpriority(os.PRIO_PROCESS, worker.pid) >= 15)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this policy")
async def test_a_review_runs_only_on_a_core_that_nothing_else_wants():
    async with workers.running("classique.lobby.reviews.worker") as worker:
        await eventually(lambda: os.sched_getscheduler(worker.pid) == os.SCHED_IDLE)
