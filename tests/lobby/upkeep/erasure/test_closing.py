"""Closing an account: what ends, what goes, and what the opponents keep."""

import asyncio
import contextlib
import gzip
import json
import shutil
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from classique.client import Clock, Refused
from classique.engine.refusals import Unavailable
from classique.lobby.archive import direct
from classique.lobby.archive.archive import open_archive
from classique.lobby.archive.location import locate
from classique.lobby.metrics import Metrics
from classique.lobby.moderation import keys as moderation_keys
from classique.lobby.node import idle_node
from classique.lobby.pairing import keys as pairing_keys
from classique.lobby.redis.check import open_redis
from classique.lobby.redis.client import store_away
from classique.lobby.redis.keys import shard_of
from classique.lobby.rooms import keys as room_keys
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.services import Policy
from classique.lobby.streams.archived import bring_back
from classique.lobby.tournaments.keys import TOURNAMENTS
from classique.lobby.upkeep import keys as upkeep_keys
from classique.lobby.upkeep.backup.save import save
from classique.lobby.upkeep.erasure.queue import Queue, Stage
from tests.rig.archives import flags, until_archived
from tests.rig.clubs import promote
from tests.rig.play import FOOLS_MATE, PASSWORD, play, play_and_resign, play_at_random, sit_down
from tests.rig.processes import command
from tests.rig.push import Device
from tests.rig.searching import holding, in_backup, in_database, in_files, in_redis
from tests.rig.waiting import eventually

FIXTURES = Path(__file__).parents[3] / "fixtures"
NAME, SAID = "Zephyrine", "my address is secret"
HOUR = 3600


@pytest.fixture
def zephyrine(client):
    async def register(node):
        await (made := await client(node)).register(NAME, PASSWORD)
        return made

    return register


async def until_erased(redis):
    """It cuts short the pause before the second round."""

    async def is_over():
        for member in (left := await redis.call("ZRANGE", upkeep_keys.CLOSING, 0, -1)):
            await redis.call("ZADD", upkeep_keys.CLOSING, "XX", 0, member)
        return not left

    await eventually(is_over, 60)


async def a_rated_game(winner, loser, speaker):
    rooms = await sit_down(winner, loser, rated=True)
    await rooms[speaker].chat(SAID)
    await rooms[1 - speaker].chat("good game")
    await play_and_resign(rooms)
    return rooms


async def a_tournament(organiser, *entrants):
    made = await organiser.tournaments.organise(
        "Club night", "round_robin", "chess", clock=Clock(600), rest=0
    )
    for each in entrants:
        await each.tournaments.enter(made.id)
    return made


async def first_board(node, tournament):
    await tournament.begin()

    async def opened():
        boards = (await node.get(f"/api/tournaments/{tournament.id}")).json()["boards"]
        return boards and (await node.get(f"/api/rooms/{boards[0]['room']}")).is_success and boards[0]["room"]

    return await eventually(opened)


