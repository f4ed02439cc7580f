"""A second kind of stream, a poll that closes at a time, gets a room's guarantees from the same code."""

import asyncio
import dataclasses

import msgspec
import pytest
from msgspec import Struct
from msgspec.structs import replace

from classique.engine.clocks import Moment
from classique.engine.refusals import Conflict, NotFound
from classique.lobby.ids import new_id
from classique.lobby.redis.check import open_redis
from classique.lobby.redis.copies import Copy
from classique.lobby.streams import compaction
from classique.lobby.streams.cache import Cache
from classique.lobby.streams.keys import StreamKeys
from classique.lobby.streams.log import EMPTY, REWRITTEN, Change, Kind, Log
from classique.lobby.streams.outbox import Outbox
from classique.lobby.streams.stream import Stream
from classique.protocol import encode
from tests.rig.waiting import eventually

HOUR = 3_600_000


class Tally(Struct, frozen=True):
    seq: int
    at: int
    closes: int
    votes: int = 0
    closed: bool = False

    def dump(self):
        return msgspec.msgpack.encode(self)


class Line(Struct, frozen=True, array_like=True):
    seq: int
    at: int
    kind: str


POLL = Kind(
    keys=StreamKeys("poll", "poll:"),
    load_state=msgspec.msgpack.Decoder(Tally).decode,
    load_entry=msgspec.msgpack.Decoder(Line).decode,
    missing=lambda: NotFound("poll.unknown", "there is no such poll"),
    due=lambda tally: None if tally.closed else tally.closes,
    needs_outbox=lambda added: bool(added),
    is_active=lambda tally: not tally.closed,
    is_over=lambda tally: tally.closed,
    kept_for=lambda tally: None,
)


def step(tally, kind, now, **changes):
    return Change(replace(tally, seq=tally.seq + 1, at=now, **changes), [Line(tally.seq + 1, now, kind)])


def opening(lasts):
    return lambda moment: step(Tally(0, 0, moment.now + lasts), "open", moment.now)


class Poll(Stream):
    is_watched = False

    def __init__(self, services, poll, committed):
        super().__init__(services, POLL, poll, "tick", committed)
        self.shown = []

    def _is_due(self, state, moment):
        return not state.closed and moment.now >= state.closes

    def _decide(self, state, command, moment):
        if command == "tick":
            return step(state, "close", moment.now, closed=True) if self._is_due(state, moment) else None
        if state.closed:
            raise Conflict("poll.closed", "the poll is closed")
        return step(state, "vote", moment.now, votes=state.votes + 1)

    def _show(self, state, added):
        self.shown += added

    def _show_afresh(self, state):
        self.shown = list(self.log)

    def _show_gone(self, refusal):
        self.shown = []


class Polls(Cache):
    def _new(self, stream):
        return Poll(self._services, stream, self._committed)


async def publish(delivery):
    poll, tally = delivery.stream, delivery.state
    await delivery.redis.call(
        "SET", f"result:{poll}", f"{tally.votes} {'closed' if tally.closed else 'open'}"
    )


@pytest.fixture
def polls(redis, inner_node):
    async def start(*before):
        services = (await inner_node(redis)).services
        cache = Polls(services, Outbox(services.redis, POLL, [publish_after(*before)]))
        cache.start()
        return cache, services

    def publish_after(wait=None):
        async def deliver(*arguments):
            if wait:
                await wait()
            await publish(*arguments)

        return deliver

    return start


async def open_poll(cache, lasts=HOUR):
    async with cache.use(new_id()) as poll:
        await poll.open(opening(lasts))
        return poll.id


def result_is(redis, poll, expected):
    async def holds():
        return await redis.call("GET", f"result:{poll}") == expected

    return eventually(holds)


async def test_commands_on_two_nodes_all_count_and_a_follower_is_shown_each_once(redis, polls):
    (one, _), (two, _), (third, _) = await polls(), await polls(), await polls()
    poll = await open_poll(one)
    async with third.use(poll) as followed:
        await followed.follow()
        await followed.refresh()
        await asyncio.gather(*(cache.run(poll, "vote") for cache in (one, two) * 20))
        await eventually(lambda: followed.state.votes == 40)
    assert [line.seq for line in followed.shown] == list(range(1, 42))
    assert await redis.call("GET", f"result:{poll}") == b"40 open"


