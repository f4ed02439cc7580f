"""Reviews on real nodes: asking for one, the queue, and what happens when an engine or a node fails."""

import asyncio
import io
import os
import random
import signal
import zlib

import chess.pgn
import psutil
import pytest

from classique.client import Clock, Refused
from classique.engine.refusals import RateLimited
from classique.lobby.ids import new_id
from classique.lobby.reviews import queue
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.thinking import engines
from classique.protocol.reviews import WaitingReview
from tests.engine.sitting import Sitting
from tests.lobby.rooms.test_computer_seats import is_running, workers
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.processes import command
from tests.rig.waiting import eventually

MAN_TO_LOSE = {"game": "draughts", "variant": "international", "position": "W:W32,46-48:B1-3,22"}


async def finished(one, two, actions=FOOLS_MATE, **table):
    rooms = await sit_down(one, two, **table)
    await play(rooms, actions)
    if not rooms[0].result:
        await rooms[0].resign()
    return rooms[0].id


async def long_game(one, two):
    (sitting := Sitting("chess")).play_at_random(random.Random(1), 60)
    return await finished(one, two, [fact.action for fact in sitting.facts("move")])


async def status_of(client, room, wanted):
    async def look():
        found = await client.api.review(room)
        return wanted(found) and found

    return await eventually(look, 90)


async def test_a_game_is_reviewed_once_it_is_over_and_its_marks_are_exported(node, other_node, client, redis):
    white, black = await client(node, name="Wilhelmina"), await client(other_node)
    rooms = await sit_down(white, black, clock=Clock(600))
    room = rooms[0].id
    await play(rooms, FOOLS_MATE[:3])
    with pytest.raises(Refused, match=r"conflict.*once it is over"):
        await black.review(room)
    await play(rooms, FOOLS_MATE[3:])
    assert await white.api.review(room) == {"status": "none"}
    plain = await white.api.export(room)
    with pytest.raises(Refused, match=r"conflict.*ask for one"):
        await white.api.export(room, review=True)

    review, same = await asyncio.gather(white.review(room), black.review(room))

    assert review == same
    assert [(move["step"], move["action"]) for move in review["moves"]] == [
        (move["step"], move["action"]) for move in rooms[0].moves
    ]
    assert [move["mark"] for move in review["moves"][2:]] == ["blunder", None]
    assert b"Wilhelmina" not in zlib.decompress(await redis.call("HGET", ROOMS.state(room), "review"))
    game = chess.pgn.read_game(io.StringIO(await white.api.export(room, review=True)))
    g4 = list(game.mainline())[2]
    assert (game.errors, game.headers["Annotator"], g4.nags) == (
        [],
        review["engine"],
        {chess.pgn.NAG_BLUNDER},
    )
    assert f"Blunder. Better is {review['moves'][2]['alternatives'][0]['text']}." in str(g4)
    assert g4.clock() > 500
    assert await white.api.export(room) == plain
    assert (await node.get(f"/api/rooms/{room}/export", review="maybe")).status_code == 400


async def test_there_is_none_of_a_room_that_is_unknown_or_never_began(node, client):
    me = await client(node)
    for ask in (me.review, me.api.review):
        with pytest.raises(Refused, match="not_found"):
            await ask(new_id())
    await (table := await me.create("chess", private=True)).abort()
    with pytest.raises(Refused, match=r"conflict.*not started"):
        await me.review(table.id)


async def test_a_position_that_stockfish_cannot_take_fails_alone_and_a_backup_has_the_others(
    start_redis, start_node, client, tmp_path
):
    node = await start_node(redis := await start_redis())
    one, two = await client(node), await client(node)
    doomed = await finished(one, two, ["e4"], position="4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -")
    sound = await finished(one, two, ["32-28"], **MAN_TO_LOSE)

    failed, done = await asyncio.gather(one.review(doomed), one.review(sound))

    assert (failed["status"], failed["reason"]) == ("failed", "unsupported")
    assert "white has more pieces" in failed["message"]
    assert f"32-28?? {{Blunder. Better is {done['moves'][0]['best']}.}}" in await one.api.export(
        sound, review=True
    )
    other = await start_redis()
    for verb, store in (("backup", redis), ("restore", other)):
        assert (await command(verb, tmp_path / "backup", "--redis", store.url))[0] == 0
    kept = [await each.call("HGET", ROOMS.state(sound), "review") for each in (redis, other)]
    assert kept[0] == kept[1] is not None