async def test_name_and_chat_leave_both_stores_every_route_and_the_next_backup(
    start_redis, start_node, new_database, zephyrine, member, client, wire, tmp_path
):
    redis, database = await start_redis(), await new_database()
    options = (*flags(database, HOUR), "--push-hosts", "127.0.0.1")
    node, far = await asyncio.gather(start_node(redis, flags=options), start_node(redis, flags=options))
    her, friend, rival = await zephyrine(node), await member(far), await member(far)
    id, token, tab = her.player.id, her.token, await wire(far, token=her.token)
    await her.make_token(f"{NAME}'s board")

    old, recent = await a_rated_game(friend, her, 1), await a_rated_game(her, friend, 0)
    await old[1].offer("rematch")
    await friend.review(old[0].id)
    heard, watched = await sit_down(friend, rival), await sit_down(friend, rival)
    for rooms in (heard, watched):
        await (await her.watch(rooms[0].id)).chat(SAID)
    await play_and_resign(heard)
    await promote(redis, NAME)
    await friend.desk.report(heard[0].id, rival.player.id)
    await play(
        running := await sit_down(her, friend, rated=True, clock=Clock(86_400, per_move=True)), FOOLS_MATE[:2]
    )
    secret = await sit_down(her, friend, "dominoes", private=True)
    await play_at_random(secret)
    left = await friend.create("dominoes", options={"players": 4})
    await (await her.join(left.id)).abort()
    own, sent = await her.create("backgammon"), await her.create("draughts", invite=[friend.player.id])
    received = await friend.create("draughts", invite=[id])
    ended, coming, hers = [await a_tournament(boss, her, friend) for boss in (rival, rival, her)]
    for each in ended, coming, hers:
        await her.request("say", tournament=each.id, text=SAID)
    await asyncio.gather(hers.describe(SAID), her.desk.announce(SAID), her.holiday(3))
    await her.desk.make_account("Made by her")
    board = await first_board(node, ended)
    await play_and_resign(
        sorted([await each.watch(board) for each in (her, friend)], key=lambda room: room.seat)
    )
    await her.request("seek", game="chess", clock={"base": 77})
    await asyncio.gather(her.follow(friend.player.id), friend.follow(id), rival.block(id))
    await her.subscribe(**Device(f"https://127.0.0.1:{node.port}").subscription)
    await until_archived(redis, old[0].id, heard[0].id, secret[0].id, board)
    await until_archived(redis, ended.id, names=TOURNAMENTS)

    pairs = old, recent, heard, watched, running, secret
    rooms = [board, *(each.id for each in (left, own, sent, received, *(pair[0] for pair in pairs)))]
    paths = [
        *(f"rooms/{room}{part}" for room in rooms for part in ("", "/export", "/review")),
        *(
            f"tournaments/{each.id}{part}"
            for each in (ended, coming, hers)
            for part in ("", "/export", "/trf", "/csv")
        ),
        *(
            f"players/{friend.player.name}{part}"
            for part in ("", "/rooms", "/tournaments", "/export?game=chess")
        ),
        *("tournaments", "leaderboard/chess", "rooms?status=waiting", "rooms?status=playing"),
    ]

    async def shown():
        """By the node that she is not on, which has all of it in memory."""
        watcher = await wire(far)
        for room in rooms:
            await watcher.ok("watch", room=room, after=0)
        await watcher.ok("lobby")
        await watcher.ok("ping")
        asked = {what: await friend.request(what) for what in ("history", "mine", "contacts")}
        async with httpx.AsyncClient(base_url=f"{far.url}/api/", trust_env=False) as http:
            found = {path: (await http.get(path)).content for path in paths}
        return found | asked | {"frames": watcher.log, "blocked": await rival.contacts()}

    async def stored():
        file = tmp_path / "backup"
        async with open_redis(redis.url) as link, open_archive(link, locate(database, None)) as archive:
            await save(link, archive, file, lambda *progress: None)
        return await in_redis(redis.url), await in_database(database), in_backup(file)

    for places in (await shown(), await in_redis(redis.url), await in_database(database)):
        assert holding(places, NAME)
        assert holding(places, SAID)
    assert holding(in_files(redis.folder), NAME) and holding(in_files(redis.folder), SAID)
    ratings = await friend.api.rating_history(friend.player.name, "chess")

    await her.close_account(PASSWORD)
    assert (her.player.account, her.player.id != id) == (False, True)
    with pytest.raises(ConnectionClosed):
        await tab.next("no such frame")
    with pytest.raises(Refused, match="unauthorized"):
        await client(far, token=token)
    await running[1].until(lambda: running[1].ratings)
    assert (list(running[1].result.winners), running[1].result.reason) == ([1], "abandonment")
    await until_erased(redis)

    in_keys, in_tables, in_file = await stored()
    for places in (now := await shown(), in_keys, in_tables, in_file):
        assert holding(places, NAME, SAID) == set()
    assert holding({file.name: file.read_bytes() for file in tmp_path.glob("*.sqlite*")}, NAME, SAID) == set()
    assert holding(in_files(redis.folder), NAME, SAID) == set()
    assert holding(in_file, friend.player.name) and holding(in_file, "good game")
    assert (
        holding({key: each for key, each in in_keys.items() if "ledger" not in key and "ratings}" in key}, id)
        == set()
    )
    assert (
        holding(
            {
                key: each
                for key, each in in_keys.items()
                if ":player:" in key and not key.endswith((":played", ":news"))
            },
            id,
        )
        == set()
    )
    assert (len(in_keys[moderation_keys.REPORT_QUEUE]), moderation_keys.MODERATORS in in_keys) == (1, False)
    assert not [key for key in in_keys if ":push:" in key]
    assert (await far.get(f"/api/players/{NAME}")).status_code == 404

    for room in (own, sent, received):
        assert json.loads(now[f"rooms/{room.id}"])["result"]["reason"] == "aborted"
    assert json.loads(now[f"tournaments/{hers.id}"])["ending"] == "no_organiser"
    assert len(json.loads(now[f"tournaments/{coming.id}"])["standings"]) == 1
    assert len(json.loads(now[f"tournaments/{ended.id}"])["standings"]) == 2
    kept = json.loads(now[f"rooms/{old[0].id}"])
    assert (kept["moves"], kept["offers"]) == (old[0].moves, [])
    assert kept["players"][1] == {
        "id": id,
        "name": "Anonymous",
        "rating": 1500,
        "provisional": True,
        "erased": True,
    }
    assert json.loads(now[f"rooms/{old[0].id}/review"])["status"] == "done"
    assert len(now["history"]["rooms"]) == 6
    assert (await friend.api.rating_history(friend.player.name, "chess"))[:-1] == ratings
    await recent[1].until(lambda: recent[1].players[0].erased)

    # What she was never seated in goes on, and nobody can pass for her.
    await play_and_resign(watched)
    await rival.join(left.id)
    await until_archived(redis, watched[0].id, recent[0].id)
    for name in (NAME.upper(), NAME.replace("i", "\u0456")):
        for attempt in (her.register(name, PASSWORD), client(far, name=name)):
            with pytest.raises(Refused, match="an account that is closed"):
                await attempt


