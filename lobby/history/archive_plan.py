"""How a room goes to the archive: what it is found by there, and what goes with it."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from classique.engine.referee.match import Match
from classique.lobby.archive.mover import ArchivePlan
from classique.lobby.archive.played import Sealed
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.copies import Copy
from classique.lobby.rooms import keys, played
from classique.lobby.rooms.chat_log import speakers
from classique.lobby.rooms.entries import ROOM, Entry
from classique.lobby.rooms.ratings import CHANGES


def of_rooms(redis: RedisClient) -> ArchivePlan[Match, Entry]:
    return ArchivePlan(ROOM, partial(_describe, redis), lambda sealed: played.unlist(redis, sealed.played))


async def _describe(redis: RedisClient, copy: Copy, match: Match, log: list[Entry]) -> Sealed:
    if match.table.rated and (changes := await redis.call("HGET", keys.RATED, copy.id)):
        copy = replace(copy, fields=copy.fields | {CHANGES: changes})
    return Sealed(copy, set(_named(copy, match, log)), played.played_in(copy.id, match, log))


def _named(copy: Copy, match: Match, log: list[Entry]) -> Iterator[str]:
    by_name = (each for each in match.players if each and each.by_name)
    others = (*by_name, *match.invited, match.inviter, match.closed and match.closed.by)
    yield from (*match.people.values(), *(each.id for each in others if each))
    if match.host:
        yield match.host
    for player in (entry.fields()["player"] for entry in log if entry.kind in ("join", "leave", "invite")):
        if not player.get("computer"):
            yield player["id"]
    yield from speakers(copy)
