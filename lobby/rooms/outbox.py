"""The steps of a room's outbox: they bring the lists and the ratings in line with the room."""

import asyncio
from collections.abc import Iterator

from classique.engine.referee.match import WAITING_MS, Match
from classique.lobby.players import keys as player_keys
from classique.lobby.redis.channels import publish
from classique.lobby.redis.client import Argument, RedisClient
from classique.lobby.rooms import keys, played, reminders
from classique.lobby.rooms.entries import RoomDelivery, concerned
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.rooms.listings import DISCARDS_COUNT_MS, needs_nobody_else
from classique.lobby.rooms.ratings import Ratings
from classique.protocol import encode

RATED_NEWS = "rated"
_MOST_LAPSING = 500
_WALKED_AWAY = "timeout", "aborted"
Calls = Iterator[tuple[Argument, ...]]


async def update_lists(delivery: RoomDelivery) -> None:
    lists = (_public_lists, _players_lists, _past_games, _lapsing)
    calls = (call for each in lists for call in each(delivery))
    await asyncio.gather(*(delivery.redis.call(*call) for call in calls))


async def update_ratings(delivery: RoomDelivery) -> None:
    redis, room, match = delivery.redis, delivery.stream, delivery.state
    if match.table.rated and match.was_played:
        await Ratings(redis).settle(room, match)
        await publish(redis, ROOMS.state(room), encode(RATED_NEWS))


async def relist(redis: RedisClient, room: str, match: Match) -> None:
    """Puts a public game back in the live lists, from which it is pruned while it stands still."""
    lists = (keys.listing("playing", game) for game in (keys.EVERY_GAME, match.table.game))
    await asyncio.gather(*(redis.call("ZADD", key, 0, f"{_live_rank(match)}:{room}") for key in lists))


STEPS = (update_lists, reminders.schedule, update_ratings)
"""What a room needs that is stored without being played, as in a restore."""


def _public_lists(delivery: RoomDelivery) -> Calls:
    room, match, opened = delivery.stream, delivery.state, delivery.first.at
    if match.private:
        return
    # A room without a host comes from a pairing, and has never waited for players.
    ranks = {"waiting": f"{opened:015}"} if match.host and match.is_open else {}
    if ranks and match.table.position is None:
        key = keys.open_tables(encode(match.table))
        yield ("ZADD", key, opened, room) if match.status == "waiting" else ("ZREM", key, room)
    if match.started is not None:
        ranks["playing"] = _live_rank(match)
    for status, rank in ranks.items():
        member = f"{rank}:{room}"
        for key in (keys.listing(status, keys.EVERY_GAME), keys.listing(status, match.table.game)):
            yield ("ZADD", key, 0, member) if status == match.status else ("ZREM", key, member)


def _live_rank(match: Match) -> str:
    """Digits that are higher for a better game to watch: timed, between people, higher rated, newer."""
    players = [player for player in match.players if player]
    strength = sum(player.rating or 0 for player in players) // len(players)
    people = not any(player.computer for player in players)
    return f"{match.table.is_real_time:d}{people:d}{min(max(strength, 0), 9999):04}{match.started:015}"


def _players_lists(delivery: RoomDelivery) -> Calls:
    room, match = delivery.stream, delivery.state
    for player in concerned(match, delivery.recent):
        unfinished, member = match.is_unfinished_for(player), f"{room}:{player}"
        lists = {keys.unfinished: unfinished, keys.alone: unfinished and needs_nobody_else(match)}
        for family, belongs in lists.items():
            yield (
                ("ZADD", family(player), "NX", match.at, room) if belongs else ("ZREM", family(player), room)
            )
        if match.host and match.is_open and not match.table.is_per_move:
            waits = match.status == "waiting" and match.is_playing(player)
            yield (
                ("ZADD", keys.WAITING_PLAYERS, "GT", match.at, member)
                if waits
                else ("ZREM", keys.WAITING_PLAYERS, member)
            )
        if match.inviter:
            key, stands = keys.invitations(player), match.seat_kept_for(player) is not None
            yield ("ZADD", key, delivery.first.at, room) if stands else ("ZREM", key, room)


def _past_games(delivery: RoomDelivery) -> Calls:
    match = delivery.state
    ended = next((entry.at for entry in delivery.recent if entry.kind == "end"), None)
    for player in match.people.values() if _keeps_guests(match) else ():
        yield "PERSIST", player_keys.player(player)
    yield from played.listing(played.played_in(delivery.stream, match, delivery.recent))
    if ended and match.is_unplayed and match.host:
        yield "ZADD", (key := keys.discarded(match.host)), ended, delivery.stream
        yield "ZREMRANGEBYSCORE", key, "-inf", ended - DISCARDS_COUNT_MS
        yield "PEXPIRE", key, DISCARDS_COUNT_MS


def _keeps_guests(match: Match) -> bool:
    """A guest who has only walked away from the computer expires like one who has never played."""
    if len(match.people) > 1:
        return match.started is not None
    return match.result is not None and not match.is_unplayed and match.result.reason not in _WALKED_AWAY


def _lapsing(delivery: RoomDelivery) -> Calls:
    """An entry goes when the player's next timed game starts, or when it is very old."""
    for player, since in delivery.state.lapses.items():
        yield "ZADD", (key := keys.lapsing(player)), since, delivery.stream
        yield "ZREMRANGEBYRANK", key, 0, -_MOST_LAPSING - 1
        yield "PEXPIRE", key, 4 * WAITING_MS