async def test_who_she_was_before_logging_in_leaves_the_private_redis_files_with_her(
    start_node, zephyrine, client, tmp_path
):
    node = await start_node()
    await zephyrine(node)
    phone, friend, twin = await client(node, name="Zed on a phone"), await client(node), await client(node)
    rooms = await sit_down(phone, friend)
    await rooms[0].chat(SAID)
    await play_and_resign(rooms)
    second_tab = await client(node, token=twin.token)
    for each in (phone, twin):
        await each.login(NAME, PASSWORD)
    await second_tab.register("Sibling", PASSWORD)
    words = NAME, "Zed on a phone", SAID
    assert all(holding(in_files(tmp_path), word) for word in words)

    await phone.close_account(PASSWORD)

    await eventually(lambda: not holding(in_files(tmp_path), *words))
    assert holding(in_files(tmp_path), "Sibling")
    assert (await node.get("/api/players/Sibling")).is_success
    assert (await node.get(f"/api/rooms/{rooms[0].id}")).json()["players"][0]["erased"]


@pytest.mark.parametrize("ending", ["they are lifted", "90 days pass", "the operator erases her"])
async def test_the_moderators_keep_her_reports_and_mute_until(
    ending, start_redis, start_node, zephyrine, member
):
    node = await start_node(redis := await start_redis())
    her, victim, keeper = await zephyrine(node), await member(node), await member(node)
    id, rooms, desk = her.player.id, await sit_down(her, victim), keeper.desk
    await promote(redis, keeper.player.name)
    await rooms[0].chat(SAID)
    await victim.desk.report(rooms[0].id, id, f"{NAME} is rude")
    await her.desk.report(rooms[0].id, victim.player.id, "so is he")
    await desk.mute(NAME)

    await her.close_account(PASSWORD)
    await until_erased(redis)

    read, entry = await desk.read(), await anext(desk.record())
    about, by = read["reports"]
    assert (about["chat"][0]["text"], by["by"]["name"], read["marked"]) == (SAID, NAME, [about["about"]])
    assert (about["about"]["player"]["name"], about["about"]["muted"], about["about"]["closed"]) == (
        NAME,
        True,
        True,
    )
    assert (entry["what"], entry["by"]["id"], entry["player"]["name"]) == ("close_account", id, NAME)
    assert NAME not in (await node.get(f"/api/rooms/{rooms[0].id}")).text
    with pytest.raises(Refused, match="has closed their account"):
        await desk.reset_password(id)

    if ending == "they are lifted":
        await asyncio.gather(
            desk.mute(id, undo=True), *(desk.close_report(each["id"]) for each in (about, by))
        )
    elif ending == "90 days pass":
        await redis.call("ZINCRBY", moderation_keys.FORMER, -90 * 24 * HOUR * 1000, id)
    else:
        assert await command("erase", id, "--redis", redis.url) == (0, f"{NAME} is erased\n")
    await eventually(lambda: not holding(in_files(redis.folder), NAME, SAID))
    assert [(await desk.read())[each] for each in ("reports", "marked")] == [[], []]


