"""Checks the filters that a request or a query has given."""

from classique.engine.games import rules_of
from classique.engine.refusals import BadRequest, NotFound
from classique.lobby.archive.played import Filter, shelf_of
from classique.lobby.players import directory
from classique.lobby.redis.client import RedisClient
from classique.protocol import requests


async def checked(redis: RedisClient, player: str, given: requests.Filtered, public: bool) -> Filter:
    if given.since is not None and given.until is not None and given.since > given.until:
        raise BadRequest("history.empty_span", "since must not be later than until")
    return Filter(
        player=shelf_of(player) if given.imported and not public else player,
        game=game_named(given.game),
        opponent=None
        if given.opponent is None
        else await other_than(redis, player, given.opponent, "opponent"),
        outcome=given.outcome,
        rated=given.rated,
        since=given.since,
        until=given.until,
        public=public,
    )


def game_named(game: str | None) -> str | None:
    return None if game is None else rules_of(game).name


async def other_than(redis: RedisClient, player: str, who: str, field: str) -> str:
    try:
        other = await directory.find_id(redis, who)
    except NotFound as unknown:
        raise unknown.about(field) from None
    if other == player:
        raise BadRequest("history.own_opponent", "nobody is their own opponent").about(field)
    return other