async def test_what_a_dead_node_committed_is_delivered_then_closed_on_time_and_compacted(redis, polls):
    cache, services = await polls()
    poll, moment = new_id(), await services.heartbeat.lobby.moment()
    await Log(services.redis, POLL, poll).commit(EMPTY, opening(3500)(moment))

    await result_is(redis, poll, b"0 open")
    await result_is(redis, poll, b"0 closed")

    await eventually(lambda: redis.call("HEXISTS", POLL.keys.state(poll), "archive"))
    _, log = await Log(services.redis, POLL, poll).read()
    assert [line.kind for line in log] == ["open", "close"]
    with pytest.raises(Conflict):
        await cache.run(poll, "vote")


@pytest.mark.parametrize("page", [3, 5])
@pytest.mark.parametrize("meanwhile", ["nothing", "a commit", "a rewrite", "compaction", "a lost write"])
async def test_a_log_that_is_read_in_pages_is_that_of_one_moment(
    redis, cleanup, monkeypatch, meanwhile, page
):
    link, poll = await cleanup.enter_async_context(open_redis(redis.url)), new_id()
    log, tally = (
        Log(link, dataclasses.replace(POLL, needs_outbox=lambda _: False), poll),
        Tally(10, 10, 2**50),
    )
    lines = [Line(seq, seq, "vote") for seq in range(1, 11)]
    await log.commit(EMPTY, Change(tally, lines))
    first, call, pages = (tally, lines), link.call, []

    async def change():
        if meanwhile == "a commit":
            assert await log.commit((10, 10), step(tally, "vote", 11))
        elif meanwhile == "a rewrite":
            entries = [Line(1, 1, "erased"), *lines[1:], Line(11, 10, REWRITTEN)]
            fields = {"seq": b"11", "match": replace(tally, seq=11).dump()}
            assert await log.rewrite((10, 10), Copy(poll, 0, fields, list(map(encode, entries)), []))
        elif meanwhile == "compaction":
            await call("HSET", POLL.keys.state(poll), "archive", compaction.compress(lines), "archived", 10)
            await call("DEL", POLL.keys.log(poll))
        elif meanwhile == "a lost write":
            await call("HSET", POLL.keys.state(poll), "at", 12, "match", replace(tally, at=12).dump())
            await call("LSET", POLL.keys.log(poll), -1, encode(Line(10, 12, "close")))

    async def interrupted(*command):
        pages.append(await call(*command))
        if len(pages) == 1:
            await change()
        return pages[-1]

    monkeypatch.setattr(link, "call", interrupted)
    found = await log.read(page=page)

    assert found == (first if meanwhile == "a commit" else await log.read(page=0))
    assert max(map(len, pages)) == page


async def test_a_delivery_that_arrives_after_a_later_one_is_made_again(redis, polls):
    waiting, go_on = asyncio.Event(), asyncio.Event()

    async def hold_up():
        waiting.set()
        await go_on.wait()

    (slow, _), (quick, _) = await polls(hold_up), await polls()
    poll = await open_poll(quick)
    first = asyncio.create_task(slow.run(poll, "vote"))
    await waiting.wait()
    await quick.run(poll, "vote")
    go_on.set()
    await first

    assert await redis.call("GET", f"result:{poll}") == b"2 open"


async def test_a_command_runs_though_the_clock_steps_back_from_past_a_deadline(polls, monkeypatch):
    cache, services = await polls()
    poll, real = await open_poll(cache), services.heartbeat.lobby.current
    ahead, voter = [Moment(services.heartbeat.now() + 2 * HOUR)], asyncio.current_task()

    def current():
        return ahead.pop() if ahead and asyncio.current_task() is voter else real()

    monkeypatch.setattr(services.heartbeat.lobby, "current", current)
    await cache.run(poll, "vote")

    tally, _ = await Log(services.redis, POLL, poll).read()
    assert (ahead, tally.votes, tally.closed) == ([], 1, False)
