"""A game against the computer keeps nobody from a game against people, and waits for it."""

import pytest

from tests.rig.play import PASSWORD
from tests.rig.waiting import eventually


async def own(player, room):
    return next(each for each in (await player.ok("mine"))["rooms"] if each["room"] == room)


@pytest.mark.parametrize("timed", [True, False])
async def test_a_seek_stands_beside_the_computer_whose_game_then_waits(
    node, other_node, wire, new_table, timed
):
    me, rival = await wire(node), await wire(other_node)
    table = new_table() if timed else {"game": "backgammon", "options": {"points": 19}}
    seek = (await me.ok("seek", **table))["seek"]
    clocked, untimed = [
        (await me.ok("create", **each, computer=1, seat=0))["room"]
        for each in (new_table(), {"game": "chess"})
    ]
    await me.ok("offer", room=clocked, what="pause")
    await me.ok("watch", room=clocked)
    await me.ok("resume", room=clocked)
    assert (await me.ok("mine"))["seek"]["id"] == seek

    await rival.ok("seek", **table)
    await me.next("matched")

    async def waits():
        return (await own(me, clocked)).get("paused")

    await eventually(waits)
    assert (await own(me, clocked))["deadline"] is None
    assert not (await own(me, untimed)).get("paused")


async def test_a_slow_game_pauses_nothing_and_a_bot_plays_on(node, wire, new_table, meet):
    me, bot = await wire(node), await wire(node)
    await bot.ok("register", name=f"Bot-{new_table()['clock']['base']}", password=PASSWORD, bot=True)
    for player, table in (
        (me, {"game": "chess", "clock": {"base": 86_400, "per_move": True}}),
        (bot, new_table()),
    ):
        room = (await player.ok("create", **new_table(), computer=1))["room"]
        await meet(player, **table)
        assert not (await own(player, room)).get("paused")
