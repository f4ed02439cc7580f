"""Whether a player has a page in sight, on any node.

A connection is not enough. A phone keeps it open in the background, and one that has lost its network is
not missed for half a minute. So each connection that is not hidden must answer a ping.
"""

import asyncio

from classique.lobby.ids import new_id
from classique.lobby.store import keys
from classique.lobby.store.link import Link

CALL = b"?"
"""In place of a letter on the player's channel."""
ANSWER_SECONDS = 3
_KEPT_SECONDS = 60


async def is_present(link: Link, player: str) -> bool:
    before = await link.call("GET", key := keys.present(player))
    if not await link.call("SPUBLISH", link.channel(keys.player(player)), CALL):
        return False
    await asyncio.sleep(ANSWER_SECONDS)
    return await link.call("GET", key) not in (None, before)


async def answer(link: Link, player: str) -> None:
    await link.call("SET", keys.present(player), new_id(), "EX", _KEPT_SECONDS)
