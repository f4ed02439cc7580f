"""Puzzles on real nodes: where they come from, whose they are, and what solving them does."""

import contextlib

import psutil
import pytest

from classique.client import Refused
from classique.lobby import workers
from classique.lobby.archive.archive import Archive
from classique.lobby.metrics import Metrics
from classique.lobby.node import idle_node, open_node
from classique.lobby.puzzles import keys, stock
from classique.lobby.puzzles.trainer import COMES_BACK_MS
from classique.lobby.redis.check import open_redis
from classique.lobby.redis.keys import RESTORING
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.services import Policy
from tests.lobby.reviews.test_reviews import finished
from tests.lobby.rooms.test_damaged_rooms import DAMAGE, damage
from tests.rig.archives import flags
from tests.rig.play import PASSWORD
from tests.rig.processes import command
from tests.rig.puzzles import fail, made_of, solution_of
from tests.rig.waiting import eventually

MISSED_MATE = ["f2f3", "e7e5", "g2g4", "a7a6"]
SHOT = {"game": "draughts", "position": "W:Wb4,c5,f2,h2:Be5,f4,f6,g7"}


@pytest.mark.parametrize("game", ["chess", "draughts", "backgammon"])
async def test_a_new_player_solves_one_and_fails_one_and_each_counts_once(node, client, game):
    me = await client(node)
    first = await me.puzzles.next(game)
    solution = solution_of(first)
    assert (first["rating"], first["source"], "solution" in first) == (1500, "stock", False)
    assert (await me.puzzles.next(game))["puzzle"] == first["puzzle"]
    assert solution[0] in first["actions"]

    for count in range(1, len(solution), 2):
        going = await me.puzzles.solve(first["puzzle"], solution[:count:2])
        assert (going["right"], going["done"], going["reply"]) == (True, False, solution[count])
        assert solution[count + 1] in going["actions"]
        assert not {"solution", "solution_plays", "rating"} & set(going)
    solved = await me.puzzles.solve(first["puzzle"], solution[::2])
    assert (solved["right"], solved["done"], solved["solution"]) == (True, True, solution)
    assert solved["rating"] == 1500 + solved["change"] > 1500
    assert "room" not in solved
    assert (await me.puzzles.solve(first["puzzle"], solution[::2]))["rating"] == solved["rating"]

    second = await me.puzzles.next(game)
    assert second["puzzle"] != first["puzzle"]
    with pytest.raises(Refused, match="illegal"):
        await me.puzzles.solve(second["puzzle"], ["z9z9"])
    failed = await fail(me, second)
    assert (failed["right"], failed["done"], failed["view"]) == (False, False, second["view"])
    assert failed["rating"] < solved["rating"]
    mended = await me.puzzles.solve(second["puzzle"], failed["solution"][::2])
    assert (mended["done"], mended["rating"]) == (True, failed["rating"])


async def test_a_variant_that_is_rated_apart_has_its_own_puzzle_rating(node, client):
    me = await client(node)
    failed = await fail(me, await me.puzzles.next("draughts", variant="giveaway"))
    posed = [await me.puzzles.next("draughts", variant=each) for each in ("giveaway", None)]
    assert [each["rating"] for each in posed] == [failed["rating"], 1500]
    assert failed["change"] < 0


async def test_puzzles_follow_the_rating_and_a_failed_one_comes_back_days_later(node, member, redis):
    me = await member(node)
    tries = []
    for _ in range(6):
        tries.append(puzzle := await me.puzzles.next("chess"))
        await me.puzzles.solve(puzzle["puzzle"], [], give_up=True)
    ids = [each["puzzle"] for each in tries]
    assert len(set(ids)) == 6
    assert stock.find(ids[-1]).rating < stock.find(ids[0]).rating - 200
    assert await redis.call("ZSCORE", keys.pool("chess-standard"), ids[0]) > stock.find(ids[0]).rating

    # Solving it straight after the solution was shown proves nothing.
    await me.puzzles.solve(ids[0], solution_of(tries[0])[::2])
    await redis.call("ZINCRBY", keys.failed(me.player.id, "chess-standard"), -COMES_BACK_MS, ids[0])
    again = await me.puzzles.next("chess")
    assert (again["puzzle"], again["tried"]) == (ids[0], True)
    await me.puzzles.solve(ids[0], solution_of(again)[::2])
    assert (await me.puzzles.next("chess"))["puzzle"] not in ids


async def test_the_puzzle_of_the_day_is_everybodys_and_bad_wishes_are_named(node, other_node, client):
    one, two = await client(node), await client(other_node)
    assert (await one.puzzles.daily())["puzzle"] == (await two.puzzles.daily())["puzzle"]
    week = [stock.find(stock.of_the_day(day * 86_400_000, None)) for day in range(7)]
    assert (len({each.position for each in week}), len({each.game for each in week})) == (7, 3)
    assert (await one.puzzles.next("draughts", "english"))["variant"] == "english"
    for wish, refusal in (
        ({"game": "dominoes"}, "bad_request.*no puzzles"),
        ({"game": "go"}, "bad_request.*there is no"),
        ({"game": "chess", "variant": "russian"}, "bad_request.*variant"),
        ({}, "bad_request.*give a game"),
        ({"game": "chess", "own": True}, "not_found"),
        ({"puzzle": "{*}-1"}, "not_found"),
    ):
        with pytest.raises(Refused, match=refusal):
            await one.request("puzzle", **wish)


