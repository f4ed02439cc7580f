"""Importing through a server: what becomes of a file's games, who finds them, and how they go again."""

import asyncio
import io
import random
import zipfile

import httpx
import pytest

from classique.client import Refused
from classique.engine.refusals import Unauthorized
from classique.lobby.imports import importer
from classique.lobby.upkeep.erasure.queue import Stage
from classique.protocol.imports import LARGEST_FILE
from tests.engine.sitting import Sitting
from tests.lobby.archive.test_opening import execute
from tests.rig.archives import flags
from tests.rig.play import PASSWORD
from tests.rig.processes import command
from tests.rig.searching import holding, in_database, in_redis
from tests.rig.waiting import eventually

FILE = """[Event "Осінній кубок"]
[Date "2026.10.??"]
[White "Оксентій <b>"]
[Black "Guest 1"]
[Result "0-1"]

1. f3 e5 2. g4 Qh4# 0-1

[Event "A slip"]

1. e4 e5 2. Ke3 *

[Event "Adjourned"]

1. d4 d5 *
"""


async def refused(awaitable):
    with pytest.raises(Refused) as caught:
        await awaitable
    return caught.value.key


async def shelf(player):
    return [each["room"] async for each in player.past.games(imported=True)]


async def test_a_file_becomes_private_rooms_that_count_for_nothing(node, member, client):
    me, other = await member(node), await client(node)
    answer = await me.api.import_games(FILE.encode("cp1251"))
    mate, adjourned = answer["rooms"]
    ((number, key, message),) = [(each["game"], each["key"], each["message"]) for each in answer["skipped"]]
    assert (number, key) == (2, "chess.no_such_move") and message.startswith("move 2. Ke3: ")
    shown = await other.api.snapshot(mate)
    assert [each["name"] for each in shown["players"]] == ["Оксентій <b>", "Guest 1"]
    assert (shown["imported"], shown["private"], shown["status"]) == (True, True, "ended")
    assert (shown["event"], shown["date"]) == ("Осінній кубок", "2026.10")
    assert shown["result"] == {"winners": [1], "reason": "checkmate"}
    assert await shelf(me) == [mate, adjourned] and await shelf(other) == []
    assert [each async for each in me.past.games()] == await me.past.results() == []
    assert [each async for each in me.api.past_games(me.player.name)] == []

    assert (await me.review(mate))["moves"][2]["mark"] == "blunder"
    assert (await me.api.import_games(await me.past.export(imported=True)))["rooms"] in (
        [mate, adjourned],
        [adjourned, mate],
    )
    assert len(await shelf(me)) == 2
    assert set((await other.api.import_games(FILE))["rooms"]).isdisjoint([mate, adjourned])

    assert await refused(other.past.forget(mate)) == "import.not_yours"
    await me.past.forget(mate)
    assert await shelf(me) == [adjourned]
    assert await refused(me.api.snapshot(mate)) == await refused(me.past.forget(mate)) == "room.unknown"
    assert (await me.api.import_games(FILE))["rooms"] == [mate, adjourned]


async def test_games_of_luck_are_reviewed_and_analysed_by_their_own_dice_and_deals(node, client):
    me, packed = await client(node), io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("picture.png", bytes(range(256)) * 4)
        for game, actions in (("backgammon", 6), ("dominoes", None)):
            (sitting := Sitting(game)).play_at_random(random.Random(1), actions)
            archive.writestr(f"games/{game}", sitting.export())
    answer = await me.api.import_games(packed.getvalue())
    assert len(answer["rooms"]) == 2 and not answer["skipped"]
    for room in answer["rooms"]:
        assert (await me.review(room))["moves"]
        move = (await me.api.snapshot(room))["moves"][-2]
        assert (await me.request("analyse", room=room, step=move["step"], lines=0))["actions"]


async def test_what_is_no_file_of_games_is_refused_with_its_cause(node, client):
    me = await client(node)
    assert await refused(me.api.import_games("Dear all,\nsee you on Friday.")) == "import.no_games"
    assert await refused(me.api.import_games(b"PK\x03\x04 and no more")) == "import.broken_zip"
    assert await refused(me.api.import_games(FILE, variant="frisian")) == "table.unknown_variant"
    assert await refused(me.api.import_games(bytes(LARGEST_FILE + 1))) == "import.large_file"
    async with httpx.AsyncClient() as http:
        assert (await http.post(f"{node.url}/api/import", content=FILE)).status_code == 401


async def test_a_full_shelf_keeps_what_it_has_and_names_the_rest(
    start_redis, inner_node, tmp_path, monkeypatch
):
    node = await inner_node(await start_redis())
    monkeypatch.setattr(importer, "MOST_KEPT", 1)
    (tmp_path / "file").write_text(FILE)
    _, token = await node.tokens.new_guest(None)
    for _ in range(2):
        answer = await node.importer.run(token, tmp_path / "file", None, lambda size: None)
        assert len(answer.rooms) == 1
        assert [(each.game, each.key) for each in answer.skipped][1] == (3, "import.shelf_full")


async def test_an_import_ends_when_its_owner_is_erased(start_redis, inner_node, tmp_path, monkeypatch):
    node = await inner_node(await start_redis())
    (tmp_path / "file").write_text(FILE)
    (owner, token), put = await node.tokens.new_guest(None), node.shelves.put

    async def put_and_erase(games):
        await put(games)
        for stage in Stage:
            await node.closer.run(stage, [owner.id])

    monkeypatch.setattr(importer, "_AT_ONCE", 1)
    monkeypatch.setattr(importer, "_BYTES_A_WRITE", 1)
    monkeypatch.setattr(node.shelves, "put", put_and_erase)
    with pytest.raises(Unauthorized):
        await node.importer.run(token, tmp_path / "file", None, lambda size: None)
    assert await node.redis.call("KEYS", f"*{owner.id}*") == []


async def test_deleting_one_can_be_tried_again_after_the_database_has_failed(
    start_redis, start_node, client, tmp_path
):
    me = await client(
        await start_node(await start_redis(), flags=flags(database := f"sqlite:///{tmp_path}/db"))
    )
    mate, _ = (await me.api.import_games(FILE))["rooms"]
    await execute(database, "ALTER TABLE named RENAME TO away")
    assert await refused(me.past.forget(mate)) == "archive.away"
    await execute(database, "ALTER TABLE away RENAME TO named")
    await me.past.forget(mate)
    assert not holding(await in_database(database), mate)


async def test_they_go_to_the_archive_into_a_backup_and_away_with_their_owner(
    new_database, start_redis, start_node, member, client, tmp_path
):
    redis, other, database = await start_redis(), await start_redis(), await new_database()
    me = await member(await start_node(redis, flags=flags(database)))
    rooms = (await me.api.import_games(FILE))["rooms"]
    assert not holding(await in_redis(redis.url), "Adjourned")
    assert holding(await in_database(database), "Adjourned")

    assert (await command("backup", tmp_path / "file", "--redis", redis.url, "--database", database))[0] == 0
    assert (await command("restore", tmp_path / "file", "--redis", other.url))[0] == 0
    await (again := await client(await start_node(other))).login(me.player.name, PASSWORD)
    assert await shelf(again) == (await again.api.import_games(FILE))["rooms"] == rooms

    await asyncio.gather(*(each.close_account(PASSWORD) for each in (me, again)))

    async def are_gone():
        stores = await in_database(database), await in_redis(redis.url), await in_redis(other.url)
        return not any(holding(each, "Adjourned", *rooms) for each in stores)

    await eventually(are_gone)