async def test_a_rewrite_that_fails_is_tried_again(start_redis, start_node, zephyrine):
    her = await zephyrine(await start_node(redis := await start_redis()))
    # Redis writes the new list of its files under this name first.
    (obstacle := redis.folder / "appendonlydir" / "temp-appendonly.aof.manifest").mkdir()
    id = her.player.id
    await her.close_account(PASSWORD)

    async def is_put_off():
        return await redis.call("ZSCORE", upkeep_keys.CLOSING, f"{Stage.ARCHIVE}:{id}")

    await eventually(is_put_off)
    assert holding(in_files(redis.folder), NAME)
    obstacle.rmdir()
    await until_erased(redis)
    assert holding(in_files(redis.folder), NAME) == set()


async def test_a_rated_game_of_four_goes_on_and_gives_her_no_rating(redis, node, member):
    her, *others = [await member(node) for _ in range(4)]
    id, table = her.player.id, await her.create("dominoes", rated=True, options={"players": 4})
    rooms = [await each.join(table.id) for each in others]
    for room in (everybody := [table, *rooms]):
        await room.until(lambda room=room: room.status == "playing")
    while len({move["seat"] for move in table.moves}) < 4:
        mover = await eventually(lambda: next((each for each in everybody if each.seat == each.turn), None))
        await play(everybody, (await mover.legal())[:1])

    seat = table.seat
    await her.close_account(PASSWORD)
    await rooms[0].until(lambda: rooms[0].players[seat].erased)
    assert (rooms[0].status, list(rooms[0].gone)) == ("playing", [seat])
    await until_erased(redis)
    await play_at_random(rooms)

    await rooms[0].until(lambda: rooms[0].ratings)
    assert await redis.call("HEXISTS", room_keys.ratings("dominoes"), others[0].player.id)
    assert not await redis.call("HEXISTS", room_keys.ratings("dominoes"), id)
    assert await redis.call("ZSCORE", ROOMS.finished(shard_of(table.id)), table.id)


async def test_with_the_database_down_and_the_node_killed_it_is_finished_later(
    start_redis, start_node, postgres, zephyrine, member
):
    redis, database = await start_redis(), await postgres.new_database()
    node = await start_node(redis, flags=flags(database, HOUR))
    her, friend = await zephyrine(node), await member(node)
    old, _ = await a_rated_game(her, friend, 0), await a_rated_game(her, friend, 0)
    await until_archived(redis, old[0].id)

    await postgres.kill()
    try:
        status, told = await command("erase", NAME.lower(), "--redis", redis.url, "--database", database)
        assert (status, f"{NAME} is not wholly erased yet" in told, told.count("\n")) == (1, True, 1), told
        await node.kill()
        assert holding(await in_redis(redis.url), NAME, SAID) <= {
            key for key in await in_redis(redis.url) if ":people:" in key
        }
    finally:
        await postgres.start()
    assert holding(await in_database(database), NAME) == {"streams"}
    await redis.call("DEL", upkeep_keys.CLOSING_LEASE)
    await node.start()
    await until_erased(redis)
    assert holding(await in_database(database), NAME, SAID) == set()
    assert (await node.get(f"/api/rooms/{old[0].id}")).json()["moves"] == old[0].moves


