"""Reviews on real nodes: asking for one, the queue, and what happens when an engine or a node fails."""

import asyncio
import io
import os
import signal
import sys
import zlib

import chess.pgn
import pytest

from classique.client import Clock, Refused
from classique.engine.refusals import RateLimited
from classique.lobby.ids import new_id
from classique.lobby.reviews import queue, run
from classique.lobby.store import keys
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


@pytest.fixture
def broken_stockfish(tmp_path):
    """A `stockfish` that notes its pid, greets, and at `go` exits if the file `crash` is there, or hangs."""
    (folder := tmp_path / "bin").mkdir()
    (folder / "stockfish").write_text(
        f"#!{sys.executable}\n"
        "import os, sys, time\n"
        f"os.chdir({str(folder)!r})\n"
        "for line in sys.stdin:\n"
        "    if line.startswith('uci'): print('uciok', flush=True)\n"
        "    if line.startswith('go'):\n"
        "        print(os.getpid(), file=open('pids', 'a'), flush=True)\n"
        "        sys.exit(1) if os.path.exists('crash') else time.sleep(100)\n"
    )
    (folder / "stockfish").chmod(0o755)
    (folder / "pids").touch()
    return folder


def pids(folder):
    return [int(pid) for pid in (folder / "pids").read_text().split()]


def first_on_the_path(folder):
    return f"{folder}{os.pathsep}{os.environ['PATH']}"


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
    assert b"Wilhelmina" not in zlib.decompress(await redis.call("HGET", keys.ROOMS.state(room), "review"))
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


async def test_a_crash_fails_that_job_alone_and_a_backup_has_the_others(
    start_redis, start_node, client, broken_stockfish, tmp_path
):
    (broken_stockfish / "crash").touch()
    redis = await start_redis()
    node = await start_node(redis, env={"PATH": first_on_the_path(broken_stockfish)})
    one, two = await client(node), await client(node)
    doomed, sound = await finished(one, two), await finished(one, two, ["32-28"], **MAN_TO_LOSE)

    failed, done = await asyncio.gather(one.review(doomed), one.review(sound))

    assert (failed["status"], failed["reason"]) == ("failed", "crashed")
    assert "Stockfish" in failed["message"]
    assert f"32-28?? {{Blunder. Better is {done['moves'][0]['best']}.}}" in await one.api.export(
        sound, review=True
    )
    assert (await one.review(doomed))["status"] == "failed"
    assert len(pids(broken_stockfish)) == 2

    other = await start_redis()
    for verb, store in (("backup", redis), ("restore", other)):
        assert (await command(verb, tmp_path / "backup", "--redis", store.url))[0] == 0
    kept = [await each.call("HGET", keys.ROOMS.state(sound), "review") for each in (redis, other)]
    assert kept[0] == kept[1] is not None


async def test_a_job_is_run_once_however_many_ask_and_outlives_its_node(
    start_redis, start_node, client, broken_stockfish
):
    redis = await start_redis()
    doomed = await start_node(redis, env={"PATH": first_on_the_path(broken_stockfish)})
    one, two = await client(doomed), await client(doomed)
    room = await finished(one, two)
    await asyncio.gather(*(each.request("review", room=room) for each in (one, two, one)))
    (engine,) = await eventually(lambda: pids(broken_stockfish))
    (worker,) = workers(doomed)
    assert os.getpriority(os.PRIO_PROCESS, engine) == 19
    other = await start_node(redis)
    await (three := await client(other)).request("review", room=room)
    waiting = await three.api.review(room)
    assert (waiting["status"], waiting["ahead"], workers(other)) == ("waiting", 0, [])

    against = await one.create("draughts", seat=1, computer=1)
    await against.until(lambda: against.moves)
    await doomed.kill()

    async def review():
        found = await three.api.review(room)
        return found["status"] != "waiting" and found

    assert (await eventually(review, 60))["moves"][2]["mark"] == "blunder"
    assert not is_running(worker)
    assert not is_running(engine)


async def test_an_engine_that_hangs_or_is_killed_is_named_as_such(
    start_redis, start_node, inner_node, client, broken_stockfish, monkeypatch
):
    redis = await start_redis()
    node = await start_node(redis)
    room = await finished(await client(node), await client(node))
    await node.stop()
    monkeypatch.setenv("PATH", first_on_the_path(broken_stockfish))
    reviewer = (await inner_node(redis)).reviewer

    async def failure():
        return getattr(await reviewer.status(room), "reason", None)

    await reviewer.ask(room, "me")
    (engine,) = await eventually(lambda: pids(broken_stockfish))
    os.kill(os.getpgid(engine), signal.SIGKILL)
    assert await eventually(failure) == "crashed"
    await eventually(lambda: not is_running(engine))

    monkeypatch.setattr(run, "LONGEST_SILENCE", 1)
    await reviewer.ask(room, "me")
    assert await eventually(failure) == "hung"
    await eventually(lambda: not any(map(is_running, pids(broken_stockfish))))


async def test_the_queue_and_each_share_of_it_are_bounded(start_redis, inner_node, monkeypatch):
    monkeypatch.setattr("classique.lobby.reviews.reviewer.Reviewer.work", lambda self: asyncio.Future())
    jobs = queue.Queue((await inner_node(await start_redis())).services)
    rooms = [new_id() for _ in range(queue.MOST_IN_ALL)]
    for number, room in enumerate(rooms):
        await jobs.add(room, f"player-{number // queue.MOST_EACH}")

    for player, key in (("player-3", "review.share_full"), ("newcomer", "review.queue_full")):
        with pytest.raises(RateLimited, match=r"try again in \d+ s") as refusal:
            await jobs.add(new_id(), player)
        assert (refusal.value.key, refusal.value.retry_after > 0) == (key, True)
        await jobs.add(rooms[0], player)
    assert sorted([(await jobs.status(room)).ahead for room in rooms]) == list(range(len(rooms)))

    first, second = await jobs.lease(), await jobs.lease()
    assert first.room != second.room
    assert await jobs.renew(first, 0.25)
    assert not await jobs.renew(first._replace(holder=second.holder), 0.5)
    assert (await jobs.status(first.room)).progress == 0.25
    await jobs.end(first, None)
    await jobs.add(new_id(), "newcomer")
