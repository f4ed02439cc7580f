"""Short ways into a server for members."""

import itertools
import time

from classique.lobby.moderation import codes, measures
from classique.lobby.moderation.record import Actor
from classique.lobby.redis.check import open_redis
from tests.rig.play import PASSWORD

_JOINED = itertools.count()


async def invite(redis, uses=1, days=1, days_ago=0):
    """As `classique invite` does, without the time that a process takes to start."""
    async with open_redis(redis.url) as link:
        return (await codes.make(Actor(link, int((time.time() - days_ago * 86400) * 1000)), uses, days)).code


async def promote(redis, name, undo=False):
    async with open_redis(redis.url) as link:
        await measures.mark(Actor(link, int(time.time() * 1000)), name, "promote", undo)


async def join(guest, redis):
    """The Python client, as a member."""
    await guest.register(f"Insider-{next(_JOINED)}", PASSWORD, code=await invite(redis))
    return guest
