"""A seek in Redis: placing it, and ending it."""

import hashlib
from collections.abc import Awaitable

from classique.engine.facts import Player
from classique.engine.games import GAMES
from classique.engine.table import Table
from classique.lobby.ids import new_id
from classique.lobby.rooms.entries import encode
from classique.lobby.store import keys, scripts
from classique.lobby.store.link import Argument, Link

_KEPT_SECONDS = 600


async def place(
    link: Link, node: str, seek: str, player: Player, table: Table, now: int
) -> tuple[bytes, str | None]:
    """Places or renews a seek. Returns its state, and its room once it is paired."""
    packed = encode(table)
    queue = keys.queue(hashlib.sha256(packed).hexdigest()[:32])
    state, *room = await link.script(
        scripts.SEEK,
        (keys.seek(seek), keys.seeker(player.id), queue, keys.PAIRINGS, keys.NODES, keys.ABSENT),
        *(keys.LOBBY, seek, player.id, encode(player), node, packed, GAMES[table.game].seats(table)),
        *(new_id(), now, _KEPT_SECONDS, (player.rating or 0) if table.rated else ""),
    )
    return state, room[0].decode() if room and room[0] else None


async def end_seek(link: Link, player: str, seek: str = "") -> str | None:
    """Ends the player's last seek, unless `seek` names another. Returns its room if it was paired first."""
    room = await _unseek(link, player, seek=seek)
    return room.decode() if room else None


def end_older_seek(link: Link, player: str, started: int) -> Awaitable[object]:
    """For when a game starts. Its players must not wait for the lobby's slot, so the caller tries again."""
    return _unseek(link, player, placed_by=started, waits=False)


def _unseek(
    link: Link, player: str, seek: str = "", placed_by: Argument = "", waits: bool = True
) -> Awaitable[bytes | None]:
    named = (keys.seeker(player), keys.ABSENT)
    return link.script(scripts.UNSEEK, named, keys.LOBBY, seek, placed_by, waits=waits)
