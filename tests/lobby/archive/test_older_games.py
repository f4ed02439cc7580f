"""The games of the last release move to the archive unchanged, but not while one of its nodes runs."""

import asyncio

from classique.lobby.store import keys
from classique.lobby.store.check import open_link
from classique.lobby.store.private import url_of_folder
from tests.rig.archives import flags, is_archived, open_mover, until_archived
from tests.rig.play import FOOLS_MATE, PASSWORD, play, play_at_random, sit_down
from tests.rig.waiting import eventually


async def a_rated_and_a_private_game(players):
    rated = await sit_down(*players, rated=True)
    await rated[0].chat("well played")
    await play(rated, FOOLS_MATE)
    await rated[0].until(lambda: rated[0].ratings)
    await play_at_random(private := await sit_down(*players, "backgammon", private=True))
    return [private[0], rated[0]]


async def test_a_data_folder_gets_an_archive_by_itself_and_its_private_games_turn_up(
    release, start_node, member, client
):
    old = await start_node(program=release.program)
    players = [await member(old), await member(old)]
    games, name = await a_rated_and_a_private_game(players), players[0].player.name
    paths = [f"/api/rooms/{each.id}" for each in games] + [f"/api/players/{name}/ratings/chess"]
    before = [(await old.get(path)).json() for path in paths]
    assert await old.stop() == 0

    new = await start_node(data=old.data, flags=("--archive-after", "0"))
    with url_of_folder(old.data, print, False) as url:
        async with open_link(url) as link:
            for game in games:
                await eventually(lambda game=game: is_archived(link, game.id), 40)
    assert (old.data / "archive.sqlite").exists()
    await new.stop()
    await new.start()

    for path, then in zip(paths, before, strict=True):
        assert then.items() <= (await new.get(path)).json().items()
    await (me := await client(new)).login(name, PASSWORD)
    found = [(each["room"], each["private"]) async for each in me.past.games()]
    assert found == [(games[0].id, True), (games[1].id, False)]
    (listed,) = [each async for each in me.api.past_games(name)]
    assert [(each["before"], each["after"]) for each in listed["ratings"]] == list(games[1].ratings)
    watched = await me.watch(games[1].id)
    await watched.until(lambda: watched.lines)
    assert watched.lines == games[1].lines


async def test_nothing_leaves_redis_while_a_node_of_the_release_runs(
    new_database, release, start_redis, start_node, member, client
):
    redis, database = await start_redis(), await new_database()
    old, new = await asyncio.gather(
        start_node(redis, program=release.program), start_node(redis, flags=flags(database))
    )
    players = [await member(old), await member(old)]
    await play(own := await sit_down(*[await client(new, token=each.token) for each in players]), FOOLS_MATE)
    rooms = [each.id for each in (*await a_rated_and_a_private_game(players), own[0])]
    async with open_mover(redis, database) as mover:
        await redis.call("ZADD", keys.ROOMS.finished(keys.shard_of(own[0].id)), 0, own[0].id)
        await mover.archiving.work()
    assert [(await old.get(f"/api/rooms/{room}")).status_code for room in rooms] == [200] * 3
    for node in (old, new):
        listed = (await node.get(f"/api/players/{players[0].player.name}/rooms")).json()["rooms"]
        assert [each["room"] for each in listed] == rooms[1:]

    await old.stop()
    await until_archived(redis, *rooms)
    me = await client(new, token=players[0].token)
    assert [each["room"] async for each in me.past.games()] == rooms
    assert await redis.call("KEYS", f"*{me.player.id}*:finished:*") == []


async def test_a_server_with_nothing_to_archive_loads_no_sql(start_node, member):
    node = await start_node(env={"PYTHONVERBOSE": "1"})
    me = await member(node)
    await play(await sit_down(me, await member(node)), FOOLS_MATE)
    assert len([each async for each in me.past.games()]) == 1
    assert "import 'classique.lobby.archive.archive'" in node.output
    assert "import 'sqlalchemy'" not in node.output
    assert not (node.data / "archive.sqlite").exists()
