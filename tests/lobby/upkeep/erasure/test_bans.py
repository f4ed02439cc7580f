"""A ban settles what the player has left unfinished."""

import time

from classique.lobby.moderation import keys, measures
from classique.lobby.moderation.record import Actor
from classique.lobby.redis.check import open_redis
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.waiting import eventually


async def test_a_ban_made_while_no_node_runs_ends_games_and_tables_unless_it_is_undone(
    start_redis, start_node, client, member
):
    node = await start_node(redis := await start_redis())
    opponent, account, guest, pardoned = (
        await member(node),
        await member(node),
        await client(node),
        await client(node),
    )
    games = [await sit_down(opponent, each) for each in (account, guest, pardoned)]
    for rooms in games:
        await play(rooms, FOOLS_MATE[:2])
    table = await guest.create("draughts")
    await node.kill()

    async with open_redis(redis.url) as link:
        hand = Actor(link, int(time.time() - 60) * 1000)
        for each, undo in (account, False), (guest, False), (pardoned, False), (pardoned, True):
            await measures.mark(hand, each.player.id, "ban", undo)
    await node.start()

    async def all_are_settled():
        return not await redis.call("EXISTS", keys.NEW_BANS)

    await eventually(all_are_settled)
    results = [
        (await node.get(f"/api/rooms/{room.id}")).json()["result"]
        for room in (*(each[0] for each in games), table)
    ]
    won = {"winners": [0], "reason": "abandonment"}
    assert results == [won, won, None, {"winners": [], "reason": "aborted"}]
