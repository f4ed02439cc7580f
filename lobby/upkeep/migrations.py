"""Brings what an earlier release has stored to today's format. All running nodes have one format.

| format | adds |
| --- | --- |
| 2 | Each player's list of all their games, the index of names, and the archive |
| 3 | The computer's levels in order of strength, which `engine/older_levels.py` sees to as a room is read |
"""

import asyncio
import contextlib
import logging

from classique.engine.refusals import NotFound
from classique.lobby.players import directory
from classique.lobby.rooms import played
from classique.lobby.rooms.entries import ROOM
from classique.lobby.store import keys
from classique.lobby.store.check import FORMAT, StoreError, stored_format
from classique.lobby.store.heartbeat import running_formats
from classique.lobby.store.leases import lease
from classique.lobby.store.link import Link
from classique.lobby.store.scan import scan
from classique.lobby.streams.log import Log

_RECONNECTS_WITHIN, _LOOK_EVERY = 1.5, 0.2
"""Seconds. If Redis has only just come back, a node that is running may not have been heard of yet."""
_GAMES_LISTED, _NAMES_LISTED = "classique:{archive}:found", "classique:{names}:indexed"
"""Format 2 did the work for format 1 in the background, and set these when it was done."""
_PUBLIC_GAMES = keys.ANY_PLAYER + ":finished:*"
"""Format 1's lists of a player's games."""

log = logging.getLogger(__name__)


async def migrate(link: Link) -> None:
    """Raises StoreError beside a node of another format. One that is interrupted is done again."""
    await _check_alone(link)
    if (stored := await stored_format(link)) < FORMAT:
        await asyncio.sleep(_RECONNECTS_WITHIN)
        await _check_alone(link)
        await link.call("SET", keys.MIGRATING, stored, "NX")
        # From here on, no node of an earlier format can start.
        await link.call("SET", keys.FORMAT, FORMAT)
    while await link.call("EXISTS", keys.MIGRATING):
        async with lease(link, keys.MIGRATION_LEASE) as held:
            if held and (first := await link.call("GET", keys.MIGRATING)):
                log.info("migrating the stored data", extra={"from": int(first), "to": FORMAT})
                await _to_format_3(link)
                await link.call("DEL", keys.MIGRATING)
                return
        await asyncio.sleep(_LOOK_EVERY)


async def _check_alone(link: Link) -> None:
    if others := await running_formats(link) - {FORMAT}:
        raise StoreError(
            f"a node of stored format {min(others)} runs on this Redis, and this one has format {FORMAT}; "
            "stop all nodes first, and then start only the new ones"
        )


async def _to_format_3(link: Link) -> None:
    if not await link.call("EXISTS", _GAMES_LISTED):
        async for found in scan(link, keys.ANY_ROOM):
            await asyncio.gather(*(_list_game(link, key.rpartition(":")[2]) for key in found))
    await directory.index_all(link)
    async for found in scan(link, _PUBLIC_GAMES):
        await asyncio.gather(*(link.call("DEL", key) for key in found))
    await asyncio.gather(link.call("DEL", _GAMES_LISTED), link.call("DEL", _NAMES_LISTED))


async def _list_game(link: Link, room: str) -> None:
    """For its players' history, and for the archive to find."""
    with contextlib.suppress(NotFound):
        stored = await Log(link, ROOM, room).read()
        assert stored
        match, entries = stored
        if ROOM.is_over(match) and not ROOM.kept_for(match):
            await asyncio.gather(
                *(link.call(*call) for call in played.listing(played.played_in(room, match, entries)))
            )
            await link.call("ZADD", keys.ROOMS.finished(keys.shard_of(room)), "NX", match.at, room)
