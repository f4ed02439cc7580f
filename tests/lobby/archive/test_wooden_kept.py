"""Results from wooden boards, through a backup, the archive and an erasure."""

from classique.engine.tournaments.commands import Begin
from classique.lobby.metrics import Metrics
from classique.lobby.node import idle_node
from classique.lobby.redis.keys import shard_of
from classique.lobby.services import Policy
from classique.lobby.tournaments.keys import TOURNAMENTS
from classique.lobby.upkeep.backup import restore, save
from tests.lobby.tournaments.test_wooden import games_of, info, organise, play_out
from tests.lobby.upkeep.backup.test_both_stores import run, stores
from tests.lobby.upkeep.erasure.test_closing import until_erased
from tests.rig.archives import flags, until_archived
from tests.rig.clubs import promote
from tests.rig.play import PASSWORD
from tests.rig.processes import command
from tests.rig.searching import holding, in_database, in_redis
from tests.rig.waiting import eventually


async def test_an_evening_is_rated_once_whenever_it_is_backed_up_and_outlasts_an_erasure(
    start_redis, start_node, member, client, tmp_path
):
    databases = [f"sqlite:///{tmp_path}/{each}.sqlite" for each in range(3)]
    node = await start_node(redis := await start_redis(), flags=flags(databases[0], 3600))
    boss, rival = await member(node), await member(node)
    await promote(redis, name := boss.player.name)
    evening = await organise(boss, rated=True, double=True)
    for each in (boss, rival):
        await evening.enter(player=each.player.id)
    await evening.enter(name="Іван Петренко")
    await play_out(node, evening, [name, rival.player.name, "Іван Петренко"])
    await node.stop()

    # It ends on a node that stops just as it is to record the games.
    async with stores(redis, databases[0]) as both, idle_node(*both, Policy(), Metrics()) as idle:
        await idle.heartbeat.lobby.beat()
        async with idle.tournaments.use(evening.id) as competition:
            await competition.run(Begin(boss.player.id))
            assert competition.state.has_work

    async def moved(redis, number):
        await run(save.save, redis, databases[number - 1], file := tmp_path / f"{number}.backup")
        await run(restore.restore, fresh := await start_redis(), databases[number], file)
        return fresh, await start_node(fresh, flags=flags(databases[number], 3600))

    async def everything(node):
        paths = [
            f"/api/players/{name}{part}" for part in ("/rooms", "/tournaments", f"/versus/{rival.player.id}")
        ]
        ratings = (await node.get(f"/api/players/{name}")).json()["ratings"]["chess"]
        return ratings, *[(await node.get(path)).raise_for_status().json() for path in paths]

    redis, node = await moved(redis, 1)
    rooms = [each["room"] for each in await games_of(await client(node, token=boss.token), 4)]
    await eventually(lambda: redis.call("ZSCORE", TOURNAMENTS.finished(shard_of(evening.id)), evening.id))
    before = await everything(node)
    assert (before[0]["games"], before[3]["won"]) == (2, 2)
    await until_archived(redis, *rooms)
    await until_archived(redis, evening.id, names=TOURNAMENTS)
    assert await everything(node) == before

    redis, node = await moved(redis, 2)
    assert await everything(node) == before
    await (await client(node, token=rival.token)).close_account(PASSWORD)
    stored = "--redis", redis.url, "--database", databases[2]
    assert (await command("erase", "--by-name", "петренко іван", *stored))[0] == 0
    await until_erased(redis)
    names = [row["player"]["name"] for row in (await info(node, evening))["standings"]]
    assert names == [name, "Anonymous", "Anonymous"]
    ratings, games, *_ = await everything(node)
    assert (ratings, len(games["rooms"])) == (before[0], 4)
    assert not holding(
        await in_redis(redis.url) | await in_database(databases[2]), rival.player.name, "етренко"
    )
