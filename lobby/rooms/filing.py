"""Brings all that is kept about a room outside its own keys in line with it.

These keys lie in other slots, so they cannot be part of the commit. The commit marks the room as
unfiled instead, and any node may file it, any number of times.
"""

import asyncio
from collections.abc import Awaitable, Iterator, Sequence

from classique.engine.match import Match
from classique.lobby.ratings import Ratings
from classique.lobby.rooms import entries
from classique.lobby.rooms.entries import Entry
from classique.lobby.seeks import end_older_seek
from classique.lobby.sides import note_seat
from classique.lobby.store import keys, scripts
from classique.lobby.store.link import Argument, Link

RATED_HINT = "rated"
_UNPLAYED_KEPT = 24 * 3600
"""Seconds for which a table that never filled stays readable after it has ended."""

Calls = Iterator[tuple[Argument, ...]]


async def file_room(link: Link, room: str, match: Match, log: Sequence[Entry]) -> None:
    calls: list[Awaitable[object]]
    calls = [link.call(*call) for call in (*_listings(room, match, log), *_players(room, match, log))]
    if match.status == "playing" and match.started:
        for seat, player in match.people.items():
            calls.append(end_older_seek(link, player, match.started))
            calls.append(note_seat(link, player, match.table.game, room, seat))
    await asyncio.gather(*calls)
    if match.table.rated and match.was_played:
        await Ratings(link).settle(room, match)
        await link.call("SPUBLISH", keys.room(room), entries.encode(RATED_HINT))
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
    ranks = {"waiting": f"{log[0].at:015}"}
    if match.started is not None:
        ranks["playing"] = f"{_appeal(match)}{match.started:015}"
    for status, rank in ranks.items():
        member = f"{rank}:{room}"
        for key in (keys.listing(status, None), keys.listing(status, match.table.game)):
            yield ("ZADD", key, 0, member) if status == match.status else ("ZREM", key, member)


def _appeal(match: Match) -> str:
    """Digits that sort the best game to watch last: timed, between people, and then by their ratings."""
    players = [player for player in match.players if player]
    strength = sum(player.rating or 0 for player in players) // len(players)
    people = not any(player.computer for player in players)
    return f"{match.clocks is not None:d}{people:d}{min(max(strength, 0), 9999):04}"


def _players(room: str, match: Match, log: Sequence[Entry]) -> Calls:
    joins = ((entry.fields()["player"], entry) for entry in log if entry.kind == "join")
    last_joins = {joiner["id"]: entry for joiner, entry in joins if not joiner.get("computer")}
    for player, entry in last_joins.items():
        playing, unfinished, sitter = match.is_playing(player), keys.unfinished(player), f"{room}:{player}"
        yield ("ZADD", unfinished, "NX", entry.at, room) if playing else ("ZREM", unfinished, room)
        if playing and match.status == "waiting" and not match.private:
            yield "ZADD", keys.SITTERS, "GT", entry.at, sitter
        elif not match.private:
            yield "ZREM", keys.SITTERS, sitter
    for player in match.people.values() if match.started else ():
        yield "PERSIST", keys.player(player)
        if match.was_played and not match.private:
            ended = next(entry.at for entry in reversed(log) if entry.kind == "end")
            for game in (None, match.table.game):
                yield "ZADD", keys.finished(player, game), 0, f"{ended:015}:{room}"
