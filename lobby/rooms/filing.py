"""Brings all that is kept about a room outside its own keys in line with it.

These keys lie in other slots, so they cannot be part of the commit. The commit marks the room as
unfiled instead, and any node may file it, any number of times.
"""

import asyncio
from collections.abc import Iterator, Sequence

from classique.engine.match import Match
from classique.lobby.rooms import entries
from classique.lobby.rooms.entries import Entry
from classique.lobby.store import keys, scripts
from classique.lobby.store.link import Argument, Link

_UNPLAYED_KEPT = 24 * 3600
"""Seconds for which a table that never filled stays readable after it has ended."""

Calls = Iterator[tuple[Argument, ...]]


async def file_room(link: Link, room: str, match: Match, log: Sequence[Entry]) -> None:
    calls = [link.call(*call) for call in (*_listings(room, match, log), *_players(room, match, log))]
    if match.status == "playing" and match.started:
        calls += [
            link.script(scripts.UNSEEK, (keys.seeker(player.id),), keys.LOBBY, "", match.started)
            for player in match.players
            if player
        ]
    await asyncio.gather(*calls)
    await link.script(
        scripts.ARCHIVE,
        (keys.room(room), keys.log(room), keys.unfiled(keys.shard_of(room))),
        room,
        match.seq,
        match.at,
        entries.compress(log) if match.result else "",
        _UNPLAYED_KEPT if match.started is None else "",
    )


def _listings(room: str, match: Match, log: Sequence[Entry]) -> Calls:
    if match.private:
        return
    for status, since in (("waiting", log[0].at), ("playing", match.started)):
        if since is None:
            continue
        member = f"{since:015}:{room}"
        for key in (keys.listing(status, None), keys.listing(status, match.table.game)):
            yield ("ZADD", key, 0, member) if status == match.status else ("ZREM", key, member)


def _players(room: str, match: Match, log: Sequence[Entry]) -> Calls:
    for entry in log:
        if entry.kind == "leave" and match.seat_of(gone := entry.fields()["player"]["id"]) is None:
            yield "ZREM", keys.unfinished(gone), room
    for player in match.players:
        if player is None:
            continue
        unfinished = keys.unfinished(player.id)
        if match.status == "ended":
            yield "ZREM", unfinished, room
        else:
            yield "ZADD", unfinished, "NX", match.at, room
        if match.started is None:
            continue
        yield "PERSIST", keys.player(player.id)
        if match.result and match.result.reason != "aborted":
            yield "ZADD", keys.finished(player.id), "NX", match.at, room
