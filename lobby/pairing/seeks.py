"""A seek in Redis: placing it, and ending it."""

import asyncio
import hashlib
from collections.abc import Awaitable, Sequence
from typing import NamedTuple

import msgspec
from msgspec import Raw

from classique.engine.games import GAMES, check_known
from classique.engine.match import Match
from classique.engine.stored import known_format
from classique.engine.table import Table
from classique.lobby.ids import new_id
from classique.lobby.store import keys, scripts
from classique.lobby.store.link import Argument, Link
from classique.protocol import encode
from classique.protocol.values import Player

_KEPT_SECONDS = 600


class Placed(NamedTuple):
    is_open: bool
    room: str | None
    """Once the seek is paired."""
    pairing: bytes | None
    """The room's table and players, for as long as it has not been opened."""
    party: list[tuple[str, str]]
    """The node and the id of each of its seeks, only if this very call has made the pairing."""


async def place(link: Link, node: str, seek: str, player: Player, table: Table, now: int) -> Placed:
    """Places or renews a seek."""
    packed = encode(table)
    queue = keys.queue(hashlib.sha256(packed).hexdigest()[:32])
    reply = await link.script(
        scripts.SEEK,
        (keys.seek(seek), keys.seeker(player.id), queue, keys.PAIRINGS, keys.NODES, keys.ABSENT),
        *(keys.seek(""), seek, player.id, encode(player), node, packed, GAMES[table.game].seats(table)),
        *(new_id(), now, _KEPT_SECONDS, (player.rating or 0) if table.rated else "", keys.node("")),
    )
    state, room, pairing, party = [*reply, None, None, None][:4]
    members = [(its_node.decode(), its_id.decode()) for its_node, its_id in party or ()]
    return Placed(state == b"open", room.decode() if room else None, pairing, members)


def read_pairing(pairing: bytes) -> tuple[Table, list[Player]]:
    """Raises TooNew."""
    with known_format():
        packed, *players = msgspec.msgpack.decode(pairing, type=list[Raw])
        check_known(table := msgspec.msgpack.decode(packed, type=Table))
        return table, [msgspec.msgpack.decode(player, type=Player) for player in players]


async def end_seek(link: Link, player: str, seek: str = "") -> str | None:
    """Ends the player's last seek, unless `seek` names another. Returns its room if it was paired first."""
    room = await _unseek(link, player, seek=seek)
    return room.decode() if room else None


async def end_older_seeks(link: Link, room: str, match: Match, log: Sequence[object]) -> None:
    """A step of a room's outbox: a game that has started ends the seeks that its players had by then.

    It fails rather than wait while the lobby's slot moves, so the game starts at once. The outbox comes back.
    """
    if match.status == "playing" and match.started:
        people = match.people.values()
        await asyncio.gather(*(_unseek(link, each, placed_by=match.started, waits=False) for each in people))


def _unseek(
    link: Link, player: str, seek: str = "", placed_by: Argument = "", waits: bool = True
) -> Awaitable[bytes | None]:
    named = (keys.seeker(player), keys.ABSENT)
    return link.script(scripts.UNSEEK, named, keys.seek(""), seek, placed_by, waits=waits)
