"""The bots that are online, among the lobby's people, and how often they may be challenged."""

from unittest.mock import Mock

import pytest

from classique.engine.games import set_table
from classique.engine.refusals import RateLimited
from classique.lobby.pairing import people
from classique.protocol.values import Player


async def test_a_crowd_hides_no_bot_and_bots_hide_no_person(start_redis, inner_node, monkeypatch):
    monkeypatch.setattr(people, "_MOST", 2)
    node = await inner_node(await start_redis())
    old_bots = [Player(f"bot{n}", f"Bot-{n}", account=True, bot=True) for n in range(3)]
    crowd = [Player(f"member{n}", f"Member-{n}", account=True) for n in range(3)]
    for player in (*old_bots, *crowd):
        node.online.add(player.id, Mock())
        node.online.describe(player)
    listed = [(each.name, each.bot) for each in await node.people.online()]
    assert listed == [("Bot-1", True), ("Bot-2", True), ("Member-1", False), ("Member-2", False)]


async def test_a_bot_can_be_challenged_more_often_than_a_person(node, redis, inner_node, member):
    host, bot, person = [await member(node) for _ in range(3)]
    await bot.become_bot()
    paced, table = (await inner_node(redis)).invitations, set_table("chess", None, None, None, None, False)

    async def invite_eleven_times(guest):
        for _ in range(11):
            await paced.guests(Player(host.player.id, "Host"), table, [guest.player.id], True, False)

    await invite_eleven_times(bot)
    with pytest.raises(RateLimited):
        await invite_eleven_times(person)
