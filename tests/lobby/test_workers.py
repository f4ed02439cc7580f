"""Slow work yields to the node, is shared fairly, and holds no memory while there is none."""

import asyncio
import os

import psutil
import pytest

from classique.lobby import workers
from classique.lobby.thinking import queue
from classique.lobby.thinking.queue import Queue, Share, Urgency
from tests.rig.waiting import eventually

ECHO = """
import os
from classique.lobby.workers import serve
serve(lambda line: str(os.getpid() // int(line)).encode())
"""


@pytest.fixture
async def pool(tmp_path, monkeypatch):
    (tmp_path / "echo.py").write_text(ECHO)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    yield (made := workers.Workers("echo"))
    await made.close()


async def test_a_worker_shares_the_nodes_session_where_its_niceness_counts(pool):
    pid = int(await pool.ask(b"1", 60))
    assert (os.getsid(pid), os.getpgid(pid), os.getpriority(os.PRIO_PROCESS, pid) >= 10) == (
        os.getsid(0),
        pid,
        True,
    )


async def test_a_worker_is_used_again_until_it_has_been_idle(pool, monkeypatch):
    pid = int(await pool.ask(b"1", 60))
    monkeypatch.setattr(workers, "IDLE_SECONDS", 0.01)
    assert int(await pool.ask(b"1", 60)) == pid
    await eventually(lambda: not psutil.pid_exists(pid))
    assert int(await pool.ask(b"1", 60)) != pid


async def test_one_worker_is_kept_for_somebody_who_may_ask_again(pool, monkeypatch):
    monkeypatch.setattr(workers, "IDLE_SECONDS", 0.01)
    pool.keep_one(60)
    pids = set(map(int, await asyncio.gather(pool.ask(b"1", 60), pool.ask(b"1", 60))))
    await eventually(lambda: sum(map(psutil.pid_exists, pids)) == 1)
    await asyncio.sleep(5 * workers.IDLE_SECONDS)
    assert int(await pool.ask(b"1", 60)) in pids


async def test_what_a_worker_dies_of_is_the_cause_and_is_not_printed(pool, capfd):
    with pytest.raises(workers.WorkerFailed, match="ZeroDivisionError"):
        await pool.ask(b"0", 60)
    assert capfd.readouterr().err == ""


async def test_a_first_reply_comes_first_and_one_players_others_take_turns_with_reviews():
    turns, done = Queue(1), []

    async def job(urgency, player):
        async with turns.turn(Share(urgency, player)):
            await asyncio.sleep(0)
            done.append(player)

    greedy = [job(Urgency.REPLY, "greedy") for _ in range(3)]
    await asyncio.gather(*greedy, job(Urgency.REVIEW, "reader"), job(Urgency.REPLY, "other"))
    assert done == ["greedy", "other", "reader", "greedy", "greedy"]


@pytest.mark.parametrize(
    ("starved", "order"),
    [(60, "REPLY ANALYSIS CLOSER_LOOK REVIEW IDLE"), (0, "REPLY REVIEW ANALYSIS CLOSER_LOOK IDLE")],
)
async def test_jobs_go_by_urgency_but_analysis_cannot_keep_a_review_out(monkeypatch, starved, order):
    monkeypatch.setattr(queue, "_STARVED", starved)
    turns, done = Queue(1), []

    async def job(urgency, player):
        async with turns.turn(Share(urgency, player)):
            await asyncio.sleep(0)
            done.append(urgency.name)

    await asyncio.gather(job(Urgency.IDLE, "first"), *(job(each, "later") for each in reversed(Urgency)))
    assert done[1:] == order.split()


async def test_a_job_that_hangs_holds_up_the_others_only_briefly_and_one_that_leaves_not_at_all(monkeypatch):
    monkeypatch.setattr(queue, "_OVERDUE", 0.01)
    turns = Queue(1)

    async def job(player):
        async with turns.turn(Share(Urgency.REVIEW, player)):
            return player

    async with turns.turn(Share(Urgency.REVIEW, "hung")):
        leaving = asyncio.create_task(job("leaving"))
        await asyncio.sleep(0)
        leaving.cancel()
        assert await job("other") == "other"