async def test_it_is_finished_wherever_it_is_cut_off(start_redis, start_node, zephyrine, member, tmp_path):
    """Each try gets one call to Redis further than the last, so each begins where another has stopped."""
    redis, database = await start_redis(), f"sqlite:///{tmp_path}/games"
    node = await start_node(redis, flags=flags(database, HOUR))
    her, friend = await zephyrine(node), await member(node)
    old = await a_rated_game(her, friend, 0)
    await (running := await sit_down(her, friend, rated=True))[0].chat(SAID)
    await play(running, FOOLS_MATE[:2])
    await friend.follow(her.player.id)
    await until_archived(redis, old[0].id)
    await node.stop()
    await redis.call("DEL", *await redis.call("KEYS", pairing_keys.people("*")), "none")

    async with open_redis(redis.url) as link, open_archive(link, locate(database, None)) as archive:
        await (queue := Queue(link)).add(her.player.id)
        start, allowed, tries = link._start, 0, 0

        def start_or_fail(*call):
            nonlocal allowed
            if (allowed := allowed - 1) < 0:
                raise store_away()
            return start(*call)

        while due := await queue.due(0):
            tries += 1
            async with idle_node(link, archive, Policy(), Metrics()) as dying:
                await dying.heartbeat.lobby.beat()
                allowed, link._start = tries, start_or_fail
                with contextlib.suppress(Unavailable):
                    await dying.closer.run(min(due), [her.player.id])
            link._start = start
            # A lease that the last try has left would only have to be waited for.
            await link.call("ZADD", ROOMS.finished(shard_of(old[0].id)), "XX", 0, old[0].id)
        assert (tries > 30, list(await queue.due(2**53))) == (True, [Stage.REDIS_AGAIN])
        assert (
            await link.call("HLEN", room_keys.RATED)
            + int(await link.call("GET", room_keys.LEDGER_MOVED) or 0)
            == 2
        )
    for places in (await in_redis(redis.url), await in_database(database)):
        assert holding(places, NAME, SAID) == set()


async def test_a_room_that_is_brought_back_while_its_row_is_changed_loses_her_too(
    start_redis, start_node, zephyrine, member, tmp_path, monkeypatch
):
    redis, database = await start_redis(), f"sqlite:///{tmp_path}/games"
    node = await start_node(redis, flags=flags(database, HOUR))
    her, friend = await zephyrine(node), await member(node)
    quiet, visited = [(await a_rated_game(her, friend, 0))[0].id for _ in range(2)]
    await until_archived(redis, quiet, visited)
    await node.stop()
    await redis.call("DEL", *await redis.call("KEYS", pairing_keys.people("*")), "none")
    rewrite = direct.rewrite

    async def after_a_visit(link, *rest):
        await bring_back(link, ROOMS, visited)
        return await rewrite(link, *rest)

    monkeypatch.setattr(direct, "rewrite", after_a_visit)
    async with (
        open_redis(redis.url) as link,
        open_archive(link, locate(database, None)) as archive,
        idle_node(link, archive, Policy(), Metrics()) as idle,
    ):
        await idle.heartbeat.lobby.beat()
        await idle.closer.erase_now(await idle.closer.order(her.player.id, by_operator=True))
    assert [await redis.call("EXISTS", ROOMS.state(room)) for room in (quiet, visited)] == [0, 1]
    for places in (await in_redis(redis.url), await in_database(database)):
        assert (holding(places, NAME, SAID), bool(holding(places, "good game"))) == (set(), True)


async def test_the_command_erases_from_a_data_folder_of_format_1_with_no_server(tmp_path):
    data, known = tmp_path / "data", json.loads(gzip.decompress((FIXTURES / "format-1.json.gz").read_bytes()))
    shutil.unpack_archive(FIXTURES / "format-1.tar.gz", data, filter="data")
    (data / "redis.log").touch()
    name, file = known["second"], tmp_path / "backup"

    assert await command("erase", f" @{name.upper()}", "--data", data) == (0, f"{name} is erased\n")

    assert holding(in_files(data), name) == set()
    await command("backup", file, "--data", data)
    assert holding(in_backup(FIXTURES / "format-1.backup"), name)
    assert holding(in_backup(file), name) == set()


async def test_it_takes_an_account_and_its_password(node, client, member):
    with pytest.raises(Refused, match="a guest has no account"):
        await (await client(node)).close_account(PASSWORD)
    with pytest.raises(Refused, match="not your current password"):
        await (careless := await member(node)).close_account(PASSWORD.upper())
    assert (await careless.api.profile(careless.player.name))["name"] == careless.player.name