async def test_marks_come_as_they_are_found_and_long_reviews_do_not_hold_up_a_short_one(start_node, client):
    node = await start_node()
    one, two = await client(node), await client(node)
    long, short = [await long_game(one, two) for _ in range(3)], await finished(one, two)
    for room in long:
        await one.request("review", room=room)
    waiting = await status_of(one, long[0], lambda found: found.get("marked"))
    assert (await one.api.review(long[2]))["ahead"] == 2

    assert (await two.review(short))["status"] == "done"
    assert (await one.api.review(long[0]))["status"] == "waiting"
    marks = {move["step"]: move["mark"] for move in (await one.review(long[0]))["moves"]}
    assert all(move["mark"] == marks[move["step"]] is not None for move in waiting["marked"])


async def test_a_job_is_run_once_however_many_ask_and_outlives_its_engine_and_its_node(
    start_redis, start_node, client
):
    doomed = await start_node(redis := await start_redis())
    one, two = await client(doomed), await client(doomed)
    room = await long_game(one, two)
    await asyncio.gather(*(each.request("review", room=room) for each in (one, two, one)))
    progress = (await status_of(one, room, lambda found: found["progress"]))["progress"]
    os.kill(*workers(doomed), signal.SIGKILL)
    await eventually(lambda: "an engine has failed" in doomed.output)
    await status_of(one, room, lambda found: found["progress"] > progress + 0.05)

    (worker,) = workers(doomed)
    (engine,) = psutil.Process(worker).children()
    engine.suspend()
    other = await start_node(redis)
    await (three := await client(other)).request("review", room=room)
    waiting = await three.api.review(room)
    assert (waiting["status"], waiting["ahead"], workers(other)) == ("waiting", 0, [])
    await doomed.kill()

    await status_of(three, room, lambda found: found["status"] == "done")
    assert not is_running(worker)
    assert not is_running(engine.pid)


async def test_an_engine_that_never_answers_fails_the_review_until_it_is_asked_for_again(
    start_redis, start_node, inner_node, client, monkeypatch
):
    node = await start_node(redis := await start_redis())
    room = await finished(await client(node), await client(node))
    await node.stop()
    reviewer = (await inner_node(redis)).reviewer

    async def outcome():
        return not isinstance(found := await reviewer.status(room, "chess"), WaitingReview) and found

    with monkeypatch.context() as impatient:
        impatient.setattr(engines, "PATIENCE", (0.001, 0.001))
        await reviewer.ask(room, "me")
        assert (await eventually(outcome)).reason == "hung"
    await reviewer.ask(room, "me")
    assert isinstance(await eventually(outcome, 60), bytes)


async def test_the_queue_and_each_share_of_it_are_bounded(start_redis, inner_node, monkeypatch):
    monkeypatch.setattr("classique.lobby.reviews.reviewer.Reviewer.work", lambda self: asyncio.Future())
    jobs = queue.Queue((await inner_node(await start_redis())).services)
    rooms = [new_id() for _ in range(queue.MOST_IN_ALL)]
    for number, room in enumerate(rooms):
        await asyncio.sleep(0.002)  # They are in the order of their milliseconds.
        await jobs.add(room, f"player-{number // queue.MOST_EACH}")

    for player, key in (("player-3", "review.share_full"), ("newcomer", "review.queue_full")):
        with pytest.raises(RateLimited, match=r"try again in \d+ s") as refusal:
            await jobs.add(new_id(), player)
        assert (refusal.value.key, refusal.value.retry_after > 0) == (key, True)
    await jobs.add(rooms[0], "player-3")
    assert sorted([(await jobs.status(room)).ahead for room in rooms[: queue.MOST_EACH]]) == [0, 1, 2, 3, 4]

    first, second = await jobs.lease(), await jobs.lease()
    assert first.player != second.player
    assert await jobs.renew(first, 0.25, [])
    assert not await jobs.renew(first._replace(holder=second.holder), 0.5, [])
    assert (await jobs.status(first.room)).progress == 0.25
    await jobs.end(first, None)
    await jobs.add(new_id(), "newcomer")
