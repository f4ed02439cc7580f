"""The Redis keys of tournaments."""

from typing import get_args

from classique.lobby.redis.keys import Erased, Key, Keys, Saved
from classique.lobby.streams.keys import StreamKeys
from classique.protocol.values import Status

TOURNAMENTS = StreamKeys("tournament", "tournaments:", ":chat")
"""The set has the latest lines of chat, by time."""
attending = TOURNAMENTS.beside(":attending", Saved.NO, Erased.NO)
"""A hash of each node's packed time and list of the players who attend on it."""
work_lease = TOURNAMENTS.beside(":work", Saved.NO, Erased.NO)
audit_lease = TOURNAMENTS.beside(":audit", Saved.NO, Erased.NO)

tournaments = Keys(
    "classique:{lobby}:tournaments:<status>", Saved.REBUILT, Erased.NO, status=get_args(Status)
)
"""A sorted set of the public tournaments of one status, in the order in which they are listed."""
RUNNING_TOURNAMENTS = Key("classique:{lobby}:tournaments:running", Saved.REBUILT, Erased.NO)
"""A sorted set of all that are running, the private ones too."""

season = Keys("classique:season:{<season>}", Saved.HASH, Erased.NO)
"""A hash of the packed `name`, `maker`, `made`, `points` and `best`, and fields of the form `same:ID:ID`."""
evenings = Keys("classique:season:{<season>}:evenings", Saved.REBUILT, Erased.NO)
"""A hash of the season's tournaments, each with a mark that every delivery of its outbox changes."""
SEASONS = Key("classique:{lobby}:seasons", Saved.SORTED_SET, Erased.NO)
seasons_of = Keys("classique:player:{<player>}:seasons", Saved.SORTED_SET, Erased.KEY)
"""All the seasons, and those that the player has made, by when they were made."""

involved_in = Keys("classique:player:{<player>}:tournaments:unfinished", Saved.REBUILT, Erased.KEY)
"""A sorted set of the unfinished tournaments that have the player's name, by when they were made."""
placed_in = Keys("classique:player:{<player>}:tournaments:placed", Saved.REBUILT, Erased.KEY)
"""A sorted set of the public tournaments in which the player has a place, by when they ended."""
organised = Keys("classique:player:{<player>}:tournaments:organised", Saved.REBUILT, Erased.KEY)
"""A sorted set of the tournaments that the player has made in the last day, by time."""
