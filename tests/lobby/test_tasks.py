"""A background job that ends is started again, and one that keeps failing takes its node out of service."""

import asyncio

import httpx
import pytest

from classique.engine.refusals import Unavailable
from classique.lobby.redis.subscriber import Subscriber
from classique.lobby.redis.topology import Topology
from classique.lobby.streams.cache import Cache
from classique.lobby.streams.deadlines import Deadlines
from classique.lobby.tasks import Tasks
from classique.server.http.app import application
from classique.server.limits import Limits
from classique.server.site import Site
from tests.rig.waiting import eventually


async def fails():
    raise KeyError("a bug")


async def returns():
    pass


async def awaits_a_cancelled_future():
    (future := asyncio.get_running_loop().create_future()).cancel()
    await future


@pytest.mark.parametrize("ending", [fails, returns, awaits_a_cancelled_future])
async def test_however_a_job_ends_it_is_logged_and_started_again(ending, caplog):
    endings, again = [ending], asyncio.Event()

    async def job():
        if endings:
            return await endings.pop()()
        again.set()
        return await asyncio.Future()

    async with Tasks() as tasks:
        tasks.keep_running(job)
        await again.wait()
        assert not tasks.keep_failing
    assert caplog.messages == ["a background job has ended; starting it again"]


async def test_a_retried_job_runs_until_redis_answers_and_once_more_if_asked_meanwhile():
    outcomes, runs = ["away", "asked again", "done"], []

    async def job():
        runs.append(outcome := outcomes.pop(0))
        if outcome == "away":
            raise Unavailable("server.store_away", "away")
        if outcome == "asked again":
            tasks.retry(job)
            tasks.retry(job)

    async with Tasks() as tasks:
        tasks.retry(job)
        await eventually(lambda: not outcomes)
    assert runs == ["away", "asked again", "done"]


@pytest.mark.parametrize(
    ("part", "job", "store"),
    [
        (Cache, "_poll_and_evict", "single"),
        (Subscriber, "run", "single"),
        (Deadlines, "sweep", "single"),
        (Topology, "run", "cluster"),
    ],
)
async def test_a_node_whose_job_keeps_failing_is_not_ready(
    start_store, inner_node, monkeypatch, part, job, store
):
    sound, broken = getattr(part, job), asyncio.Event()

    async def breakable(self):
        if broken.is_set():
            await fails()
        running = [asyncio.create_task(sound(self)), asyncio.create_task(broken.wait())]
        try:
            await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for each in running:
                each.cancel()

    monkeypatch.setattr(part, job, breakable)
    transport = httpx.ASGITransport(application(Site(await inner_node(await start_store(store)), Limits())))
    async with httpx.AsyncClient(transport=transport, base_url="http://node") as http:
        assert (await http.get("/readyz")).status_code == 200
        broken.set()

        async def is_failing():
            response = await http.get("/readyz")
            return (response.status_code, response.json().get("key")) == (503, "server.failing")

        await eventually(is_failing)
