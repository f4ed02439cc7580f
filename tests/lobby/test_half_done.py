"""Requests of several writes, cut off before each in turn or sent to two nodes at once."""

import asyncio
import contextlib
import contextvars
import itertools

import pytest

from classique.engine.refusals import Unavailable
from classique.lobby.archive.played import Filter, shelf_of
from classique.lobby.pairing import announcement
from classique.lobby.puzzles import stock
from classique.lobby.puzzles.stored import Found

CUT = contextvars.ContextVar("cut", default=None)
FILE = "1. e4 e5 *\n\n1. d4 d5 *\n"
PUZZLES = [Found(*each) for each in itertools.islice(stock.of("chess", "standard").items(), 3)]


@pytest.fixture
async def inner(start_redis, inner_node, monkeypatch):
    """Its Redis is away for whatever `is_cut_off` runs, once that has used up its calls."""
    node = await inner_node(await start_redis())

    def cutting(send):
        def sent(*command, **more):
            if (left := CUT.get()) is None or next(left, False):
                return send(*command, **more)
            (failed := asyncio.Future()).set_exception(Unavailable("redis.away", "it is away"))
            return failed

        return sent

    for name in "call", "script":
        monkeypatch.setattr(node.redis, name, cutting(getattr(node.redis, name)))
    return node


async def is_cut_off(request, calls):
    before = CUT.set(itertools.repeat(True, calls))
    try:
        with contextlib.suppress(Unavailable):
            await request
            return False
        return True
    finally:
        CUT.reset(before)


async def test_an_imported_game_is_listed_once(inner, tmp_path):
    (file := tmp_path / "file").write_text(FILE)

    def send(token):
        return inner.importer.run(token, file, None, lambda size: None)

    async def listed(owner):
        return [
            each.room for each in (await inner.history.page(Filter(player=shelf_of(owner.id)), 9, None)).games
        ]

    for calls in itertools.count():
        owner, token = await inner.tokens.new_guest(None)
        was_cut = await is_cut_off(send(token), calls)
        await asyncio.sleep(0.005)
        rooms = (await send(token)).rooms
        assert sorted(await listed(owner)) == sorted(rooms)
        for room in rooms:
            await inner.shelves.forget(owner.id, room)
        assert await listed(owner) == []
        if not was_cut:
            break


async def test_a_file_that_is_sent_again_while_it_is_being_shelved_is_listed_once(
    inner, tmp_path, monkeypatch
):
    (file := tmp_path / "file").write_text(FILE)
    (owner, token), put = await inner.tokens.new_guest(None), inner.shelves.put

    async def overtaken(games):
        monkeypatch.setattr(inner.shelves, "put", put)
        await asyncio.sleep(0.005)
        await inner.importer.run(token, file, None, lambda size: None)
        await put(games)

    monkeypatch.setattr(inner.shelves, "put", overtaken)
    rooms = (await inner.importer.run(token, file, None, lambda size: None)).rooms
    assert await inner.shelves.count(owner.id) == 2
    await inner.shelves.forget(owner.id, rooms[0])
    assert await inner.shelves.count(owner.id) == 1


async def test_a_puzzle_moves_the_rating_once(inner):
    for calls in itertools.count():
        me, _ = await inner.tokens.new_guest(None)
        was_cut = await is_cut_off(inner.trainer.settle(me, PUZZLES[0], True), calls)
        _, after = await inner.trainer.settle(me, PUZZLES[0], True)
        assert (after.games, after.rating > 1500) == (1, True)
        if not was_cut:
            break


async def test_puzzles_that_are_answered_at_once_all_count_once(inner):
    me, _ = await inner.tokens.new_guest(None)
    await asyncio.gather(*(inner.trainer.settle(me, each, True) for each in PUZZLES * 2))
    assert (await inner.trainer.rating(me.id, "chess", "standard")).games == len(PUZZLES)


async def test_the_old_announcement_stands_until_the_new_one_does(inner):
    for calls in itertools.count():
        await announcement.pin(inner.redis, 1, "one", "Old")
        was_cut = await is_cut_off(announcement.pin(inner.redis, 2, "other", "New"), calls)
        pinned = await announcement.read(inner.redis)
        assert (pinned and pinned.text) == ("Old" if was_cut else "New")
        if not was_cut:
            break