async def test_mistakes_are_puzzles_for_their_makers_first_and_outlast_the_archive_a_backup_and_erasure(
    start_redis, start_node, client, member, tmp_path
):
    node = await start_node(redis := await start_redis())
    ann, bob, stranger = await member(node), await member(node), await client(node)
    public = await finished(ann, bob, MISSED_MATE)
    private = await finished(ann, bob, ["c5-b6"], private=True, **SHOT)
    cube = await finished(ann, bob, ["24/20"], game="backgammon", position="4HPwATDgc/ABMA 3-1")
    (mate,), (shot,), (point,) = [await made_of(ann, room) for room in (public, private, cube)]

    # White allowed the mate, and Black missed it.
    for player in (ann, bob):
        own = await player.puzzles.next("chess")
        assert (own["puzzle"], own["source"], own["last"], own["turn"]) == (mate, "own", "g2g4", 1)
    assert (await ann.puzzles.next("draughts", own=True))["puzzle"] == shot
    assert (await ann.puzzles.next("backgammon", own=True))["puzzle"] == point
    with pytest.raises(Refused, match="not_found"):
        await bob.puzzles.next("draughts", own=True)
    assert (await fail(bob, await bob.puzzles.get(shot)))["room"] == private

    assert (await stranger.puzzles.of_room(private))["puzzles"] == []
    for ask in (stranger.puzzles.get(shot), stranger.puzzles.solve(shot, [], give_up=True)):
        with pytest.raises(Refused, match="not_found"):
            await ask
    assert (await stranger.puzzles.next("draughts"))["source"] == "stock"
    assert await redis.call("EXISTS", keys.pool("draughts-russian")) == 0
    assert (await stranger.puzzles.next("backgammon"))["puzzle"] == point
    rating = (await ann.puzzles.solve(mate, ["Qh4#"]))["rating"]
    with pytest.raises(Refused, match="not_found"):
        await ann.puzzles.next("chess", own=True)

    other = await start_redis()
    for verb, store in (("backup", redis), ("restore", other)):
        assert (await command(verb, tmp_path / "backup", "--redis", store.url))[0] == 0
    node = await start_node(other, flags=flags(f"sqlite:///{tmp_path}/games"))
    ann, stranger = await client(node, token=ann.token), await client(node)

    async def is_archived():
        return not await other.call("EXISTS", *map(ROOMS.state, (public, private)))

    await eventually(is_archived)
    assert (await ann.puzzles.next("chess"))["rating"] == rating
    assert (await ann.puzzles.next("draughts", own=True))["puzzle"] == shot

    async def names():
        return [each["name"] for each in (await stranger.puzzles.solve(mate, ["d8h4"]))["players"]]

    async def is_erased():
        return name not in await names() and not await other.call("KEYS", f"*{player}*puzzles*")

    name, player = ann.player.name, ann.player.id
    assert await names() == [name, bob.player.name]
    await ann.close_account(PASSWORD)
    await eventually(is_erased)


async def test_an_imported_game_gives_its_owner_puzzles_until_it_is_forgotten(node, member):
    owner, other = await member(node), await member(node)
    (room,) = (await owner.api.import_games("1. f3 e5 2. g4 Qh4# 0-1"))["rooms"]
    (mate,) = await made_of(owner, room)
    assert (await owner.puzzles.next("chess", own=True))["puzzle"] == mate
    with pytest.raises(Refused, match="not_found"):
        await other.puzzles.get(mate)
    await owner.past.forget(room)
    with pytest.raises(Refused, match="not_found"):
        await owner.puzzles.next("chess", own=True)


async def test_an_idle_server_reviews_its_members_games_by_itself_and_then_holds_no_engine(
    start_redis, start_node, client, member, monkeypatch
):
    node = await start_node(redis := await start_redis(), flags=("--review-after", "3600"))
    ann, guest = await member(node), await client(node)
    of_guests = await finished(guest, await client(node), MISSED_MATE)
    room = await finished(ann, guest, MISSED_MATE)
    assert await ann.api.review(room) == {"status": "none"}

    monkeypatch.setattr(workers, "IDLE_SECONDS", 0.2)
    async with open_node(redis.url, Policy(review_after_ms=1), Metrics()):
        await eventually(lambda: redis.call("EXISTS", keys.own(ann.player.id, "chess-standard")), 60)
        await eventually(lambda: not engines_of_this_process())
        assert await redis.call("EXISTS", keys.UNREVIEWED) == 0
    assert (await ann.puzzles.next("chess", own=True))["puzzle"].startswith(room)
    assert [(await ann.api.review(each))["status"] for each in (room, of_guests)] == ["done", "none"]


async def test_the_queue_waits_for_a_restore_and_not_for_a_damaged_room(start_redis, start_node, client):
    node = await start_node(redis := await start_redis())
    damaged = await finished(await client(node), await client(node), MISSED_MATE)
    await node.close()
    await damage(redis, damaged, DAMAGE["a field of the match"])
    await redis.call("ZADD", keys.REVIEWED, 2, damaged, 1, "23456789abcd")
    await redis.call("HSET", RESTORING, "file", "backup")
    async with (
        open_redis(redis.url) as link,
        idle_node(link, Archive(link, None), Policy(), Metrics()) as inner,
    ):
        await inner.heartbeat.lobby.beat()
        await inner.puzzle_maker.work_reviewed()
        assert await redis.call("ZCARD", keys.REVIEWED) == 2
        await redis.call("DEL", RESTORING)
        await inner.puzzle_maker.work_reviewed()
    assert await redis.call("ZCARD", keys.REVIEWED) == 0


def engines_of_this_process():
    found = []
    for each in psutil.Process().children():
        with contextlib.suppress(psutil.Error):
            found += [part for part in each.cmdline() if part.endswith("thinking.worker")]
    return found
