"""The steps of a tournament's outbox: they bring the public lists and each player's own in line with it."""

import asyncio
from collections.abc import Iterator

from classique.engine.tournaments.facts import Moved
from classique.lobby.ids import is_id, new_id
from classique.lobby.players import keys as player_keys
from classique.lobby.players.notices import note_change
from classique.lobby.redis.client import Argument
from classique.lobby.redis.scripts import Script
from classique.lobby.slices import few_at_a_time
from classique.lobby.tournaments import keys
from classique.lobby.tournaments.entries import TournamentDelivery

OF_SEASON = Script("tournaments/of_season")
ENDED_LISTED = 20
ORGANISED_COUNTS_MS = 24 * 3600 * 1000
_AT_ONCE = 100
Calls = Iterator[tuple[Argument, ...]]


async def update_public_lists(delivery: TournamentDelivery) -> None:
    await asyncio.gather(*(delivery.redis.call(*call) for call in _public_lists(delivery)))


async def update_players(delivery: TournamentDelivery) -> None:
    redis, state = delivery.redis, delivery.state
    concerned = {player for entry in delivery.recent for player in entry.concerns}
    if state.ending or any(entry.kind == "begun" for entry in delivery.recent):
        concerned |= state.people.keys()
    # Somebody who is only a name has no lists, and an id of another shape.
    players, placed = list(filter(is_id, concerned)), state.awarded if state.is_on_profiles else {}
    for some in few_at_a_time(players, _AT_ONCE):
        await asyncio.gather(
            *(redis.call(*call) for each in some for call in _own_lists(delivery, each, each in placed))
        )
        await asyncio.gather(*(note_change(redis, each) for each in some))


async def update_seasons(delivery: TournamentDelivery) -> None:
    redis, id, state = delivery.redis, delivery.stream, delivery.state
    season = state.evening_of
    left = {state.season, *(entry.fact.former for entry in delivery.recent if isinstance(entry.fact, Moved))}
    await asyncio.gather(*(redis.call("HDEL", keys.evenings(each), id) for each in left - {season} if each))
    if season:
        await redis.script(OF_SEASON, (keys.season(season), keys.evenings(season)), id, new_id())


STEPS = (update_public_lists, update_seasons, update_players)


def _public_lists(delivery: TournamentDelivery) -> Calls:
    id, state, made = delivery.stream, delivery.state, delivery.first.at
    if any(entry.seq == 1 for entry in delivery.news):
        yield "ZADD", (key := keys.organised(state.organiser)), made, id
        yield "ZREMRANGEBYSCORE", key, "-inf", made - ORGANISED_COUNTS_MS
        yield "PEXPIRE", key, ORGANISED_COUNTS_MS
    running = keys.RUNNING_TOURNAMENTS
    yield ("ZADD", running, made, id) if state.status == "playing" else ("ZREM", running, id)
    if state.settings.private:
        return
    # Each list is read from its lowest score. One that waits for its organiser may begin at any moment.
    ranks = {
        "waiting": state.starts or -made,
        "playing": -(state.began or 0),
        "ended": -(state.ended or 0),
    }
    for status, rank in ranks.items():
        belongs = status == state.status and (status != "ended" or state.round > 0)
        yield (
            ("ZADD", keys.tournaments(status), rank, id)
            if belongs
            else ("ZREM", keys.tournaments(status), id)
        )
    yield "ZREMRANGEBYRANK", keys.tournaments("ended"), ENDED_LISTED, -1


def _own_lists(delivery: TournamentDelivery, player: str, is_placed: bool) -> Calls:
    id, state, made = delivery.stream, delivery.state, delivery.first.at
    is_named = player in state.people
    lists = {
        keys.involved_in(player): made if is_named and not state.ending else None,
        keys.placed_in(player): state.ended if is_placed and not state.settings.private else None,
    }
    for key, time in lists.items():
        yield ("ZADD", key, time, id) if time else ("ZREM", key, id)
    if is_named:
        yield "PERSIST", player_keys.player(player)
