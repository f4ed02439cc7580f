"""The one list of the features that keep something in Redis. Backup, restore and erasure walk it."""

from collections.abc import Awaitable, Callable, Collection, Iterator
from types import ModuleType
from typing import NamedTuple

from classique.lobby.archive import keys as archive_keys
from classique.lobby.clock import keys as clock_keys
from classique.lobby.imports import keys as import_keys
from classique.lobby.moderation import keys as moderation_keys
from classique.lobby.moderation import measures, reports
from classique.lobby.pairing import keys as pairing_keys
from classique.lobby.pairing import seeks
from classique.lobby.players import contacts, directory
from classique.lobby.players import keys as player_keys
from classique.lobby.push import keys as push_keys
from classique.lobby.push import unsent
from classique.lobby.puzzles import keys as puzzle_keys
from classique.lobby.redis import keys as redis_keys
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.keys import Key, Keys
from classique.lobby.reviews import keys as review_keys
from classique.lobby.rooms import holidays
from classique.lobby.rooms import keys as room_keys
from classique.lobby.streams.keys import StreamKeys
from classique.lobby.tournaments import keys as tournament_keys
from classique.lobby.upkeep import keys as upkeep_keys


class Feature(NamedTuple):
    keys: ModuleType
    forget: Callable[[RedisClient, Collection[str]], Awaitable[None]] | None = None
    """Takes erased players out of the feature's keys that are erased by code. Safe to repeat."""
    after_restore: Callable[[RedisClient], Awaitable[None]] | None = None


async def index_players(redis: RedisClient) -> None:
    await directory.index_all(redis)
    await contacts.index_followers(redis)


FEATURES = (
    Feature(redis_keys),
    Feature(clock_keys),
    Feature(archive_keys),
    Feature(player_keys, contacts.forget, index_players),
    Feature(push_keys, unsent.forget),
    Feature(room_keys, after_restore=holidays.renew),
    Feature(review_keys),
    Feature(puzzle_keys),
    Feature(import_keys),
    Feature(pairing_keys, seeks.forget),
    Feature(moderation_keys, reports.forget, measures.renew_bans),
    Feature(tournament_keys),
    Feature(upkeep_keys),
)


def declared_keys() -> Iterator[Keys]:
    for feature in FEATURES:
        for each in vars(feature.keys).values():
            match each:
                case Keys():
                    yield each
                case Key():
                    yield each.family
                case StreamKeys():
                    yield from each.families()
