"""The steps of a room's outbox: they bring the lists and the ratings in line with the room."""

import asyncio
from collections.abc import Iterator, Sequence

from classique.engine.match import WAITING_MS, Match
from classique.lobby.players.ratings import Ratings
from classique.lobby.rooms.entries import Entry, RoomDelivery
from classique.lobby.store import keys
from classique.lobby.store.link import Argument
from classique.protocol import encode

RATED_NEWS = "rated"
_MOST_LAPSING = 500
Calls = Iterator[tuple[Argument, ...]]


async def update_lists(delivery: RoomDelivery) -> None:
    lists = (_public_lists, _players_lists, _invitations, _lapsing)
    calls = (call for each in lists for call in each(delivery.stream, delivery.state, delivery.log))
    await asyncio.gather(*(delivery.link.call(*call) for call in calls))


async def update_ratings(delivery: RoomDelivery) -> None:
    link, room, match = delivery.link, delivery.stream, delivery.state
    if match.table.rated and match.was_played:
        await Ratings(link).settle(room, match)
        await link.call("SPUBLISH", keys.ROOMS.state(room), encode(RATED_NEWS))


STEPS = (update_lists, update_ratings)
"""What a room needs that is stored without being played, as in a restore."""


def _public_lists(room: str, match: Match, log: Sequence[Entry]) -> Calls:
    if match.private:
        return
    # A room without a host comes from a pairing, and has never waited for players.
    ranks = {"waiting": f"{log[0].at:015}"} if match.host and match.is_open else {}
    if ranks and match.table.position is None:
        key = keys.open_tables(encode(match.table))
        yield ("ZADD", key, log[0].at, room) if match.status == "waiting" else ("ZREM", key, room)
    if match.started is not None:
        ranks["playing"] = f"{_appeal(match)}{match.started:015}"
    for status, rank in ranks.items():
        member = f"{rank}:{room}"
        for key in (keys.listing(status, None), keys.listing(status, match.table.game)):
            yield ("ZADD", key, 0, member) if status == match.status else ("ZREM", key, member)


def _appeal(match: Match) -> str:
    """Digits that are higher for a better game to watch: timed, between people, and then by their ratings."""
    players = [player for player in match.players if player]
    strength = sum(player.rating or 0 for player in players) // len(players)
    people = not any(player.computer for player in players)
    return f"{match.clocks is not None:d}{people:d}{min(max(strength, 0), 9999):04}"


def _players_lists(room: str, match: Match, log: Sequence[Entry]) -> Calls:
    joins = ((entry.fields()["player"], entry) for entry in log if entry.kind == "join")
    last_joins = {joiner["id"]: entry for joiner, entry in joins if not joiner.get("computer")}
    for player, entry in last_joins.items():
        playing, unfinished, member = match.is_playing(player), keys.unfinished(player), f"{room}:{player}"
        yield ("ZADD", unfinished, "NX", entry.at, room) if playing else ("ZREM", unfinished, room)
        if playing and match.status == "waiting" and match.is_open:
            yield "ZADD", keys.WAITING_PLAYERS, "GT", entry.at, member
        elif match.host and match.is_open:
            yield "ZREM", keys.WAITING_PLAYERS, member
    for player in match.people.values() if match.started else ():
        yield "PERSIST", keys.player(player)
        if match.was_played and not match.private:
            ended = next(entry.at for entry in reversed(log) if entry.kind == "end")
            for game in (None, match.table.game):
                yield "ZADD", keys.finished(player, game), 0, f"{ended:015}:{room}"


def _invitations(room: str, match: Match, log: Sequence[Entry]) -> Calls:
    if not (host := match.inviter):
        return
    for player in {entry.fields()["player"]["id"] for entry in log if entry.kind == "invite"}:
        key, stands = keys.invitations(player), match.seat_kept_for(player) is not None
        yield ("ZADD", key, log[0].at, room) if stands else ("ZREM", key, room)
    if match.seat_of(host.id) is None:
        key, hosts = keys.unfinished(host.id), match.is_unfinished_for(host.id)
        yield ("ZADD", key, log[0].at, room) if hosts else ("ZREM", key, room)


def _lapsing(room: str, match: Match, log: Sequence[Entry]) -> Calls:
    """An entry goes when the player's next timed game starts, or when it is very old."""
    for player, since in match.lapses.items():
        yield "ZADD", (key := keys.lapsing(player)), since, room
        yield "ZREMRANGEBYRANK", key, 0, -_MOST_LAPSING - 1
        yield "PEXPIRE", key, 4 * WAITING_MS
