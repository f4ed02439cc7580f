"""An erasure finds a chat by its room or its tournament, and one that was never played expires."""

from functools import partial

from classique.lobby.rooms.keys import ROOMS
from classique.lobby.tournaments.keys import TOURNAMENTS
from tests.rig.waiting import eventually


async def test_no_chat_outlasts_its_place(node, redis, member):
    me = await member(node)
    cup = await me.tournaments.organise("Evening", "swiss", "chess", private=True)
    table = await me.create("chess", private=True)

    async def ends_within(chat, days):
        return 0 < await redis.call("TTL", chat) <= days * 24 * 3600

    for say, end, chat, days in (
        (cup.say, cup.cancel, TOURNAMENTS.sets(cup.id)[0], 7),
        (table.chat, table.abort, ROOMS.sets(table.id)[0], 1),
    ):
        await say("before")
        for step in end, partial(say, "afterwards"):
            await step()
            await eventually(partial(ends_within, chat, days))
